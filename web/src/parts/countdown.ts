/** The seven-segment clock. It counts on from the last time that Python told it. */

import { type PropertyValues, html, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Instruments } from "../generated/bridge";
import { Component } from "../ui/component";
import { playSound } from "../ui/sound";
import { tr } from "../ui/texts";

const TICKING_FROM_SECONDS = 10;
/** An answer is a little old when it comes, which must not make the clock jump back. */
const LAG_MS = 400;

/** Segments a to g run clockwise from the top, then the middle. */
const SEGMENTS: Record<string, [x: number, y: number, turn: number]> = {
  a: [0, 0, 0],
  b: [20, 0, 90],
  c: [20, 20, 90],
  d: [0, 40, 0],
  e: [0, 20, 90],
  f: [0, 0, 90],
  g: [0, 20, 0],
};
const DIGITS = "abcdef bc abged abgcd fgbc afgcd afgecd abc abcdefg abcdfg".split(" ");
const DIGIT_PITCH = 32;
const COLON_PITCH = 12;

/** It sends `expired` when it reaches nought. */
@customElement("fy-countdown")
export class Countdown extends Component {
  @property({ attribute: false }) view!: Instruments;
  @property({ type: Boolean }) running = false;
  @state() private seconds: number | null = null;
  private endsAt?: number;
  private timer?: number;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("view") && !changed.has("running")) return;
    const { remaining_ms: remaining, clock_rate: rate } = this.view;
    clearTimeout(this.timer);
    if (remaining === null || !this.running) {
      this.endsAt = undefined;
      this.seconds = remaining && Math.ceil(remaining / 1000);
      return;
    }
    const endsAt = performance.now() + remaining / rate;
    const lag = endsAt - (this.endsAt ?? -Infinity);
    if (lag < 0 || lag > LAG_MS) this.endsAt = endsAt;
    this.count();
  }

  private count(): void {
    const rate = this.view.clock_rate;
    const remaining = Math.max(0, (this.endsAt! - performance.now()) * rate);
    const seconds = Math.ceil(remaining / 1000);
    if (seconds <= TICKING_FROM_SECONDS && seconds < (this.seconds ?? 0)) playSound("tick");
    this.seconds = seconds;
    if (remaining)
      this.timer = window.setTimeout(() => this.count(), (remaining % 1000) / rate + 1);
    else this.dispatchEvent(new Event("expired"));
  }

  override render() {
    const text = this.seconds === null ? "--:--" : clockText(this.seconds);
    const words =
      this.seconds === null ? tr("web_bomb.no_clock") : tr("game.saved.time_left", { time: text });
    let width = 0;
    const characters = [...text].map((character) => {
      const left = width;
      width += character === ":" ? COLON_PITCH : DIGIT_PITCH;
      return svg`<g transform="translate(${left}) skewX(-4)">${glyph(character)}</g>`;
    });
    return html`<svg viewBox="-8 -6 ${width + 1} 52" role="timer" aria-label=${words}>
      ${characters}
    </svg>`;
  }
}

function clockText(seconds: number): string {
  const parts = [Math.floor(seconds / 60), seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

function glyph(character: string) {
  if (character === ":") return [11, 29].map((y) => svg`<circle class="on" cy=${y} r="2.2" />`);
  const lit = DIGITS[Number(character)] ?? "g";
  return Object.entries(SEGMENTS).map(
    ([name, [x, y, turn]]) => svg`<path class=${lit.includes(name) ? "on" : ""}
      transform="translate(${x} ${y}) rotate(${turn})" d="M.7 0l2.6 2.6h13.4L19.3 0l-2.6-2.6H3.3z" />`,
  );
}
