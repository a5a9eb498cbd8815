// What anywidget gives a widget, and what `BoardWidget` sends. This module holds types alone.

/** @import { Pushed, State } from "./types.js" */

/**
 * @typedef {object} Traits
 * @property {[name: string, source: string][]} _modules
 * @property {Pushed | Record<string, never>} _pushed
 * @property {string} _picture_class The class of the picture that stands for the widget.
 */

/** @typedef {{ id: string, reply: State, failure?: string }} Answer */

/**
 * @typedef {object} StatusSignal
 * @property {(slot: (kernel: unknown, status: string) => void) => void} connect
 * @property {(slot: (kernel: unknown, status: string) => void) => void} disconnect
 */

/**
 * @typedef {object} Model
 * @property {<Name extends keyof Traits>(name: Name) => Traits[Name]} get
 * @property {(content: object) => void} send
 * @property {(event: string, listener: (answer: Answer) => void) => void} on
 * @property {(event: string, listener: (answer: Answer) => void) => void} off
 * @property {{ kernel?: { statusChanged?: StatusSignal } }} [widget_manager]
 */

/** @typedef {{ model: Model, el: HTMLElement }} View */

export {};
