/** The module's sixteen keys on their faceplate: pressed by touch, by cursor or by name. */

import { type PropertyValues, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import type { Keycap, KeypadView, Legend, ModuleKey } from "../generated/bridge";
import { Component } from "../ui/component";
import { announce } from "../ui/notices";
import { cssColour } from "../ui/picture";
import { wantsCalm } from "../ui/preferences";
import { playSound } from "../ui/sound";
import { tr } from "../ui/texts";
import { arrowStep, isShortcut, keyCharacter } from "./keys";
import { symbol } from "./symbol";
import "./keypad.css";

const SIDE = 4;
const REPLY_AT_MS = 460;
const FEEDBACK_SOUND_AT_MS = 70;
const RIPPLE_STEP_MS = 45;
const REVEAL_STEP_MS = 30;
const REVEAL_ORDER = [9, 2, 12, 7, 0, 14, 5, 11, 3, 8, 15, 1, 10, 4, 13, 6];
const LIGHT_UP_MS = 140;
const CALM_LIGHT_UP_MS = 420;
/** A turn starts from a glimmer, which shows that it was played even when nothing changes. */
const GLIMMER = 0.3;
const SUNK_MS = 150;
const TYPED_COLUMN_MS = 4000;

/** It sends `press`, with a key's name, and `point`, with the number of a key that is looked at. */
@customElement("fy-keypad")
export class Keypad extends Component {
  @property({ attribute: false }) view!: KeypadView;
  /** While it is set, the keys do nothing. */
  @property({ type: Boolean }) locked = false;
  /** Shown where the legends meet, in place of a screw. */
  @property({ attribute: false }) corner?: unknown;
  @state() private cursor = 0;
  @state() private typedColumn?: number;
  private typingTimer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(document, "keydown", (event: KeyboardEvent) => this.takeTyped(event));
  }

  override focus(): void {
    this.keyAt(this.cursor)?.focus({ preventScroll: true });
  }

  pressNamed(name: string): void {
    this.press(this.view.keys.findIndex((key) => key.name === name));
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { cue, sound, keys, reading } = this.view;
    if (!changed.has("view") || changed.get("view")?.cue.number === cue.number) return;
    if (cue.entrance !== "at_once") this.lightUp();
    if (cue.entrance === "opening") playSound("reveal");
    if (cue.entrance === "turn") {
      if (sound) playSound(sound, FEEDBACK_SOUND_AT_MS);
      if (keys.some((key) => key.flash)) playSound("reply", REPLY_AT_MS);
    }
    announce(`${reading.headline} ${reading.detail}`);
  }

  private keyAt(square: number): HTMLElement | undefined {
    return this.querySelectorAll<HTMLElement>(".key")[square];
  }

  private press(square: number): void {
    if (this.locked) return;
    this.cursor = square;
    // The key sinks and glows at once, before Python has answered.
    const sunk = { translate: "0 5%", filter: "brightness(1.7)" };
    if (!wantsCalm()) this.keyAt(square)?.animate([sunk, sunk], SUNK_MS);
    playSound("press");
    this.dispatchEvent(new CustomEvent("press", { detail: this.view.keys[square]!.name }));
  }

  private clicked(event: PointerEvent, square: number): void {
    const isDoubleClick = event.detail === 2 && event.pointerType === "mouse";
    if (!isDoubleClick) this.press(square);
  }

  private point(square: number): void {
    this.dispatchEvent(new CustomEvent("point", { detail: square }));
  }

  /** A key's name, a letter and then a digit, presses it wherever the focus is. */
  private takeTyped(event: KeyboardEvent): void {
    const character = keyCharacter(event);
    if (!character || !isShortcut(event)) return;
    const column = this.view.columns.findIndex(({ name }) => name === character);
    const row = this.view.rows.findIndex(({ name }) => name === character);
    if (row >= 0 && this.typedColumn !== undefined) this.press(row * SIDE + this.typedColumn);
    this.typedColumn = column >= 0 ? column : undefined;
    clearTimeout(this.typingTimer);
    this.typingTimer = window.setTimeout(() => (this.typedColumn = undefined), TYPED_COLUMN_MS);
  }

  private moveCursor(event: KeyboardEvent, square: number): void {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = arrowStep(event);
    if (!step) return;
    event.preventDefault();
    const within = (place: number) => Math.min(SIDE - 1, Math.max(0, place));
    this.cursor = within(rowOf(square) + step[1]) * SIDE + within((square % SIDE) + step[0]);
    this.focus();
  }

  private lightUp(): void {
    const isCalm = wantsCalm();
    const opacity = [this.view.cue.entrance === "turn" && !isCalm ? GLIMMER : 0, 1];
    const duration = isCalm ? CALM_LIGHT_UP_MS : LIGHT_UP_MS;
    this.querySelectorAll(".lit-now").forEach((cap, square) => {
      const delay = isCalm ? 0 : this.delayOf(square);
      cap.animate({ opacity }, { duration, delay, fill: "backwards" });
    });
  }

  /** When that square changes, after the start of the entrance. */
  private delayOf(square: number): number {
    const { cue, pressed } = this.view;
    if (cue.entrance === "opening") return REVEAL_STEP_MS * REVEAL_ORDER[square]!;
    const from = pressed ?? square;
    const across = Math.abs((square % SIDE) - (from % SIDE));
    return RIPPLE_STEP_MS * (across + Math.abs(rowOf(square) - rowOf(from)));
  }

  override render() {
    const { keys, columns, rows, cue } = this.view;
    return html`<div class="faceplate ${cue.entrance} ${wantsCalm() ? "calm" : ""}">
      <div class="columns" aria-hidden="true">${columns.map(legend)}</div>
      <div class="rows" aria-hidden="true">${rows.map(legend)}</div>
      <div class="keys" role="group" aria-label=${tr("web_bomb.module")}>
        ${keys.map((key, square) => this.renderKey(key, square))}
      </div>
      <div class="corner">${this.corner ?? html`<span class="screw"></span>`}</div>
    </div>`;
  }

  private renderKey(key: ModuleKey, square: number) {
    const rings = { suggested: key.is_suggested, typed: this.typedColumn === square % SIDE };
    return html`<button
      type="button"
      class="key ${classMap(rings)}"
      tabindex=${square === this.cursor ? 0 : -1}
      aria-label=${key.words}
      aria-disabled=${this.locked || nothing}
      @click=${(event: PointerEvent) => this.clicked(event, square)}
      @keydown=${(event: KeyboardEvent) => this.moveCursor(event, square)}
      @pointerenter=${() => this.point(square)}
      @focus=${() => this.point(square)}
    >
      <span class="cap"></span>${keycap(key.cap, key.flash ? "lit-now reply" : "lit-now")}
      ${key.flash && keyed(this.view.cue.number, keycap(key.flash, "flash"))}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "fy-keypad": Keypad;
  }
}

function rowOf(square: number): number {
  return Math.floor(square / SIDE);
}

function keycap({ colour, is_lit, marks }: Keycap, role: string) {
  return html`<span class="cap ${role} ${is_lit ? "lit" : ""}" style="--cap: ${cssColour(colour)}">
    ${symbol(marks)}
  </span>`;
}

function legend({ name, sign }: Legend) {
  return html`<span>${name}${sign.length ? symbol(sign) : nothing}</span>`;
}
