/** What a key means on any layout, and whether a finger stands in for the mouse. */

import type { Point } from "../ui/picture";
import { changePreferences, preferences } from "../ui/preferences";

const SETTING_KEYS: Record<string, "mute" | "letters"> = { M: "mute", L: "letters" };
export const ARROW_STEPS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export function arrowStep(event: KeyboardEvent): Point | undefined {
  return event.altKey || event.ctrlKey || event.metaKey ? undefined : ARROW_STEPS[event.key];
}

/** The Latin capital or the digit on a key. A Cyrillic or a French layout types another. */
export function keyCharacter({ key, code }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  const printed = /^\p{L}$/u.test(key) ? /^(?:Key|Digit)(.)$/ : /^Digit(.)$/;
  return printed.exec(code)?.[1] ?? "";
}

/** Whether a key is the game's, and neither the browser's nor meant for a field or a dialog. */
export function isShortcut(event: KeyboardEvent): boolean {
  const isHeld = event.repeat || event.altKey || event.ctrlKey || event.metaKey;
  const fields = "dialog, select, textarea, input:not([type=checkbox])";
  return !isHeld && !(event.target instanceof Element && event.target.closest(fields));
}

/** M mutes, and L puts letters on the squares. */
export function settingShortcut(event: KeyboardEvent): (() => void) | undefined {
  const name = SETTING_KEYS[keyCharacter(event)];
  if (!name || !isShortcut(event)) return undefined;
  return () => changePreferences({ [name]: !preferences[name] });
}

export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}
