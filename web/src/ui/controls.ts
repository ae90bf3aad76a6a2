/** Buttons, links and rows of a form. Their look is in `controls.css`. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Picture } from "../generated/bridge";
import { arrowLeft, silence, sound, warningSign } from "../generated/icons";
import { icon } from "./picture";
import { changePreferences, preferences } from "./preferences";
import { tr } from "./texts";

export interface Look {
  primary?: boolean;
  /** A second, smaller line. */
  detail?: string;
  /** Shown in place of the words, which become the name and the tooltip. */
  icon?: Picture;
  /** For a switch: whether it is on. */
  pressed?: boolean;
  /** It keeps the focus and stays readable, but does nothing. */
  disabled?: boolean;
  class?: string;
}

function classes(look: Look): string {
  const forms = [look.primary && "primary", look.icon && "square", look.detail && "two-lines"];
  return ["button", look.class, ...forms].filter(Boolean).join(" ");
}

function face(words: string, look: Look): unknown {
  if (look.icon) return html`${icon(look.icon)}<span class="unseen">${words}</span>`;
  return look.detail ? html`<strong>${words}</strong> <small>${look.detail}</small>` : words;
}

export function button(words: string, act: () => unknown, look: Look = {}): TemplateResult {
  return html`<button
    type="button"
    class=${classes(look)}
    title=${look.icon ? words : nothing}
    aria-pressed=${look.pressed ?? nothing}
    aria-disabled=${look.disabled || nothing}
    @click=${() => look.disabled || act()}
  >
    ${face(words, look)}
  </button>`;
}

/** A link that looks like a button. */
export function link(words: string, href: string, look: Look = {}): TemplateResult {
  return html`<a class=${classes(look)} href=${href} title=${look.icon ? words : nothing}>
    ${face(words, look)}
  </a>`;
}

export function muteButton(): TemplateResult {
  const { mute } = preferences;
  const look = { icon: mute ? silence : sound, pressed: mute };
  return button(tr("window.settings.mute"), () => changePreferences({ mute: !mute }), look);
}

export interface Bar {
  subtitle?: string;
  /** Where the arrow leads. It is the menu unless given. */
  back?: string;
  tools?: unknown;
}

/** The top of a screen. Its heading names the browser's tab, and takes the focus on arrival. */
export function topBar(title: string, { subtitle, back = "#menu", tools }: Bar = {}) {
  return html`<header class="top-bar">
    ${link(tr("window.back"), back, { icon: arrowLeft })}
    <div class="titles">
      <h1 tabindex="-1">${title}</h1>
      ${subtitle ? html`<p>${subtitle}</p>` : nothing}
    </div>
    ${tools}
  </header>`;
}

/** A labelled row of a form. `control` is an input or a select. */
export function row(label: string, detail: string, control: TemplateResult): TemplateResult {
  return html`<label class="panel row">
    <span><strong>${label}</strong> <small>${detail}</small></span
    >${control}
  </label>`;
}

export function settingRow(name: "mute" | "letters" | "reduced_flashing"): TemplateResult {
  const detail = name === "mute" ? "" : tr(`window.settings.${name}_detail`);
  const change = (event: Event) =>
    changePreferences({ [name]: (event.target as HTMLInputElement).checked });
  const control = html`<input
    type="checkbox"
    role="switch"
    .checked=${live(preferences[name])}
    @change=${change}
  />`;
  return row(tr(`window.settings.${name}`), detail, control);
}

export function select<T>(options: [T, string][], chosen: T, change: (value: T) => unknown) {
  const choose = (event: Event) => {
    change(options[(event.target as HTMLSelectElement).selectedIndex]![0]);
  };
  return html`<select class="button" @change=${choose}>
    ${options.map(([value, words]) => html`<option .selected=${value === chosen}>${words}</option>`)}
  </select>`;
}

/** With no share, it only shows that work is going on. */
export function progress(words: string, share?: number): TemplateResult {
  return html`<label class="progress">
    ${words}<progress value=${share ?? nothing}></progress>
  </label>`;
}

export function warning(words: string): TemplateResult {
  return html`<p class="notice warning">${icon(warningSign)}<span>${words}</span></p>`;
}

/** Large numbers, each over its caption. A screen says how they are laid out. */
export function figureList(figures: [caption: string, value: string | number][]): TemplateResult {
  const figure = ([caption, value]: (typeof figures)[number]) =>
    html`<div>
      <dt>${caption}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="panel figures">${figures.map(figure)}</dl>`;
}
