// What stands beside the board: seats, buttons, the move list and settings, from a host's state.

import { h, menu } from "./dom.js";
import { offerButtons, openOffer } from "./offers.js";

const LARGE_BOARD = 14;
const GIVING_UP = ["resign", "concede"];

/** One line on how the game stands. */
export function statusText({ view, round_end, computer_is_due, is_live, at, moves, live, can_move }, t) {
  const status = round_end ?? view.status;
  if (status.is_over) return endingText(status, t, Boolean(round_end));
  if (live?.is_waiting) return t("waiting");
  const thinking = is_live && computer_is_due && at === moves.length;
  if (status.state === "scoring" && !thinking) return `${t.player(view.turn)}: ${t("scoring")}`;
  if (live ? can_move : view.players.length === 1 && !thinking) return t("yourMove");
  return t(thinking ? "thinking" : "toPlay", { player: t.player(view.turn) });
}

/** How a game ended, or one game of a match. */
export function endingText({ state, winners, reason }, t, isRound) {
  const why = reason && reason !== state ? ` · ${t(reason)}` : "";
  if (!winners.length) return t(state) + why;
  return t(isRound ? "wonGame" : "won", { player: winners.map(t.player).join(t("and")) }) + why;
}

/** A move or an action as players read it. One that is made of words is translated. */
export function moveLabel(text, t) {
  if (text === "-") return t("pass");
  return /^[a-z]{3,}(-[a-z]+)*$/.test(text) ? t(text) : text;
}

/** The text of an action in the history, such as "toggle-dead A9", as players read it. */
export function actionLabel(text, t) {
  const [name, ...args] = text.split(" ");
  return text === "resign timeout" ? t("timeout") : [t(name), ...args].join(" ");
}

/** The panel's rows. `board` is the element, whose methods the buttons call. */
export function panel(board, state, t) {
  const button = (id, label, onclick, more = {}) => h("button", { "data-id": id, onclick, ...more }, label);
  const history = [moveList(board, state, t), stepper(board, state, t, button)];
  const ofVaryingHeight = [actions(board, state, t, button), settings(board, state, t)];
  if (state.live) {
    const offer = openOffer(board, state.live, t, button);
    const ownOffers = offerButtons(board, state, t, button);
    return [seats(state, t), choices(board, state, t, button), offer, ...history, ownOffers, ...ofVaryingHeight];
  }
  const top = state.is_live
    ? [choices(board, state, t, button), tools(board, state, t, button)]
    : [remarks(state), branches(board, state, t, button)];
  return [...top, seats(state, t), ...history, ...ofVaryingHeight];
}

function seats({ view, round_end, computers, is_live, live }, t) {
  const occupant = (who) => {
    if (live) return who === live.seat && t("yourSeat");
    return is_live && (computers[who]?.includes(":") ? computers[who] : t(computers[who] ?? "you"));
  };
  const seat = (who, number) =>
    h("div", { class: `seat ${who === (live ?? view).turn && !view.status.is_over && !round_end ? "turn" : ""}` },
      h("b", {}, t.player(who)),
      h("span", {}, occupant(who)),
      h("b", {}, view.status.scores[number]),
      live?.clocks[who] && h("time", { class: "clock", role: "timer", "data-clock": who }));
  return h("div", { class: `seats ${live ? "live" : ""}` }, view.players.map(seat));
}

const isMidMove = ({ clicked, prefix }) => clicked.length > 0 || prefix !== "";

function choices(board, state, t, button) {
  const alone = state.clicked.length && state.choices.length === 1;
  const buttons = state.choices.map((choice) =>
    button(`move ${choice.move}`, alone ? `${t("done")}: ${choice.text}` : moveLabel(choice.text, t),
      () => board.play(choice.move), { class: "main" }));
  // These appear where the last move's button was, so the second half of a double click is not for them.
  const goOn = (id, method) => button(id, t(id), ({ detail }) => detail < 2 && board[method](), { class: "main" });
  if (state.round_end) buttons.push(goOn("nextGame", "nextGame"));
  if (state.view.status.is_over && !state.live) buttons.push(goOn("again", "reset"));
  if (state.live && isMidMove(state)) buttons.push(button("undo", t("undo"), () => board.undo()));
  const keepsItsPlace = Boolean(state.live?.seat);
  return (buttons.length > 0 || keepsItsPlace) && h("div", { class: "row choices", "data-id": "choices" }, buttons);
}

function tools(board, state, t, button) {
  return h("div", { class: "row", "data-id": "tools" },
    button("undo", t("undo"), () => board.undo(), { disabled: !state.can_undo && !isMidMove(state) }),
    button("redo", t("redo"), () => board.redo(), { disabled: !state.can_redo }),
    button("hint", t("hint"), () => board.hint(), { disabled: !state.can_move }));
}

function actions(board, state, t, button) {
  const name = ({ action, args }) => [action, ...args].map((word) => t(String(word))).join(" ");
  // A live game has no undo, so giving up is asked about first.
  const isMeant = (action) => !state.live || !GIVING_UP.includes(action.action) || confirm(t("sure", { action: name(action) }));
  const buttons = state.actions.map((action) =>
    button(`act ${action.action}`, name(action), () => isMeant(action) && board.act(action)));
  return buttons.length > 0 && h("div", { class: "row", "data-id": "actions" }, buttons);
}

function remarks({ tags, comment, at, moves }) {
  const lines = at === 0 || at === moves.at(-1).at ? Object.entries(tags).map(([name, value]) => h("small", {}, `${name}: ${value}`)) : [];
  return h("div", { class: "remarks" }, comment, lines);
}

function branches(board, state, t, button) {
  const ways = state.branches.map(({ at, text }) => button(`branch ${text}`, text, () => board.goTo(at), { class: "main" }));
  return ways.length > 0 && h("div", { class: "row choices", role: "group", "aria-label": t("variations") }, ways);
}

function moveList(board, state, t) {
  const entry = ({ at, text, is_roll, is_action, forks }) =>
    h("button", {
      "data-id": `ply ${at}`, class: is_roll ? "roll" : forks && "forks", tabindex: -1,
      "aria-current": at === state.at && "step", onclick: () => board.goTo(at),
    }, is_action ? actionLabel(text, t) : text);
  return h("div", { class: "list", role: "group", "aria-label": t("moves") }, state.moves.map(entry));
}

function stepper(board, state, t, button) {
  const places = [0, ...state.moves.map(({ at }) => at)];
  const here = places.indexOf(state.at);
  const named = (id) => ({ "aria-label": t(id), title: t(id) });
  const step = (id, sign, place) =>
    button(id, sign, () => board.goTo(place), { ...named(id), disabled: place === undefined || place === state.at });
  const zoom = (id, sign, factor) => state.view.board.cols >= LARGE_BOARD && state.view.board.rows >= LARGE_BOARD
    && button(id, sign, () => board.zoomBy(factor), named(id));
  return h("div", { class: "row", "data-id": "stepper" },
    step("first", "«", 0), step("back", "‹", places[here - 1]),
    step("forward", "›", places[here + 1]), step("last", "»", places.at(-1)),
    zoom("zoomOut", "−", 1 / 1.6), zoom("zoomIn", "+", 1.6),
    state.view.players.length > 1 && button("flip", t("flip"), () => board.toggleAttribute("flipped")));
}

function settings(board, state, t) {
  const looks = Object.entries(state.picture_options).map(([name, choices]) =>
    h("label", {}, t(name), menu(
      { "data-id": `look ${name}`, onchange: (event) => board.setLook(name, event.target.value) },
      choices.map((choice) => [choice, t(choice)]), board.look[name])));
  const confirm = state.is_live && h("label", {}, t("confirm"), h("input", {
    type: "checkbox", "data-id": "confirm", checked: board.hasAttribute("confirm"),
    onchange: () => board.toggleAttribute("confirm"),
  }));
  return (confirm || looks.length > 0) && h("details", {}, h("summary", { "data-id": "settings" }, t("settings")), confirm, looks);
}
