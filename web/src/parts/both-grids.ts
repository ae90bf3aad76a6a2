/** Both grids side by side, with the names of their two tokens. */

import { html } from "lit";
import type { GridView } from "../generated/bridge";
import { pawn, piece } from "../generated/icons";
import { icon } from "../ui/picture";
import { tr } from "../ui/texts";
import "./grid";

/** Give it a height: the grids are as large as fits. */
export function bothGrids(grids: GridView[], note = "") {
  return html`<section class="panel both-grids">
    ${grids.map(
      (grid) =>
        html`<div class="fitted">
          <h2>${grid.title}</h2>
          <fy-grid .view=${grid}></fy-grid>
        </div>`,
    )}
    <p class="muted">
      <span>${note}</span>
      <span><span class="you">${icon(piece)}</span> ${tr("game.your_piece")}</span>
      <span><span class="pawn">${icon(pawn)}</span> ${tr("game.pawn")}</span>
    </p>
  </section>`;
}
