/** Putting a command together by tapping a verb, and then what it is about. */

import { type PropertyValues, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Phrase, Verb } from "../../generated/bridge";
import { Component } from "../../ui/component";
import { button } from "../../ui/controls";
import { dialog } from "../../ui/dialog";
import { tr } from "../../ui/texts";
import type { Say } from "./groups";

const ALWAYS_SHOWN = 3;

function isPossible(verb: Verb): boolean {
  return verb.steps.every((phrases) => phrases.length > 0);
}

@customElement("fy-verbs")
export class Verbs extends Component {
  @property({ attribute: false }) verbs: Verb[] = [];
  @property({ attribute: false }) say!: Say;
  /** Hands over the start of a line, for the player to finish. */
  @property({ attribute: false }) begin!: Say;
  @state() private isListing = false;
  @state() private verb?: Verb;
  @state() private picked: Phrase[] = [];

  showAll(): void {
    this.isListing = true;
  }

  private close(): void {
    this.isListing = false;
    this.verb = undefined;
    this.picked = [];
  }

  private choose(verb: Verb): void {
    this.verb = verb;
    // A verb that is a whole line has its own label as its only phrase.
    const [first] = verb.steps[0]!;
    if (first!.label === verb.label) void this.pick(first!);
  }

  private async pick(phrase: Phrase): Promise<void> {
    const verb = this.verb!;
    this.picked = [...this.picked, phrase];
    if (this.picked.length < verb.steps.length) return;
    const line = this.picked.map((each) => each.words).join(" ");
    this.close();
    // Nothing outside the dialog can take the focus until it has gone.
    await this.updateComplete;
    if (verb.is_open_ended) this.begin(`${line} `);
    else this.say(line);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("verb") || changed.has("picked")) {
      this.querySelector<HTMLElement>("dialog[open] .words button")?.focus();
    }
  }

  override render() {
    if (this.verbs.length === 0) return nothing;
    return html`<div class="spread">
        ${this.verbs.slice(0, ALWAYS_SHOWN).map((verb) => this.verbButton(verb))}
      </div>
      ${this.isListing || this.verb ? this.renderDialog() : nothing}`;
  }

  private verbButton(verb: Verb) {
    return button(verb.label, () => this.choose(verb), { disabled: !isPossible(verb) });
  }

  private renderDialog() {
    const { verb, picked } = this;
    const choices = verb
      ? verb.steps[picked.length]!.map((phrase) => button(phrase.label, () => this.pick(phrase)))
      : this.verbs.filter(isPossible).map((each) => this.verbButton(each));
    const begun = picked.map((each) => each.words).join(" ") || verb?.label;
    const content = html`<div class="words">${choices}</div>
      ${button(tr("web.close"), () => this.close())}`;
    return dialog(begun ? `${begun}…` : tr("web_story.commands"), content, () => this.close());
  }
}
