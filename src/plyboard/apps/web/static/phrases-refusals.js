// Why a move was refused. In English the host's own message says most, once it is tidied. Any other
// language goes by the refusal's reason.

/** @import { Translator } from "./strings.js" */
/** @import { Refusal, State } from "./types.js" */

import { squareText } from "./phrases-board.js";

/** For these reasons our words say more to a player than the messages do. */
const ALWAYS_BY_REASON = ["crash", "game-over", "no-match", "no-die"];
/** The move before the cause, as in `e2e5 is illegal: ` and in backgammon's `24/18: `. */
const LEAD = /^(.{1,60}? is (illegal|not legal)|\w+\/\w+): /;
/** A piece that is named twice, as in `the queen on E8 cannot move: the queen on E8 has moved`. */
const REPEATED_PIECE = /^(the \w+) .* cannot move: (?=\1 )/;
const SUGGESTIONS = /; (nearest legal moves: .*)$/s;
const STARTS_WITH_A_WORD = /^([A-Z]|[a-z]+\b)/;
/** After an article, a word such as `last` is not the name of a seat. */
const POSSIBLE_SEAT = /(?<!\b(?:the|an?) )\b[\w-]+/g;

/**
 * @param {Refusal} error
 * @param {State} state
 * @param {Translator} t
 */
export function refusalText(error, state, t) {
  const key = `refusal-${error.reason}`;
  const byReason = (/** @type {string} */ name) => t(name, slotsOf(error, state, t));
  if (t.own(key) !== undefined || ALWAYS_BY_REASON.includes(error.reason)) return byReason(key);
  if (t.spoken !== "en") return byReason(t.has(key) ? key : "refusal-unknown");

  const withoutMove = error.message.replace(LEAD, "").replace(/^it /, "that move ");
  const message = withoutMove.replace(REPEATED_PIECE, "");
  const [cause, suggestions] = message.split(SUGGESTIONS);
  // A message that starts with a move's notation means little to someone who clicked.
  const isPlain = error.is_typed || STARTS_WITH_A_WORD.test(cause) || !t.has(key);
  const said = isPlain ? sentence(inPlayersWords(cause, state, t)) : byReason(key);
  // In a game with keys, a move is rarely typed and its spellings would mean nothing.
  const hasKeys = Object.keys(state.keys).length > 0;
  if (!(error.is_typed && suggestions) || hasKeys) return said;
  return `${said} ${sentence(inPlayersWords(suggestions, state, t))}`;
}

/**
 * A message with its seats and squares by their names.
 * @param {string} message
 * @param {State} state
 * @param {Translator} t
 */
function inPlayersWords(message, state, t) {
  const { view, seat_names } = state;
  const named = message.replace(POSSIBLE_SEAT, (word) => {
    const seat = view.players.find((each) => word === each || word === seat_names[each]);
    return seat ? t.player(seat) : word;
  });
  return named.replace(/\d+\|\d+/g, (coord) => squareText(state, coord));
}

/**
 * With a capital and a full stop. A move or a square at its start keeps its case.
 * @param {string} text
 */
function sentence(text) {
  const capitalised = text.replace(/^[a-z](?=[a-z]*(?:[ ,:']|$))/, (first) => first.toUpperCase());
  return /[.!?]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}

/**
 * What the words for a reason may mention. A refusal need not have a piece or a target.
 * @param {Refusal} error
 * @param {State} state
 * @param {Translator} t
 */
function slotsOf({ message, squares }, state, t) {
  const [origin, target] = [squares.piece?.[0], squares.target?.[0]];
  const item = origin ? state.view.items[origin] : undefined;
  const piece = item ? t.term(item.name) : t("refused-piece");
  return {
    message,
    player: t.player(state.view.turn),
    piece: t.spoken === "en" ? piece.toLowerCase() : piece,
    target: target ? squareText(state, target) : t("refused-square"),
  };
}
