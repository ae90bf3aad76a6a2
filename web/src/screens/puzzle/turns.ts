/** A puzzle's turns, all in view at once, with room for those still to come. */

import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { PuzzleTurn, PuzzleTurns, WordedSign } from "../../generated/bridge";
import { pawn, piece } from "../../generated/icons";
import { icon, picture } from "../../ui/picture";

/** With `select`, each turn is a button. The wall table, if there is one, takes their place. */
export function turnsPanel(
  turns: PuzzleTurns,
  table: WordedSign[],
  select?: (number: number) => unknown,
) {
  const numbers = Array.from({ length: turns.room_for }, (_, place) => place + 1);
  return html`<section class="panel turns">
    <h2>${turns.caption}</h2>
    ${
      table.length
        ? wallTable(table)
        : html`<ol>
            ${numbers.map((number) => row(turns, number, select))}
          </ol>`
    }
  </section>`;
}

export function wallTable(table: WordedSign[]) {
  const entry = ({ sign, words }: WordedSign) => html`<li>${picture(sign, words)}</li>`;
  return table.length
    ? html`<ul class="colour-table">
        ${table.map(entry)}
      </ul>`
    : nothing;
}

function row(turns: PuzzleTurns, number: number, select?: (number: number) => unknown) {
  const turn = turns.played[number - 1];
  if (!turn) return html`<li class="turn to-come" aria-hidden="true"><small>${number}</small></li>`;
  const look = classMap({ turn: true, lit: turn.is_lit });
  if (!select) return html`<li class=${look}>${signs(number, turn)}</li>`;
  const isSelected = number === turns.selected;
  return html`<li>
    <button
      class=${look}
      aria-pressed=${isSelected}
      @click=${() => select(isSelected ? 0 : number)}
    >
      ${signs(number, turn)}
    </button>
  </li>`;
}

function signs(number: number, { press, outcome, is_reply, words }: PuzzleTurn) {
  return html`<span class="unseen">${words}</span><small aria-hidden="true">${number}</small>
    <span class="mover you">${icon(piece)}</span><span class="sign">${picture(press)}</span>
    <span class="mover pawn">${is_reply ? icon(pawn) : nothing}</span>
    <span class="sign">${picture(outcome)}</span>`;
}
