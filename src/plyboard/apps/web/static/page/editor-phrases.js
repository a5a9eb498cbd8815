// The editor's sentences.

/** @import { Strings, Translator } from "../strings.js" */
/** @import { Piece, Problem, Titles } from "./editor-types.js" */

import { endingText } from "../phrases.js";
import { translator } from "../strings.js";
import { en, ja } from "./editor-words.js";

/**
 * A translator in the language of another, with the editor's words and those of a game.
 * @param {Translator} t
 * @param {Partial<Titles> & { game_words?: Strings }} [game]
 */
export function withEditorWords({ language }, game = {}) {
  const { seat_names: seatNames, family, game_words: gameWords } = game;
  return translator({ language, strings: { en, ja }, seatNames, family, gameWords });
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
  return t("editor-piece", {
    player: t.player(piece.owner),
    piece: kindText(piece, t).toLowerCase(),
  });
}

/**
 * A game's name, with its variant's unless that is the same.
 * @param {Partial<Titles>} titles
 * @param {Translator} t
 */
export function gameText({ family = "", variant }, t) {
  if (!variant || variant === family || variant === "standard") return t.term(family);
  return `${t.term(family)} · ${t.term(variant)}`;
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
  if (!t.has(key)) return t(otherwise, { message }).replace(/^./, (first) => first.toUpperCase());
  return t(key, {
    player: player && t.player(player),
    piece: piece && t.term(piece).toLowerCase(),
    square,
    ending: ending ? endingText(ending, t) : "",
  });
}
