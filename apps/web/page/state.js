// The state of one document: a map, its rules, and the work done on it. All that is shown follows from it.

// Each of these is the text of the field of that name, and is passed to the library as that option.

/** How to read one particular text. They are called mends, and end when that text is replaced. */
export const MENDS = /** @type {const} */ (["format", "decimal", "skip-rows", "skip-cols", "wall", "scale"]);
/** What the tiles of a level mean. */
export const LEGEND = /** @type {const} */ (["tile", "tile-id", "other-tiles"]);
export const ENDS = /** @type {const} */ (["from", "to"]);
/** The rules that make sense on any map. */
export const PLAY = /** @type {const} */ (["moves", "corner-cutting", "gains", "losses", "min-health", "max-health"]);

export const OPTIONS = [...MENDS, ...LEGEND, ...ENDS, ...PLAY];

/** @typedef {(typeof OPTIONS)[number]} Option */

/** Whether the page has a field for a line of a level file. @param {string} name */
export const isRule = (name) => name === "no-corner-cutting" || OPTIONS.some((option) => option === name);

/** @template {string} T @param {readonly T[]} names */
export const cleared = (names) =>
    /** @type {Record<T, string>} */ (Object.fromEntries(names.map((name) => [name, ""])));

/** The work that was done on one map, and means nothing on another. `shown` lists the needs that the quiz gave away. */
export const NO_WORK = { filled: "0", guesses: "", shown: "", route: "", health: "" };

/** All that a link carries besides the map. */
export const SETTINGS = { name: "", number: "", ...cleared(OPTIONS), mode: "edit", method: "", ...NO_WORK };

export const EMPTY = {
    ...SETTINGS,
    /** The text or the .npy file that the maps are read from. */
    source: /** @type {string | Uint8Array} */ (""),
    /** What lies under the walls that were put over other cells, by map. */
    covered: /** @type {Record<number, string>} */ ({}),
    /** The name of the selected cell; if empty, the mode picks one. */
    cursor: "",
};

/** @typedef {typeof EMPTY} State */

/** What is only looked at. Changing it takes no step of the history. */
export const VIEW = /** @type {const} */ (["mode", "method", "filled", "cursor"]);

/** @param {State} a @param {State} b */
export function isSameWork(a, b) {
    const [first, second] = [a, b].map((state) => JSON.stringify({ ...state, ...cleared([...VIEW, "source"]) }));
    return first === second && a.source === b.source;
}

/** @param {State} state @param {readonly (keyof typeof SETTINGS | "cursor")[]} names */
export const pick = (state, names) => Object.fromEntries(names.map((name) => [name, state[name]]));

/** Those of the options that are set. @param {Partial<State>} state @param {readonly Option[]} names */
export const inForce = (state, names = OPTIONS) => names.filter((name) => state[name]?.trim());
