// Finds the words for a key: in the page's language, then in its main language (`de` for `de-AT`),
// then in English. In each, a page's own words come before ours, and a key with the game's name
// before it (`shogi.term-pawn`) comes before the plain one.

import * as endings from "./words-endings.js";
import * as games from "./words-games.js";
import * as moves from "./words-moves.js";
import * as news from "./words-news.js";
import * as pictures from "./words-pictures.js";
import * as pieces from "./words-pieces.js";
import * as refusals from "./words-refusals.js";
import * as stage from "./words-stage.js";
import * as study from "./words-study.js";
import * as table from "./words-table.js";

/** @typedef {Record<string, string>} Words */
/** @typedef {Record<string, Words>} Strings Tables of words, by language. */
/** @typedef {Record<string, string | number>} Slots */

/**
 * The text for a key, with values for its `{slots}`. A key that has no words gives `otherwise`.
 * - `has` tells whether a key has words, and `own` gives a page's own for it, with its slots unfilled.
 * - `term` is a name that comes from a game: of a variant, piece, option, action or ending.
 * - `player` and `players` are what to call seats, and `seat` is the game's own word for one.
 * - `language` is the page's, and `spoken` the nearest one that there are words in.
 * @typedef {((key: string, slots?: Slots, otherwise?: string) => string)
 *   & {
 *     has: (key: string) => boolean,
 *     own: (key: string) => string | undefined,
 *     term: (name: string) => string,
 *     seat: (seat: string) => string,
 *     player: (seat: string) => string,
 *     players: (seats: string[]) => string,
 *     language: string,
 *     spoken: string,
 *   }} Translator
 */

const TABLES = [endings, games, moves, news, pictures, pieces, refusals, stage, study, table];

/**
 * All of our words, by language and key.
 * @type {Strings}
 */
export const STRINGS = {
  en: Object.assign({}, ...TABLES.map((each) => each.en)),
  ja: Object.assign({}, ...TABLES.map((each) => each.ja)),
};

/**
 * It is made for every reply, so it copies no table.
 * @param {object} given
 * @param {string} given.language
 * @param {Strings} [given.strings] Words that come before ours.
 * @param {Words} [given.names] What a page calls the players.
 * @param {Words} [given.seatNames] What a game calls them.
 * @param {string} [given.family] The name of the game whose words are wanted.
 * @param {Strings} [given.gameWords] Words from that game's data.
 * @returns {Translator}
 */
export function translator({ language, strings, names, seatNames, family, gameWords }) {
  const codes = fallbacksOf(language);
  const sources = [strings, gameWords, STRINGS];
  const tables = codes.flatMap((code) => sources.flatMap((each) => tablesIn(each, code)));
  const spoken = codes.find((code) => sources.some((each) => tablesIn(each, code).length)) ?? "en";
  // Where we have the language, a page's English is no replacement for our words.
  const ownCodes = codes.slice(0, codes.findIndex((code) => Object.hasOwn(STRINGS, code)) + 1);
  const ownTables = ownCodes.flatMap((code) => tablesIn(strings, code));

  /** @param {string} key */
  const find = (key) => findIn(tables, key, family);
  /** @type {(key: string, slots?: Slots, otherwise?: string) => string} */
  const t = (key, slots = {}, otherwise = spelledOut(key)) => {
    const words = find(key);
    return words === undefined ? otherwise : filled(words, slots);
  };
  /** @param {string} id */
  const seat = (id) => {
    const name = entry(seatNames, id) ?? id;
    return find(`seat-${name}`) ?? spelledOut(name);
  };
  /** @param {string} id */
  const player = (id) => entry(names, id) ?? seat(id);
  /** @param {string[]} ids */
  const players = (ids) => {
    const all = ids.map(player);
    const [others, last] = [all.slice(0, -1).join(t("list-comma")), all.at(-1) ?? ""];
    return others ? t("list-and", { others, last }) : last;
  };
  return Object.assign(t, {
    has: (/** @type {string} */ key) => find(key) !== undefined,
    own: (/** @type {string} */ key) => findIn(ownTables, key, family),
    term: (/** @type {string} */ name) => find(`term-${name}`) ?? spelledOut(name),
    seat,
    player,
    players,
    language,
    spoken,
  });
}

/**
 * A language, the wider ones that it belongs to, and English.
 * @param {string} language
 */
function fallbacksOf(language) {
  const parts = language.toLowerCase().split(/[-_]/);
  const codes = parts.map((_, index) => parts.slice(0, parts.length - index).join("-"));
  return [...new Set([...codes, "en"])];
}

/**
 * @param {Strings | undefined} strings
 * @param {string} code In lower case, which a page's need not be.
 */
function tablesIn(strings, code) {
  const fitting = Object.entries(strings ?? {}).filter(([name]) => name.toLowerCase() === code);
  return fitting.map(([, words]) => words);
}

/**
 * @param {Words[]} tables
 * @param {string} key
 * @param {string} [family]
 */
function findIn(tables, key, family = "") {
  for (const words of tables) {
    const found = entry(words, `${family}.${key}`) ?? entry(words, key);
    if (found !== undefined) return found;
  }
  return undefined;
}

/**
 * An object's own value, as text. A name such as `constructor` must not find what it inherits.
 * @param {Slots | undefined} object
 * @param {string} key
 */
function entry(object, key) {
  const value = object && Object.hasOwn(object, key) ? object[key] : null;
  return value === null || value === undefined ? undefined : String(value);
}

/**
 * @param {string} words
 * @param {Slots} slots
 */
function filled(words, slots) {
  return words.replace(/\{(\w+)\}/g, (slot, name) => entry(slots, name) ?? slot);
}

/**
 * A name from a program, such as `lone-king`, as words. One with capitals is for people already.
 * @param {string} name
 */
function spelledOut(name) {
  if (name !== name.toLowerCase()) return name;
  return name.replace(/(?<=\w)[-_](?=\w)/g, " ").replace(/^./, (first) => first.toUpperCase());
}
