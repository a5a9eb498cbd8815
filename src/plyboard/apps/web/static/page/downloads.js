// The dialog that offers a game in each format that can hold it, and its whole file.

/** @import { Translator } from "../strings.js" */
/** @import { About, Origin } from "./types.js" */

import { onceButton } from "../buttons.js";
import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { api } from "./api.js";
import { attempt } from "./notices.js";

/** For how many milliseconds the browser may still be saving a file. */
const SAVING_TIME = 60_000;

/**
 * The formats are asked for now, since a move may have been made that one of them cannot hold.
 * @param {Origin} origin
 * @param {Translator} t
 */
export async function openDownloads(origin, t) {
  /** @type {About} */
  const { formats, fullest_format: fullest, file } = await api("about", origin);
  /** @type {(id: string, name: string, note: string, request: object) => HTMLElement} */
  const offer = (id, name, note, request) =>
    onceButton(`download ${id}`, [h("b", {}, name), h("small", {}, note)], () => {
      dialog.close();
      attempt(async () => save(await api("export", { ...origin, ...request })));
    });
  const fullestFirst = formats.toSorted((a, b) => Number(b === fullest) - Number(a === fullest));
  const offers = fullestFirst.map((format) => {
    const name = t(`page-format-${format}`, {}, format.toUpperCase());
    return offer(format, name, t(noteKey(format, fullest)), { format });
  });
  if (file?.whole_format) {
    const note = t("page-aboutWhole", { count: file.count.toLocaleString(t.language) });
    offers.push(offer("whole", t("page-whole"), note, { whole: true }));
  }
  const list = h("div", { class: "downloads" }, offers);
  const dialog = openDialog(document.body, t("page-download"), [list], t);
  offers[0]?.focus();
}

/**
 * A record is whole only in its own format. A game in play has the save as its fullest.
 * @param {string} format
 * @param {string} fullest
 */
function noteKey(format, fullest) {
  const isOfRecord = fullest !== "json";
  if (isOfRecord) return format === fullest ? "page-aboutAll" : "page-aboutLine";
  return format === "json" ? "page-aboutSave" : "page-aboutRecord";
}

/** @param {{ name: string, text: string }} file */
function save({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}
