/** A defuser's game: the bare casing, and the clues of a variant. */

import { html, nothing } from "lit";
import type { CluesView, LookoutView, MapScrap, TornMap } from "../../generated/bridge";
import { betweenCharges } from "../../parts/casing";
import "../../parts/grid";
import type { Send } from "../../ui/component";
import { picture } from "../../ui/picture";
import { tr } from "../../ui/texts";
import "./defuser.css";

type Casing = (side?: unknown) => unknown;

export function wideDefuser(clues: CluesView | null, casing: Casing, send: Send<"bomb">) {
  if (!clues) return html`<div class="bare">${betweenCharges(casing(), 3)}</div>`;
  return html`<div class="with-clues">
    <div class="stack">${serial(clues)} ${clues.torn_map && tornMap(clues.torn_map, send)}</div>
    ${casing()}
    <div class="stack">${clues.lookout && lookout(clues.lookout)}</div>
  </div>`;
}

export function narrowDefuser(clues: CluesView | null, casing: Casing, send: Send<"bomb">) {
  if (!clues) return html`<div class="bare">${casing()}</div>`;
  return html`<div class="spread clues">
      ${clues.torn_map && tornMap(clues.torn_map, send)} ${clues.lookout && lookout(clues.lookout)}
    </div>
    ${casing(serial(clues))}`;
}

function serial(clues: CluesView) {
  return html`<p class="serial">${tr("variant.serial")} <strong>${clues.serial}</strong></p>`;
}

function clue(title: string, grid: unknown, note: string) {
  return html`<section class="panel clue">
    <h2>${title}</h2>
    <div class="fitted">${grid}</div>
    <p aria-live="polite">${note}</p>
  </section>`;
}

function lookout({ grid, note }: LookoutView) {
  return clue(grid.title, html`<fy-grid .view=${grid}></fy-grid>`, note);
}

function tornMap({ frame, scraps, can_unfold, note }: TornMap, send: Send<"bomb">) {
  // An unfolded scrap is still a button, so that it keeps the focus and is read out.
  const scrap = ({ quarter, name, wall_count, picture: walls, words }: MapScrap) => {
    const isOffered = can_unfold && !walls;
    return html`<button
      type="button"
      class=${walls ? "unfolded" : "button primary"}
      aria-disabled=${!isOffered || nothing}
      @click=${() => isOffered && send("unfold", quarter)}
    >
      <span class="unseen">${words}</span>
      ${walls ? picture(walls) : html`<span aria-hidden="true"><strong>${name}</strong><br />${wall_count}</span>`}
    </button>`;
  };
  const map = html`<div class="torn-map">
    ${picture(frame)}
    <div class="scraps">${scraps.map(scrap)}</div>
  </div>`;
  return clue(tr("variant.map"), map, note);
}
