/** The expert's page and the PDFs. For the original rule seed, it needs no Python. */

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { ManualView } from "../../generated/bridge";
import { LANGUAGES } from "../../generated/keys";
import { optionRow } from "../../parts/option-row";
import { ScreenElement } from "../../ui/component";
import { button, link, row, select, topBar } from "../../ui/controls";
import { preferences } from "../../ui/preferences";
import { download, share } from "../../ui/sharing";
import { tr } from "../../ui/texts";

export default class ManualScreen extends ScreenElement<"manual", ManualView | undefined> {
  @state() private chosenLanguage?: string;
  @state() private isBuilding = false;

  private get language(): string {
    return this.chosenLanguage ?? preferences.language;
  }

  /** A link for another rule seed must not lead to the wrong manual while Python starts. */
  private get isOnSite(): boolean {
    return this.view?.is_on_site ?? /^#manual=?1?$/.test(location.hash);
  }

  private async build(): Promise<void> {
    this.isBuilding = true;
    const built = (await this.send("build", this.language)) && this.view?.built;
    this.isBuilding = false;
    if (built) download(built.name, built.text, "text/html");
  }

  override render() {
    const languages = select(Object.entries(LANGUAGES), this.language, (language) => {
      this.chosenLanguage = language;
    });
    return html`<div class="column">
      ${topBar(tr("window.manual.title"))}
      <p class="muted">${tr("window.manual.lead")}</p>
      ${row(tr("window.manual.language"), "", languages)}
      ${this.isOnSite ? this.renderLinks() : this.renderBuilder()}
      ${button(tr("web_story.manual.send"), () => share(location.hash.slice(1)))}
      ${
        this.view
          ? optionRow(this.view.rule_seed, (place) => this.send("choose_rule_seed", place))
          : html`<p class="muted">${tr("web_story.manual.original_seed")}</p>`
      }
      ${this.isBuilding ? html`<p class="muted" role="status">${tr("coach.thinking")}</p>` : nothing}
    </div>`;
  }

  private renderLinks() {
    const look = { primary: true, detail: tr("web_story.manual.page_detail") };
    const pdf = `manual/manual-${this.language}`;
    return html`${link(tr("web_story.manual.page"), `manual/expert-${this.language}.html`, look)}
      <div class="spread">
        ${link(tr("web_story.manual.pdf", { paper: "A4" }), `${pdf}.pdf`)}
        ${link(tr("web_story.manual.pdf", { paper: "US Letter" }), `${pdf}-letter.pdf`)}
      </div>`;
  }

  private renderBuilder() {
    const detail = tr("web_story.manual.download_detail");
    const look = { primary: true, detail, disabled: this.isBuilding || !this.view };
    return button(tr("web_story.manual.download"), () => this.build(), look);
  }
}
