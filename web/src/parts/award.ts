/** The small sign that says how a puzzle or a bomb went. */

import { html, nothing } from "lit";
import type { Award } from "../generated/bridge";
import { picture } from "../ui/picture";

export function award(won: Award | null) {
  return won ? html`<span class="icon award">${picture(won.sign, won.words)}</span>` : nothing;
}
