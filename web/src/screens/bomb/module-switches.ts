/** The switches that bring each module of a bomb to the front. */

import { html } from "lit";
import type { PlayView } from "../../generated/bridge";
import { lamp } from "../../parts/casing";
import { tr } from "../../ui/texts";

type Select = (module: number) => unknown;

export function moduleSwitches({ solved, selected }: PlayView, select: Select) {
  return solved.map(
    (isSolved, module) =>
      html`<button
        type="button"
        class="button"
        aria-pressed=${module === selected}
        @click=${() => select(module)}
      >
        <span class="unseen">${moduleName(module, isSolved)}</span>
        <span aria-hidden="true">${module + 1}</span>${solvedLamp(isSolved)}
      </button>`,
  );
}

/** Where there is room for only one, it goes round them all. */
export function nextModuleSwitch({ solved, selected }: PlayView, select: Select) {
  const name = moduleName(selected, solved[selected]!);
  return html`<button
    type="button"
    class="button"
    @click=${() => select((selected + 1) % solved.length)}
  >
    <span class="unseen">${name}. ${tr("web_bomb.next_module")}</span>
    <span aria-hidden="true">${selected + 1}/${solved.length}</span>
    <span class="lamps">${solved.map(solvedLamp)}</span>
  </button>`;
}

function moduleName(module: number, isSolved: boolean): string {
  const name = tr("window.ending.module", { number: module + 1 });
  return isSolved ? `${name}. ${tr("window.readout.solved")}` : name;
}

function solvedLamp(isSolved: boolean) {
  return lamp(isSolved ? "green" : "off");
}
