/** The end of a bomb, defused or exploded. */

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { tick } from "../../generated/icons";
import { bothGrids } from "../../parts/both-grids";
import { Room, casing } from "../../parts/casing";
import { rewardCard } from "../../parts/reward";
import { symbol } from "../../parts/symbol";
import { ScreenElement } from "../../ui/component";
import { button, figureList, link } from "../../ui/controls";
import { icon, picture } from "../../ui/picture";
import { wantsCalm } from "../../ui/preferences";
import { share } from "../../ui/sharing";
import { playSound } from "../../ui/sound";
import { tr } from "../../ui/texts";
import "./ending.css";

/** A tap that was meant for the bomb must not skip this screen. */
const DEAF_MS = 700;
const SPARKS = 24;

export default class EndingScreen extends ScreenElement<"ending"> {
  @state() private isDeaf = false;
  @state() private isThinking = false;
  private readonly room = new Room(this);

  private get isDefused(): boolean {
    return this.view.outcome === "defused";
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.view.is_fresh) {
      playSound(this.isDefused ? "defused" : "explosion");
      this.isDeaf = true;
      setTimeout(() => (this.isDeaf = false), DEAF_MS);
    }
    if (this.view.wants_to_think) void this.think();
  }

  private async think(): Promise<void> {
    this.isThinking = true;
    while ((await this.send("think")) && this.view.wants_to_think);
    this.isThinking = false;
  }

  /** The button gives way to the score, and hands it the focus. */
  private async score(): Promise<void> {
    await this.think();
    await this.updateComplete;
    if (document.activeElement === document.body)
      this.querySelector<HTMLElement>(".verdict")?.focus();
  }

  override render() {
    const { outcome, turns, title, lead, medal, grids, grids_note, is_fresh } = this.view;
    const { isWide } = this.room;
    const explodes = is_fresh && !this.isDefused && !wantsCalm();
    return html`<div
      class="ending ${isWide ? "wide" : ""} ${this.isDeaf ? "deaf" : ""}"
      data-outcome=${outcome}
      data-turns=${turns}
    >
      ${isWide ? this.renderBomb() : nothing}
      <div class="stack">
        <header>
          <div>
            <h1 tabindex="-1">${title}</h1>
            <p>${lead}</p>
          </div>
          ${medal && html`<p class="medal">${symbol(medal.shapes)}${medal.title}</p>`}
        </header>
        ${isWide ? nothing : rewardCard(this.view.reward)} ${this.renderScore()}
        ${bothGrids(grids, grids_note)} ${this.renderButtons()}
      </div>
      ${explodes ? blast() : nothing}
    </div>`;
  }

  private renderBomb() {
    const { bomb } = this.view;
    const keys = html`<fy-keypad .view=${bomb.keypad} locked></fy-keypad>`;
    return html`<div class="wreck">
      <div inert aria-hidden="true">${casing(bomb, { keys })}</div>
      <div class="over">${bomb.crater ? picture(bomb.crater) : icon(tick)}</div>
      ${rewardCard(this.view.reward)}
    </div>`;
  }

  private renderScore() {
    const { figures, debrief, is_clean, round_scores, is_scored } = this.view;
    const verdict = html`<p class=${is_clean ? "clean" : "wrong"}>${debrief}</p>
      <p class="muted">${round_scores.join(" | ")}</p>`;
    const words = tr(this.isThinking ? "coach.thinking" : "web_bomb.score");
    const offer = button(words, () => this.score(), { disabled: this.isThinking });
    return html`${figureList(figures)}
      <div class="verdict" tabindex="-1" aria-live="polite">${is_scored ? verdict : offer}</div>`;
  }

  private renderButtons() {
    const { game, code, shareable, review, way_out, onwards } = this.view;
    const shareWords = tr(shareable ? "web_bomb.share_result" : "web_bomb.share");
    return html`<nav class="stack">
      <div class="spread">
        ${review && link(tr("window.ending.review"), `#${review}`)}
        ${button(shareWords, () => share(`code=${code}`, shareable))}
      </div>
      <div class="spread">
        ${link(way_out.words, `#${way_out.address}`, { primary: !onwards })}
        ${button(tr("window.ending.again"), () => this.send("again"))}
        ${onwards && button(onwards, () => this.send("go_on"), { primary: true })}
      </div>
      <small><span>${game}</span> <span>${tr("game.share_code", { code })}</span></small>
    </nav>`;
  }
}

function blast() {
  const spark = (_: unknown, number: number) => html`<i style="--number: ${number}"></i>`;
  return html`<div class="blast">${Array.from({ length: SPARKS }, spark)}</div>`;
}
