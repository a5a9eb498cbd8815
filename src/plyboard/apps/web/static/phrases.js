// Sentences about a game, made from a host's state.

/** @import { Translator } from "./strings.js" */
/** @import { State, Status } from "./types.js" */
/** @import { Label } from "./wording-types.js" */

/**
 * One line on how the game stands.
 * @param {State} state
 * @param {Translator} t
 */
export function statusText(state, t) {
  const { view, round_end, live } = state;
  const status = round_end ?? state.status;
  if (status.is_over) return endingText(status, t, Boolean(round_end));
  if (live?.is_waiting) return t("waiting");
  const thinking = state.computer_is_due && state.is_present;
  if (status.state === "scoring" && !thinking) return `${t.player(view.turn)}: ${t("scoring")}`;
  if (live ? state.can_move : view.players.length === 1 && !thinking) return t("yourMove");
  return t(thinking ? "thinking" : "toPlay", { player: t.player(view.turn) });
}

/**
 * How a game ended, or one game of a match.
 * @param {Status} status
 * @param {Translator} t
 * @param {boolean} [isRound]
 */
export function endingText({ state, winners, reason }, t, isRound = false) {
  const why = reason && reason !== state ? ` · ${t.term(reason)}` : "";
  if (!winners.length) return t(state) + why;
  return t(isRound ? "wonGame" : "won", { player: t.players(winners) }) + why;
}

/**
 * The line under the status: a refusal, a hint, or a word on what is in view.
 * @param {State} state
 * @param {Translator} t
 */
export function noticeText(state, t) {
  if (state.error) return state.error.message;
  if (state.hint) return t("hintIs", { move: labelText(state.hint, t) });
  if (state.is_live && !state.is_present) return t("past");
  return state.last_round ? endingText(state.last_round, t, true) : "";
}

/**
 * The last ply, for a screen reader.
 * @param {State} state
 * @param {Translator} t
 */
export function playedText({ view: { last_ply: ply } }, t) {
  return ply?.player ? t("played", { player: t.player(ply.player), move: ply.text }) : "";
}

/**
 * A move or an action as players read it.
 * @param {Label} label
 * @param {Translator} t
 */
export function labelText({ text }, t) {
  return /^[a-z]{3,}(-[a-z]+)*$/.test(text) ? t.term(text) : text;
}

/**
 * The name of the piece on a square, with its owner, or "" if there is none.
 * @param {State} state
 * @param {string} coord
 * @param {Translator} t
 */
export function pieceText({ view }, coord, t) {
  const item = view.items[coord];
  return item
    ? [item.owner && t.player(item.owner), t.term(item.name)].filter(Boolean).join(" ")
    : "";
}

/**
 * @param {State} state
 * @param {string} coord
 */
export function squareText({ squares }, coord) {
  return (squares[coord] ?? coord).replace("|", ", ");
}

/**
 * Put the words within a host's picture into the page's language.
 * @param {Element} picture
 * @param {Translator} t
 */
export function translatePicture(picture, t) {
  for (const text of picture.querySelectorAll("[data-word]")) {
    text.textContent = t.term(text.getAttribute("data-word") ?? "");
  }
}

/**
 * Why a request has failed. `fetch` rejects with a TypeError when nothing answers.
 * @param {unknown} error
 * @param {Translator} t
 */
export function failureText(error, t) {
  if (error instanceof TypeError) return t("offline");
  return error instanceof Error ? error.message : String(error);
}
