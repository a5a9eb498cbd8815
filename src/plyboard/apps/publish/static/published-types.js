// The shape of a board's file, which `board_file.py` writes. There is no code here.

/** @import { Sources } from "./python.js" */
/** @import { State } from "./types.js" */

/**
 * @typedef {object} BoardFile
 * @property {number} format
 * @property {string} id It changes when another game or record is published.
 * @property {{ record?: object }} setup What Python makes the host from.
 * @property {Sources} sources The files of a user's game.
 * @property {State} first The first reply, in the light theme and in English.
 * @property {Partial<State>} japanese What differs from that in Japanese.
 * @property {{ look: Look, reply: Partial<State> }[]} looks What differs from it in each look.
 */

/** @typedef {{ orientation?: string, theme: string, flipped: boolean }} Look */

export {};
