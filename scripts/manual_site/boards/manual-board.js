// Starts the live board of a page of the manual. The build puts this file beside the runtime's.

import { PlyBoard } from "./board.js";
import { PublishedBoard } from "./published-board.js";
import { workerFor } from "./published-host.js";

/** @param {PlyBoard} board */
function followSiteTheme(board) {
  const follow = () => {
    const theme = document.body.dataset.mdColorScheme === "slate" ? "dark" : "light";
    if (board.getAttribute("theme") !== theme) board.setAttribute("theme", theme);
  };
  new MutationObserver(follow).observe(document.body, {
    attributeFilter: ["data-md-color-scheme"],
  });
  follow();
}

/**
 * The site turns the page at the keys N and P, which also start moves and square names.
 * @param {PlyBoard} board
 */
function keepKeysFromSite(board) {
  board.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
  });
}

/**
 * @param {string} recipe The game and its options, as JSON.
 * @param {string} seed
 */
async function seededFile(recipe, seed) {
  const source = await fetch(new URL("../boards/seeding.py", import.meta.url));
  const sources = { "seeding.py": await source.text() };
  const python = workerFor("hosts", { sources });
  const file = await python.call("seeding.board_file", JSON.parse(recipe), seed);
  // A file with the same sources is hosted by the same worker, so Python starts only once.
  return { ...file, sources };
}

/**
 * The file of the level that the page's address names, or else of the first.
 * @param {PlyBoard} board
 */
function fileOfLevel({ dataset: { file = "", levels } }) {
  const level = Number(new URLSearchParams(location.search).get("level"));
  const isLater = Number.isInteger(level) && level > 1 && level <= Number(levels);
  return isLater ? file.replace(/\.json$/, `-${level}.json`) : file;
}

/** @param {PlyBoard} board */
function open(board) {
  const [file, { seedable }] = [fileOfLevel(board), board.dataset];
  const seed = new URLSearchParams(location.search).get("seed");
  const published = new PublishedBoard(board);
  if (!(seed && seedable)) return published.open(file);
  // A game is stored under its file's address, so each seed keeps a game of its own.
  return published.open(`${file}?${new URLSearchParams({ seed })}`, () =>
    seededFile(seedable, seed),
  );
}

const board = document.querySelector(".live-board ply-board");
if (board instanceof PlyBoard) {
  followSiteTheme(board);
  keepKeysFromSite(board);
  open(board);
}
