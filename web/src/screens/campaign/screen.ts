/** The campaign: a row of levels for each chapter. */

import { html, nothing } from "lit";
import type { CampaignChapter, CampaignLevel } from "../../generated/bridge";
import { bomb } from "../../generated/icons";
import { award } from "../../parts/award";
import { ScreenElement } from "../../ui/component";
import { link, topBar } from "../../ui/controls";
import { icon } from "../../ui/picture";
import { tr } from "../../ui/texts";
import "./campaign.css";

export default class CampaignScreen extends ScreenElement<"campaign"> {
  override render() {
    const { tally, share_won, chapters } = this.view;
    return html`<div class="column campaign">
      ${topBar(tr("puzzle.campaign.title"), { subtitle: tally })}
      <div class="won" style="--share: ${share_won}"></div>
      ${this.renderOnwards()}
      <div class="chapters">${chapters.map((chapter) => this.renderChapter(chapter))}</div>
      <p class="muted">${tr("puzzle.campaign.lead")}</p>
    </div>`;
  }

  private renderOnwards() {
    const { next_level, onwards, is_newcomer } = this.view;
    const [words, detail] = onwards;
    const tutorial = { detail: tr("puzzle.campaign.newcomer") };
    return html`<div class="onwards">
      ${link(words, `#${next_level?.address ?? "puzzles"}`, { primary: true, detail })}
      ${is_newcomer ? link(tr("window.menu.tutorial"), "#tutorial", tutorial) : nothing}
    </div>`;
  }

  private renderChapter({ title, is_done, levels }: CampaignChapter) {
    return html`<section class="panel ${is_done ? "done" : ""}">
      <h2>${title}</h2>
      <div class="spread">${levels.map((level) => this.renderLevel(level))}</div>
    </section>`;
  }

  private renderLevel(level: CampaignLevel) {
    return html`<a
      class="button"
      href="#${level.address}"
      title=${level.name}
      aria-current=${level.number === this.view.next_level?.number ? "step" : nothing}
    >
      <span aria-hidden="true">${level.is_bomb ? icon(bomb) : level.number}</span>
      <span class="unseen">${level.name}, ${level.kind}</span>
      ${award(level.award)}
    </a>`;
  }
}
