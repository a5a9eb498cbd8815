// The address of the page, which names a table after its #, or none for the gallery.

/** @import { NewTable } from "./types.js" */

import { say } from "./notices.js";
import { currentLook } from "./preferences.js";

export function tableInAddress() {
  return location.hash.slice(1);
}

/**
 * Go to a table that the server has just started. Back leads to the one before.
 * @param {NewTable} reply
 */
export function goTo({ table, skipped }) {
  if (skipped) say(currentLook().t("page-skipped", { count: skipped.count, why: skipped.fault }));
  location.hash = table;
}
