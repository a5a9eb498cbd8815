// What a screen reader is told of the cursor and of a pick.

/** @import { Picture } from "./stage-picture.js" */
/** @import { Place } from "./stage-types.js" */
/** @import { Translator } from "./strings.js" */
/** @import { State } from "./types.js" */

import { pieceText, squareText } from "./phrases.js";

/** @typedef {{ state: State, t: Translator, picture: Picture }} Shown */

/**
 * A square with what is on it, or a piece in hand.
 * @param {Place} place
 * @param {Shown} shown
 */
export function placeText({ coord, hand = "" }, shown) {
  const { state, t } = shown;
  if (!coord) return t("spokenHand", { piece: nameInHand(hand, shown) });
  return `${squareText(state, coord)}: ${pieceText(state, coord, t) || t("spokenEmpty")}`;
}

/**
 * What has been picked or put down since an earlier reply, or "".
 * @param {State} before
 * @param {Shown} shown
 */
export function pickText(before, shown) {
  const { state, t } = shown;
  const { clicked, prefix, picked } = state;
  const isSamePosition = state.version === before.version && state.at === before.at;
  if (state.error || !isSamePosition) return "";
  const coord = clicked.at(-1);
  if (coord && String(clicked) !== String(before.clicked)) {
    const piece = picked === coord ? pieceText(state, coord, t) : "";
    return t(piece ? "spokenPick" : "spokenSquare", { piece, square: squareText(state, coord) });
  }
  if (prefix && prefix !== before.prefix) {
    return t("spokenPickFromHand", { piece: nameInHand(prefix, shown) });
  }
  return (before.picked || before.prefix) && !picked && !prefix ? t("spokenPutDown") : "";
}

/**
 * @param {string} hand
 * @param {Shown} shown
 */
function nameInHand(hand, { picture, t }) {
  const name = picture.pieceAt({ hand })?.dataset.hand;
  return name ? t.term(name) : hand.replace("@", "");
}
