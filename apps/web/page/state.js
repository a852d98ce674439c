// The one state of the page. All that is shown follows from it.

/** Each is the text of the field of that name, and is passed to the library as that option. */
export const READING = /** @type {const} */ (["format", "decimal", "skip-rows", "skip-cols", "wall", "tile"]);
export const RULES = /** @type {const} */ (["from", "to", "moves", "gains", "min-health", "max-health"]);

/** All that a link carries besides the map. */
export const SETTINGS = {
    name: "",
    number: "",
    format: "",
    "skip-rows": "",
    "skip-cols": "",
    decimal: "",
    wall: "",
    tile: "",
    from: "",
    to: "",
    moves: "",
    gains: "",
    "min-health": "",
    "max-health": "",
    mode: "edit",
    method: "",
    filled: "0",
    guesses: "",
    route: "",
    health: "",
};

export const EMPTY = {
    ...SETTINGS,
    /** The text or the file that the maps are read from. */
    source: /** @type {string | Uint8Array} */ (""),
    /** The numbers under walls that were put over them, by map. */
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

/** The work that was done on one map, and means nothing on another. */
export const NO_WORK = { filled: "0", guesses: "", route: "", health: "", cursor: "" };

/** @param {State} state @param {readonly (keyof typeof SETTINGS)[]} names */
export const pick = (state, names) => Object.fromEntries(names.map((name) => [name, state[name]]));

/** @param {readonly string[]} names @returns {Partial<State>} */
export const cleared = (names) => Object.fromEntries(names.map((name) => [name, ""]));
