/** Choosing a bomb or a puzzle from a pack. */

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { PackLevel } from "../../generated/bridge";
import { bomb, sharing } from "../../generated/icons";
import { award } from "../../parts/award";
import { modeRow } from "../../parts/mode-row";
import { ScreenElement } from "../../ui/component";
import { button, link, progress, topBar } from "../../ui/controls";
import { notify } from "../../ui/notices";
import { icon } from "../../ui/picture";
import { share } from "../../ui/sharing";
import { tr } from "../../ui/texts";
import "./pack.css";

const DIFFICULTIES = [1, 2, 3, 4, 5];
/** Below a longer list, the options would be out of sight. */
const FEW_LEVELS = 6;

export default class PackScreen extends ScreenElement<"pack"> {
  @state() private isRating = false;

  private async rate(): Promise<void> {
    this.isRating = true;
    while (this.view.rated < this.view.levels.length && (await this.send("rate_next")));
    this.isRating = false;
  }

  private shareLink(): void {
    if (this.view.share) void share(this.view.share, this.view.title);
    else notify(tr("web_puzzle.pack.too_large"));
  }

  override render() {
    const { title, about, tally, levels, earlier, later } = this.view;
    const tools = button(tr("web_puzzle.pack.share"), () => this.shareLink(), { icon: sharing });
    return html`<div class="column pack">
      ${topBar(title, { subtitle: tally, back: "#packs", tools })}
      ${about ? html`<p class="notice">${about}</p>` : nothing}
      ${levels.length > FEW_LEVELS ? this.renderModeAndRating() : nothing}
      <div class="levels">${levels.map((level, place) => this.renderLevel(level, place))}</div>
      ${levels.length > FEW_LEVELS ? nothing : this.renderModeAndRating()}
      <div class="spread">
        ${earlier && link(tr("web_puzzle.earlier"), `#${earlier}`)}
        ${later && link(tr("web_puzzle.later"), `#${later}`)}
      </div>
    </div>`;
  }

  private renderLevel(level: PackLevel, place: number) {
    const { levels, first_open } = this.view;
    const opensChapter = level.chapter && level.chapter !== levels[place - 1]?.chapter;
    const look = place === first_open ? "primary" : "";
    return html`${opensChapter ? html`<h2>${level.chapter}</h2>` : nothing}
      <a class="button two-lines ${look}" href="#${level.address}">
        <strong>${level.name}</strong>
        <small>${level.is_bomb ? icon(bomb) : nothing} ${level.detail}</small>
        ${level.reward ? html`<span class="reward">${level.reward}</span>` : nothing}
        ${pips(level.difficulty)} ${award(level.award)}
      </a>`;
  }

  private renderModeAndRating() {
    const { levels, rated, mode } = this.view;
    const rate = button(tr("web_puzzle.pack.rate"), () => this.rate(), {
      disabled: rated === levels.length,
    });
    return html`<div class="options">
      ${mode ? modeRow(mode, (chosen) => this.send("choose_mode", chosen)) : nothing}
      ${this.isRating ? progress(tr("web_puzzle.pack.rating"), rated / levels.length) : rate}
    </div>`;
  }
}

function pips(difficulty: number | null) {
  if (difficulty === null) return nothing;
  const words = tr("web_puzzle.pack.difficulty", { difficulty });
  return html`<span class="pips" role="img" aria-label=${words}>
    ${DIFFICULTIES.map((each) => html`<i class=${each <= difficulty ? "lit" : ""}></i>`)}
  </span>`;
}
