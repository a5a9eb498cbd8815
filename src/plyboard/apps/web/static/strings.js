// Finds the words for a key. A missing one falls back to English, and then to the key itself.

import * as old from "./words-old.js";
import * as stage from "./words-stage.js";
import * as study from "./words-study.js";
import * as table from "./words-table.js";

/** @typedef {Record<string, Record<string, string>>} Strings Tables of words, by language. */

/**
 * The text for a key, with values for its `{slots}`. A key that has no words gives `otherwise`.
 * - `term` is a name that comes from a game: of a variant, piece, option, action or ending.
 * - `player` and `players` are what to call seats.
 * @typedef {((key: string, slots?: Record<string, string | number>, otherwise?: string) => string)
 *   & {
 *     term: (name: string) => string,
 *     player: (seat: string) => string,
 *     players: (seats: string[]) => string,
 *     language: string,
 *   }} Translator
 */

const TABLES = [old, table, stage, study];

/** @param {string} key */
function spelledOut(key) {
  return key.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());
}

/**
 * @param {object} given
 * @param {string} given.language
 * @param {Strings} [given.strings] Words that come before ours.
 * @param {Record<string, string>} [given.names] What a page calls the players.
 * @param {Record<string, string>} [given.seatNames] What a game calls them.
 * @returns {Translator}
 */
export function translator({ language, strings = {}, names = {}, seatNames = {} }) {
  const code = language.toLowerCase().split("-")[0];
  const own = code === "ja" ? TABLES.map((each) => each.ja) : [];
  const english = TABLES.map((each) => each.en);
  const words = new Map(
    Object.entries(Object.assign({}, ...english, strings.en, ...own, strings[code])),
  );
  /** @type {(key: string, slots?: Record<string, string | number>, otherwise?: string) => string} */
  const t = (key, slots = {}, otherwise = spelledOut(key)) =>
    (words.get(key) ?? otherwise).replace(
      /\{(\w+)\}/g,
      (/** @type {string} */ slot, /** @type {string} */ name) => slots[name] ?? slot,
    );
  const term = (/** @type {string} */ name) => t(name);
  const player = (/** @type {string} */ seat) => names[seat] ?? term(seatNames[seat] ?? seat);
  const players = (/** @type {string[]} */ seats) =>
    new Intl.ListFormat(t("locale")).format(seats.map(player));
  return Object.assign(t, { term, player, players, language });
}
