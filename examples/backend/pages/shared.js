// What the form and the game's page both need: the server's routes, seats, and the page's parts.

/** The milliseconds after which a silent connection counts as dropped. */
const PATIENCE = 15_000;

/**
 * The element for a selector, which must be of a certain kind.
 * @template {Element} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** @param {string} name Such as `chess_football`. */
export function title(name) {
  return name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
}

/** @param {string} text Empty, to take the last one away. */
export function showProblem(text) {
  find("#problem", HTMLElement).textContent = text;
}

/** @param {Error} error */
export function complain(error) {
  showProblem(error.message);
}

/**
 * Get a route's JSON, or with a body, post to it.
 * @param {string} path
 * @param {object} [body]
 * @param {string | null} [token]
 */
export async function call(path, body, token) {
  const headers = new Headers({ "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE),
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.detail);
  return reply;
}

/**
 * The token that this browser got for a seat, if any.
 * @param {string} id
 * @param {string | null} seat
 */
export function tokenFor(id, seat) {
  return localStorage.getItem(`${id} ${seat}`);
}

/**
 * Take a seat, unless this browser has it already, and go to its page.
 * @param {string} id
 * @param {string} seat
 */
export async function sitDown(id, seat) {
  if (!tokenFor(id, seat)) {
    const { token } = await call(`/games/${id}/seats/${seat}`, {});
    localStorage.setItem(`${id} ${seat}`, token);
  }
  location.href = `/play/${id}?seat=${seat}`;
}
