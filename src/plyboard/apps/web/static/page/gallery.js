// A card for every game.

/** @import { Card, Look } from "./types.js" */

import { onceButton } from "../buttons.js";
import { h, picture } from "../dom.js";
import { translatePicture } from "../phrases.js";
import { openForm } from "./form.js";
import { attempt } from "./notices.js";

/**
 * @param {Card[]} cards
 * @param {Look} look
 */
export function galleryParts(cards, look) {
  const views = cards.map((card) => (card.fault ? brokenCard(card, look) : cardView(card, look)));
  return [
    h("div", { class: "bar" }, h("h1", {}, look.t("page-pick"))),
    h("div", { class: "gallery" }, views),
  ];
}

/**
 * @param {Card} card
 * @param {Look} look
 */
function cardView(card, { t, theme }) {
  const kinds = card.variants.length ? card.variants : Object.keys(card.presets);
  const line = t(`page-about-${card.name}`, {}, kinds.map(t.term).join(", "));
  const drawing = picture(card.pictures[theme]);
  translatePicture(drawing, t);
  const face = [drawing, h("b", {}, t.term(card.name)), h("small", {}, line)];
  const start = () => attempt(() => openForm({ game: card.game, options: usualOptions(card) }));
  return onceButton(`card ${card.name}`, face, start, { class: "card", "data-game": card.name });
}

/** @param {Card} card */
function usualOptions({ variants: [variant], presets }) {
  return variant ? { variant } : (Object.values(presets)[0] ?? {});
}

/**
 * @param {Card} card
 * @param {Look} look
 */
function brokenCard(card, { t }) {
  return h(
    "div",
    { class: "card broken", "data-game": card.name },
    h("b", {}, t.term(card.name)),
    h("p", { class: "error" }, t("page-crashed", { why: card.fault ?? "" })),
  );
}
