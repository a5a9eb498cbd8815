// The dialog that lists a file's games, a page at a time, and searches them.

/** @import { Translator } from "../strings.js" */
/** @import { InputEvent } from "./fields.js" */
/** @import { Listing, OpenFile, Row } from "./types.js" */

import { button, named, onceButton } from "../buttons.js";
import { openDialog } from "../dialogs.js";
import { h, patch } from "../dom.js";
import { icon } from "../icons.js";
import { goTo } from "./address.js";
import { api } from "./api.js";
import { choice } from "./fields.js";
import { problemText } from "./notices.js";

/** The search of the file that was last listed, which is there again when the list is reopened. */
const latest = { file: "", search: /** @type {Record<string, string>} */ ({}) };

/**
 * @param {Row} row
 * @param {Translator} t
 */
export function playersText({ players, number }, t) {
  return players.join(" – ") || t("page-gameNumber", { number });
}

export class GameList {
  #search = h("div", { class: "search", role: "search" });
  #rows = h("div", { class: "games" });
  #pager = h("div", { class: "pager" });
  #problem = h("p", { class: "error", role: "alert" });
  /** Counts the requests, so that the reply to an earlier one is dropped. */
  #asked = 0;
  #table;
  #file;
  #t;

  /**
   * @param {string} table
   * @param {OpenFile} file
   * @param {Translator} t
   */
  constructor(table, file, t) {
    this.#table = table;
    this.#file = file;
    this.#t = t;
    const key = `${file.name} ${file.count}`;
    if (latest.file !== key) Object.assign(latest, { file: key, search: {} });
  }

  async open() {
    const [file, t] = [this.#file, this.#t];
    await this.#list({ around: file.game.number });
    const parts = [this.#search, this.#rows, h("footer", {}, this.#problem, this.#pager)];
    openDialog(document.body, file.name, parts, t).classList.add("wide", "game-list");
    this.#rows.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  }

  /** @param {{ page: number } | { around: number }} where */
  async #list(where) {
    this.#asked += 1;
    const asked = this.#asked;
    const request = { table: this.#table, search: { ...latest.search }, ...where };
    /** @param {boolean} check Whether the games are replayed, which finds the illegal moves. */
    const show = async (check) => {
      try {
        const listing = await api("private/games", { ...request, check });
        if (asked === this.#asked) this.#show(listing, check);
      } catch (error) {
        this.#problem.textContent = problemText(error, this.#t);
      }
    };
    await show(false);
    if (asked === this.#asked) show(true);
  }

  /**
   * @param {Listing} listing
   * @param {boolean} isChecked
   */
  #show(listing, isChecked) {
    const rows = listing.games.map((row) => this.#row(row));
    patch(this.#rows, rows.length ? rows : [h("p", {}, this.#t("page-noneFound"))]);
    if (isChecked) return;
    this.#rows.scrollTop = 0;
    this.#problem.textContent = fileWarning(this.#file, this.#t);
    if (!this.#search.hasChildNodes()) this.#search.append(...this.#searchFields(listing));
    patch(this.#pager, this.#pagerParts(listing));
  }

  /** @param {Listing} listing */
  #searchFields({ results }) {
    const t = this.#t;
    /** @type {(name: string, value: string) => void} */
    const narrow = (name, value) => {
      latest.search[name] = value;
      this.#list({ page: 0 });
    };
    const fields = ["player", "event", "date"].map((name) =>
      h("input", {
        type: "search",
        name,
        value: latest.search[name],
        placeholder: t(`page-search-${name}`),
        "aria-label": t(`page-search-${name}`),
        autocomplete: "off",
        autofocus: name === "player" && matchMedia("(hover: hover)").matches,
        oninput: (/** @type {InputEvent} */ { target }) => narrow(name, target.value),
      }),
    );
    /** @type {[string, string][]} */
    const items = ["", ...results, "won", "lost"].map((result) => [
      result,
      t(`page-result ${result}`, {}, result),
    ]);
    const menu = choice("result", items, latest.search.result, (value) => narrow("result", value));
    menu.ariaLabel = t("page-search-result");
    return [...fields, menu];
  }

  /** @param {Row} row */
  #row(row) {
    const t = this.#t;
    const bad = row.fault && h("em", { title: row.fault }, t("page-damaged"));
    const cells = [
      h("span", { class: "number" }, row.number),
      h("span", { class: "players" }, bad, playersText(row, t)),
      h("span", { class: "event" }, row.event),
      h("span", { class: "date" }, row.date),
      h("span", { class: "result" }, row.result.replaceAll("1/2", "½")),
    ];
    const isShown = row.number === this.#file.game.number;
    return onceButton(`game ${row.number}`, cells, () => this.#choose(row.number), {
      "aria-current": isShown && "true",
    });
  }

  /** @param {Listing} listing */
  #pagerParts({ games, found, before, page, last_page }) {
    const t = this.#t;
    const [first, last] = [Math.min(before + 1, found), before + games.length];
    const counts = Object.entries({ first, last, found, count: this.#file.count });
    const slots = Object.fromEntries(
      counts.map(([name, n]) => [name, n.toLocaleString(t.language)]),
    );
    /** @type {(sign: "first" | "back" | "forward" | "last", to: number) => HTMLElement} */
    const turn = (sign, to) =>
      button(`page ${sign}`, icon(sign), () => this.#list({ page: to }), {
        ...named(t(`page-page-${sign}`)),
        disabled: to === page,
      });
    return [
      h("span", { role: "status" }, t(found < this.#file.count ? "page-found" : "page-all", slots)),
      turn("first", 0),
      turn("back", Math.max(page - 1, 0)),
      turn("forward", Math.min(page + 1, last_page)),
      turn("last", last_page),
    ];
  }

  /** @param {number} number */
  async #choose(number) {
    try {
      goTo(await api("turn-to", { table: this.#table, number }));
      this.#rows.closest("dialog")?.close();
    } catch (error) {
      this.#problem.textContent = problemText(error, this.#t, "page-badGame");
    }
  }
}

/**
 * What must be said of a file that is not listed whole, or "".
 * @param {OpenFile} file
 * @param {Translator} t
 */
export function fileWarning({ damage, has_more, count }, t) {
  if (damage) return t("page-cutShort", { why: damage });
  return has_more ? t("page-hasMore", { count: count.toLocaleString(t.language) }) : "";
}
