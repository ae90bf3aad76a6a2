/** The turns of a round, the latest at the bottom. */

import { type PropertyValues, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { LogRow, LoggedButton } from "../generated/bridge";
import { arrowDown, arrowLeft, arrowRight, arrowUp, cross, spade, tick } from "../generated/icons";
import { Component } from "../ui/component";
import { icon } from "../ui/picture";
import { tr } from "../ui/texts";
import { arrowStep } from "./keys";
import "./turn-log.css";

const ARROWS = [arrowUp, arrowRight, arrowDown, arrowLeft] as const;

/** It sends `choose`, with the number of a turn. Give it a height: it scrolls. */
@customElement("fy-turn-log")
export class TurnLog extends Component {
  @property({ attribute: false }) rows: LogRow[] = [];
  /** With none, the latest is. */
  @property({ attribute: false }) chosen: number | null = null;
  /** The turns that a proof uses. */
  @property({ attribute: false }) lit: number[] = [];
  /** What ends each row, such as a verdict. */
  @property({ attribute: false }) extra?: (row: LogRow) => unknown;
  private followed = "";

  private get current(): number {
    return this.chosen ?? this.rows.length;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const followed = String([this.rows.length, this.current, this.lit]);
    if (followed === this.followed) return;
    this.followed = followed;
    for (const turn of [this.current, ...[...this.lit].sort((a, b) => b - a)]) this.reveal(turn);
  }

  private rowOf(turn: number): HTMLElement | undefined {
    return this.querySelectorAll<HTMLElement>(".turn")[turn - 1];
  }

  /** Only the list scrolls, never the page. */
  private reveal(turn: number): void {
    const [row, list] = [this.rowOf(turn), this.querySelector("ol")];
    if (!row || !list) return;
    const least = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.max(least, Math.min(list.scrollTop, row.offsetTop));
  }

  private choose(turn: number): void {
    this.dispatchEvent(new CustomEvent("choose", { detail: turn }));
  }

  private keyed(event: KeyboardEvent, turn: number): void {
    const down = arrowStep(event)?.[1];
    if (!down) return;
    event.preventDefault();
    const row = this.rowOf(turn + down);
    row?.focus();
    row?.click();
  }

  override render() {
    return html`<div class="headings" aria-hidden="true">
        <span></span><span>${tr("window.log.press")}</span><span>${tr("window.log.result")}</span>
        <span>${tr("window.log.reply")}</span>
      </div>
      ${
        this.rows.length
          ? html`<ol aria-label=${tr("web_bomb.log")}>
              ${this.rows.map((row) => this.renderRow(row))}
            </ol>`
          : html`<p>${tr("game.no_turns")}</p>`
      }`;
  }

  private renderRow(row: LogRow) {
    const isCurrent = row.number === this.current;
    const sign = row.went_through === null ? nothing : icon(row.went_through ? tick : cross);
    return html`<li>
      <button
        type="button"
        class="turn ${this.lit.includes(row.number) ? "lit" : ""}"
        tabindex=${row.number === Math.max(1, this.current) ? 0 : -1}
        aria-current=${isCurrent || nothing}
        @click=${() => this.choose(row.number)}
        @keydown=${(event: KeyboardEvent) => this.keyed(event, row.number)}
      >
        <span class="unseen">${row.words}</span>
        <span class="number" aria-hidden="true">${row.number}</span>
        ${move(row.press, "you")}
        <span class=${row.went_through ? "good" : "bad"} aria-hidden="true">
          ${sign}${row.outcome}
        </span>
        ${move(row.reply, "pawn")} ${this.extra?.(row)}
      </button>
    </li>`;
  }
}

function move(button: LoggedButton | null, side: string) {
  return html`<span class=${side} aria-hidden="true">
    ${
      button &&
      html`<code>${button.name}</code
        >${icon(ARROWS[button.direction])}${button.steps || icon(spade)}`
    }
  </span>`;
}
