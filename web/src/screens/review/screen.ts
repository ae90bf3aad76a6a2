/** The coach's review of a round, a turn at a time. */

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { GridView, LogRow } from "../../generated/bridge";
import { chevronLeft, chevronRight } from "../../generated/icons";
import "../../parts/grid";
import { symbol } from "../../parts/symbol";
import "../../parts/turn-log";
import { ScreenElement } from "../../ui/component";
import { button, progress, topBar } from "../../ui/controls";
import { cssColour, icon } from "../../ui/picture";
import { wantsCalm } from "../../ui/preferences";
import { tr } from "../../ui/texts";
import "./review.css";

export default class ReviewScreen extends ScreenElement<"review"> {
  /** The turn that was asked for, which shows in the list before Python has got to it. */
  @state() private wanted?: number;
  /** Whether the coach could not be fetched. */
  @state() private hasFailed = false;
  private isThinking = false;
  /** The last of each stays, dimmed, until the next has been worked out. */
  private known: GridView | null = null;
  private comment: ReviewScreen["view"]["comment"] = null;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, "keydown", (event: KeyboardEvent) => this.onKey(event));
  }

  private get turn(): number {
    return this.wanted ?? this.view.turn;
  }

  private async select(turn: number): Promise<void> {
    const wanted = Math.min(Math.max(1, turn), this.view.rows.length);
    if (wanted === this.turn) return;
    this.wanted = wanted;
    await this.send("select", wanted);
    if (this.wanted === wanted) this.wanted = undefined;
  }

  /** On a phone, the list is below what the coach says. */
  private chooseInLog(event: CustomEvent<number>): void {
    void this.select(event.detail);
    scrollTo({ top: 0, behavior: wantsCalm() ? "instant" : "smooth" });
  }

  /** One step at a time, so that whatever the player asks for waits for one step at most. */
  private async think(): Promise<void> {
    this.isThinking = true;
    while (this.view.is_thinking && this.isConnected && !this.hasFailed) {
      this.hasFailed = !(await this.send("think"));
    }
    this.isThinking = false;
  }

  private onKey(event: KeyboardEvent): void {
    const actions: Record<string, () => unknown> = {
      ArrowLeft: () => this.select(this.turn - 1),
      ArrowRight: () => this.select(this.turn + 1),
      ArrowUp: () => this.select(this.turn - 1),
      ArrowDown: () => this.select(this.turn + 1),
      Home: () => this.select(1),
      End: () => this.select(Infinity),
      PageUp: () => this.send("turn_round", -1),
      PageDown: () => this.send("turn_round", 1),
    };
    const act = actions[event.key];
    const isForPage = event.key.startsWith("Page") && this.view.round_count === 1;
    if (!act || isForPage || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    act();
  }

  protected override willUpdate(): void {
    this.known = this.view.known ?? this.known;
    this.comment = this.view.comment ?? this.comment;
  }

  protected override updated(): void {
    if (!this.isThinking) void this.think();
  }

  override render() {
    const { opponent, back, round_title, round_count, rows, comment, is_thinking } = this.view;
    const rounds = [
      button(tr("coach.review.earlier"), () => this.send("turn_round", -1), { class: "earlier" }),
      button(tr("coach.review.later"), () => this.send("turn_round", 1)),
    ];
    const subtitle = `${opponent} · ${round_title}`;
    const bar = { subtitle, back: `#${back}`, tools: round_count > 1 ? rounds : nothing };
    return html`<div class="review" data-thinking=${is_thinking}>
      ${topBar(tr("window.ending.review"), bar)} ${this.renderGrids()} ${this.renderComment()}
      ${this.renderSummary()}
      <fy-turn-log
        class="panel"
        .rows=${rows}
        .chosen=${this.turn}
        .lit=${comment?.turns ?? []}
        .extra=${(row: LogRow) => this.renderVerdict(row)}
        @choose=${this.chooseInLog}
      ></fy-turn-log>
      ${this.renderControls()}
    </div>`;
  }

  private renderGrids() {
    const { own, hidden, shows_odds } = this.view;
    const choice = (words: string, isOdds: boolean) =>
      button(words, () => this.send("show_odds", isOdds), { pressed: isOdds === shows_odds });
    return html`<div class="grids panel">
      ${grid(own.title, own, "own")} ${grid(hidden.title, hidden, "hidden")}
      ${grid(tr("coach.review.known"), this.known, this.view.known ? "known" : "known stale")}
      <small class="grid-legend">${shows_odds ? tr("coach.odds_legend") : legend(own)}</small>
      <div class="spread">
        ${choice(tr("notepad.button.facts"), false)} ${choice(tr("notepad.button.odds"), true)}
      </div>
    </div>`;
  }

  private renderComment() {
    const { comment } = this;
    const verdict = comment && this.view.key[comment.verdict]!;
    const words =
      verdict &&
      html`<h2 style="color: ${cssColour(verdict.colour)}">
          ${icon(verdict.badge)} ${comment.headline}
        </h2>
        <p>${comment.words}</p>
        <p class="claims">${comment.claims}</p>`;
    return html`<div class="comment panel ${this.view.comment ? "" : "stale"}" aria-live="polite">
      ${words ?? html`<p class="muted">${tr("coach.thinking")}</p>`}
      ${this.hasFailed ? button(tr("web.try_again"), () => (this.hasFailed = false)) : nothing}
    </div>`;
  }

  private renderSummary() {
    const { result, score, key, verdicts, rows } = this.view;
    return html`<div class="summary panel">
      <strong>${result}</strong>
      ${
        score
          ? html`<p class="score">${score}</p>`
          : progress(tr("coach.thinking"), verdicts.length / rows.length)
      }
      <ul>
        ${Object.values(key).map(
          ({ name, badge, total }) =>
            html`<li><strong>${icon(badge)} ${total}</strong> <small>${name}</small></li>`,
        )}
      </ul>
    </div>`;
  }

  private renderVerdict({ number }: LogRow) {
    const verdict = this.view.key[this.view.verdicts[number - 1] ?? ""];
    return html`<span class="verdict">
      ${verdict && html`${icon(verdict.badge)}<span class="unseen">${verdict.name}</span>`}
    </span>`;
  }

  private renderControls() {
    const { next_slip, may_retry, rows } = this.view;
    const before = { icon: chevronLeft, disabled: this.turn === 1 };
    const after = { icon: chevronRight, disabled: this.turn === rows.length, primary: true };
    return html`<div class="controls">
      ${button(tr("web_story.review.previous"), () => this.select(this.turn - 1), before)}
      ${button(tr("web_story.review.next"), () => this.select(this.turn + 1), after)}
      ${button(tr("coach.review.next_slip"), () => this.select(next_slip!), { disabled: !next_slip })}
      ${button(tr("coach.review.retry"), () => this.send("retry"), { disabled: !may_retry })}
    </div>`;
  }
}

function grid(title: string, view: GridView | null, classes: string) {
  return html`<figure class=${classes}>
    <figcaption>${title}</figcaption>
    ${view ? html`<fy-grid .view=${view}></fy-grid>` : html`<div class="blank"></div>`}
  </figure>`;
}

function legend({ tokens: [piece, pawn] }: GridView) {
  return html`<span>${symbol(piece!.shapes)} ${tr("game.your_piece")}</span>
    <span>${symbol(pawn!.shapes)} ${tr("game.pawn")}</span>`;
}
