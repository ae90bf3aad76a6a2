/** What was said in this tab, so that a reload finds it again. The game itself is in the store. */

import type { ToldPassage } from "../../generated/bridge";

export interface KeptText {
  address: string;
  passages: ToldPassage[];
  history: string[];
}

const KEY = "fossoyeur.adventure";

export function keepText(kept: KeptText): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // A resumed game says where the player is, so it can do without.
  }
}

export function textKeptAt(address: string): KeptText | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "") as KeptText;
    return kept.address === address ? kept : undefined;
  } catch {
    return undefined;
  }
}
