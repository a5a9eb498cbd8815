// The editor's sentences. Its words stand behind those of the page, which may replace them.

/** @import { Translator } from "../strings.js" */
/** @import { Piece, Problem, Titles } from "./editor-types.js" */

import { endingText } from "../phrases.js";
import { en, ja } from "./editor-words.js";

/**
 * A translator that also has the editor's words, and a game's own names for its seats.
 * @param {Translator} t
 * @param {Record<string, string>} [seatNames]
 * @returns {Translator}
 */
export function withEditorWords(t, seatNames = {}) {
  /** @type {Record<string, string>} */
  const words = t.language.toLowerCase().startsWith("ja") ? ja : en;
  /** @type {(key: string, slots?: Record<string, string | number>, otherwise?: string) => string} */
  const translate = (key, slots, otherwise) => t(key, slots, words[key] ?? otherwise);
  const player = (/** @type {string} */ seat) => t.player(seatNames[seat] ?? seat);
  const players = (/** @type {string[]} */ seats) =>
    t.players(seats.map((seat) => seatNames[seat] ?? seat));
  return Object.assign(translate, { ...t, player, players });
}

/**
 * A piece's name, without its owner.
 * @param {Piece} piece
 * @param {Translator} t
 */
export function kindText({ name, note }, t) {
  const piece = t.term(name);
  return note ? t("editor-noted", { piece, note: t(`editor-${note}`) }) : piece;
}

/**
 * @param {Piece} piece
 * @param {Translator} t
 */
export function pieceName(piece, t) {
  if (!piece.owner) return kindText(piece, t);
  return t("editor-piece", { player: t.player(piece.owner), piece: kindText(piece, t) });
}

/**
 * A game's name, with its variant's unless that is the same.
 * @param {Partial<Titles>} titles
 * @param {Translator} t
 */
export function gameText({ card = "", variant }, t) {
  if (!variant || variant === card || variant === "standard") return t.term(card);
  return `${t.term(card)} · ${t.term(variant)}`;
}

/**
 * Why a position or an edit is refused. One without a reason code is told in the game's words.
 * @param {Problem} problem
 * @param {Translator} t
 * @param {string} [otherwise] The key of the sentence that carries those words.
 */
export function problemText(problem, t, otherwise = "editor-why") {
  const { reason, message, player = "", piece = "", square = "", ending } = problem;
  const key = `editor-why-${reason}`;
  if (!(key in en)) return t(otherwise, { message }).replace(/^./, (first) => first.toUpperCase());
  return t(key, {
    player: player && t.player(player),
    piece: piece && t.term(piece).toLowerCase(),
    square,
    ending: ending ? endingText(ending, t) : "",
  });
}
