/** News for the player: seen and heard, or heard alone. */

import { html, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { cross } from "../generated/icons";
import { button } from "./controls";
import { tr } from "./texts";

const MOST_SHOWN = 3;
const READING_MS = { least: 4000, perLetter: 70 };

interface Notice {
  text: string;
  /** It stays until it is dismissed. */
  isLasting?: boolean;
  offer?: { words: string; act: () => unknown };
}

let notices: Notice[] = [];
const board = liveRegion("notices");
const voice = liveRegion("unseen");

function liveRegion(className: string): HTMLElement {
  const region = Object.assign(document.createElement("div"), { className });
  region.setAttribute("aria-live", "polite");
  return document.body.appendChild(region);
}

/** Returns a function that takes the notice down. */
export function notify(text: string, options: Omit<Notice, "text"> = {}): () => void {
  const notice = { text, ...options };
  show([...notices.filter((each) => each.text !== text), notice].slice(-MOST_SHOWN));
  if (!notice.isLasting) {
    setTimeout(() => dismiss(notice), READING_MS.least + READING_MS.perLetter * text.length);
  }
  return () => dismiss(notice);
}

/** Say something to a screen reader alone. The same words twice are said twice. */
export function announce(text: string): void {
  voice.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

function dismiss(notice: Notice): void {
  show(notices.filter((each) => each !== notice));
}

function show(shown: Notice[]): void {
  notices = shown;
  render(
    repeat(notices, (notice) => notice, card),
    board,
  );
}

function card(notice: Notice) {
  const { text, offer } = notice;
  const accept = () => {
    dismiss(notice);
    offer?.act();
  };
  return html`<div class="notice">
    <p>${text}</p>
    ${offer && button(offer.words, accept, { primary: true })}
    ${button(tr("web.close"), () => dismiss(notice), { icon: cross })}
  </div>`;
}
