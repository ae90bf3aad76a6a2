/** The page's fixed words, which come from the game's own catalogues. */

import { LANGUAGES, type TextKey } from "../generated/keys";

export type Language = keyof typeof LANGUAGES;
type Texts = Record<TextKey, string>;

const catalogues = import.meta.glob<Texts>("../generated/texts-*.json", { import: "default" });
let texts: Texts;

export function isLanguage(name: string | null): name is Language {
  return name !== null && Object.hasOwn(LANGUAGES, name);
}

/** The first of the browser's languages that the game speaks. */
export function systemLanguage(): Language {
  return navigator.languages.map((name) => name.slice(0, 2)).find(isLanguage) ?? "en";
}

export async function loadTexts(language: Language): Promise<void> {
  texts = await catalogues[`../generated/texts-${language}.json`]!();
  document.documentElement.lang = language;
}

export function tr(key: TextKey, values: Record<string, string | number> = {}): string {
  return texts[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
