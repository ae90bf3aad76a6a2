/** Before the clock starts: a designer's note, and what a defuser tells the expert. */

import { html, nothing } from "lit";
import type { BombView, BriefRules, ExpertBriefing, ReadyView } from "../../generated/bridge";
import type { Send } from "../../ui/component";
import { button, topBar, warning } from "../../ui/controls";
import { preferences } from "../../ui/preferences";
import { tr } from "../../ui/texts";
import { qrCode } from "./qr-code";

export function ready(bomb: BombView, view: ReadyView, send: Send<"bomb">) {
  const { terms, note, briefing, rules, expert } = view;
  const start = tr(expert ? "window.ready.start" : "window.start");
  return html`<div class="column ready">
    ${topBar(expert ? tr("window.ready.title") : bomb.title, {
      subtitle: terms,
      back: `#${bomb.way_out.address}`,
    })}
    ${note ? html`<p class="notice prose">${note}</p>` : nothing}
    <p class="panel prose">${briefing}</p>
    ${rules && briefRules(rules)} ${expert && forExpert(expert)}
    <div class="start stack">${button(start, () => send("go_on"), { primary: true })}</div>
  </div>`;
}

export function briefRules({ title, sentences }: BriefRules, more: unknown = nothing) {
  return html`<section class="panel stack">
    <h2>${title}</h2>
    ${sentences.map((sentence) => html`<p>${sentence}</p>`)} ${more}
  </section>`;
}

function forExpert(expert: ExpertBriefing) {
  const { verification_code, mismatch, rule_seed } = expert;
  const page = rule_seed ? `#manual=${rule_seed}` : `manual/expert-${preferences.language}.html`;
  const address = new URL(page, location.href).href;
  return html`<section class="panel expert">
      <div class="stack">
        <p>${tr("window.ready.read_out")}</p>
        <strong class="verification">${verification_code}</strong>
        <small>${mismatch}</small>
      </div>
      <div class="stack">
        ${qrCode(address, tr("web_bomb.expert.scan"))}
        <a class="button" href=${address} target="_blank">${tr("web_bomb.expert.open")}</a>
      </div>
    </section>
    ${warning(expert.warning)}`;
}
