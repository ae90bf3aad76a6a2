/** The day's three puzzles and its bomb. */

import { html, nothing } from "lit";
import type { CalendarDay, DailyPuzzle } from "../../generated/bridge";
import { award } from "../../parts/award";
import { ScreenElement } from "../../ui/component";
import { button, topBar } from "../../ui/controls";
import { share } from "../../ui/sharing";
import { tr } from "../../ui/texts";
import "./daily.css";

export default class DailyScreen extends ScreenElement<"daily"> {
  override render() {
    const { title, puzzle_streak, puzzles, first_untried, shareable, days } = this.view;
    const shareDay = () => share("daily", shareable);
    return html`<div class="column daily">
      ${topBar(title, { subtitle: tr("puzzle.daily.lead") })}
      <h2>${tr("puzzle.daily.puzzles")}</h2>
      <div class="puzzles">${puzzles.map((each, at) => puzzle(each, at === first_untried))}</div>
      <p class="streak" ?hidden=${!puzzle_streak && !shareable}>
        <strong>${puzzle_streak}</strong>
        ${shareable ? button(tr("web_puzzle.daily.share"), shareDay) : nothing}
      </p>
      <h2>${tr("puzzle.daily.bomb")}</h2>
      ${this.renderBomb()}
      <h2>${tr("web_puzzle.daily.fortnight")}</h2>
      <ol class="days">
        ${days.map(day)}
      </ol>
    </div>`;
  }

  private renderBomb() {
    const { bomb_news, bomb_button, bomb_waits, first_untried, streak, best_streak } = this.view;
    const primary = bomb_waits && first_untried === null;
    return html`<section class="panel stack">
      <p>${bomb_news} <span class="muted">${tr("puzzle.daily.terms")}</span></p>
      ${button(bomb_button, () => this.send("start_bomb"), { primary })}
      <p class="streak" ?hidden=${!streak}>
        <strong>${streak}</strong> <small>${best_streak}</small>
      </p>
    </section>`;
  }
}

function puzzle({ kind, detail, address, award: won }: DailyPuzzle, isNext: boolean) {
  return html`<a class="button two-lines ${isNext ? "primary" : ""}" href="#${address}">
    <strong>${kind}</strong> <small>${detail}</small> ${award(won)}
  </a>`;
}

function day({ number, bomb, puzzles, words }: CalendarDay) {
  return html`<li>
    <span class="unseen">${words}</span>
    <div aria-hidden="true">
      <small>${number}</small>
      <span class="bomb-sign">${award(bomb)}</span>
      <span class="puzzle-signs">${puzzles.map(award)}</span>
    </div>
  </li>`;
}
