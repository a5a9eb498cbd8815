// The offers of a live game: the one that is open, and the buttons that make one.

import { h } from "./dom.js";

const KINDS = ["draw", "takeback", "abort"];

/** What is offered, and to anyone who is not asked, whose answer is due; or who has just declined. */
export function offerText({ offers: [offer], seat, declined_by }, t) {
  if (!offer) return declined_by ? t("declined", { player: t.player(declined_by) }) : "";
  const offered = t(`offered-${offer.kind}`, { player: t.player(offer.player) });
  if (offer.awaiting.includes(seat)) return offered;
  const players = new Intl.ListFormat(t("locale")).format(offer.awaiting.map(t.player));
  return `${offered} ${t("awaiting", { players })}`;
}

/** The open offer. Its row is there without one too, so that no button moves when one comes. */
export function openOffer(board, live, t, button) {
  const [offer] = live.offers;
  const text = offerText(live, t);
  if (!text) return h("div", { class: "offer" });
  // The kind is in the id, so that a press that began on one offer cannot end on another.
  const answers = offer?.awaiting.includes(live.seat) && [
    button(`accept ${offer.kind}`, t("accept"), () => board.answer(true), { class: "main" }),
    button(`decline ${offer.kind}`, t("decline"), () => board.answer(false)),
  ];
  return h("div", { class: "offer" }, h("span", {}, text), answers);
}

export function offerButtons(board, { live, view }, t, button) {
  if (live.seat === null || view.players.length === 1) return null;
  const offer = (kind) =>
    button(`offer ${kind}`, t(`offer-${kind}`), () => board.offer(kind), { disabled: !live.may_offer.includes(kind) });
  return h("div", { class: "row", "data-id": "offers" }, KINDS.map(offer));
}
