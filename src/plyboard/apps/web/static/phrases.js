// Sentences about a game, made from a host's state.

/** @import { Translator } from "./strings.js" */
/** @import { State, Status } from "./types.js" */
/** @import { Label, Played } from "./wording-types.js" */

import { pieceText, squareText } from "./phrases-board.js";
import { refusalText } from "./phrases-refusals.js";

export { pieceText, squareText, translatePicture } from "./phrases-board.js";

const CHANCE = "chance";
/** The seat of someone who plays alone. */
const SOLO = "player";
/** A move that is a word, such as `pass`, and no notation. */
const WORD = /^[a-z]{3,}([-_][a-z]+)*$/;

/**
 * One line on how the game stands.
 * @param {State} state
 * @param {Translator} t
 */
export function statusText(state, t) {
  const status = state.round_end ?? state.status;
  if (status.is_over) return endingText(status, t, Boolean(state.round_end));
  if (state.live?.is_waiting) return t("status-waiting");
  const turn = turnText(state, t);
  return state.view.state.check === true ? t("status-check", { status: turn }) : turn;
}

/**
 * @param {State} state
 * @param {Translator} t
 */
function turnText(state, t) {
  const { view, live } = state;
  if (view.turn === CHANCE) return t("status-chance");
  const player = t.player(view.turn);
  const isAlone = view.players.length === 1;
  if (state.computer_is_due && state.is_present) {
    return t(isAlone ? "status-solving" : "status-thinking", { player });
  }
  if (state.status.state === "scoring") return t("status-scoring", { player });
  return t((live ? state.can_move : isAlone) ? "status-your-move" : "status-to-play", { player });
}

/**
 * How a game ended, or one game of a match.
 * @param {Status} status
 * @param {Translator} t
 * @param {boolean} [isRound]
 */
export function endingText(status, t, isRound = false) {
  const { state, winners, reason } = status;
  let result = t(`status-${state}`);
  if (winners.length === 1 && winners[0] === SOLO) result = t("status-won-alone");
  else if (winners.length > 0) {
    result = t(isRound ? "status-won-round" : "status-won", { player: t.players(winners) });
  }
  if (!reason || reason === state) return result;
  return t("status-because", { result, reason: reasonText(reason, status.scores, t) });
}

/**
 * @param {string} reason
 * @param {number[]} scores
 * @param {Translator} t
 */
function reasonText(reason, scores, t) {
  const margin = scores.length === 2 ? Math.abs(scores[0] - scores[1]) : 0;
  if (reason === "score" && margin > 0) {
    return t(margin === 1 ? "ending-by-one" : "ending-by", { margin: Number(margin.toFixed(2)) });
  }
  return t(`ending-${reason}`, {}, t.term(reason));
}

/**
 * The line under the status: a refusal, a hint, or a word on what is in view.
 * @param {State} state
 * @param {Translator} t
 */
export function noticeText(state, t) {
  if (state.error) return refusalText(state.error, state, t);
  if (state.hint) return t("notice-hint", { move: labelText(state.hint, t) });
  const picked = pickedText(state, t);
  if (picked) return picked;
  if (state.is_live && !state.is_present) return t("notice-past");
  if (state.last_round) return endingText(state.last_round, t, true);
  if (state.status.is_over) return "";
  const told = state.unseen.map((played) => announcement(played, t));
  if (state.status.state === "scoring" && state.can_mark) told.push(t("notice-scoring"));
  return told.join(" ");
}

/**
 * The name of the piece that is picked up, from the board or from the hand.
 * @param {State} state
 * @param {Translator} t
 */
function pickedText(state, t) {
  const { clicked, prefix, pieces_in_hand } = state;
  if (Object.hasOwn(pieces_in_hand, prefix)) {
    return t("notice-in-hand", { piece: t.term(pieces_in_hand[prefix]) });
  }
  const piece = clicked.length === 1 ? pieceText(state, clicked[0], t) : "";
  if (!piece || !Object.hasOwn(state.squares, clicked[0])) return piece;
  return t("notice-picked", { piece, square: squareText(state, clicked[0]) });
}

/**
 * A ply that does not show on the board, as a sentence.
 * @param {Played} played
 * @param {Translator} t
 */
function announcement({ player, label }, t) {
  const slots = { player: t.player(player ?? ""), move: labelText(label, t) };
  if (player === SOLO) return t("notice-played-alone", slots);
  return t(`announce-${label.text}`, slots, t("notice-played", slots));
}

/**
 * The last ply, for a screen reader.
 * @param {State} state
 * @param {Translator} t
 */
export function playedText({ last_played: last }, t) {
  return last?.player ? announcement(last, t) : "";
}

/**
 * A move or an action as players read it.
 * @param {Label} label
 * @param {Translator} t
 * @returns {string}
 */
export function labelText({ parts, key, slots, terms = {}, term, text }, t) {
  if (parts) return parts.map((part) => labelText(part, t)).join(" · ");
  if (key) {
    const names = Object.entries(terms).map(([slot, name]) => [slot, t.term(name)]);
    return t(key, { ...slots, ...Object.fromEntries(names) }, text);
  }
  if (term) return t.term(term);
  return t(`move-${text}`, {}, WORD.test(text) ? t.term(text) : text);
}

/**
 * Why a request has failed. `fetch` rejects with a TypeError when nothing answers.
 * @param {unknown} error
 * @param {Translator} t
 */
export function failureText(error, t) {
  if (error instanceof TypeError) return t("notice-offline");
  if (!(error instanceof Error)) return String(error);
  // A server that turns a request away may give a reason, as a host does.
  const key = `refusal-${"reason" in error ? error.reason : ""}`;
  return t.spoken === "en" ? error.message : t(key, { message: error.message }, error.message);
}

/**
 * An engine by its program and arguments: "uci:/usr/bin/stockfish" is "stockfish".
 * @param {string} engine
 */
export function engineText(engine) {
  return engine.replace(/^\w+:/, "").replace(/^\S*[\\/]/, "");
}
