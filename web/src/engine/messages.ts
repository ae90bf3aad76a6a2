/** What the page and its worker say to each other. */

import type { Preferences, Reply } from "../generated/bridge";

export type PreferenceValues = Partial<Omit<Preferences, "_type">>;

export type Request =
  | { type: "open"; address: string }
  | { type: "act"; serial: number; action: string; arguments: unknown[] }
  | { type: "prefer"; values: PreferenceValues }
  | { type: "look" };

export type StorageTrouble = "refused" | "full";
export type Failure = "download" | "too_old" | "crash";

export type Answer =
  { reply: Reply; storageTrouble?: StorageTrouble } | { failure: Failure; detail: string };

/** The worker's side. Requests are answered one at a time, in order. */
export interface WorkerApi {
  begin(tab: number, language: string, onProgress: (share: number) => void): void;
  ask(request: Request): Promise<Answer>;
}

/** A tab posts its number here once it has written to the store. */
export const STORE_CHANNEL = "fossoyeur-store";
