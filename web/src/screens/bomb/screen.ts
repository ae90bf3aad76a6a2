/** A bomb, from its briefing to its last press. */

import { type PropertyValues, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { PlayView } from "../../generated/bridge";
import { pause as pauseIcon, repeat } from "../../generated/icons";
import { Room, casing } from "../../parts/casing";
import { isShortcut, keyCharacter, settingShortcut } from "../../parts/keys";
import { ScreenElement, type Send } from "../../ui/component";
import { button, muteButton } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { tr } from "../../ui/texts";
import { type Desk, coachButtons, narrowDesk, practiceButtons, wideDesk } from "./aids";
import { narrowDefuser, wideDefuser } from "./defuser";
import { isLastUsedTab } from "./last-used-tab";
import { moduleSwitches, nextModuleSwitch } from "./module-switches";
import { Notepad } from "./notepad";
import { type Loss, lossQuestion, pause } from "./pause";
import { ready } from "./ready";
import { WakeLock } from "./wake-lock";
import "./bomb.css";

const TICK_MS = 5000;
/** A press that was meant for what came before must not dismiss a round, or wipe its colours. */
const DEAF_MS = 700;
/** What these show is on the hidden grid. */
const COACH_ACTIONS = ["hint", "toggle_pad"];

export default class BombScreen extends ScreenElement<"bomb"> {
  @state() private loss?: Loss;
  @state() private isDeaf = false;
  @state() private isLogEnlarged = false;
  private readonly room = new Room(this);
  private readonly act: Send<"bomb"> = async (action, ...values) => {
    if (COACH_ACTIONS.includes(action)) this.notepad.enlarge("hidden");
    const isDone = await this.send(action, ...values);
    if (isDone) void this.think();
    return isDone;
  };
  private readonly notepad: Notepad = new Notepad(
    this,
    this.act,
    () => this.play?.aids ?? undefined,
  );
  private readonly wakeLock = new WakeLock();
  private isThinking = false;
  private lastFocused?: Element;
  private timers: { tick?: number; linger?: number; deaf?: number } = {};

  override get isGame(): boolean {
    return true;
  }

  private get play(): PlayView | undefined {
    return this.view.phase._type === "PlayView" ? this.view.phase : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(document, "keydown", (event: KeyboardEvent) => this.keyed(event));
    this.listen(document, "visibilitychange", () => this.followVisibility());
    this.timers.tick = window.setInterval(() => {
      if (this.play?.is_clock_running && isLastUsedTab()) void this.send("tick");
    }, TICK_MS);
    this.followVisibility();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    Object.values(this.timers).forEach(clearTimeout);
    this.wakeLock.set(false);
  }

  private followVisibility(): void {
    void (document.hidden ? this.send("pause", false) : this.act("tick"));
  }

  /** Slow work goes a step at a time, so that a press can come between two. */
  private async think(): Promise<void> {
    if (this.isThinking) return;
    this.isThinking = true;
    while (this.play?.wants_to_think && (await this.send("think")));
    this.isThinking = false;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const [play, before] = [this.play, changed.get("view")?.phase];
    const cueBefore = before?._type === "PlayView" ? before.keypad.cue.number : undefined;
    if (!play || !changed.has("view") || play.keypad.cue.number === cueBefore) return;
    const isNewRound = play.keypad.cue.entrance === "opening" && before !== undefined;
    if (isNewRound) this.notepad.enlarge();
    this.isDeaf = play.is_held || (isNewRound && !play.aids);
    clearTimeout(this.timers.deaf);
    this.timers.deaf = window.setTimeout(() => this.listenAgain(), DEAF_MS);
  }

  private listenAgain(): void {
    this.isDeaf = false;
    if (!this.querySelector("fy-keypad:focus-within")) return;
    this.querySelector<HTMLElement>(".after-round .primary")?.focus({ preventScroll: true });
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has("view")) return;
    this.wakeLock.set(this.play?.aids === null);
    const lingers = this.play?.lingers_ms ?? null;
    if (lingers === null) {
      clearTimeout(this.timers.linger);
      this.timers.linger = undefined;
    } else this.timers.linger ??= window.setTimeout(() => void this.act("go_on"), lingers);
    const before = changed.get("view");
    if (before && before.phase._type !== this.view.phase._type) scrollTo(0, 0);
    if (before) void this.keepFocus();
  }

  /** When the control that had the focus has gone, it goes to what is wanted next. */
  private async keepFocus(): Promise<void> {
    const keypad = this.querySelector("fy-keypad");
    await keypad?.updateComplete;
    const hasGone = this.lastFocused?.isConnected === false;
    if (!hasGone || document.activeElement !== document.body) return;
    (keypad ?? this.querySelector<HTMLElement>(".primary"))?.focus({ preventScroll: true });
  }

  private keyed(event: KeyboardEvent): void {
    const action = event.ctrlKey || event.metaKey ? this.chord(event) : this.shortcut(event);
    if (!action) return;
    event.preventDefault();
    void action();
  }

  private chord(event: KeyboardEvent): (() => unknown) | undefined {
    const character = keyCharacter(event);
    if (!this.play?.aids || !["Z", "Y"].includes(character)) return undefined;
    return () => this.act(character === "Z" && !event.shiftKey ? "undo_note" : "redo_note");
  }

  private shortcut(event: KeyboardEvent): (() => unknown) | undefined {
    if (!isShortcut(event)) return undefined;
    const [key, play, act] = [keyCharacter(event) || event.key, this.play, this.act];
    if (!play) {
      const resumes = this.view.phase._type === "PauseView" && ["P", "Escape"].includes(key);
      return resumes ? () => act("go_on") : settingShortcut(event);
    }
    const count = play.solved.length;
    const always: Record<string, () => unknown> = {
      P: () => act("pause", true),
      Escape: () => (play.aids?.chosen_turn ? act("look_back", null) : act("pause", true)),
      V: () => play.review && (location.hash = play.review),
      W: () => this.repeatSlide(),
      PageDown: () => this.select((play.selected + 1) % count),
      PageUp: () => this.select((play.selected + count - 1) % count),
    };
    const withAids: Record<string, () => unknown> = {
      U: () => play.aids?.can_undo_turn && act("undo_turn"),
      H: () => act("hint"),
      F: () => act("toggle_pad", "facts"),
      O: () => act("toggle_pad", "odds"),
      R: () => act("toggle_pad", "grids"),
      K: () => act("check_notes"),
      T: () => act("toggle_table"),
    };
    return always[key] ?? (play.aids ? withAids[key] : undefined) ?? settingShortcut(event);
  }

  private repeatSlide(): void {
    const name = this.play?.last_slide;
    if (name) this.querySelector("fy-keypad")?.pressNamed(name);
  }

  private select(module: number): void {
    if (module !== this.play?.selected) void this.act("select", module);
  }

  override render() {
    const { outcome, turns, phase } = this.view;
    let content;
    if (phase._type === "PlayView") content = this.renderPlay(phase);
    else if (phase._type === "ReadyView") content = ready(this.view, phase, this.act);
    else content = pause(this.view, phase, this.act, (loss) => (this.loss = loss));
    return html`<div
      class="bomb"
      data-outcome=${outcome}
      data-turns=${turns}
      @focusin=${(event: Event) => (this.lastFocused = event.target as Element)}
    >
      ${content} ${this.loss ? this.renderQuestion(this.loss) : nothing}
    </div>`;
  }

  private renderQuestion(loss: Loss) {
    const close = () => (this.loss = undefined);
    return confirmation(lossQuestion(loss), () => this.act(loss), close);
  }

  private renderPlay(play: PlayView) {
    const { isWide } = this.room;
    const bomb = (side?: unknown) => this.renderCasing(play, side);
    const goOn = () => this.isDeaf || this.act("go_on");
    const desk: Desk | null = play.aids && {
      play,
      aids: play.aids,
      notepad: this.notepad,
      send: this.act,
      goOn,
      isLogEnlarged: this.isLogEnlarged,
      enlargeLog: (isEnlarged) => (this.isLogEnlarged = isEnlarged),
      casing: bomb,
    };
    const content = desk
      ? (isWide ? wideDesk : narrowDesk)(desk)
      : (isWide ? wideDefuser : narrowDefuser)(play.clues, bomb, this.act);
    return html`<div class="stage ${isWide ? "wide" : ""}">
      <header class="top-bar">
        <div class="titles">
          <h1 tabindex="-1">${this.view.title}</h1>
          <p>${this.view.opponent}</p>
        </div>
        ${desk && isWide ? practiceButtons(desk) : nothing} ${desk && coachButtons(desk)}
        ${isWide || !desk ? muteButton() : nothing}
        ${button(tr("web_bomb.pause"), () => this.act("pause", true), { icon: pauseIcon })}
      </header>
      ${content}
    </div>`;
  }

  private renderCasing(play: PlayView, side?: unknown) {
    const again = { icon: repeat, disabled: !play.last_slide };
    const keys = html`<fy-keypad
      .view=${play.keypad}
      .locked=${play.is_held || this.isDeaf}
      .corner=${
        play.aids && !side
          ? button(tr("notepad.tip.repeat"), () => this.repeatSlide(), again)
          : undefined
      }
      @press=${({ detail }: CustomEvent<string>) => this.act("press", detail)}
    ></fy-keypad>`;
    const switches = side ? nextModuleSwitch : moduleSwitches;
    return casing(play, {
      keys,
      side,
      rack: play.solved.length > 1 ? switches(play, (module) => this.select(module)) : undefined,
      label: play.aids || side ? undefined : play.verification,
      isRunning: play.is_clock_running,
      expired: () => this.send("tick"),
    });
  }
}
