/** The settings that every screen obeys. Python stores them, and this is the page's copy. */

import type { PreferenceValues } from "../engine/messages";
import { type Language, isLanguage, loadTexts, systemLanguage } from "./texts";

const LAST_LANGUAGE = "fossoyeur.language";

/** It has the events `change`, after any change, and `request`, when the player makes one. */
export const preferenceEvents = new EventTarget();

export const preferences: Required<PreferenceValues> = {
  language: lastLanguage(),
  mute: false,
  volume: 100,
  letters: true,
  reduced_flashing: false,
};

/** So that the first screen, which shows before Python starts, is in the chosen language. */
function lastLanguage(): Language {
  try {
    const stored = localStorage.getItem(LAST_LANGUAGE);
    return isLanguage(stored) ? stored : systemLanguage();
  } catch {
    return systemLanguage();
  }
}

function remember(language: Language): void {
  try {
    if (language === systemLanguage()) localStorage.removeItem(LAST_LANGUAGE);
    else localStorage.setItem(LAST_LANGUAGE, language);
  } catch {
    // The worker reports storage that is refused.
  }
}

export async function applyPreferences(values: PreferenceValues): Promise<void> {
  const before = JSON.stringify(preferences);
  const { language = null } = values;
  if (isLanguage(language) && language !== preferences.language) {
    await loadTexts(language);
    remember(language);
  }
  Object.assign(preferences, values);
  if (JSON.stringify(preferences) !== before) preferenceEvents.dispatchEvent(new Event("change"));
}

export function changePreferences(values: PreferenceValues): void {
  void applyPreferences(values);
  preferenceEvents.dispatchEvent(new CustomEvent("request", { detail: values }));
}

/** Whether the system or the player has asked for less movement. */
export function wantsCalm(): boolean {
  return preferences.reduced_flashing || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
