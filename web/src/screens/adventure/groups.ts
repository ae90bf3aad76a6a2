/** A story's facts and buttons, and the keys that the buttons are bound to. */

import { html, nothing } from "lit";
import type { Buttons, Fact, Facts } from "../../generated/bridge";
import { keyCharacter } from "../../parts/keys";
import { symbol } from "../../parts/symbol";
import { type Shape, picture } from "../../ui/picture";
import "./groups.css";

export type Say = (line: string) => void;
type StoryButton = Buttons["buttons"][number];

/** As a button spells it. Letters go by their place, so that Ctrl+K works in Russian too. */
export function keyName(event: KeyboardEvent): string {
  const name = keyCharacter(event) || event.key.replace("Arrow", "");
  const held = [event.ctrlKey || event.metaKey, event.altKey, event.shiftKey];
  const modifiers = ["ctrl", "alt", "shift"].filter((_, index) => held[index]);
  return [...modifiers, name.toLowerCase()].join("+");
}

export function boundTo(groups: Buttons[], name: string): StoryButton | undefined {
  return groups.flatMap((group) => group.buttons).find((button) => button.key === name);
}

function symbolIfAny(shapes: Shape[]) {
  return shapes.length > 0 ? symbol(shapes) : nothing;
}

export function factsGroup({ title, rows }: Facts, say: Say) {
  return html`<div class="story-facts">
    ${title ? html`<h2>${title}</h2>` : nothing}
    <ul>
      ${rows.map((fact) => factRow(fact, say))}
    </ul>
  </div>`;
}

function factRow(fact: Fact, say: Say) {
  const drawn = fact.picture;
  const value = drawn
    ? html`<span class="drawn" style="aspect-ratio: ${drawn.width / drawn.height}">
        ${picture(drawn, fact.value)}
      </span>`
    : html`<strong>${fact.value}</strong>`;
  const content = html`${symbolIfAny(fact.icon)} <span class="label">${fact.label}</span> ${value}
    <small>${fact.detail}</small>`;
  return html`<li aria-current=${fact.is_marked || nothing}>
    ${
      fact.line
        ? html`<button class="fact" @click=${() => say(fact.line)}>${content}</button>`
        : html`<div class="fact">${content}</div>`
    }
  </li>`;
}

export function buttonsGroup({ title, buttons, columns }: Buttons, say: Say) {
  if (buttons.length === 0) return nothing;
  const isOneRow = buttons.length <= columns && buttons.every((each) => each.icon.length > 0);
  return html`<div class="story-buttons ${isOneRow ? "of-icons" : ""}">
    ${title ? html`<h2>${title}</h2>` : nothing}
    <div style="--columns: ${columns}">${buttons.map((each) => storyButton(each, say))}</div>
  </div>`;
}

function storyButton({ label, line, icon, badge, tip, is_enabled }: StoryButton, say: Say) {
  return html`<button
    class="button ${badge ? "badged" : ""}"
    title=${tip}
    aria-disabled=${!is_enabled || nothing}
    @click=${() => is_enabled && say(line)}
  >
    ${symbolIfAny(icon)}<span class=${icon.length > 0 ? "unseen" : ""}>${label}</span>
    ${badge ? html`<small>${badge}</small>` : nothing}
  </button>`;
}
