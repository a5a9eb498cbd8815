// Opening a file, whether it is chosen or dropped on the page.

import { goTo } from "./address.js";
import { api, whatIsOnOffer } from "./api.js";
import { attempt, say } from "./notices.js";
import { currentLook } from "./preferences.js";

const MEGABYTE = 1_000_000;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function upload(content, name) {
  return api(`open?${encodeURIComponent(name)}`, content);
}

/** @param {File} file */
export function openFile(file) {
  const { t } = currentLook();
  return attempt(async () => {
    // A browser drops the reply to an upload that the server cuts short, so the page checks first.
    const { max_file_size: most } = await whatIsOnOffer();
    if (file.size > most) throw new Error(t("page-tooLarge", { most: most / MEGABYTE }));
    if (file.size > MEGABYTE) say(t("page-opening", { name: file.name }), { isError: false });
    goTo(await upload(file, file.name));
  }, "page-cannotOpen");
}

/** Let a file be dropped anywhere. While one is over the page, the body says so. */
export function takeDroppedFiles() {
  const { dataset } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.dropping = currentLook().t("page-drop");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.dropping;
  });
  addEventListener("drop", (event) => {
    delete dataset.dropping;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
}
