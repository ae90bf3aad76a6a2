/** The page's end of the worker. */

import { proxy, wrap } from "comlink";
import { systemLanguage } from "../ui/texts";
import { type Answer, type Request, STORE_CHANNEL, type WorkerApi } from "./messages";

export interface EngineListener {
  /** A download has come so far, from 0 to 1. */
  progressed(share: number): void;
  changedElsewhere(): void;
}

export type Ask = (request: Request) => Promise<Answer>;

export function connectToEngine(listener: EngineListener): Ask {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const api = wrap<WorkerApi>(worker);
  const neverStarted = new Promise<Answer>((resolve) => {
    worker.addEventListener("error", (event) => {
      // Only a script that could not be fetched gives an error with no message.
      resolve({ failure: event.message ? "crash" : "download", detail: event.message ?? "" });
    });
  });
  const tab = Math.random();
  const onProgress = proxy((share: number) => listener.progressed(share));
  void api.begin(tab, systemLanguage(), onProgress);
  new BroadcastChannel(STORE_CHANNEL).addEventListener("message", (event) => {
    if (event.data !== tab) listener.changedElsewhere();
  });
  return (request) => Promise.race([api.ask(request), neverStarted]);
}
