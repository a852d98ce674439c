// The state as a link, in the format that docs/web.md sets out. Links are kept for years: a change of meaning
// needs a new version, and the old ones must go on being read.
import { SETTINGS } from "./state.js";
import { bytesOf, Refusal } from "./wasm.js";

/** @import {State} from "./state.js" */

export const MOST_SOURCE_BYTES = 64 << 20;

const FIELDS = /** @type {(keyof typeof SETTINGS)[]} */ (Object.keys(SETTINGS));

/** The keys that each version added. An older page would skip them, and show the answer to another question. */
const ADDED = new Map([
    ["1", []],
    ["2", ["skip-cols", "tile", "moves", "gains", "min-health"]],
    ["3", ["tile-id", "other-tiles", "corner-cutting", "losses", "scale"]],
]);

/** As base64url without padding. @param {Uint8Array} bytes */
function packBytes(bytes) {
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export const unpackBytes = (text) =>
    Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

/** @param {Uint8Array} bytes @param {CompressionStream | DecompressionStream} filter */
async function through(bytes, filter) {
    const reader = new Blob([bytes.slice()]).stream().pipeThrough(filter).getReader();
    const chunks = [];
    for (let count = 0, next = await reader.read(); !next.done; next = await reader.read()) {
        if ((count += next.value.length) > MOST_SOURCE_BYTES) throw new RangeError("too large");
        chunks.push(next.value);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The part of the link from "#" on. @param {State} state */
export async function fragmentOf(state) {
    const changed = FIELDS.filter((field) => state[field] !== SETTINGS[field]).map((field) => [field, state[field]]);
    const [version = "1"] = [...ADDED].findLast(([, keys]) => changed.some(([field]) => keys.includes(field))) ?? [];
    const map = packBytes(await through(bytesOf(state.source), new CompressionStream("deflate")));
    // The map comes last, so that its checksum catches a link that was cut short anywhere.
    return `#${new URLSearchParams([["v", version], ...changed, ["map", map]])}`;
}

/** The first link in any text, without the punctuation after it. @param {string} text */
export const fragmentIn = (text) => /#v=\d+&(?:(?:\S*?&)?map=[\w-]*|\S*)/.exec(text)?.[0];

/** @param {string} fragment @returns {Promise<Partial<typeof SETTINGS> & {source: Uint8Array}>} */
export async function stateOf(fragment) {
    const fields = new URLSearchParams(fragment.slice(1));
    if (!ADDED.has(fields.get("v") ?? "")) {
        throw new Refusal(`This link has format ${fields.get("v")}, which needs a newer copy of this page.`);
    }
    const settings = Object.fromEntries(
        FIELDS.filter((field) => fields.has(field)).map((field) => [field, fields.get(field)]),
    );
    try {
        const source = await through(unpackBytes(fields.get("map") ?? ""), new DecompressionStream("deflate"));
        return { ...settings, source };
    } catch {
        throw new Refusal("This link is damaged or cut short. Ask for it again.");
    }
}
