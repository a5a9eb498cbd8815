// The offers of a live game: the one that is open, and the buttons that make one.

/** @import { PlyBoard } from "./board.js" */
/** @import { Translator } from "./strings.js" */
/** @import { Live, State } from "./types.js" */

import { onceButton } from "./buttons.js";
import { h, patch } from "./dom.js";

const KINDS = /** @type {const} */ (["draw", "takeback", "abort"]);

export class Offers {
  /** The open offer. It lies over the top of the move list, so no button moves when one comes. */
  open = h("div", { class: "offer" });
  buttons = h("div", { class: "row offers", hidden: true });
  #board;

  /** @param {PlyBoard} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * @param {State} state
   * @param {Translator} t
   */
  show({ live, view }, t) {
    patch(this.open, live ? this.#openOffer(live, t) : []);
    this.buttons.hidden = !live?.seat || view.players.length === 1;
    const offerButton = (/** @type {(typeof KINDS)[number]} */ kind) =>
      onceButton(`offer ${kind}`, t(`offer-${kind}`), () => this.#board.offer(kind), {
        disabled: !live?.may_offer.includes(kind),
      });
    patch(this.buttons, this.buttons.hidden ? [] : KINDS.map(offerButton));
  }

  /**
   * @param {Live} live
   * @param {Translator} t
   */
  #openOffer(live, t) {
    const [offer] = live.offers;
    const text = offerText(live, t);
    if (!text) return [];
    if (!offer?.awaiting.includes(live.seat ?? "")) return [h("span", {}, text)];
    // The kind is in the id, so that a press that began on one offer cannot end on another.
    return [
      h("span", {}, text),
      onceButton(`accept ${offer.kind}`, t("offer-accept"), () => this.#board.answer(true), {
        class: "main",
      }),
      onceButton(`decline ${offer.kind}`, t("offer-decline"), () => this.#board.answer(false)),
    ];
  }
}

/**
 * What is offered, and to anyone who is not asked, whose answer is due; or who has just declined.
 * @param {Live} live
 * @param {Translator} t
 */
export function offerText({ offers: [offer], seat, declined_by }, t) {
  if (!offer) return declined_by ? t("offer-declined", { player: t.player(declined_by) }) : "";
  const offered = t(`offered-${offer.kind}`, { player: t.player(offer.player) });
  if (offer.awaiting.includes(seat ?? "")) return offered;
  return `${offered} ${t("offer-awaiting", { players: t.players(offer.awaiting) })}`;
}
