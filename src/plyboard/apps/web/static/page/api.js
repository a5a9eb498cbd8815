// Requests to `plyboard serve`.

/** @import { Card } from "./types.js" */

/** What the server has refused, in its own words and with a code for the reason. */
export class Refusal extends Error {
  /** @param {{ message: string, reason: string }} error */
  constructor({ message, reason }) {
    super(message);
    this.reason = reason;
  }
}

/**
 * Post JSON or a file, and resolve to the reply. It rejects with a `Refusal`.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function api(route, body = {}) {
  const isFile = body instanceof Blob;
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  });
  const reply = await response.json();
  if (!response.ok) throw new Refusal(reply.error);
  return reply;
}

/**
 * Whether a request failed because the server no longer has its table.
 * @param {unknown} error
 */
export function isGone(error) {
  return error instanceof Refusal && error.reason === "gone";
}

/** @type {{ games: Card[], max_file_size: number } | undefined} */
let offer;

/** The games of the gallery, and how large a file may be. They are asked for once. */
export async function whatIsOnOffer() {
  offer ??= await api("gallery");
  return /** @type {NonNullable<typeof offer>} */ (offer);
}

/** @param {string} name */
export async function cardNamed(name) {
  const { games } = await whatIsOnOffer();
  const card = games.find((each) => each.name === name);
  if (!card || card.fault) throw new Error(card?.fault ?? name);
  return card;
}
