/** The page's side of working offline, and of updates. */

import { notify } from "../ui/notices";
import { tr } from "../ui/texts";
import { lockName, type Order } from "./protocol";
import serviceWorker from "./service-worker?worker&url";

export interface Shell {
  readonly isInGame: boolean;
  /** Resolves once all that was asked for so far has been fetched and shown. */
  readonly answered: Promise<unknown>;
}

/** The first screen has the network and the processor to itself for so long. */
const SETTLING_MS = 1000;
const LOOK_EVERY_MS = 250;
const LINGERING_MS = 5000;
const ASK_AGAIN_MS = 60_000;
const UPDATE_EVERY_MS = 3_600_000;

export async function keepOffline(shell: Shell): Promise<void> {
  nameInLanguage();
  // Browsers withhold all this from a plain http:// address, and some from a private window.
  if (!("serviceWorker" in navigator)) return;
  try {
    holdVersion();
    await shell.answered;
    await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
    const registration = await navigator.serviceWorker.register(serviceWorker);
    if (!registration) return;
    watch(shell, [filling(registration), offeringUpdates(registration)]);
    setInterval(() => void (shell.isInGame || checkForUpdate(registration)), UPDATE_EVERY_MS);
  } catch (error) {
    console.warn("The game will not work offline.", error);
  }
}

/** So that an installed game is named in the player's language. */
function nameInLanguage(): void {
  const link = document.querySelector<HTMLLinkElement>("link[rel=manifest]")!;
  link.href = `manifest-${document.documentElement.lang}.json`;
}

function holdVersion(): void {
  const version = document.querySelector<HTMLMetaElement>("meta[name=version]")!.content;
  const name = lockName(new URL(".", location.href), version);
  navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

function checkForUpdate(registration: ServiceWorkerRegistration): void {
  // With no network, there is none to be had.
  registration.update().catch(() => {});
}

function tell(worker: ServiceWorker | null, order: Order): void {
  worker?.postMessage(order);
}

/** It is told how long the player has been outside a game, which is 0 during one. */
type Watcher = (outsideMs: number) => void;

function watch(shell: Shell, watchers: Watcher[]): void {
  let outsideMs = 0;
  setInterval(() => {
    outsideMs = shell.isInGame ? 0 : outsideMs + LOOK_EVERY_MS;
    for (const watcher of watchers) watcher(outsideMs);
  }, LOOK_EVERY_MS);
}

function filling(registration: ServiceWorkerRegistration): Watcher {
  const { connection } = navigator as { connection?: { saveData: boolean } };
  let askedAt: number | undefined;
  return (outsideMs) => {
    // A service worker that is kept busy would hold up the one that is waiting to replace it.
    if (outsideMs === 0 || registration.waiting) {
      if (askedAt !== undefined) tell(registration.active, "rest");
      askedAt = undefined;
      return;
    }
    const dueAt = askedAt === undefined ? LINGERING_MS : askedAt + ASK_AGAIN_MS;
    if (
      outsideMs >= dueAt &&
      registration.active &&
      !registration.waiting &&
      !connection?.saveData
    ) {
      tell(registration.active, "fill");
      askedAt = outsideMs;
    }
  };
}

function offeringUpdates(registration: ServiceWorkerRegistration): Watcher {
  const container = navigator.serviceWorker;
  let controller = container.controller;
  let isOutdated = false;
  let isAccepted = false;
  let withdraw: (() => void) | undefined;

  // Another tab may have accepted the update. This one then goes on as it is.
  container.addEventListener("controllerchange", () => {
    isOutdated ||= controller !== null;
    controller = container.controller;
    if (isAccepted) location.reload();
  });
  const act = () => {
    isAccepted = true;
    if (!registration.waiting || !controller) location.reload();
    // Chromium puts the change off for long if the old service worker is asked for anything
    // meanwhile, such as the sound of this very click. So it is first left to fall quiet.
    tell(registration.active, "rest");
    setTimeout(() => tell(registration.waiting, "take over"), SETTLING_MS);
  };
  return (outsideMs) => {
    if (outsideMs === 0) {
      withdraw?.();
      withdraw = undefined;
      // The update may take a moment, and a game that was begun meanwhile must not be reloaded.
      isAccepted = false;
    } else if (isOutdated || (registration.waiting && registration.active)) {
      const offer = { words: tr("site.update.accept"), act };
      withdraw ??= notify(tr("site.update.ready"), { isLasting: true, offer });
    }
  };
}
