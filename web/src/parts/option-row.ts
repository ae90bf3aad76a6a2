/** One of a bomb's options, as a row of a form. */

import type { OptionView } from "../generated/bridge";
import { row, select } from "../ui/controls";

export function optionRow(option: OptionView, choose: (place: number) => unknown) {
  const values = option.values.map((words, place): [number, string] => [place, words]);
  return row(option.title, option.detail, select(values, option.chosen, choose));
}
