// The theme, language and sound that a person has chosen, which outlast the tab.

/** @import { Look, Theme } from "./types.js" */

import { prefers } from "../dom.js";
import { translator } from "../strings.js";
import { keep, recall } from "./storage.js";
import { en, ja } from "./words.js";

const KEY = "plyboard";

/** @type {{ theme: Theme, lang: string, sound: boolean }} */
const chosen = {
  theme: prefers("color-scheme: dark") ? "dark" : "light",
  lang: navigator.language.startsWith("ja") ? "ja" : "en",
  sound: false,
  ...recall("localStorage", KEY),
};

/** @param {Partial<typeof chosen>} change */
export function choose(change) {
  keep("localStorage", KEY, Object.assign(chosen, change));
}

/**
 * @param {Record<string, string>} [seatNames] What the game at hand calls its seats.
 * @returns {Look}
 */
export function currentLook(seatNames = {}) {
  const t = translator({ language: chosen.lang, strings: { en, ja }, seatNames });
  return { t, theme: chosen.theme, sound: chosen.sound };
}
