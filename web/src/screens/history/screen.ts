/** The games that have been finished, each of which opens its review. */

import { html, nothing } from "lit";
import type { PastGameRow } from "../../generated/bridge";
import { ScreenElement } from "../../ui/component";
import { button, link, topBar } from "../../ui/controls";
import { picture } from "../../ui/picture";
import { tr } from "../../ui/texts";
import "./history.css";

export default class HistoryScreen extends ScreenElement<"history"> {
  protected override firstUpdated(): void {
    void this.scoreAll();
  }

  /** One game a request, so that leaving the screen never has long to wait. */
  private async scoreAll(): Promise<void> {
    while (this.view.has_unscored && (await this.send("score_next")));
  }

  private async showMore(): Promise<void> {
    await this.send("show_more");
    await this.scoreAll();
  }

  override render() {
    const { rows, has_more } = this.view;
    return html`<div class="column history">
      ${topBar(tr("score.history"), { back: "#statistics" })}
      <p class="muted">${tr(rows.length > 0 ? "score.history.lead" : "score.history.empty")}</p>
      <ul class="stack">
        ${rows.map(pastGame)}
      </ul>
      ${has_more ? button(tr("web.show_more"), () => this.showMore()) : nothing}
    </div>`;
  }
}

function pastGame({ address, title, summary, sign, medal, score }: PastGameRow) {
  return html`<li class="with-aside">
    ${link(title, `#${address}`, { detail: summary })}
    <div class="panel score">
      ${picture(sign, medal)}
      ${score && html`<strong>${score[0]}</strong><small>${score[1]}</small>`}
    </div>
  </li>`;
}
