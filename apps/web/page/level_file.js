// The file of a map with its rules, as docs/levels.md sets it out. The page holds the rules in fields and the map in
// a box, so it has the library take such a file apart, and puts it together again to save it.
import { textOfMaps } from "./cells.js";
import { splitLevel } from "./library.js";
import { mapsOf, optionsOf } from "./model.js";
import { inForce, isRule, MENDS } from "./state.js";
import { orRefusal, Refusal } from "./wasm.js";

/** @import {State} from "./state.js" */

/** @type {Record<string, string>} The page shows a default as an empty field. */
const DEFAULTS = { moves: "toward", gains: "once", losses: "repeat", format: "auto" };

/** Bytes that are no text, such as a .npy file's, go to the library as they are. @param {Uint8Array} bytes */
const decoded = (bytes) => (bytes.includes(0) ? bytes : new TextDecoder().decode(bytes));

/**
 * The map and the rules in a file or a paste. A level file that the fields cannot hold stays whole, to be refused.
 * @param {string | Uint8Array} content @returns {Partial<State> & Pick<State, "source">}
 */
export function fieldsIn(content) {
    const source = typeof content === "string" ? content : decoded(content);
    const level = typeof source === "string" && orRefusal(() => splitLevel(source));
    if (!level || level instanceof Refusal) return { source };
    /** @type {Record<string, string>} */
    const fields = {};
    for (const [name, value] of level.rules) {
        if (!isRule(name)) return { source };
        if (name === "no-corner-cutting") fields["corner-cutting"] = "no";
        else if (name.startsWith("tile") && fields[name]) fields[name] += `\n${value}`;
        else fields[name] = value === DEFAULTS[name] ? "" : value;
    }
    return { ...fields, source: level.map };
}

/** @param {string} name @param {string} value */
function lineOf(name, value) {
    if (name === "corner-cutting" && value === "no") return "no-corner-cutting\n";
    return /^[\s'"]|[\s'"]$/.test(value) ? `${name} '${value}'\n` : `${name} ${value}\n`;
}

/** @param {State} state */
export function levelFileOf(state) {
    const isText = typeof state.source === "string";
    // The cells of a .npy file are written as text, to which its mends do not apply.
    const names = inForce(state).filter((name) => isText || !MENDS.some((mend) => mend === name));
    const options = optionsOf(state);
    const lines = names.flatMap((name) => {
        const values = name.startsWith("tile") ? options[name].split("\n") : [options[name].trim()];
        return values.filter(Boolean).map((value) => lineOf(name, value));
    });
    const map = isText ? String(state.source) : textOfMaps(mapsOf(state)?.maps ?? []);
    return `dungeon level 1\n${lines.join("")}map\n${map.replace(/(?<!\n)$/, "\n")}`;
}
