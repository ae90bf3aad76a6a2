/** The ladder of missions, with the best time of each. */

import { html, nothing } from "lit";
import type { ListedMission } from "../../generated/bridge";
import { tick } from "../../generated/icons";
import { optionRow } from "../../parts/option-row";
import { ScreenElement } from "../../ui/component";
import { button, link, topBar } from "../../ui/controls";
import { icon } from "../../ui/picture";
import { tr } from "../../ui/texts";
import "./missions.css";

export default class MissionsScreen extends ScreenElement<"missions"> {
  override render() {
    const { ladder, rule_seed } = this.view;
    const tools = link(tr("window.menu.manual"), "#manual");
    return html`<div class="missions column">
      ${topBar(tr("window.menu.missions"), { tools })}
      <p class="muted">${tr("missions.lead")}</p>
      <ol>
        ${ladder.missions.map((mission) => this.renderMission(mission))}
      </ol>
      ${optionRow(rule_seed, (place) => this.send("choose_rule_seed", place))}
      ${ladder.retired_times ? html`<p class="muted">${ladder.retired_times}</p>` : nothing}
    </div>`;
  }

  private renderMission({ name, title, terms, best_time, is_next }: ListedMission) {
    const best = html`${icon(tick)}<span class="unseen">${tr("web_story.best_time")}</span>
      <strong>${best_time}</strong>`;
    return html`<li>
      ${button(title, () => this.send("start", name), { detail: terms, primary: is_next })}
      <p class="panel best">
        ${best_time ? best : html`<span class="muted" aria-hidden="true">--:--</span>`}
      </p>
    </li>`;
  }
}
