/** Choosing the mode in which a bomb from a code or a pack is played. */

import type { Mode } from "../generated/bridge";
import { row, select } from "../ui/controls";
import { tr } from "../ui/texts";

const MODES: Mode[] = ["practice", "solo", "defuser"];

export function modeRow(chosen: Mode, change: (mode: Mode) => unknown) {
  const options = MODES.map((mode): [Mode, string] => [mode, tr(`game.mode.${mode}`)]);
  const detail = chosen === "practice" ? tr("window.code.mode_detail") : "";
  return row(tr("web_puzzle.mode"), detail, select(options, chosen, change));
}
