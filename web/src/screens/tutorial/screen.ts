/** The tutorial: the real module, with both grids drawn and a lesson beside them. */

import { html, nothing } from "lit";
import { repeat as startAgain } from "../../generated/icons";
import { bothGrids } from "../../parts/both-grids";
import { Room, casing } from "../../parts/casing";
import { isTouchScreen, settingShortcut } from "../../parts/keys";
import { ScreenElement } from "../../ui/component";
import { button, link, muteButton, topBar } from "../../ui/controls";
import { announce } from "../../ui/notices";
import { tr } from "../../ui/texts";
import "./tutorial.css";

export default class TutorialScreen extends ScreenElement<"tutorial"> {
  private readonly room = new Room(this);

  override get isGame(): boolean {
    return true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(document, "keydown", (event: KeyboardEvent) => settingShortcut(event)?.());
  }

  /** After a change of lesson, the focus goes to whatever the new one asks for. */
  private async followed(sent: Promise<boolean>): Promise<void> {
    const lesson = this.view.progress;
    await sent;
    await this.updateComplete;
    if (this.view.progress === lesson) return;
    const wanted = this.view.wants_press ? "fy-keypad" : ".primary";
    this.querySelector<HTMLElement>(wanted)?.focus({ preventScroll: true });
    this.querySelector(".lesson")?.scrollTo(0, 0);
  }

  private async study(square: number): Promise<void> {
    if (!this.view.explains_colours || !(await this.send("study", square))) return;
    announce(this.view.keypad.reading.detail);
  }

  override render() {
    const { view, room } = this;
    const keys = html`<fy-keypad
      .view=${view.keypad}
      @press=${({ detail }: CustomEvent<string>) => this.followed(this.send("press", detail))}
      @point=${({ detail }: CustomEvent<number>) => this.study(detail)}
    ></fy-keypad>`;
    const restart = () => this.followed(this.send("restart"));
    const look = room.isWide ? {} : { icon: startAgain };
    const tools = [button(tr("tutorial.restart"), restart, look), muteButton()];
    const pages = html`<div class="stack pages">
      ${this.renderLesson(room.isWide ? this.renderTask() : nothing)} ${bothGrids(view.grids)}
    </div>`;
    return html`<div class="tutorial stage ${room.isWide ? "wide" : ""}" data-turns=${view.turns}>
      ${topBar(tr("window.menu.tutorial"), { subtitle: view.progress, tools })}
      ${
        room.isWide
          ? html`<div class="halves">${casing(view, { keys })}${pages}</div>`
          : [pages, casing(view, { keys, side: this.renderTask() })]
      }
    </div>`;
  }

  private renderLesson(task: unknown) {
    return html`<section class="panel lesson" aria-labelledby="lesson-title" tabindex="0">
      <div aria-live="polite">
        <h2 id="lesson-title">${this.view.title}</h2>
        ${this.view.text.split("\n").map((paragraph) => html`<p>${paragraph}</p>`)}
      </div>
      ${task}
    </section>`;
  }

  private renderTask() {
    const { explains_colours, is_corrected, wants_press, is_finished } = this.view;
    const prompt =
      explains_colours && isTouchScreen() ? tr("web_bomb.touch.colours") : this.view.prompt;
    const onwards = is_finished
      ? link(tr("puzzle.campaign.title"), "#campaign", { primary: true })
      : button(tr("tutorial.next"), () => this.followed(this.send("advance")), { primary: true });
    return html`<div class="task">
      <p class=${is_corrected ? "corrected" : ""} aria-live="polite">${prompt}</p>
      ${wants_press ? nothing : onwards}
    </div>`;
  }
}
