// The form at /, and the game at /play/ID. With ?seat=white the page plays that seat, by the token
// that this browser got for it. Without one it watches.

const PATIENCE = 15_000; // The milliseconds after which a silent connection counts as dropped.
const RETRY = 1000;

const $ = (selector) => document.querySelector(selector);
const title = (name) => name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
const complain = (error) => ($("#problem").textContent = error.message);

/** Get a route's JSON, or with a body, post to it. */
async function call(path, body, token) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.detail);
  return reply;
}

async function sitDown(id, seat) {
  localStorage[`${id} ${seat}`] ??= (await call(`/games/${id}/seats/${seat}`, {})).token;
  location.href = `/play/${id}?seat=${seat}`;
}

async function showForm() {
  const [form, games] = [$("#create"), await call("/games")];
  const { game, setup, clock, seat, level } = form.elements;
  const fill = (menu, names) =>
    menu.replaceChildren(...names.map((name) => new Option(title(name), name)));
  fill(game, Object.keys(games));
  game.onchange = () => {
    fill(setup, ["usual", ...Object.keys(games[game.value].setups)]);
    fill(seat, games[game.value].players);
  };
  game.onchange();
  form.onsubmit = (event) => {
    event.preventDefault();
    const { players, setups } = games[game.value];
    const others = level.value ? players.filter((player) => player !== seat.value) : [];
    const computers = Object.fromEntries(others.map((player) => [player, level.value]));
    call("/games", {
      game: game.value,
      options: setups[setup.value],
      clock: clock.value,
      computers,
    })
      .then(({ id }) => sitDown(id, seat.value))
      .catch(complain);
  };
  form.hidden = false;
}

/** Name the computers, and offer a spectator the seats that are free or are this browser's. */
async function showSeats(id, board, isSeated) {
  const seats = Object.entries(await call(`/games/${id}/seats`));
  const computers = seats.filter(([, occupant]) => occupant && occupant !== "human");
  board.names = Object.fromEntries(
    computers.map(([seat, level]) => [seat, `${title(seat)} (${level} computer)`]),
  );
  const open = isSeated
    ? []
    : seats.filter(([seat, occupant]) => !occupant || localStorage[`${id} ${seat}`]);
  $("#seats").replaceChildren(
    ...open.map(([seat, occupant]) => {
      const button = document.createElement("button");
      button.textContent = `${occupant ? "Return to" : "Play"} ${title(seat)}`;
      button.onclick = () => sitDown(id, seat).catch(complain);
      return button;
    }),
  );
}

async function showGame(id) {
  const board = $("ply-board");
  const token = localStorage[`${id} ${new URLSearchParams(location.search).get("seat")}`];
  await showSeats(id, board, Boolean(token));
  board.addEventListener(
    "update",
    ({ detail }) => ($("#record").hidden = !detail.view.status.is_over),
  );
  board.send = (message) => call(`/games/${id}/board`, message, token);
  addEventListener("online", () => board.refresh()); // This clears the notice of a failed request.
  $("#record").href = `/games/${id}/record`;
  $("#invite input").value = `${location.origin}/play/${id}`;
  $("#invite input").onfocus = ({ target }) => target.select();
  board.hidden = $("#invite").hidden = false;
  await follow(id, board, Boolean(token));
}

/** Wait for the events after the revision that the board shows, so that none can be missed. */
async function follow(id, board, isSeated) {
  const revision = () => board.state?.live.revision;
  let isInTouch = false;
  while (true) {
    try {
      const events = isInTouch ? await call(`/games/${id}/events?after=${revision()}`) : [];
      if (!isInTouch || events.some(({ type }) => type === "start"))
        await showSeats(id, board, isSeated);
      const latest = events.at(-1)?.revision ?? 0;
      if (!isInTouch || latest > revision()) await board.refresh();
      if (!(revision() >= latest)) throw new Error("The board has not caught up.");
      isInTouch = true;
      $("#problem").textContent = "";
    } catch {
      isInTouch = false;
      $("#problem").textContent = "The connection is lost. Trying again…";
      await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

const [, id] = location.pathname.match(/^\/play\/([\w-]+)$/) ?? [];
(id ? showGame(id) : showForm()).catch(complain);
