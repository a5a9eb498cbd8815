// What the editor's routes reply. They are built in editor/replies.py.

/** @import { Strings } from "../strings.js" */
/** @import { Status } from "../types.js" */

/** @typedef {Record<string, unknown>} Options */

/**
 * All that the server needs to go on editing. The page only hands it back.
 * @typedef {{ game: string, options: Options, draft: object | null }} Sheet
 */

/**
 * @typedef {object} Titles
 * @property {string} game
 * @property {string} family
 * @property {string | null} variant
 * @property {Record<string, string>} seat_names
 */

/**
 * A kind of piece. Its number is its place in the palette.
 * @typedef {object} Piece
 * @property {string} name
 * @property {string | null} owner
 * @property {string | null} note
 * @property {boolean} is_offered
 * @property {string} picture
 */

/**
 * A switch, a count or a choice, by the type of its value.
 * @typedef {object} Field
 * @property {string} key
 * @property {string} name
 * @property {string | null} player
 * @property {number | null} piece The piece that it counts.
 * @property {boolean | number | string} value
 * @property {string[]} choices
 * @property {number} least
 * @property {number} most
 * @property {boolean} is_open
 */

/**
 * @typedef {Partial<Titles> & {
 *   reason: string | null,
 *   message: string,
 *   squares?: string[],
 *   player?: string,
 *   piece?: string,
 *   square?: string,
 *   ending?: Status,
 * }} Problem
 */

/**
 * @typedef {Titles & {
 *   sheet: Sheet,
 *   picture: string,
 *   standing: Record<string, number>,
 *   players: string[],
 *   turn: string,
 *   fields: Field[],
 *   notation: string,
 *   text: string,
 *   other_texts: Record<string, string>,
 *   options: Options | null,
 *   problem: Problem | null,
 *   refusal?: Problem,
 *   palette: Piece[],
 *   square_names: Record<string, string>,
 *   game_words: Strings,
 * }} View
 */

/** @typedef {{ type: string } & Record<string, unknown>} Edit */

/**
 * What a click on the board does: it moves pieces, erases them, or places the one of this number.
 * @typedef {"hand" | "eraser" | number} Tool
 */

/**
 * One thing that a pasted text can be opened as.
 * @typedef {Titles & {
 *   picture: string,
 *   record?: { format: string, are_several: boolean },
 *   options?: Options | null,
 *   sheet?: Sheet | null,
 *   problem?: Problem | null,
 * }} Choice
 */

/** @typedef {{ table: string, at?: unknown }} Origin */
/** @typedef {{ table: string } | { game: string, options: Options } | null} Outcome */

export {};
