/** The packs at hand, and opening a code, a link or a file. */

import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { ListedPack, Mode } from "../../generated/bridge";
import { wasteBin } from "../../generated/icons";
import { modeRow } from "../../parts/mode-row";
import { ScreenElement } from "../../ui/component";
import { button, link, topBar } from "../../ui/controls";
import { confirmation } from "../../ui/dialog";
import { chooseFile, encodedFile } from "../../ui/sharing";
import { tr } from "../../ui/texts";
import "./packs.css";

export default class PacksScreen extends ScreenElement<"packs"> {
  @state() private mode: Mode = "solo";
  @state() private isDraggedOver = false;
  @state() private forgetting?: ListedPack;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(document, "dragover", (event: DragEvent) => {
      event.preventDefault();
      this.isDraggedOver = true;
    });
    this.listen(document, "dragleave", () => (this.isDraggedOver = false));
    this.listen(document, "drop", (event: DragEvent) => this.receive(event, event.dataTransfer));
    this.listen(document, "paste", (event: ClipboardEvent) => {
      // Text that is pasted into the field stays there, to be mended or added to.
      if (event.target === this.field && !event.clipboardData?.files.length) return;
      this.receive(event, event.clipboardData);
    });
  }

  private get field(): HTMLTextAreaElement {
    return this.querySelector("textarea")!;
  }

  private receive(event: Event, data: DataTransfer | null): void {
    event.preventDefault();
    this.isDraggedOver = false;
    if (data?.files[0]) return void this.openFile(data.files[0]);
    this.field.value = data?.getData("text/plain") ?? "";
    this.openText();
  }

  private async openFile(file: File): Promise<void> {
    const encoded = await encodedFile(file, this.view.megabytes);
    if (encoded !== null) await this.send("open_file", file.name, encoded, this.mode);
  }

  private openText(): void {
    if (this.field.value.trim()) void this.send("open_text", this.field.value, this.mode);
    else this.field.focus();
  }

  private keyed(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    this.openText();
  }

  private async forget({ name }: ListedPack): Promise<void> {
    await this.send("forget", name);
    this.querySelector("h1")?.focus();
  }

  override render() {
    const { packs, has_more } = this.view;
    return html`<div class="column packs">
      ${topBar(tr("web.packs"))} ${this.renderEntry()}
      <h2>${tr("web_puzzle.packs.yours")}</h2>
      <ul class="stack">
        ${packs.map((pack) => this.renderPack(pack))}
      </ul>
      ${has_more ? button(tr("web.show_more"), () => this.send("show_more")) : nothing}
      ${this.forgetting && this.renderQuestion(this.forgetting)}
    </div>`;
  }

  private renderEntry() {
    const choose = async () => this.openFile(await chooseFile());
    return html`<section class="panel stack ${this.isDraggedOver ? "dragged-over" : ""}">
        <label class="stack">
          <strong>${tr("web_puzzle.packs.enter")}</strong>
          <textarea
            rows="2"
            autocapitalize="off"
            autocomplete="off"
            spellcheck="false"
            enterkeyhint="go"
            @keydown=${this.keyed}
          ></textarea>
        </label>
        <p class="complaint" role="alert">${this.view.complaint}</p>
        <div class="spread">
          ${button(tr("web_puzzle.packs.file"), choose)}
          ${button(tr("web_puzzle.packs.open"), () => this.openText(), { primary: true })}
        </div>
        <small class="drop">${tr("web_puzzle.packs.drop")}</small>
      </section>
      ${modeRow(this.mode, (mode) => (this.mode = mode))}`;
  }

  private renderPack(pack: ListedPack) {
    const { name, title, detail, can_forget } = pack;
    const ask = () => (this.forgetting = pack);
    const forget = button(tr("web_puzzle.packs.forget", { title }), ask, { icon: wasteBin });
    return html`<li class="with-aside">
      ${link(title, `#packs=${name}&mode=${this.mode}`, { detail })}
      ${can_forget ? forget : nothing}
    </li>`;
  }

  private renderQuestion(pack: ListedPack) {
    const question = {
      title: tr("web_puzzle.packs.forget", { title: pack.title }),
      detail: tr("web_puzzle.packs.forget_detail"),
      no: tr("web_puzzle.packs.keep"),
      yes: tr("web_puzzle.packs.remove"),
    };
    const forget = () => this.forget(pack);
    return confirmation(question, forget, () => (this.forgetting = undefined));
  }
}
