// What the modes, one for each tab, have in common.
import { refresh } from "../store.js";

/** @import {Cell} from "../cells.js" */
/** @import {Board} from "../grid.js" */
/** @import {Style} from "../library.js" */
/** @import {Words} from "../words.js" */

/**
 * @typedef {object} View
 * @property {Board} board
 * @property {Words} words
 * @property {Words} [answer] in place of the true one
 * @property {string} [trail] a line of a method's own variables
 * @property {string} [error]
 * @property {Omit<Style, "title"> | null} [picture] null if none would agree with the words
 * @property {string} [entry] the text of the selected cell, if it can be typed into
 */

/**
 * @template S the scenes that it can show
 * @typedef {object} Mode
 * @property {(scene: S) => View} show
 * @property {(scene: S, cell: Cell) => void} choose by a click or an arrow key
 * @property {(scene: S, cursor: Cell) => Record<string, () => void>} actions by a key, in upper case if a letter, or by # and a button's id
 * @property {(scene: S, cursor: Cell, text: string) => boolean} [take] what was typed into the selected cell, if it can
 * @property {(scene: S) => string} [objection] why it cannot show this one after all
 */

/** Why the last key or click did nothing. */
export let complaint = "";

/** @param {string} text */
export function complain(text) {
    complaint = text;
    refresh();
}

export function forgetComplaint() {
    complaint = "";
}
