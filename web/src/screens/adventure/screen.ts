/** Either adventure: its text, its panels, and the line to type in. It knows neither game. */

import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import type { AdventureView, ToldPassage } from "../../generated/bridge";
import { ScreenElement, type Send } from "../../ui/component";
import { button, link, topBar } from "../../ui/controls";
import { tr } from "../../ui/texts";
import "./animation-sheet";
import "./command-line";
import type { CommandLine } from "./command-line";
import "./drawing-sheet";
import { boundTo, buttonsGroup, factsGroup, keyName } from "./groups";
import { keepText, textKeptAt } from "./kept-text";
import "./paper-sheet";
import "./transcript";
import type { Transcript } from "./transcript";
import "./verbs";
import type { Verbs } from "./verbs";
import "./sheets.css";
import "./adventure.css";

const PASSAGES_KEPT = 600;
/** A held key repeats faster than bots play, and must not leave a long queue behind it. */
const MOST_KEYS_AHEAD = 3;
/** The style sheet sets the panels side by side from here on. */
const WIDE = matchMedia("(width >= 900px), (width >= 600px) and (height < 480px)");
const HAS_KEYBOARD = matchMedia("(pointer: fine)");

export default class AdventureScreen extends ScreenElement<"adventure"> {
  /** The title of the panel that is open. Until the player chooses, it depends on the room. */
  @state() private chosenPanel?: string | null;
  /** How many requests have not been answered in full. */
  @state() private waiting = 0;
  @query("fy-transcript") private transcript!: Transcript;
  @query("fy-command-line") private commandLine?: CommandLine;
  @query("fy-verbs") private verbs!: Verbs;
  private passages: ToldPassage[] = [];
  private history: string[] = [];
  private latest = 0;
  private step = 0;
  private continues = false;
  private lastAct = Promise.resolve(true);

  override get isGame(): boolean {
    return true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, "keydown", (event: KeyboardEvent) => this.onKey(event));
    this.listen(WIDE, "change", () => this.requestUpdate());
    if (visualViewport) this.listen(visualViewport, "resize", () => this.fitAboveKeyboard());
  }

  /** Safari lays its keyboard over the page, where other browsers make the page shorter. */
  private fitAboveKeyboard(): void {
    this.style.setProperty("--room", `${visualViewport!.height * visualViewport!.scale}px`);
    if (visualViewport!.scale === 1) scrollTo(0, 0);
  }

  /** One at a time, each to its end, so that a line never lands in the middle of a bot's turn. */
  private readonly act: Send<"adventure"> = (action, ...values) =>
    this.inTurn(() => this.sender(action, values));

  private readonly say = (line: string) => void this.act("say", line);

  private inTurn(begin: () => Promise<boolean>): Promise<boolean> {
    this.waiting += 1;
    return (this.lastAct = this.lastAct.then(async () => {
      let isLive = await begin();
      while (isLive && this.view.has_more) isLive = await this.send("go_on");
      this.waiting -= 1;
      return isLive;
    }));
  }

  private readonly enter = (line: string) => {
    if (line) this.history = [...this.history, line].slice(-PASSAGES_KEPT);
    else if (this.transcript.hasMore && this.waiting === 0) return this.transcript.turnPage(1);
    this.say(line);
  };

  private readonly beginLine = (words: string) => {
    this.commandLine!.line = words;
    this.commandLine!.focus();
  };

  protected override willUpdate(): void {
    const { step, told, has_more, opened_at } = this.view;
    if (step === this.step) return;
    const kept = this.step === 0 && textKeptAt(opened_at);
    if (kept) [this.passages, this.history] = [kept.passages, kept.history];
    if (told.length > 0) {
      const isEcho = !this.continues && this.step > 0;
      this.latest = told.length + (this.continues ? this.latest : 0) - Number(isEcho);
      this.passages = [...this.passages.slice(-PASSAGES_KEPT), ...told];
    }
    if (this.step === 0 && has_more) void this.inTurn(() => Promise.resolve(true));
    [this.step, this.continues] = [step, has_more];
    keepText({ address: location.hash.slice(1), passages: this.passages, history: this.history });
  }

  protected override updated(): void {
    void this.findLostFocus();
  }

  /** A button may have gone with the focus. On a phone, the field would raise the keyboard. */
  private async findLostFocus(): Promise<void> {
    await Promise.all([this.transcript.updateComplete, this.commandLine?.updateComplete]);
    if (document.activeElement !== document.body || !this.isConnected) return;
    if (HAS_KEYBOARD.matches) this.commandLine?.focus();
    else if (this.step > 1) this.transcript.focus();
  }

  private onKey(event: KeyboardEvent): void {
    const { commandLine } = this;
    const target = event.target as Element;
    if (!commandLine || event.isComposing || target.closest("dialog, input")) return;
    const name = keyName(event);
    if (target.closest("a, button") && ["enter", " "].includes(name)) return;
    const act = this.boundAction(name) ?? this.keyActions(commandLine)[name.replace("alt+", "")];
    if (act) {
      event.preventDefault();
      act();
    } else if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) commandLine.focus();
  }

  private boundAction(name: string): (() => unknown) | undefined {
    const bound = this.commandLine?.line ? undefined : boundTo(this.view.buttons, name);
    return bound && (() => this.waiting < MOST_KEYS_AHEAD && this.say(bound.line));
  }

  private keyActions(commandLine: CommandLine): Record<string, () => unknown> {
    const titles = this.view.sheets.map((sheet) => sheet.title);
    const open = this.openPanel;
    return {
      enter: () => commandLine.submit(),
      up: () => commandLine.recall(1),
      down: () => commandLine.recall(-1),
      pageup: () => this.transcript.turnPage(-1),
      pagedown: () => this.transcript.turnPage(1),
      f3: () => (this.chosenPanel = titles[(titles.indexOf(open ?? "") + 1) % titles.length]),
      f4: () => (this.chosenPanel = open ? null : titles[0]),
    };
  }

  /** On a phone, the facts after the first group share the place of the sheets. */
  private get panelTitles(): string[] {
    const { sheets, facts } = this.view;
    return [...sheets, ...(WIDE.matches ? [] : facts.slice(1, 2))].map((panel) => panel.title);
  }

  /** A phone starts with a sheet only if the game is played on it: by arrows, or as a replay. */
  private get openPanel(): string | null {
    const { chosenPanel, view } = this;
    if (chosenPanel === null || this.panelTitles.includes(chosenPanel!)) return chosenPanel!;
    const [first] = view.sheets;
    const isNeeded = first?._type === "Animation" || boundTo(view.buttons, "up");
    return first && (WIDE.matches || isNeeded) ? first.title : null;
  }

  override render() {
    const { game, facts, buttons, verbs, sheets } = this.view;
    const [status, ...belongings] = facts;
    const open = this.openPanel;
    const sheet = sheets.find((each) => each.title === open);
    const tab = (title: string) =>
      button(title, () => (this.chosenPanel = title === open ? null : title), {
        pressed: title === open,
        class: "tab",
      });
    const title = tr(game === "dungeon" ? "window.menu.dungeon" : "window.menu.labyrinth");
    return html`<div
      class="adventure ${sheet ? "with-sheet" : open ? "with-belongings" : ""}"
      data-waiting=${this.waiting}
    >
      ${topBar(title, { tools: this.panelTitles.map(tab) })}
      <fy-transcript .passages=${this.passages} .latest=${this.latest}></fy-transcript>
      ${this.renderLine()} ${sheet ? this.renderSheet(sheet) : nothing}
      <div class="side">
        <div class="standing">${status ? factsGroup(status, this.say) : nothing}</div>
        <div class="orders">${buttons.map((group) => buttonsGroup(group, this.say))}</div>
        <fy-verbs .verbs=${verbs} .say=${this.say} .begin=${this.beginLine}></fy-verbs>
        <div class="belongings">${belongings.map((group) => factsGroup(group, this.say))}</div>
      </div>
    </div>`;
  }

  private renderLine() {
    const { is_closed, prompt, completions, longest_line, verbs, buttons } = this.view;
    if (is_closed) return link(tr("web.menu"), "#menu", { primary: true, class: "line" });
    const showVerbs = html`<button
      class="button square"
      aria-label=${tr("web_story.commands")}
      title=${tr("web_story.commands")}
      @click=${() => this.verbs.showAll()}
    >
      •••
    </button>`;
    return html`<fy-command-line
        class="line"
        .prompt=${prompt}
        .longest=${longest_line}
        .completions=${completions}
        .history=${this.history}
        .tool=${verbs.length > 0 ? showVerbs : nothing}
        .enter=${this.enter}
      ></fy-command-line>
      <small class="story-help">
        ${tr(boundTo(buttons, "up") ? "panels.bound" : "window.adventure.keys")}
      </small>`;
  }

  private renderSheet(sheet: AdventureView["sheets"][number]) {
    switch (sheet._type) {
      case "Drawing":
        return html`<fy-drawing-sheet
          class="story-sheet"
          .sheet=${sheet}
          .act=${this.act}
        ></fy-drawing-sheet>`;
      case "PaperSheet":
        return html`<fy-paper-sheet
          class="story-sheet"
          .sheet=${sheet}
          .act=${this.act}
        ></fy-paper-sheet>`;
      case "Animation":
        return html`<fy-animation-sheet class="story-sheet" .sheet=${sheet}></fy-animation-sheet>`;
    }
  }
}
