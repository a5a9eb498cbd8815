// The form that creates a game.

import { call, complain, find, sitDown, title } from "./shared.js";

/** @typedef {{ players: string[], setups: Record<string, object> }} Offered A game of the site's. */

/** @param {string} name */
function menu(name) {
  return find(`select[name=${name}]`, HTMLSelectElement);
}

/**
 * @param {string} name
 * @param {string[]} values
 */
function fillMenu(name, values) {
  menu(name).replaceChildren(...values.map((value) => new Option(title(value), value)));
}

/** @param {Offered} game */
function showChoices({ players, setups }) {
  fillMenu("setup", ["usual", ...Object.keys(setups)]);
  fillMenu("seat", players);
}

/** @param {Offered} game */
async function create({ players, setups }) {
  const seat = menu("seat").value;
  const level = menu("level").value;
  const computerSeats = level ? players.filter((player) => player !== seat) : [];
  const { id } = await call("/games", {
    game: menu("game").value,
    options: setups[menu("setup").value],
    clock: menu("clock").value,
    computers: Object.fromEntries(computerSeats.map((player) => [player, level])),
  });
  await sitDown(id, seat);
}

export async function showForm() {
  /** @type {Record<string, Offered>} */
  const games = await call("/games");
  const chosenGame = () => games[menu("game").value];
  fillMenu("game", Object.keys(games));
  showChoices(chosenGame());
  menu("game").addEventListener("change", () => showChoices(chosenGame()));

  const form = find("#create", HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    create(chosenGame()).catch(complain);
  });
  form.hidden = false;
}
