/** Each screen's element is fetched when it is first needed. */

import type { ScreenElement, ScreenKind } from "../ui/component";

export type AnyScreen = ScreenElement<ScreenKind, unknown>;

const files = import.meta.glob<new () => AnyScreen>("../screens/*/screen.ts", {
  import: "default",
});
/** These are of use with no view, and so before Python has started, or when it cannot. */
const EARLY_KINDS = ["menu", "manual"];

export function earlyKind(address: string): string | undefined {
  const kind = address.split(/[=&]/)[0] || "menu";
  return EARLY_KINDS.includes(kind) ? kind : undefined;
}

/** Fetch the screens that a link to a game may open, so that they are there when Python is. */
export function expectScreens(address: string): void {
  if (!/^(code|game)=/.test(address)) return;
  for (const kind of ["bomb", "puzzle"]) files[`../screens/${kind}/screen.ts`]!().catch(() => {});
}

export async function makeScreen(kind: string): Promise<AnyScreen> {
  const element = await files[`../screens/${kind}/screen.ts`]!();
  const tag = `fy-${kind.replaceAll("_", "-")}-screen`;
  if (!customElements.get(tag)) customElements.define(tag, element);
  const screen = new element();
  screen.dataset.kind = kind;
  return screen;
}
