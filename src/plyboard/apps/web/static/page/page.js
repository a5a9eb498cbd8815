// The page of `plyboard serve`: the gallery, or the table that the address names.

import { h, patch } from "../dom.js";
import { CONTROLS } from "../style-controls.js";
import { GUIDE } from "../style-guide.js";
import { followAddress, tableInAddress } from "./address.js";
import { api, isGone, whatIsOnOffer } from "./api.js";
import { goneNotice } from "./copies.js";
import { dropStraySecondClicks } from "./double-clicks.js";
import { takeDroppedFiles } from "./files.js";
import { galleryParts } from "./gallery.js";
import { headerParts } from "./header.js";
import { notice, problemText, say } from "./notices.js";
import { currentLook } from "./preferences.js";
import { TableView } from "./table-view.js";

const header = h("header", { class: "top" });
const main = h("main");
/** It outlasts a table, so that its buttons keep the focus from one game of a file to the next. */
const bar = h("div", { class: "bar" });

/** @type {TableView | null} */
let inView = null;

async function show() {
  const look = currentLook();
  document.documentElement.lang = look.t.language;
  document.documentElement.style.colorScheme = look.theme;
  patch(header, headerParts(look, show));
  try {
    await showAddressed(tableInAddress());
  } catch (error) {
    say(problemText(error, look.t));
  }
}

/** @param {string} table */
async function showAddressed(table) {
  const view = inView?.table === table ? inView : await viewOf(table);
  const cards = view ? [] : (await whatIsOnOffer()).games;
  if (table !== tableInAddress()) return; // The address has changed meanwhile.
  const look = currentLook();
  if (view) {
    patch(bar, view.show(look));
    if (!bar.isConnected) main.replaceChildren(bar, view.board);
    else if (view !== inView) bar.nextElementSibling?.replaceWith(view.board);
  } else {
    main.replaceChildren(...(table ? [goneNotice(table, look)] : []), ...galleryParts(cards, look));
  }
  inView = view;
  document.title = view ? `${view.title()} · plyboard` : "plyboard";
}

/**
 * The view of a table, or null if the server has no such table.
 * @param {string} table
 */
async function viewOf(table) {
  if (!table) return null;
  const leave = () => {
    if (inView?.table !== table) return;
    inView = null;
    show();
  };
  try {
    return new TableView(table, await api("about", { table }), leave);
  } catch (error) {
    if (isGone(error)) return null;
    // The board of the address before must not pass for this one's.
    main.replaceChildren();
    inView = null;
    throw error;
  }
}

document.head.prepend(h("style", {}, CONTROLS, GUIDE));
document.body.append(header, main, notice);
takeDroppedFiles();
dropStraySecondClicks();
followAddress(show);
addEventListener("focus", () => inView?.board.refresh()); // Another tab may have moved.
show();
