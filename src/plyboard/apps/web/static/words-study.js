// The words of the study.

export const en = {};

/** @type {typeof en} */
export const ja = {};
