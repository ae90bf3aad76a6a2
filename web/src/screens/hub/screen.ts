/** The puzzles beyond the campaign: endless, by theme, and from the player's own games. */

import { html } from "lit";
import type { TopicRow } from "../../generated/bridge";
import { ScreenElement } from "../../ui/component";
import { figureList, link, row, select, topBar } from "../../ui/controls";
import { tr } from "../../ui/texts";
import "./hub.css";

export default class HubScreen extends ScreenElement<"hub"> {
  override render() {
    const { figures, topic, endless, own_games, practice } = this.view;
    return html`<div class="column hub">
      ${topBar(tr("menu.puzzles"))}
      <p class="muted">${tr("puzzle.hub.lead")}</p>
      ${figureList(figures)}
      <div class="ways">
        ${link(tr("puzzle.hub.endless"), `#${endless}`, {
          primary: true,
          detail: tr("puzzle.hub.endless_detail"),
        })}
        ${link(tr("puzzle.hub.own_games"), `#${own_games}`, {
          detail: tr("puzzle.hub.own_games_detail"),
        })}
      </div>
      <h2>${tr("puzzle.hub.practice")}</h2>
      ${topic.map((each) => this.renderChoice(each))}
      ${link(tr("puzzle.hub.practise"), `#${practice}`)}
    </div>`;
  }

  private renderChoice({ field, label, detail, choices, chosen }: TopicRow) {
    const choose = (place: number) => this.send("choose", field, place);
    return row(label, detail, select([...choices.entries()], chosen, choose));
  }
}
