// The address of the page, which names a table after its #, or none for the gallery.

/** @import { NewTable } from "./types.js" */

import { clearNotice, say } from "./notices.js";
import { currentLook } from "./preferences.js";

/**
 * The bad games that were skipped on the way to the next address.
 * @type {NewTable["skipped"]}
 */
let skipped;

export function tableInAddress() {
  return location.hash.slice(1);
}

/**
 * Go to a table that the server has just started. Back leads to the one before.
 * @param {NewTable} reply
 */
export function goTo(reply) {
  skipped = reply.skipped;
  location.hash = reply.table;
}

/**
 * At each new address, take away what was said of the last one, and show the page anew.
 * @param {() => unknown} show
 */
export function followAddress(show) {
  addEventListener("hashchange", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    clearNotice();
    if (skipped) say(currentLook().t("page-skipped", { count: skipped.count, why: skipped.fault }));
    skipped = undefined;
    show();
  });
}
