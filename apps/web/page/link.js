// The state as a link, in the format that docs/web.md sets out. Links are kept for years: a change of meaning
// needs a new version, and the old ones must go on being read.
import { Refusal } from "./library.js";
import { DEFAULTS } from "./model.js";

/** @import {State} from "./model.js" */

const VERSION = "1";
export const MOST_SOURCE_BYTES = 64 << 20;

const FIELDS = /** @type {(keyof typeof DEFAULTS)[]} */ (Object.keys(DEFAULTS));

/** @param {Uint8Array<ArrayBuffer>} bytes @param {CompressionStream | DecompressionStream} filter */
async function through(bytes, filter) {
    let count = 0;
    const limit = new TransformStream({
        transform(chunk, stream) {
            if ((count += chunk.length) > MOST_SOURCE_BYTES) stream.error(new RangeError("too large"));
            else stream.enqueue(chunk);
        },
    });
    const stream = new Blob([bytes]).stream().pipeThrough(filter).pipeThrough(limit);
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The part of the link from "#" on. @param {State} state */
export async function fragmentOf(state) {
    const bytes = typeof state.source === "string" ? new TextEncoder().encode(state.source) : state.source.slice();
    const packed = await through(bytes, new CompressionStream("deflate"));
    const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
    const changed = FIELDS.filter((field) => state[field] !== DEFAULTS[field]).map((field) => [field, state[field]]);
    // The map comes last, so that its checksum catches a link that was cut short anywhere.
    const map = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    return `#${new URLSearchParams([["v", VERSION], ...changed, ["map", map]])}`;
}

/** @param {string} text */
export const fragmentIn = (text) => /^(?:(?:file|https?):[^#\s]*)?(#v=\d\S*)\s*$/.exec(text)?.[1];

/** @param {string} fragment @returns {Promise<typeof DEFAULTS & {source: Uint8Array}>} */
export async function stateOf(fragment) {
    const fields = new URLSearchParams(fragment.slice(1));
    if (fields.get("v") !== VERSION) {
        throw new Refusal(`This link has format ${fields.get("v")}, which needs a newer copy of this page.`);
    }
    const settings = { ...DEFAULTS };
    for (const field of FIELDS) settings[field] = fields.get(field) ?? DEFAULTS[field];
    try {
        const base64 = (fields.get("map") ?? "").replaceAll("-", "+").replaceAll("_", "/");
        const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        return { ...settings, source: await through(packed, new DecompressionStream("deflate")) };
    } catch {
        throw new Refusal("This link is damaged or cut short. Ask for it again.");
    }
}
