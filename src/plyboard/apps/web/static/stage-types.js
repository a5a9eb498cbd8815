// What a host says for the pointer and the animations.

/** @typedef {object} StageState */

export {};
