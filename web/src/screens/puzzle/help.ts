/** The rules in brief, for someone who has come straight to a puzzle by a link. */

import { html } from "lit";
import type { Picture, PuzzleScreenView } from "../../generated/bridge";
import { arrowRight, pawn, piece, spade, tombstone } from "../../generated/icons";
import { button, link, muteButton } from "../../ui/controls";
import { dialog } from "../../ui/dialog";
import { icon } from "../../ui/picture";
import { tr } from "../../ui/texts";

export function helpDialog({ heading, own }: PuzzleScreenView, close: () => unknown) {
  const rule = (sign: Picture, look: string, words: string) =>
    html`<li><span class=${look}>${icon(sign)}</span>${words}</li>`;
  const content = html`<ul class="stack rules" tabindex="0" aria-label=${tr("web_puzzle.help")}>
      ${
        own
          ? [
              rule(piece, "you", tr("web_puzzle.rule.two_grids")),
              rule(arrowRight, "", tr("web_puzzle.rule.slide")),
              rule(spade, "dig", tr("web_puzzle.rule.dig")),
              rule(pawn, "pawn", tr("web_puzzle.rule.strike")),
            ]
          : [
              rule(piece, "you", tr("web_puzzle.rule.turns")),
              rule(arrowRight, "", tr("web_puzzle.rule.slide")),
              rule(spade, "dig", tr("web_puzzle.rule.probe")),
            ]
      }
      ${rule(tombstone, "muted", heading.how_to)}
      <li class="muted with-keyboard">${tr("web_puzzle.keys")}</li>
    </ul>
    <div class="help-buttons">
      ${muteButton()} ${link(tr("window.menu.tutorial"), "#tutorial")}
      ${button(tr("web.close"), close, { primary: true })}
    </div>`;
  return dialog(tr("web_puzzle.help"), content, close);
}
