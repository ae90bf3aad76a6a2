/** The pause: the clock stops, and nothing of the module can be seen. */

import { html, nothing } from "lit";
import type { BombView, PauseView } from "../../generated/bridge";
import { isTouchScreen } from "../../parts/keys";
import { button, link, muteButton, row, toggle, topBar } from "../../ui/controls";
import { dialog } from "../../ui/dialog";
import { changePreferences, preferences } from "../../ui/preferences";
import { share } from "../../ui/sharing";
import { tr } from "../../ui/texts";
import { gestures } from "./notepad";
import type { Send } from "./send";

/** What loses the game, and so is asked about first. */
export type Loss = "restart" | "give_up";

export function pause(bomb: BombView, view: PauseView, send: Send, ask: (loss: Loss) => unknown) {
  const restart = () => (view.is_practice ? send("restart") : ask("restart"));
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
        <section class="panel stack">
          <h2>${view.rules_title}</h2>
          <p class="prose">${view.rules}</p>
          ${view.has_notepad ? link(tr("window.menu.tutorial"), "#tutorial") : nothing}
        </section>
      </div>
      <div class="stack">
        ${view.has_notepad && isTouchScreen() ? gestures() : nothing}
        ${isTouchScreen() ? nothing : keyList(view.keys)} ${setting("letters")}
        ${setting("reduced_flashing")}
        <p class="muted codes">
          ${tr("game.share_code", { code: view.code })}<br />${view.verification}
        </p>
      </div>
    </div>
  </div>`;
}

export function lossQuestion(loss: Loss, lose: () => unknown, keep: () => unknown) {
  const isRestart = loss === "restart";
  const title = tr(isRestart ? "window.pause.restart" : "window.saved.give_up");
  const content = html`
    <p>${tr(isRestart ? "window.pause.restart_question" : "web_bomb.give_up_question")}</p>
    <div class="spread">
      ${button(tr("window.saved.keep"), keep, { primary: true })}
      ${button(isRestart ? title : tr("window.saved.confirm"), lose)}
    </div>
  `;
  return dialog(title, content, keep);
}

function setting(name: "letters" | "reduced_flashing") {
  const control = toggle(preferences[name], (isOn) => changePreferences({ [name]: isOn }));
  return row(tr(`window.settings.${name}`), tr(`window.settings.${name}_detail`), control);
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
