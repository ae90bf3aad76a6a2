/** A puzzle being played, of any of the three kinds. */

import { type PropertyValues, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import type { Command, GridView, PuzzleButton, PuzzleKey } from "../../generated/bridge";
import * as icons from "../../generated/icons";
import { award } from "../../parts/award";
import type { Pick } from "../../parts/grid";
import { isShortcut, keyCharacter, settingShortcut } from "../../parts/keys";
import { rewardCard } from "../../parts/reward";
import { ScreenElement } from "../../ui/component";
import { button, link, topBar } from "../../ui/controls";
import { confirmation, dialog } from "../../ui/dialog";
import { announce } from "../../ui/notices";
import { icon, picture } from "../../ui/picture";
import { wantsCalm } from "../../ui/preferences";
import { share } from "../../ui/sharing";
import { playSound } from "../../ui/sound";
import { tr } from "../../ui/texts";
import { helpDialog } from "./help";
import "./pencil-grid";
import type { Tool } from "./pencil-grid";
import { turnsPanel, wallTable } from "./turns";
import "./puzzle.css";
import "./layout.css";

type GridName = "own" | "hidden";

const REPLAY_PACE_MS = 1000;
const COMMAND_KEYS: Record<string, Command[]> = {
  H: ["hint"],
  R: ["restart"],
  U: ["undo", "retry"],
  Backspace: ["undo", "retry"],
};
const PAGE_KEYS: Record<string, number> = { PageUp: -1, PageDown: 1 };
const TOOL_ICONS = {
  answer: icons.question,
  walls: icons.pencil,
  you: icons.piece,
  pawn: icons.pawn,
};

export default class PuzzleScreen extends ScreenElement<"puzzle"> {
  @state() private chosenTool?: Tool;
  /** Which dialog is open. A grid's shows that grid enlarged. */
  @state() private opened?: "help" | "give_up" | GridName;
  private typedColumn = "";
  private replayTimer?: number;

  override get isGame(): boolean {
    return !this.isFinished;
  }

  private get isFinished(): boolean {
    return this.view.stage === "solved" || this.view.stage === "shown";
  }

  private get tool(): Tool {
    return this.chosenTool ?? (this.view.asks === "cell" ? "answer" : "walls");
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(document, "keydown", (event: KeyboardEvent) => {
      settingShortcut(event)?.();
      if (isShortcut(event) && this.takeKey(event)) event.preventDefault();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.replayTimer);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get("view");
    const { change, stage, turns } = this.view;
    if (!before || before.change.number === change.number) return;
    for (const { sound, delay_ms } of change.cues) playSound(sound, delay_ms);
    if (change.news) announce(change.news);
    if (stage === before.stage) return;
    this.focusOn(
      stage === "open" ? ".presses button, .spot[tabindex='0']" : ".primary:not(.answers *)",
    );
    if (stage === "solved" && turns.has_history && !wantsCalm()) this.replayFrom(1);
  }

  private focusOn(selector: string): void {
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  /** A solved deduction plays its turns through, until the player does anything else. */
  private replayFrom(number: number): void {
    const shown = this.view.change.number;
    this.replayTimer = setTimeout(() => {
      if (shown !== this.view.change.number || number > this.view.turns.played.length) return;
      void this.send("select_turn", number).then((isHere) => isHere && this.replayFrom(number + 1));
    }, REPLAY_PACE_MS);
  }

  private takeKey(event: KeyboardEvent): boolean {
    const character = keyCharacter(event);
    const column = this.typedColumn;
    const commands = COMMAND_KEYS[character || event.key] ?? [];
    const command = this.view.buttons.find((each) => commands.includes(each.command))?.command;
    this.typedColumn = /^[A-D]$/.test(character) ? character : "";
    if (column && /^[1-4]$/.test(character)) void this.takeName(column + character);
    else if (command) void this.send("carry_out", command);
    else if (this.view.pages && event.key in PAGE_KEYS) {
      void this.send("turn_page", PAGE_KEYS[event.key]!);
    } else return this.typedColumn !== "";
    return true;
  }

  /** A typed name is a press, or else the cell to answer with, which Enter then gives. */
  private async takeName(name: string): Promise<void> {
    if (this.view.asks === null) await this.send("press", name);
    if (this.view.asks !== "cell" || this.isFinished) return;
    await this.send("choose", name);
    await this.updateComplete;
    this.focusOn(".answers .primary");
  }

  private picked({ detail }: CustomEvent<Pick>): void {
    const { spot, isCell, secondary, shift } = detail;
    const { tool } = this;
    if (!isCell) void this.send("pencil", spot, "", secondary);
    else if (this.view.asks === null) return;
    else if (secondary || shift || tool === "walls") void this.send("pencil", spot, "", false);
    else if (tool === "answer") void this.send("choose_spot", spot);
    else void this.send("pencil", spot, tool, false);
  }

  override render() {
    const { heading, stage, outcome, turn_count, own, hidden, turns, wall_table, change } =
      this.view;
    const look = { puzzle: true, pressed: !!own, asked: !own, still: !change.slides };
    const select = own ? undefined : (number: number) => this.send("select_turn", number);
    const tools = [
      button(tr("web_puzzle.help"), () => (this.opened = "help"), { icon: icons.question }),
      button(tr("web_puzzle.share"), () => share(heading.share, heading.task), {
        icon: icons.sharing,
      }),
    ];
    return html`<div
      class=${classMap(look)}
      data-stage=${stage}
      data-outcome=${outcome}
      data-turns=${turn_count}
    >
      ${topBar(heading.title, { subtitle: heading.subtitle, back: `#${heading.back}`, tools })}
      <section class="notice task">
        <strong>${heading.task}</strong>
        ${heading.note ? html`<p class="note">${heading.note}</p>` : nothing}
      </section>
      ${own && this.renderBoard("own", own)} ${this.renderBoard("hidden", hidden)}
      ${turnsPanel(turns, wall_table, select)} ${this.renderMessage()}
      ${own ? this.renderKeys() : this.renderAnswering()} ${this.renderCommands()}
      ${this.renderDialog()}
    </div>`;
  }

  private renderBoard(name: GridName, grid: GridView) {
    const enlarge = html`<button class="enlarge" @click=${() => (this.opened = name)}>
      ${icon(icons.magnifier)}
      <span class="unseen">${tr("web_bomb.enlarge", { grid: grid.title })}</span>
    </button>`;
    return html`<section class="panel board ${name}">
      <h2>${grid.title}</h2>
      ${this.renderGrid(grid)} ${this.view.own ? enlarge : nothing}
    </section>`;
  }

  private renderGrid(grid: GridView) {
    return html`<fy-pencil-grid
      .view=${grid}
      .tool=${this.tool}
      @pick=${this.picked}
    ></fy-pencil-grid>`;
  }

  private renderMessage() {
    const { message, pages, keys } = this.view;
    const advised = keys.find((key) => key.is_advised)?.action;
    const body = html`<div class="body" tabindex="0">
      ${pages ? nothing : rewardCard(this.view.reward)}
      ${message.words ? html`<p class="words">${message.words}</p>` : nothing}
      ${message.headline ? nothing : this.renderAdvice()}
    </div>`;
    const header = html`<header>
      ${pages ? nothing : award(this.view.award)}
      <h2>
        ${message.headline}
        ${advised ? html`<span class="sign">${picture(advised.sign, advised.words)}</span>` : nothing}
      </h2>
      ${pages > 1 ? this.renderPageTurners() : nothing}
    </header>`;
    return html`<section class="panel message ${message.stage}">
      ${message.headline ? header : nothing} ${keyed(message.words, body)}
    </section>`;
  }

  private renderAdvice() {
    const { heading, is_newcomer, turn_count, own } = this.view;
    const hasPressed = own && turn_count > 0;
    const rules = html`<button class="rules-link" @click=${() => (this.opened = "help")}>
      ${tr("web_puzzle.newcomer")}
    </button>`;
    return html`${is_newcomer && !hasPressed ? rules : nothing}
      ${heading.note ? html`<p class="note">${heading.note}</p>` : nothing}
      <p>${heading.how_to}</p>`;
  }

  private renderPageTurners() {
    const { page, pages } = this.view;
    const earlier = { icon: icons.chevronLeft, disabled: page === 0 };
    const isLast = page === pages - 1;
    const later = { icon: icons.chevronRight, disabled: isLast, primary: !isLast };
    return [
      button(tr("web_puzzle.earlier"), () => this.send("turn_page", -1), earlier),
      button(tr("web_puzzle.later"), () => this.send("turn_page", 1), later),
    ];
  }

  private renderKeys() {
    const isOpen = this.view.stage === "open";
    const key = ({ name, action, is_advised }: PuzzleKey) =>
      html`<button
        class="button ${is_advised ? "advised" : ""}"
        aria-disabled=${isOpen ? nothing : "true"}
        @click=${() => this.send("press", name)}
      >
        <small>${name}</small> ${picture(action.sign)}
        <span class="unseen"
          >${action.words} ${is_advised ? tr("web_bomb.key.suggested") : ""}</span
        >
      </button>`;
    return html`<div class="presses">${this.view.keys.map(key)}</div>`;
  }

  private renderAnswering() {
    const { asks, turns } = this.view;
    if (this.isFinished) {
      return html`<p class="panel answering muted">
        ${turns.has_history ? tr("puzzle.how.history") : ""}
      </p>`;
    }
    const tools: Tool[] = ["walls", "you", "pawn"];
    const choice = (tool: Tool) =>
      html`<button
        class="button"
        aria-pressed=${tool === this.tool}
        @click=${() => (this.chosenTool = tool)}
      >
        <span class=${tool}>${icon(TOOL_ICONS[tool])}</span>${tr(`web_puzzle.tool.${tool}`)}
      </button>`;
    return html`<div class="panel answering">
      <div class="pencils" role="group" aria-label=${tr("web_puzzle.tools")}>
        <small aria-hidden="true">${tr("web_puzzle.tools")}</small>
        ${asks === "cell" ? choice("answer") : nothing} ${tools.map(choice)}
      </div>
      <div class="answers">
        ${asks === "cell" ? this.renderCellAnswer() : this.renderEdgeAnswers()}
      </div>
    </div>`;
  }

  private renderCellAnswer() {
    const { chosen } = this.view;
    if (chosen === null)
      return button(tr("puzzle.choose_cell"), () => (this.chosenTool = "answer"), {
        class: "waiting",
      });
    const words = tr("puzzle.answer_cell", { cell: chosen });
    return button(words, () => this.send("answer", chosen), { primary: true });
  }

  private renderEdgeAnswers() {
    return (["wall", "passage"] as const).map((answer) =>
      button(tr(`puzzle.answer.${answer}`), () => this.send("answer", answer), { primary: true }),
    );
  }

  private renderCommands() {
    const control = ({ command, label, is_allowed, leads_on, address }: PuzzleButton) => {
      const look = { primary: leads_on, disabled: !is_allowed };
      if (address) return link(label, `#${address}`, look);
      if (command === "give_up") return button(label, () => (this.opened = command), look);
      return button(label, () => this.send("carry_out", command), look);
    };
    return html`<div class="commands">${this.view.buttons.map(control)}</div>`;
  }

  private renderDialog() {
    const close = () => (this.opened = undefined);
    if (this.opened === undefined) return nothing;
    if (this.opened === "help") return helpDialog(this.view, close);
    if (this.opened === "give_up") {
      const question = {
        title: tr("web_puzzle.give_up.title"),
        detail: tr("web_puzzle.give_up.detail"),
        no: tr("web_puzzle.give_up.no"),
        yes: tr("web_puzzle.give_up.yes"),
      };
      return confirmation(question, () => this.send("carry_out", "give_up"), close);
    }
    const grid = this.view[this.opened]!;
    const table = this.opened === "own" ? wallTable(this.view.wall_table) : nothing;
    const content = html`${this.renderGrid(grid)} ${table}
    ${grid.spots.length ? html`<small>${tr("web_puzzle.pencil_edges")}</small>` : nothing}
    ${button(tr("web.close"), close, { primary: true })}`;
    return dialog(grid.title, content, close);
  }
}
