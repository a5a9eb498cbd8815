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
 * @param {{ card: string, seat_names: Record<string, string> }} [game] One whose words are wanted.
 * @returns {Look}
 */
export function currentLook(game) {
  const ofGame = { family: game?.card, seatNames: game?.seat_names };
  const t = translator({ language: chosen.lang, strings: { en, ja }, ...ofGame });
  return { t, theme: chosen.theme, sound: chosen.sound };
}
