// The words of the stage.

export const en = {};

/** @type {typeof en} */
export const ja = {};
