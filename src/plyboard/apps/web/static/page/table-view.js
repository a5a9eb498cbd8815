// A table: its board, and above it the bar with the game's name and what can be done with it.

/** @import { Translator } from "../strings.js" */
/** @import { About, Look, OpenFile, Origin } from "./types.js" */

import { button, named, onceButton } from "../buttons.js";
import { h, patch } from "../dom.js";
import { icon } from "../icons.js";
import { goTo } from "./address.js";
import { api, cardNamed } from "./api.js";
import { Copier } from "./copies.js";
import { openDownloads } from "./downloads.js";
import { openEditor } from "./editor.js";
import { follow, openForm } from "./form.js";
import { fileWarning, GameList, playersText } from "./game-list.js";
import { attempt, notice, say } from "./notices.js";
import { currentLook } from "./preferences.js";
import { connect, newBoard } from "./table-board.js";
import { tool } from "./tools.js";

export class TableView {
  board;
  table;
  #about;
  #onGone;

  /**
   * @param {string} table
   * @param {About} about
   * @param {() => void} onGone Is called if the server turns out to have lost the table.
   */
  constructor(table, about, onGone) {
    this.table = table;
    this.#about = about;
    this.#onGone = onGone;
    this.board = newBoard(table, about);
    // It starts a new table, so that Back still leads to the finished game.
    this.board.reset = () => this.#startAnother({ table, again: true });
    const copier = new Copier(table, about);
    this.board.addEventListener("update", () => {
      if (this.board.state) copier.note(this.board.state);
      this.#offerNextLevel();
    });
  }

  /**
   * Set the board's look, and return what the bar holds.
   * @param {Look} look
   */
  show({ t, theme, sound }) {
    const { board } = this;
    const { file } = this.#about;
    for (const [name, value] of Object.entries({ theme, lang: t.language })) {
      if (board.getAttribute(name) !== value) board.setAttribute(name, value);
    }
    board.toggleAttribute("sound", sound);
    if (!board.send) {
      connect(board, this.table, this.#onGone);
      if (file) tellOfDamage(file, t);
    }
    return [this.#heading(t), file && file.count > 1 && this.#fileTools(file, t), this.#tools(t)];
  }

  /** The name of the game, or the players of a record. */
  title() {
    const { t } = currentLook();
    const { card, file } = this.#about;
    return file?.game.players.length ? playersText(file.game, t) : t.term(card);
  }

  /** @param {Translator} t */
  #heading(t) {
    const { card, variant, options, next_level, file } = this.#about;
    const { event, date } = file?.game ?? {};
    const number = options.level ?? (next_level && next_level - 1);
    const level = typeof number === "number" && t("page-level", { level: number });
    const details = [
      variant && ![card, "standard"].includes(variant) && t.term(variant),
      level,
      event,
      date,
    ];
    const line = details.filter(Boolean).join(" · ");
    return h("h1", {}, h("span", {}, this.title()), line && h("small", {}, line));
  }

  /**
   * @param {OpenFile} file
   * @param {Translator} t
   */
  #fileTools(file, t) {
    const { table } = this;
    const { number } = file.game;
    /** @type {(sign: "back" | "forward", step: number, isAtEnd: boolean) => HTMLElement} */
    const turn = (sign, step, isAtEnd) => {
      const request = { table, number: number + step, step };
      const press = () => attempt(async () => goTo(await api("turn-to", request)), "page-badGame");
      const attributes = { ...named(t(`page-game-${sign}`)), disabled: isAtEnd, class: "turn" };
      return button(`game ${sign}`, icon(sign), press, attributes);
    };
    const [place, count] = [number, file.count].map((each) => each.toLocaleString(t.language));
    // The counter is as wide as at the last game, so that the buttons beside it stay put.
    const counter = h(
      "span",
      { style: `min-width: ${2 * count.length + 2}ch` },
      `${place} / ${count}`,
    );
    const list = () => attempt(() => new GameList(table, file, t).open());
    return h(
      "div",
      { class: "of-file" },
      turn("back", -1, number === 1),
      onceButton("games", [icon("search"), counter], list, { title: t("page-games") }),
      turn("forward", 1, number === file.count),
    );
  }

  /** @param {Translator} t */
  #tools(t) {
    const { game, options, can_set_up } = this.#about;
    const seating = this.#about;
    /** @type {(...given: Parameters<typeof tool>) => HTMLElement} */
    const offer = (id, sign, key, task) =>
      tool(id, sign, t(key), () => attempt(async () => task()));
    return h(
      "div",
      { class: "of-game" },
      offer("download", "download", "page-download", () => openDownloads(this.#origin(), t)),
      can_set_up && offer("set-up", "pencil", "page-setUp", () => this.#setUp()),
      offer("go-on", "play", "page-playFromHere", () => openForm(this.#origin(), seating)),
      offer("new-game", "plus", "page-newGame", () => openForm({ game, options }, seating)),
    );
  }

  async #setUp() {
    const [{ t, theme }, card] = [currentLook(), await cardNamed(this.#about.card)];
    await follow(await openEditor({ t, theme, card, origin: this.#origin() }), this.#about);
  }

  /** @returns {Origin} */
  #origin() {
    return { table: this.table, at: this.board.state?.at ?? null };
  }

  #offerNextLevel() {
    const { game, options, next_level: level } = this.#about;
    const isWon = this.board.state?.status.state === "won";
    const press = () => this.#startAnother({ game, options: { ...options, level } });
    const name = currentLook().t("page-nextLevel");
    const next = onceButton("next-level", name, press, { slot: "ending", class: "main" });
    patch(this.board, [isWon && level !== null && next]);
    // Someone who has played by the keyboard can go on with Enter.
    if (next.isConnected && this.board.matches(":focus-within"))
      next.focus({ preventScroll: true });
  }

  /** @param {object} what The game, which gets this table's seats and clock. */
  #startAnother(what) {
    const { computers, seconds, clock } = this.#about;
    const request = { ...what, players: computers ?? {}, seconds, clock };
    return attempt(async () => goTo(await api("new", request)));
  }
}

/**
 * Say what is wrong with the game on the board, or on opening with its file.
 * @param {OpenFile} file
 * @param {Translator} t
 */
function tellOfDamage(file, t) {
  const { fault, number } = file.game;
  const ofFile = number === 1 ? fileWarning(file, t) : "";
  const text = fault ? t("page-partlyBad", { why: fault }) : ofFile;
  if (text) say(`${notice.textContent} ${text}`.trim());
}
