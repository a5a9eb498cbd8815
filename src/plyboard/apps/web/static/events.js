// The events that the element sends to its page, worked out from two states.

/** @import { Present, State } from "./types.js" */

/** @typedef {[name: string, detail: unknown]} BoardEvent */

/**
 * Whether a reply brings new plies, as opposed to another view of the same ones.
 * @param {State} state
 * @param {State | null} before
 * @returns {before is State}
 */
export function hasAdvanced(state, before) {
  return (
    before !== null && state.version !== before.version && state.view.plies > before.view.plies
  );
}

/**
 * @param {State} state
 * @param {State | null} before
 * @returns {BoardEvent[]}
 */
export function eventsOf(state, before) {
  /** @type {BoardEvent[]} */
  const events = [["update", state]];
  const isSameVersion = state.version === before?.version;
  if (state.error) events.push(["refusal", state.error]);
  // The game goes on while someone looks at an earlier position, and the page is told of it.
  if (state.is_live && before && !isSameVersion) {
    events.push(...eventsOfChange(state.present ?? state, before.present ?? before));
  }
  const hasAskedAlready = isSameVersion && before !== null && needsDice(before);
  if (needsDice(state) && !hasAskedAlready) events.push(["need-dice", state.view.state]);
  return events;
}

/**
 * @param {Present} now
 * @param {Present} before
 * @returns {BoardEvent[]}
 */
function eventsOfChange({ view, cue, rolled, round_end, last_round }, before) {
  if (view.status.state === "aborted") return [["end", view.status]];
  const newPlies = view.plies - before.view.plies;
  if (newPlies <= 0) return [];
  const roundEnd = round_end ?? last_round;
  // A roll that a page has supplied comes with no move.
  const hasMoved = before.view.turn !== "chance" || newPlies > 1;
  /** @type {BoardEvent[]} */
  const events = [];
  if (hasMoved) events.push(["move", view.last_ply]);
  if (hasMoved && cue === "cube") events.push(["cube", view.last_ply]);
  if (rolled) events.push(["roll", view.state]);
  if (view.turn !== before.view.turn) events.push(["turn", view.turn]);
  if (roundEnd) events.push(["game-end", roundEnd]);
  if (view.status.is_over) events.push(["end", view.status]);
  return events;
}

/** @param {State} state */
function needsDice(state) {
  return state.is_live && state.can_move && state.view.turn === "chance";
}
