/** The first screen. It is all links, so it is of use while Python is still starting. */

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { MenuView } from "../../generated/bridge";
import { LANGUAGES, type TextKey } from "../../generated/keys";
import { ScreenElement } from "../../ui/component";
import { link } from "../../ui/controls";
import { changePreferences, preferences } from "../../ui/preferences";
import { tr } from "../../ui/texts";
import "./menu.css";

type Entry = [address: string, words: TextKey, tip: TextKey];

const WIDE_ENOUGH_FOR_BOMB = 1000;
const GROUPS: [caption: TextKey, rows: Entry[][]][] = [
  [
    "menu.group.alone",
    [
      [
        ["puzzles", "menu.puzzles", "menu.tip.puzzles"],
        ["daily", "window.menu.daily", "menu.tip.daily"],
        ["setup=solo", "window.menu.solo", "menu.tip.solo"],
      ],
      [
        ["tutorial", "window.menu.tutorial", "menu.tip.tutorial"],
        ["setup=practice", "window.menu.practice", "menu.tip.practice"],
        ["packs", "web.packs", "menu.tip.starter"],
      ],
    ],
  ],
  [
    "menu.group.together",
    [
      [
        ["missions", "window.menu.missions", "menu.tip.missions"],
        ["setup=defuser", "window.menu.defuser", "menu.tip.defuser"],
        ["manual", "window.menu.manual", "menu.tip.manual"],
      ],
    ],
  ],
  [
    "menu.group.adventures",
    [
      [
        ["labyrinth", "window.menu.labyrinth", "menu.tip.labyrinth"],
        ["dungeon", "window.menu.dungeon", "menu.tip.dungeon"],
      ],
    ],
  ],
];
const LAST_ROW: Entry[] = [
  ["statistics", "window.menu.statistics", "menu.tip.statistics"],
  ["settings", "window.menu.settings", "web.settings_tip"],
];

export default class MenuScreen extends ScreenElement<"menu", MenuView | undefined> {
  @state() private drawBomb?: () => unknown;

  /** The bomb is only for show, so it comes after the menu, and never to a phone. */
  protected override firstUpdated(): void {
    if (screen.width < WIDE_ENOUGH_FOR_BOMB) return;
    const show = ({ menuBomb }: typeof import("./bomb")) => (this.drawBomb = menuBomb);
    import("./bomb").then(show, () => undefined);
  }

  override render() {
    const campaign = { primary: true, detail: tr("menu.campaign_detail") };
    return html`<div class="menu">
      <div class="stack">
        <header class="title">
          <h1 tabindex="-1">Fossoyeur</h1>
          <p>${tr("game.title")}</p>
        </header>
        <div class="first-row">
          ${link(tr("menu.campaign"), "#campaign", campaign)}
          ${this.view?.has_saves ? link(tr("window.menu.continue"), "#saves") : nothing}
        </div>
        ${GROUPS.map(
          ([caption, rows]) =>
            html`<h2>${tr(caption)}</h2>
              ${rows.map(entries)}`,
        )}
        <div class="last-rows stack">${entries(LAST_ROW)} ${languages()}</div>
      </div>
      ${this.drawBomb?.()}
    </div>`;
  }
}

function entries(row: Entry[]) {
  const entry = ([address, words, tip]: Entry) =>
    html`<a class="button" href="#${address}" title=${tr(tip)}>${tr(words)}</a>`;
  return html`<div class="spread">${row.map(entry)}</div>`;
}

function languages() {
  const choice = ([language, name]: [string, string]) =>
    html`<button
      class="button"
      lang=${language}
      aria-pressed=${language === preferences.language}
      @click=${() => changePreferences({ language })}
    >
      ${name}
    </button>`;
  return html`<div class="spread">${Object.entries(LANGUAGES).map(choice)}</div>`;
}
