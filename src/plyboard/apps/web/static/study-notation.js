// How a move is written in the list and beside it: its number, its text and its glyph.

/** @import { Translator } from "./strings.js" */
/** @import { Entry } from "./study-types.js" */

import { labelText } from "./phrases.js";

export const GLYPHS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * The class that colours a glyph.
 * @type {Record<string, string>}
 */
export const TONES = {
  "!": "good",
  "!!": "good",
  "!?": "interesting",
  "?!": "inaccuracy",
  "?": "mistake",
  "??": "blunder",
};

/**
 * @param {Entry} entry
 * @param {Translator} t
 */
export function entryText({ label, word }, t) {
  return label ? labelText(label, t) : t(`study-${word}`);
}

/**
 * Such as "12." or, for a player who does not begin the round, "12…".
 * @param {Entry} entry
 * @param {boolean} countsEachMove
 */
export function numberText({ number, seat }, countsEachMove) {
  if (number === undefined) return "";
  return countsEachMove || seat === 0 ? `${number}.` : `${number}…`;
}

/**
 * Whether two entries belong to one turn of one player.
 * @param {Entry | undefined} one
 * @param {Entry} other
 */
export function isSameTurn(one, other) {
  return one?.round === other.round && one?.number === other.number && one?.seat === other.seat;
}

/**
 * @param {Entry} entry
 * @param {Translator} t
 */
export function faultText({ fault }, t) {
  return fault && t("refusal-bad-record", { message: fault });
}
