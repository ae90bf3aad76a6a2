/** The pause: the clock stops, and nothing of the module can be seen. */

import { html, nothing } from "lit";
import type { BombView, PauseView } from "../../generated/bridge";
import { isTouchScreen } from "../../parts/keys";
import type { Send } from "../../ui/component";
import { button, link, muteButton, settingRow, topBar } from "../../ui/controls";
import type { Question } from "../../ui/dialog";
import { share } from "../../ui/sharing";
import { tr } from "../../ui/texts";
import { gestures } from "./notepad";
import { briefRules } from "./ready";

/** What loses the game, and so is asked about first. */
export type Loss = "restart" | "give_up";

export function pause(
  bomb: BombView,
  view: PauseView,
  send: Send<"bomb">,
  ask: (loss: Loss) => unknown,
) {
  const restart = () => (view.is_practice ? send("restart") : ask("restart"));
  const tutorial = link(tr("window.menu.tutorial"), "#tutorial");
  const back = `#${bomb.way_out.address}`;
  return html`<div class="column pause">
    ${topBar(tr("window.pause.title"), { subtitle: view.summary, back, tools: muteButton() })}
    <div class="halves">
      <div class="stack">
        ${button(tr("window.pause.resume"), () => send("go_on"), { primary: true })}
        <div class="spread">
          ${view.review && link(tr("window.pause.review"), `#${view.review}`)}
          ${view.can_restart ? button(tr("window.pause.restart"), restart) : nothing}
          ${button(tr("window.saved.give_up"), () => ask("give_up"))}
        </div>
        <div class="spread">
          ${button(tr("web_bomb.share"), () => share(`code=${view.code}`))}
          ${link(tr("window.pause.menu"), "#menu")}
        </div>
        ${briefRules(view.rules, view.has_notepad ? tutorial : nothing)}
      </div>
      <div class="stack">
        ${view.has_notepad && isTouchScreen() ? gestures() : nothing}
        ${isTouchScreen() ? nothing : keyList(view.keys)} ${settingRow("letters")}
        ${settingRow("reduced_flashing")}
        <p class="muted codes">
          ${tr("game.share_code", { code: view.code })}<br />${view.verification}
        </p>
      </div>
    </div>
  </div>`;
}

export function lossQuestion(loss: Loss): Question {
  const isRestart = loss === "restart";
  return {
    title: tr(isRestart ? "window.pause.restart" : "window.saved.give_up"),
    detail: tr(isRestart ? "window.pause.restart_question" : "web_bomb.give_up_question"),
    no: tr("window.saved.keep"),
    yes: tr(isRestart ? "window.pause.restart" : "window.saved.confirm"),
  };
}

function keyList(keys: string[][]) {
  return html`<section class="panel stack">
    <h2>${tr("window.pause.keys_title")}</h2>
    <dl>
      ${keys.map(
        ([caps, effect]) =>
          html`<dt>${caps}</dt>
            <dd class="muted">${effect}</dd>`,
      )}
    </dl>
  </section>`;
}
