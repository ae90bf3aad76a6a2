/** The bomb's casing round a keypad: upright as in the window, or flat for a small screen. */

import { type ReactiveControllerHost, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Instruments, KeypadView, Picture } from "../generated/bridge";
import { cross, tick } from "../generated/icons";
import { cssColour, icon, picture } from "../ui/picture";
import "./countdown";
import "./keypad";
import { symbol } from "./symbol";
import "./casing.css";

/** It redraws its element when the screen becomes wide enough for the window's layouts, or not. */
export class Room {
  private readonly query = matchMedia(
    "(min-width: 1000px) and (min-height: 560px) and (min-aspect-ratio: 6/5)",
  );

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get isWide(): boolean {
    return this.query.matches;
  }

  hostConnected(): void {
    this.query.onchange = () => this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.query.onchange = null;
  }
}

export interface Bomb {
  keypad: KeypadView;
  instruments: Instruments;
  wires: Picture;
}

export interface CasingParts {
  /** An `fy-keypad`. */
  keys: unknown;
  /** It makes the casing flat, and lies beside the keys. */
  side?: unknown;
  /** The modules' switches, in place of the wires. */
  rack?: unknown;
  label?: string;
  isRunning?: boolean;
  expired?: () => unknown;
}

export function casing(bomb: Bomb, parts: CasingParts) {
  const { keys, side, rack, label } = parts;
  return html`<div class="casing ${side ? "flat" : "upright"}">
    ${instrumentRow(bomb, parts)} ${keys} ${side ? html`<div class="side">${side}</div>` : nothing}
    <div class="rack well ${rack ? "" : "wired"}">${rack ?? picture(bomb.wires)}</div>
    ${readout(bomb.keypad)} ${label ? html`<p class="label">${label}</p>` : nothing}
  </div>`;
}

/** For a row: so many sticks of dynamite on each side of a casing. */
export function betweenCharges(bomb: unknown, sticks: number) {
  const charges = html`<div class="charges" style="--sticks: ${sticks}"></div>`;
  return [charges, bomb, charges];
}

function instrumentRow(bomb: Bomb, { isRunning, expired }: CasingParts) {
  const { instruments: view } = bomb;
  const slots = Array.from({ length: view.strike_limit || 1 }, (_, slot) => slot < view.strikes);
  return html`<div class="instruments">
    <fy-countdown
      class="well"
      .view=${view}
      .running=${isRunning ?? false}
      @expired=${expired}
    ></fy-countdown>
    <div class="strikes well">
      <span class="crosses" style="--slots: ${slots.length}" role="img" aria-label=${view.words}>
        ${slots.map((isLit) => html`<span class=${isLit ? "on" : ""}>${icon(cross)}</span>`)}
        ${view.strike_limit ? nothing : html`<b>${view.strikes}</b>`}
      </span>
      <small class=${view.is_urgent ? "urgent" : ""}>${view.caption}</small>
    </div>
    ${lamp(bomb.keypad.lamp)}
  </div>`;
}

export function lamp(state: KeypadView["lamp"]) {
  const sign = { off: nothing, green: icon(tick), red: icon(cross) }[state];
  return html`<span class="lamp ${state}">${sign}</span>`;
}

function readout({ reading, cue }: KeypadView) {
  const detail = html`<span class=${cue.entrance}>${reading.detail}</span>`;
  return html`<p class="readout">
    ${reading.symbol.length ? symbol(reading.symbol) : nothing}
    <span>
      <strong style="color: ${cssColour(reading.colour)}">${reading.headline}</strong>
      ${keyed(cue.number, detail)}
    </span>
  </p>`;
}
