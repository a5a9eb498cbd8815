// What a host says for the move list and the analysis.

/**
 * @typedef {object} StudyState
 * @property {{ at: number, text: string, is_roll?: boolean }[]} moves
 * @property {Record<string, string>} [player_names] Who had each seat, as a record says.
 */

export {};
