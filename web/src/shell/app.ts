/** The frame of the page: it keeps the address, the engine and the screen in front in step. */

import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { connectToEngine } from "../engine/client";
import type { Failure, PreferenceValues, Request, StorageTrouble } from "../engine/messages";
import type { Reply } from "../generated/bridge";
import { Component } from "../ui/component";
import { button, progress } from "../ui/controls";
import { announce, notify } from "../ui/notices";
import { applyPreferences, preferenceEvents } from "../ui/preferences";
import { tr } from "../ui/texts";
import { type AnyScreen, earlyKind, expectScreens, makeScreen } from "./screens";

/** A site that was built for a pack starts with the pack's title. */
const PACK_TITLE = document.title.startsWith("Fossoyeur") ? "" : document.title;

@customElement("fy-app")
export class App extends Component {
  @state() private screen?: AnyScreen;
  /** How far a download has come, while there is one. */
  @state() private loading?: number = 0;
  /** Why the address could not be opened. */
  @state() private failure?: Failure;
  @state() private unanswered = 0;
  /** Of the screen in front. It has none until Python has answered for it. */
  private serial?: number;
  private address = "";
  /** Counts the player's moves through history, so that a reply to an earlier one is dropped. */
  private visit = 0;
  private lastRequest: Promise<unknown> = Promise.resolve();
  /** While there are any, a reply's preferences are older than the page's. */
  private preferencesOnTheWay = 0;
  private storageTrouble?: StorageTrouble;
  private readonly ask = connectToEngine({
    progressed: (share) => {
      this.loading = share;
      if (share === 1) expectScreens(location.hash.slice(1));
    },
    changedElsewhere: () => this.refresh(),
  });

  get isInGame(): boolean {
    return this.screen?.isGame ?? true;
  }

  get answered(): Promise<unknown> {
    return this.lastRequest;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A reply that comes between a link and its event puts the old address back in `location`.
    this.listen(window, "hashchange", ({ newURL }: HashChangeEvent) => void this.open(newURL));
    this.listen(document, "visibilitychange", () => this.refresh());
    this.listen(preferenceEvents, "request", (event: CustomEvent<PreferenceValues>) => {
      this.preferencesOnTheWay += 1;
      void this.request({ type: "prefer", values: event.detail });
    });
    void this.open(location.href);
  }

  private async open(url: string): Promise<void> {
    const address = new URL(url).hash.slice(1);
    const visit = (this.visit += 1);
    this.serial = this.failure = undefined;
    void this.request({ type: "open", address });
    const kind = earlyKind(address);
    const early = kind && (await makeScreen(kind).catch(() => undefined));
    if (visit === this.visit && this.serial === undefined) {
      if (early) this.present(early);
      else if (this.loading !== undefined) this.screen = undefined;
    }
  }

  /** Catch up with other tabs, and with the date. */
  private refresh(): void {
    if (!document.hidden && this.serial !== undefined) void this.request({ type: "look" });
  }

  /** Replies are shown in the order of their requests, though showing one may take a download. */
  private request(request: Request): Promise<boolean> {
    const visit = this.visit;
    const answering = this.ask(request);
    this.unanswered += 1;
    const shown = this.lastRequest.then(async () => {
      const answer = await answering;
      this.loading = undefined;
      if (request.type === "prefer") this.preferencesOnTheWay -= 1;
      if (visit !== this.visit) return false;
      if ("failure" in answer) return this.fail(answer.failure, answer.detail, request);
      this.reportStorage(answer.storageTrouble);
      return this.show(answer.reply, request).catch((error: unknown) =>
        this.fail("download", String(error), request),
      );
    });
    this.lastRequest = shown.finally(() => (this.unanswered -= 1));
    return shown;
  }

  private async show(reply: Reply, request: Request): Promise<boolean> {
    const visit = this.visit;
    if (this.preferencesOnTheWay === 0) await applyPreferences(reply.preferences);
    const isSame = reply.serial === this.serial;
    const isEarly = this.serial === undefined && this.screen?.dataset.kind === reply.kind;
    const isKept = isSame || (isEarly && this.screen?.view === undefined);
    const screen = isKept ? this.screen! : await makeScreen(reply.kind);
    if (visit !== this.visit) return false;
    screen.view = reply.view;
    screen.sender = (action, values) =>
      this.request({ type: "act", serial: reply.serial, action, arguments: values });
    this.serial = reply.serial;
    this.failure = undefined;
    this.setAddress(reply.address, !isSame && request.type === "act");
    if (!isKept) this.present(screen);
    for (const notice of reply.notices) notify(notice, { isLasting: request.type === "open" });
    return isSame;
  }

  private setAddress(address: string, isNewPlace: boolean): void {
    if (isNewPlace && address !== this.address) history.pushState(null, "", `#${address}`);
    else if (location.hash !== `#${address}`) history.replaceState(null, "", `#${address}`);
    this.address = address;
  }

  private present(screen: AnyScreen): void {
    const isFirst = this.screen === undefined && this.visit === 1;
    this.screen = screen;
    announce(""); // What the last screen said would still be there to read.
    void this.updateComplete
      .then(() => screen.updateComplete)
      .then(() => {
        const heading = screen.querySelector("h1");
        document.title = [...new Set([heading?.textContent.trim(), "Fossoyeur"])].join(" · ");
        scrollTo(0, 0);
        if (!isFirst && document.activeElement === document.body) heading?.focus();
      });
  }

  private fail(failure: Failure, detail: string, request: Request): false {
    if (failure === "crash") console.error(detail);
    if (request.type !== "open") notify(tr(`web.failure.${failure}`), { isLasting: true });
    else {
      this.failure = failure;
      if (!earlyKind(request.address)) this.screen = undefined;
    }
    return false;
  }

  private reportStorage(trouble?: StorageTrouble): void {
    if (trouble && trouble !== this.storageTrouble) {
      notify(tr(`web.storage.${trouble}`), { isLasting: true });
    }
    this.storageTrouble = trouble;
  }

  override render() {
    return html`
      <main ?data-settled=${this.unanswered === 0}>${this.screen ?? this.renderTitle()}</main>
      <aside class="status ${this.screen ? "beside-screen" : ""}">${this.renderStatus()}</aside>
    `;
  }

  private renderTitle() {
    return html`<header class="title waiting">
      <h1>Fossoyeur</h1>
      <p>${PACK_TITLE || tr("game.title")}</p>
    </header>`;
  }

  private renderStatus() {
    if (this.failure) {
      return html`<div class="notice" role="alert">
        <p>${tr(`web.failure.${this.failure}`)}</p>
        ${button(tr("web.try_again"), () => location.reload(), { primary: true })}
        ${this.screen ? nothing : html`<a class="button" href="#menu">${tr("web.menu")}</a>`}
      </div>`;
    }
    if (this.loading !== undefined) return progress(tr("web.loading"), this.loading);
    // Opening a puzzle that is new to the game proves its answer, which may take seconds.
    const isOpening = this.serial === undefined && this.unanswered > 0;
    return isOpening ? html`<div class="if-slow">${progress(tr("web.working"))}</div>` : nothing;
  }
}
