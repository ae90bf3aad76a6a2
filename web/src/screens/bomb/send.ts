import type { Screens } from "../../generated/bridge";

type Actions = Screens["bomb"]["actions"];

/** Calls an action of `bridge/screens/bomb.py`, for the player. */
export type Send = <A extends keyof Actions>(
  action: A,
  ...values: Extract<Actions[A], unknown[]>
) => Promise<boolean>;
