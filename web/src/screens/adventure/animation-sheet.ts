/** An animation, with a caption for each frame and a bar to seek with. */

import { type PropertyValues, html, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Animation, Sprite } from "../../generated/bridge";
import { chevronRight, pause } from "../../generated/icons";
import { Component } from "../../ui/component";
import { button } from "../../ui/controls";
import { shapes, viewBox } from "../../ui/picture";
import { wantsCalm } from "../../ui/preferences";
import { tr } from "../../ui/texts";
import { translation } from "./coordinates";

const SPEEDS = [1, 2, 4];

@customElement("fy-animation-sheet")
export class AnimationSheet extends Component {
  @property({ attribute: false }) sheet!: Animation;
  @state() private frame = 0;
  @state() private isPlaying = !wantsCalm();
  @state() private speed = 1;
  private timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, "keydown", (event: KeyboardEvent) => event.key === "F2" && this.toggle());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  private get lastFrame(): number {
    return this.sheet.frames.length - 1;
  }

  private toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.frame === this.lastFrame) this.frame = 0;
  }

  private seek(frame: number): void {
    this.frame = frame;
    this.isPlaying = false;
  }

  private advance(): void {
    if (this.frame < this.lastFrame) this.frame += 1;
    else this.isPlaying = false;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const held = this.sheet.held_at;
    if (changed.has("sheet") && held !== null && held !== changed.get("sheet")?.held_at) {
      this.seek(held);
    }
    this.frame = Math.min(this.frame, this.lastFrame);
  }

  protected override updated(): void {
    clearTimeout(this.timer);
    const wait = this.sheet.frames[this.frame]!.milliseconds / this.speed;
    if (this.isPlaying) this.timer = window.setTimeout(() => this.advance(), wait);
  }

  override render() {
    const { title, backdrop, frames } = this.sheet;
    const frame = frames[this.frame]!;
    const faster = () => (this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]!);
    return html`<div class="area" style="--speed: ${this.speed}" @click=${this.toggle}>
        <svg class="picture" viewBox=${viewBox(backdrop)} role="img" aria-label=${title}>
          ${guard([backdrop], () => shapes(backdrop.shapes))} ${shapes(frame.shapes)}
          ${repeat(frame.sprites, (sprite) => sprite.name, renderSprite)}
        </svg>
      </div>
      <p class="caption">${frame.caption}</p>
      <div class="sheet-tools">
        ${button(tr(this.isPlaying ? "web_story.pause" : "web_story.play"), () => this.toggle(), {
          icon: this.isPlaying ? pause : chevronRight,
        })}
        <input
          type="range"
          aria-label=${title}
          aria-valuetext=${frame.caption}
          max=${this.lastFrame}
          .value=${live(String(this.frame))}
          @focus=${() => (this.isPlaying = false)}
          @input=${(event: Event) => this.seek((event.target as HTMLInputElement).valueAsNumber)}
        />
        <button class="button square" title=${tr("web_story.speed")} @click=${faster}>
          ×${this.speed}
        </button>
      </div>`;
  }
}

function renderSprite(sprite: Sprite) {
  const transform = `${translation(sprite.at)} scale(${sprite.side})`;
  return svg`<g class="sprite" style="transform: ${transform}">${shapes(sprite.shapes)}</g>`;
}
