/** The unfinished games, to carry on with or to give up. */

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { SavedGameRow } from "../../generated/bridge";
import { wasteBin } from "../../generated/icons";
import { ScreenElement } from "../../ui/component";
import { button, link, topBar } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { tr } from "../../ui/texts";

export default class SavesScreen extends ScreenElement<"saves"> {
  /** The game that the player is being asked about giving up. */
  @state() private doubted?: SavedGameRow;

  override render() {
    const { rows, has_more } = this.view;
    return html`<div class="column">
      ${topBar(tr("window.menu.continue"))}
      <p class="muted">${tr(rows.length > 0 ? "window.saved.lead" : "game.saved.none")}</p>
      <ul class="stack">
        ${rows.map((game, place) => this.renderRow(game, place))}
      </ul>
      ${has_more ? button(tr("web.show_more"), () => this.send("show_more")) : nothing}
      ${this.doubted && this.renderQuestion(this.doubted)}
    </div>`;
  }

  private renderRow(game: SavedGameRow, place: number) {
    const giveUp = `${tr("window.saved.give_up")}: ${game.title}`;
    return html`<li class="with-aside">
      ${link(game.title, `#${game.address}`, { detail: game.progress, primary: place === 0 })}
      ${button(giveUp, () => (this.doubted = game), { icon: wasteBin })}
    </li>`;
  }

  private renderQuestion(game: SavedGameRow) {
    const question = {
      title: game.title,
      detail: game.progress,
      no: tr("window.saved.keep"),
      yes: tr("window.saved.confirm"),
    };
    const giveUp = () => this.send("give_up", game.name);
    return confirmation(question, giveUp, () => (this.doubted = undefined));
  }
}
