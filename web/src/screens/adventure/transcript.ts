/** The scrolling text of an adventure. */

import { type PropertyValues, html, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { ToldPassage } from "../../generated/bridge";
import { chevronDown } from "../../generated/icons";
import { Component } from "../../ui/component";
import { button } from "../../ui/controls";
import { download } from "../../ui/sharing";
import { tr } from "../../ui/texts";
import "./transcript.css";

const PAGE_SHARE = 0.85;

@customElement("fy-transcript")
export class Transcript extends Component {
  @property({ attribute: false }) passages: ToldPassage[] = [];
  /** How many of the passages make up the last answer, after the line that asked for it. */
  @property({ attribute: false }) latest = 0;
  @state() hasMore = false;
  @query(".story-log") private log!: HTMLElement;
  private readonly resizing = new ResizeObserver(() => this.showLatest());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  turnPage(step: number): void {
    this.log.scrollBy(0, step * PAGE_SHARE * this.log.clientHeight);
  }

  override focus(): void {
    this.log.focus();
  }

  protected override firstUpdated(): void {
    this.resizing.observe(this.log);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("passages")) this.showLatest();
  }

  /** From its start, if it is too long to show whole. */
  private showLatest(): void {
    const { children } = this.log;
    const first = children[children.length - this.latest] as HTMLElement | undefined;
    this.log.scrollTop = first ? first.offsetTop - 4 : this.log.scrollHeight;
    requestAnimationFrame(() => this.noteScroll());
  }

  private noteScroll(): void {
    const { scrollTop, clientHeight, scrollHeight } = this.log;
    this.hasMore = scrollHeight - scrollTop - clientHeight > 14;
  }

  override render() {
    const more = { icon: chevronDown, class: "more" };
    return html`<div
        class="story-log panel"
        role="log"
        tabindex="0"
        aria-label=${tr("web_story.transcript")}
        @scroll=${this.noteScroll}
      >
        ${repeat(
          this.passages,
          (passage) => passage,
          (passage) => guard([passage], () => renderPassage(passage)),
        )}
      </div>
      ${this.hasMore ? button(tr("web_story.more"), () => this.turnPage(1), more) : nothing}`;
  }
}

function renderPassage({ text, tone, rows, attachment }: ToldPassage) {
  if (tone === "table") {
    const row = ([term, words]: [string, string]) =>
      html`<dt>${term}</dt>
        <dd>${words}</dd>`;
    return html`<dl>${rows.map(row)}</dl>`;
  }
  if (tone === "diagram") {
    const columns = text.split("\n").reduce((most, row) => Math.max(most, row.length), 1);
    return html`<pre style="--columns: ${columns}">${text}</pre>`;
  }
  const paragraph = html`<p class=${tone}>${text}</p>`;
  if (!attachment) return paragraph;
  const save = () => download(attachment.name, attachment.text, "application/octet-stream");
  return html`<div>${paragraph} ${button(tr("web_story.download"), save)}</div>`;
}
