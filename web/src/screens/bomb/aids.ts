/** Solo and practice: the casing among the notepad, the log and the coach's card. */

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { AidsView, Grid, LegendEntry, PlayView, RemarkView } from "../../generated/bridge";
import { cross } from "../../generated/icons";
import { isTouchScreen } from "../../parts/keys";
import { symbol } from "../../parts/symbol";
import "../../parts/turn-log";
import type { Send } from "../../ui/component";
import { button, link } from "../../ui/controls";
import { dialog } from "../../ui/dialog";
import { cssColour } from "../../ui/picture";
import { tr } from "../../ui/texts";
import { type Notepad, gestures } from "./notepad";
import "./aids.css";

export interface Desk {
  play: PlayView;
  aids: AidsView;
  notepad: Notepad;
  send: Send<"bomb">;
  goOn: () => unknown;
  isLogEnlarged: boolean;
  enlargeLog: (isEnlarged: boolean) => unknown;
  /** With something to lie beside the keys, it is flat. */
  casing: (side?: unknown) => unknown;
}

/** Three columns, as in the window. */
export function wideDesk(desk: Desk) {
  const { aids, notepad } = desk;
  return html`<div class="desk">
    <div class="stack">
      ${desk.casing()}
      <div class="talk" aria-live="polite">${card(desk) ?? marks(aids.marks)}</div>
    </div>
    <section class="pad ${surface(aids, "hidden")}" data-grid="hidden">
      ${notepad.sheet(aids, "hidden")} ${aids.is_round_over ? afterRound(desk) : foot(desk)}
    </section>
    <div class="stack">
      <section class="pad ${surface(aids, "own")}" data-grid="own">
        ${notepad.sheet(aids, "own")}
        <div class="spread">${notepadSwitches(desk)}</div>
      </section>
      <div class="panel log">${log(desk, lookBack(desk))}</div>
    </div>
  </div>`;
}

/** Both grids, the last turns and the keys are all in view. The card takes the tools' place. */
export function narrowDesk(desk: Desk) {
  const { aids, notepad } = desk;
  const said = card(desk);
  const switches = [notepadSwitches(desk), practiceButtons(desk)];
  // The rows beside the keys are too low for a finger, so a tap on any of them enlarges the log.
  const choose = isTouchScreen() ? () => desk.enlargeLog(true) : lookBack(desk);
  return html`<div class="narrow-desk stack ${said ? "with-card" : ""}">
      <section class="pad ${surface(aids, notepad.large(aids))}">
        ${notepad.sheets(aids, switches)} ${said || aids.is_round_over ? nothing : foot(desk)}
      </section>
      <div class="talk" aria-live="polite">${said}</div>
      ${aids.is_round_over ? afterRound(desk) : nothing}
    </div>
    ${desk.casing(html`<div class="well log">${log(desk, choose)}</div>`)}
    ${desk.isLogEnlarged ? enlargedLog(desk) : nothing}`;
}

function enlargedLog(desk: Desk) {
  const close = () => desk.enlargeLog(false);
  const content = html`<small>${tr("web_bomb.touch.log")}</small>
    <div class="log">${log(desk, lookBack(desk))}</div>
    ${button(tr("web.close"), close, { primary: true })}`;
  return dialog(tr("web_bomb.log"), content, close);
}

function lookBack({ send, enlargeLog }: Desk) {
  return (turn: number) => {
    enlargeLog(false);
    void send("look_back", turn);
  };
}

/** For the top bar. */
export function coachButtons({ aids, send }: Desk) {
  const pads = aids.pads.filter((pad) => pad === "facts" || pad === "odds");
  return [
    pads.map((pad) => padButton(pad, aids, send)),
    aids.is_round_over ? nothing : button(tr("coach.hint"), () => send("hint")),
  ];
}

export function practiceButtons({ aids, send }: Desk) {
  const undo = { disabled: !aids.can_undo_turn };
  return [
    aids.can_undo_turn === null
      ? nothing
      : button(tr("window.undo"), () => send("undo_turn"), undo),
    aids.pads.includes("grids") ? padButton("grids", aids, send) : nothing,
  ];
}

function padButton(pad: Exclude<AidsView["pad"], "notes">, aids: AidsView, send: Send<"bomb">) {
  const pressed = aids.pad === pad;
  return button(tr(`notepad.button.${pad}`), () => send("toggle_pad", pad), { pressed });
}

function surface(aids: AidsView, grid: Grid): string {
  return aids.sheets[grid].is_paper ? "paper" : "panel";
}

function foot({ aids, notepad }: Desk) {
  return [aids.pad === "notes" ? notepad.tools(aids) : nothing, notepad.help(aids)];
}

function notepadSwitches({ aids, send }: Desk) {
  if (aids.is_round_over) return nothing;
  const toggle = (name: "chores" | "table", pressed: boolean) =>
    html`<button
      type="button"
      class="button"
      title=${tr(`notepad.tip.${name}`)}
      aria-pressed=${pressed}
      @click=${() => send(`toggle_${name}`)}
    >
      ${tr(`notepad.button.${name}`)}
    </button>`;
  return [toggle("chores", aids.chores), toggle("table", aids.table !== null)];
}

function afterRound({ play, goOn }: Desk) {
  if (play.lingers_ms !== null) return nothing;
  return html`<div class="spread after-round">
    ${play.review && link(tr("window.ending.review"), `#${play.review}`)}
    ${button(tr("window.go_on"), goOn, { primary: true })}
  </div>`;
}

function log({ aids, send }: Desk, choose: (turn: number) => unknown) {
  if (!aids.log.length) {
    return html`<p class="muted">${tr("game.no_turns")}</p>
      ${button(tr("window.pause.rules_title"), () => send("pause", true))}`;
  }
  return html`<fy-turn-log
    title=${tr("notepad.tip.log")}
    .rows=${aids.log}
    .chosen=${aids.chosen_turn}
    .lit=${aids.lit_turns}
    @choose=${({ detail }: CustomEvent<number>) => choose(detail)}
  ></fy-turn-log>`;
}

function card({ aids, send }: Desk) {
  if (aids.table) return wallTable(aids.table);
  const close = button(tr("web.close"), () => send("close_card"), { icon: cross });
  return (
    aids.remark &&
    keyed(aids.remark.words, remark(aids.remark, aids.is_round_over ? nothing : close))
  );
}

function remark({ headline, words, aside, colour }: RemarkView, close: unknown) {
  return html`<div class="notice remark" role="region" aria-label=${headline} tabindex="0">
    ${close}
    <h2 style="color: ${cssColour(colour)}">${headline}</h2>
    <p>${words}</p>
    <p class="aside">${aside}</p>
  </div>`;
}

function wallTable(entries: LegendEntry[]) {
  return legend("wall-table", tr("window.aids.table"), entries);
}

function marks(entries: LegendEntry[]) {
  return isTouchScreen() ? gestures() : legend("marks", tr("notepad.legend"), entries);
}

function legend(kind: string, title: string, entries: LegendEntry[]) {
  const entry = ({ signs, words, detail }: LegendEntry) =>
    html`<li>
      ${signs.map(symbol)}<span class="words">${words}</span><span class="unseen">${detail}</span>
    </li>`;
  return html`<div class="panel legend ${kind}" aria-live="off">
    <h2>${title}</h2>
    <ul>
      ${entries.map(entry)}
    </ul>
  </div>`;
}
