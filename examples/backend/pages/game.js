// The page of one game, which keeps its board in step with the server.

import { call, complain, find, showProblem, sitDown, title, tokenFor } from "./shared.js";

/**
 * What this page uses of `<ply-board>`.
 * @typedef {HTMLElement & {
 *   send: (message: object) => Promise<object>,
 *   names: Record<string, string>,
 *   state: { view: { status: { is_over: boolean } }, live: { revision: number } } | null,
 *   refresh: () => Promise<void>,
 * }} Board
 */

/** The milliseconds between two attempts to reach the server. */
const RETRY = 1000;

export class GamePage {
  #board = /** @type {Board} */ (find("ply-board", HTMLElement));
  #id;
  #token;

  /**
   * @param {string} id
   * @param {string | null} seat Without one, or without its token, the page watches.
   */
  constructor(id, seat) {
    this.#id = id;
    this.#token = tokenFor(id, seat);
  }

  async show() {
    const board = this.#board;
    await this.#showSeats();
    this.#showLinks();
    board.send = (message) => call(`/games/${this.#id}/board`, message, this.#token);
    board.hidden = false;
    addEventListener("online", () => board.refresh()); // This clears a failed request's notice.
    await this.#follow();
  }

  #showLinks() {
    const invitation = find("#invite input", HTMLInputElement);
    invitation.value = `${location.origin}/play/${this.#id}`;
    invitation.addEventListener("focus", () => invitation.select());
    find("#invite", HTMLElement).hidden = false;

    const record = find("#record", HTMLAnchorElement);
    record.href = `/games/${this.#id}/record`;
    this.#board.addEventListener("update", () => {
      record.hidden = !this.#board.state?.view.status.is_over;
    });
  }

  /** Name the computers, and offer a spectator the seats that are free or are this browser's. */
  async #showSeats() {
    /** @type {[seat: string, occupant: string | null][]} */
    const seats = Object.entries(await call(`/games/${this.#id}/seats`));
    const computers = seats.filter(([, occupant]) => occupant && occupant !== "human");
    this.#board.names = Object.fromEntries(
      computers.map(([seat, level]) => [seat, `${title(seat)} (${level} computer)`]),
    );
    const open = seats.filter(([seat, occupant]) => !occupant || tokenFor(this.#id, seat));
    const buttons = open.map(([seat, occupant]) => this.#seatButton(seat, Boolean(occupant)));
    find("#seats", HTMLElement).replaceChildren(...(this.#token ? [] : buttons));
  }

  /**
   * @param {string} seat
   * @param {boolean} isOurs
   */
  #seatButton(seat, isOurs) {
    const button = document.createElement("button");
    button.textContent = `${isOurs ? "Return to" : "Play"} ${title(seat)}`;
    button.addEventListener("click", () => sitDown(this.#id, seat).catch(complain));
    return button;
  }

  async #follow() {
    while (true) {
      try {
        await this.#showSeats();
        await this.#catchUpTo(0);
        showProblem("");
        while (true) await this.#showNextEvents();
      } catch {
        showProblem("The connection is lost. Trying again…");
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
  }

  /** Wait for the events after the revision that the board shows, so that none can be missed. */
  async #showNextEvents() {
    /** @type {{ type: string, revision: number }[]} */
    const events = await call(`/games/${this.#id}/events?after=${this.#revision()}`);
    if (events.some(({ type }) => type === "start")) await this.#showSeats();
    const latest = events.at(-1)?.revision ?? 0;
    if (latest > this.#revision()) await this.#catchUpTo(latest);
  }

  /** @param {number} revision */
  async #catchUpTo(revision) {
    await this.#board.refresh();
    if (this.#revision() < revision) throw new Error("The board has not caught up.");
  }

  #revision() {
    return this.#board.state?.live.revision ?? -1;
  }
}
