// The page of `plyboard serve`: the gallery, or the table that the address names after its #.

import "../board.js";
import { h, menu, prefers } from "../dom.js";
import { translator } from "../strings.js";
import { CONTROLS } from "../style-controls.js";
import { api } from "./api.js";
import { askForGame } from "./setup.js";

const POLL = 1000; // The milliseconds between looks at whether another tab has moved.

const settings = {
  theme: prefers("color-scheme: dark") ? "dark" : "light",
  lang: navigator.language.startsWith("ja") ? "ja" : "en",
  sound: false,
  ...JSON.parse(localStorage.getItem("plyboard")),
};
const [header, main, problem] = ["header", "main", "#error"].map((name) =>
  document.querySelector(name),
);
let t, cards, board;

const gallery = () => (cards ??= api("gallery").then((reply) => reply.games));
const cardOf = async (name) => (await gallery()).find((card) => card.name === name);

/** A handler whose failure is shown on the page. */
const guarded = (task) => async (event) => {
  problem.textContent = "";
  try {
    await task(event);
  } catch (error) {
    problem.textContent = error instanceof TypeError ? t("offline") : error.message;
  }
};

function change(name, value) {
  settings[name] = value;
  localStorage.setItem("plyboard", JSON.stringify(settings));
  show();
}

function showHeader() {
  const open = guarded(async ({ target }) => {
    const [file] = target.files;
    location.hash = (
      await api(`open?${encodeURIComponent(file.name)}`, file).finally(() => (target.value = ""))
    ).table;
  });
  const picker = h("input", { type: "file", hidden: true, onchange: open });
  const focused = header.contains(document.activeElement) && document.activeElement.dataset.id;
  const otherTheme = settings.theme === "dark" ? "light" : "dark";
  header.replaceChildren(
    h(
      "a",
      { href: "#" },
      h("img", { src: "icon.svg", width: 28, height: 28, alt: "" }),
      "plyboard",
    ),
    picker,
    h("button", { onclick: () => picker.click() }, t("open")),
    h(
      "button",
      {
        "data-id": "sound",
        "aria-pressed": String(settings.sound),
        "aria-label": t("sound"),
        title: t("sound"),
        onclick: () => change("sound", !settings.sound),
      },
      "♪",
    ),
    h(
      "button",
      {
        "data-id": "theme",
        "aria-label": t("theme"),
        title: t("theme"),
        onclick: () => change("theme", otherTheme),
      },
      "◐",
    ),
    menu(
      {
        "data-id": "lang",
        "aria-label": t("language"),
        onchange: ({ target }) => change("lang", target.value),
      },
      [
        ["en", "EN"],
        ["ja", "日本語"],
      ],
      settings.lang,
    ),
  );
  if (focused) header.querySelector(`[data-id="${focused}"]`).focus();
}

async function galleryView() {
  const cardView = (card) => {
    const picture = h("span", { class: "picture", "aria-hidden": "true" });
    picture.innerHTML = card.pictures[settings.theme]; // Drawn by the server, which escapes all text.
    const kinds = card.variants.length ? card.variants : Object.keys(card.presets);
    return h(
      "button",
      { class: "card", "data-game": card.name, onclick: guarded(() => askForGame(card, t)) },
      picture,
      h("b", {}, t(card.name)),
      h("small", {}, t(`about-${card.name}`, {}, kinds.join(", ") || "\u00a0")),
    );
  };
  return [
    h("div", { class: "bar" }, h("h1", {}, t("tagline"))),
    h("div", { class: "gallery" }, (await gallery()).map(cardView)),
  ];
}

async function download(table, format) {
  const { name, text } = await api("export", { table, format, at: board.state.at });
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A table's board, with the settings that this tab last had for its game. */
function newBoard(table, about) {
  const { look = {}, confirm, flipped } = JSON.parse(sessionStorage.getItem(about.game)) ?? {};
  const made = h("ply-board", {
    "data-table": table,
    poll: POLL,
    confirm,
    flipped: flipped === table,
  });
  made.look = look;
  made.addEventListener("update", () =>
    sessionStorage.setItem(
      about.game,
      JSON.stringify({
        look: made.look,
        confirm: made.hasAttribute("confirm"),
        flipped: made.hasAttribute("flipped") && table,
      }),
    ),
  );
  made.reset = guarded(async () => {
    // At a new table, so that Back still leads to the finished game.
    location.hash = (
      await api("new", { table, again: true, players: about.computers, seconds: about.seconds })
    ).table;
  });
  return made;
}

async function tableView(table) {
  const about = await api("about", { table });
  const isNew = board?.dataset.table !== table;
  if (isNew) board = newBoard(table, about);
  board.setAttribute("theme", settings.theme);
  board.setAttribute("lang", settings.lang);
  board.toggleAttribute("sound", settings.sound);
  if (isNew) board.send = (message) => api("board", { ...message, table });
  const turnTo = guarded(async ({ target }) => {
    location.hash = (await api("turn-to", { table, number: Number(target.value) })).table;
  });
  const goOn = async () =>
    askForGame(await cardOf(about.card), t, about, { table, at: board.state.at });
  const fileButton = (format) =>
    h(
      "button",
      {
        "data-id": `download ${format}`,
        title: t("download"),
        onclick: guarded(() => download(table, format)),
      },
      `↓ ${format === "json" ? t("save") : format.toUpperCase()}`,
    );
  return [
    h(
      "div",
      { class: "bar" },
      h(
        "h1",
        {},
        t(about.card),
        about.variant && about.variant !== about.card && h("small", {}, ` · ${t(about.variant)}`),
      ),
      about.titles.length > 1 &&
        menu(
          { "aria-label": t("gameOfFile"), onchange: turnTo },
          about.titles.map((title, place) => [place + 1, title]),
          about.number,
        ),
      about.formats.map(fileButton),
      h("button", { "data-id": "go-on", onclick: guarded(goOn) }, t("playFromHere")),
      h(
        "button",
        { onclick: guarded(async () => askForGame(await cardOf(about.card), t, about)) },
        t("newGame"),
      ),
    ),
    board,
  ];
}

const show = guarded(async () => {
  const { hash } = location;
  t = translator({ language: settings.lang });
  document.documentElement.lang = settings.lang;
  document.documentElement.style.colorScheme = settings.theme;
  showHeader();
  const view = await (hash.length > 1 ? tableView(hash.slice(1)) : galleryView());
  if (hash === location.hash) main.replaceChildren(...view);
});

document.head.prepend(h("style", {}, CONTROLS));
addEventListener("hashchange", show);
addEventListener("focus", () => board?.isConnected && board.refresh()); // Another tab may have moved.
show();
