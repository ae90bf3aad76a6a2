/** The line that the player types in, with its history and completions. */

import { html, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { arrowRight, chevronUp } from "../../generated/icons";
import { Component } from "../../ui/component";
import { button } from "../../ui/controls";
import { tr } from "../../ui/texts";
import type { Say } from "./groups";
import "./command-line.css";

const MOST_OFFERED = 12;
const LAST_WORD = /[\p{L}\p{N}]*$/u;
const collator = new Intl.Collator("en", { sensitivity: "base" });

function sharedStart([first = "", ...others]: string[]): string {
  const end = [...first].findIndex((letter, at) => others.some((word) => word[at] !== letter));
  return end < 0 ? first : first.slice(0, end);
}

/** A tap on a button beside the field must not put the phone's keyboard away. */
function keepFocus(event: Event): void {
  if ((event.target as Element).closest("button")) event.preventDefault();
}

@customElement("fy-command-line")
export class CommandLine extends Component {
  @property() prompt = "";
  @property({ attribute: false }) longest = 0;
  @property({ attribute: false }) completions: string[] = [];
  @property({ attribute: false }) history: string[] = [];
  /** A button to stand before the field. */
  @property({ attribute: false }) tool: unknown = nothing;
  @property({ attribute: false }) enter!: Say;
  @state() line = "";
  @query("textarea") private field!: HTMLTextAreaElement;
  /** How far back in the history the line came from. */
  private recalled = 0;

  override focus(): void {
    this.field.focus({ preventScroll: true });
  }

  recall(step: number): void {
    this.recalled = Math.min(Math.max(0, this.recalled + step), this.history.length);
    this.line = this.history[this.history.length - this.recalled] ?? "";
  }

  /** A pasted block is a command for each of its lines. */
  submit(): void {
    const lines = this.line.split("\n").filter((line) => line.trim());
    this.line = "";
    this.recalled = 0;
    for (const line of lines.length > 0 ? lines : [""]) this.enter(line);
  }

  private get offered(): string[] {
    const begun = LAST_WORD.exec(this.line.slice(-60))![0];
    const fits = (word: string) => collator.compare(word.slice(0, begun.length), begun) === 0;
    return begun ? this.completions.filter(fits) : [];
  }

  private withLastWord(word: string): string {
    return this.line.slice(0, -LAST_WORD.exec(this.line.slice(-60))![0].length) + word;
  }

  /** With nothing to complete, Tab moves the focus on as usual. */
  private completeOnTab(event: KeyboardEvent): void {
    const { offered } = this;
    if (event.key !== "Tab" || event.shiftKey || offered.length === 0) return;
    const line = this.withLastWord(sharedStart(offered) + (offered.length === 1 ? " " : ""));
    if (line.length <= this.line.length) return;
    event.preventDefault();
    this.line = line;
  }

  /** Some phones' keyboards report Enter only as the line break that it makes. */
  private submitOnBreak(event: InputEvent): void {
    if (event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    this.submit();
  }

  private complete(word: string): void {
    this.line = this.withLastWord(`${word} `);
    this.focus();
  }

  override render() {
    const earlier = { icon: chevronUp, class: "recall", disabled: this.history.length === 0 };
    const offered = this.offered.slice(0, MOST_OFFERED);
    return html`<div class="offered" @mousedown=${keepFocus}>
        ${offered.map((word) => button(word, () => this.complete(word)))}
      </div>
      <div class="entry" @mousedown=${keepFocus}>
        ${this.tool} ${button(tr("web_story.recall"), () => this.recall(1), earlier)}
        <label class="field">
          <span class="prompt" aria-hidden="true">${this.prompt}</span>
          <textarea
            rows="1"
            wrap="off"
            aria-label=${tr("web_story.line")}
            aria-description=${this.prompt.replace(">", "")}
            autocapitalize="none"
            autocomplete="off"
            autocorrect="off"
            spellcheck="false"
            enterkeyhint="send"
            maxlength=${this.longest}
            .value=${live(this.line)}
            @input=${() => (this.line = this.field.value)}
            @keydown=${this.completeOnTab}
            @beforeinput=${this.submitOnBreak}
          ></textarea>
        </label>
        ${button(tr("web_story.send"), () => this.submit(), { icon: arrowRight, primary: true })}
      </div>`;
  }
}
