// The shapes of what the server sends. There is no code here: `tsc` checks the other modules by it.

/** @import { Translator } from "../strings.js" */
/** @import { Guide } from "../wording-types.js" */

/** @typedef {Record<string, unknown>} Options */
/** @typedef {"light" | "dark"} Theme */

/**
 * A game of the gallery. One that is broken has only its names and a `fault`.
 * @typedef {object} Card
 * @property {string} name
 * @property {string} game
 * @property {string[]} variants
 * @property {Record<string, Options>} presets
 * @property {Record<Theme, string>} pictures
 * @property {string} [fault]
 */

/**
 * An option in the form.
 * @typedef {object} Field
 * @property {string} name
 * @property {"switch" | "integer" | "number" | "menu" | "text" | "lines"} kind
 * @property {boolean} is_common
 * @property {string | number | boolean | null} value For a menu, the key of its chosen item.
 * @property {[key: string, value: unknown][]} [items]
 * @property {[number, number] | null} [limits]
 * @property {boolean} [is_barred] Whether the other options rule it out.
 */

/**
 * @typedef {object} Setup
 * @property {string} card
 * @property {boolean} can_set_up
 * @property {Guide} guide
 * @property {string | null} variant
 * @property {string | null} preset
 * @property {string[]} players
 * @property {Record<string, string>} seat_names
 * @property {string[]} computers
 * @property {string} picture
 * @property {Options} given The options that start the game that the form shows.
 * @property {string[]} position The names of those among them that set a position up.
 * @property {Field[]} fields
 */

/**
 * Who plays, and with how much time.
 * @typedef {object} Seating
 * @property {Record<string, string> | null} computers A record has none.
 * @property {number} seconds
 * @property {string | null} clock
 */

/**
 * One game in the list of a file.
 * @typedef {object} Row
 * @property {number} number
 * @property {string[]} players
 * @property {string} event
 * @property {string} date
 * @property {string} result
 * @property {string | null} fault
 */

/**
 * @typedef {object} Listing
 * @property {Row[]} games
 * @property {number} found
 * @property {number} before How many of those found come before this page.
 * @property {number} page
 * @property {number} last_page
 * @property {string[]} results Those that a search can ask for.
 */

/**
 * @typedef {object} OpenFile
 * @property {string} name
 * @property {number} count
 * @property {boolean} has_more Whether it has more games than are listed.
 * @property {string | null} damage Why it could not be read to its end.
 * @property {string | null} whole_format
 * @property {Row} game The one on the board.
 */

/**
 * @typedef {object} TableFacts
 * @property {boolean} can_set_up
 * @property {string} game
 * @property {string} card
 * @property {string | null} variant
 * @property {Options} options
 * @property {number | null} next_level
 * @property {string[]} formats
 * @property {string} fullest_format The one that loses least.
 * @property {OpenFile | null} file
 */

/** @typedef {TableFacts & Seating} About */
/** @typedef {{ table: string, at: number | null }} Origin A place in a table's move list. */
/** @typedef {{ table: string, skipped?: { count: number, fault: string } }} NewTable */
/** @typedef {{ t: Translator, theme: Theme, sound: boolean }} Look */

export {};
