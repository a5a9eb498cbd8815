// The copy of its latest game that a tab keeps, to go on from once the server has lost the table.

/** @import { State } from "../types.js" */
/** @import { About, Look, NewTable } from "./types.js" */

import { onceButton } from "../buttons.js";
import { h } from "../dom.js";
import { goTo } from "./address.js";
import { api } from "./api.js";
import { upload } from "./files.js";
import { attempt } from "./notices.js";
import { keep, recall } from "./storage.js";

const KEY = "copy";

/**
 * @typedef {object} Copy
 * @property {string} table
 * @property {{ name: string, text: string }} file
 * @property {object | null} seating What starts the game anew, unless it is over or a record.
 */

export class Copier {
  /** @type {number | undefined} */
  #version;
  /** @type {State | null} The latest state, while it waits to be copied. */
  #due = null;
  #isCopying = false;
  #table;
  #about;

  /**
   * @param {string} table
   * @param {About} about
   */
  constructor(table, about) {
    this.#table = table;
    this.#about = about;
  }

  /**
   * Copy the game if it has changed. Moves that come during a copy share the next one.
   * @param {State} state
   */
  async note(state) {
    if (state.version === this.#version) return;
    this.#version = state.version;
    this.#due = state;
    if (this.#isCopying) return;
    this.#isCopying = true;
    while (this.#due) {
      const { status } = this.#due;
      this.#due = null;
      // The board itself tells of a server that fails, and the earlier copy stays.
      await this.#copy(status.is_over).catch(() => undefined);
    }
    this.#isCopying = false;
  }

  /** @param {boolean} isOver */
  async #copy(isOver) {
    const { computers: players, seconds, clock, options, fullest_format: format } = this.#about;
    const file = await api("export", { table: this.#table, format });
    const seating = players && !isOver ? { players, seconds, clock, options } : null;
    keep("sessionStorage", KEY, { table: this.#table, file, seating });
  }
}

/**
 * What the page says above the gallery, at the address of a table that the server does not have.
 * @param {string} table
 * @param {Look} look
 */
export function goneNotice(table, { t }) {
  /** @type {Copy | null} */
  const copy = recall("sessionStorage", KEY);
  const goOn = copy?.table === table && (() => attempt(async () => goTo(await restore(copy))));
  return h(
    "section",
    { class: "gone" },
    h("div", {}, h("h2", {}, t("page-gone")), h("p", {}, t(goOn ? "page-hasCopy" : "page-noCopy"))),
    goOn && onceButton("restore", t("page-restore"), goOn, { class: "main" }),
  );
}

/**
 * @param {Copy} copy
 * @returns {Promise<NewTable>}
 */
async function restore({ file, seating }) {
  const opened = await upload(new Blob([file.text]), file.name);
  return seating ? api("new", { ...opened, ...seating }) : opened;
}
