// The legend of a level: a row for each tile, to give it a meaning and to pick it for painting.
import { WALL } from "./cells.js";
import { element, find, make, makeButton, onClicks, say } from "./dom.js";
import { gestureOf } from "./fields.js";
import { readCell, readTile } from "./library.js";
import { mapsOf, remembering } from "./model.js";
import { brushInHand, takeBrush } from "./modes/edit.js";
import { cleared, LEGEND } from "./state.js";
import { change, state } from "./store.js";
import { CHARACTERS, charactersIn, IDS, kindOf, listing, namedTiles, showTile, withWords, wordsOf } from "./tiles.js";
import { orRefusal, Refusal } from "./wasm.js";

/** @import {Dungeon} from "./cells.js" */
/** @import {Scene} from "./model.js" */
/** @import {Kind} from "./tiles.js" */

const MOST_ROWS = 300;

const list = element("tiles");

const countTiles = remembering((/** @type {Dungeon} */ map) => {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const tile of map.tiles ?? []) if (tile) counts.set(tile, (counts.get(tile) ?? 0) + 1);
    return counts;
});

/** The tiles on the map that have no meaning yet. @param {Scene} scene */
function unnamedTiles({ map, kind, solution }) {
    if (!kind || solution || state["other-tiles"].trim()) return [];
    // The library takes spaces round the lines as they are, and says so itself if one needs a meaning.
    return [...countTiles(map).keys()].filter((tile) => tile !== " " && !wordsOf(state, kind, tile).trim());
}

/** @param {Kind} kind @param {string} tile */
function makeRow(kind, tile) {
    const name = tile === " " ? "a space" : tile;
    const swatch = makeButton(showTile(tile), () => takeBrush(brushInHand() === tile ? undefined : tile));
    Object.assign(swatch, { id: `brush-${tile}`, ariaLabel: `Paint with ${name}`, title: `Paint with ${name}` });
    const field = document.createElement("input");
    Object.assign(field, {
        id: `meaning-${tile}`,
        ariaLabel: `Meaning of ${name}`,
        placeholder: "meaning",
        spellcheck: false,
    });
    for (const [attribute, value] of Object.entries({ list: "meanings", autocapitalize: "off", autocomplete: "off" }))
        field.setAttribute(attribute, value);
    field.addEventListener("input", (event) =>
        // The last "=" of a line ends its tiles.
        change(withWords(state, kind, tile, field.value.replaceAll("=", "")), gestureOf(event)),
    );
    const remover = makeButton("×", () => change(withWords(state, kind, tile)));
    Object.assign(remover, { ariaLabel: `Remove ${name}`, title: "It is not on the map. Remove it from the legend." });
    const row = make("div", "tile");
    row.append(swatch, field, remover);
    return { tile, row, swatch, field, remover };
}

/** The rows are made anew only when the tiles change, so that a field keeps the focus while it is typed in. */
const rowsFor = remembering((/** @type {Kind} */ kind, /** @type {string} */ tiles) => {
    const rows = tiles
        .split("\n")
        .filter(Boolean)
        .map((tile) => makeRow(kind, tile));
    list.replaceChildren(...rows.map(({ row }) => row));
    return rows;
});

/** Shows the legend, and gives the first thing that it lacks or has wrong, if there is one. @param {Scene | undefined} scene */
export function showLegend(scene) {
    const kind = scene?.kind ?? kindOf(state);
    element("legend").hidden = !kind;
    find("cells-are", HTMLSelectElement).value = kind?.option ?? "";
    if (!kind) return undefined;
    const counts = scene ? countTiles(scene.map) : new Map();
    const inOrder = (/** @type {string} */ a, /** @type {string} */ b) => (kind === IDS ? +a - +b : a < b ? -1 : 1);
    const tiles = [...new Set([...counts.keys(), ...namedTiles(state, kind)])].sort(inOrder);
    say("legend-more", tiles.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${tiles.length} tiles are listed.` : "");
    const unnamed = scene ? unnamedTiles(scene) : [];
    /** @type {Refusal | undefined} */
    let fault;
    for (const { tile, swatch, field, remover } of rowsFor(kind, tiles.slice(0, MOST_ROWS).join("\n"))) {
        const words = wordsOf(state, kind, tile);
        const value = words.trim() ? orRefusal(() => readTile(words)) : 0n;
        const isFaulty = value instanceof Refusal;
        if (isFaulty)
            fault ??= new Refusal(
                `the meaning of ${showTile(tile)}: ${value.message.replace(/^“.*?” '.*?': /, "")}`,
                value.advice,
            );
        if (field.value !== words) field.value = words;
        field.ariaInvalid = String(isFaulty || unnamed.includes(tile));
        swatch.className = isFaulty || !value ? "" : value === WALL ? "wall" : value < 0n ? "loss" : "gain";
        swatch.ariaPressed = String(brushInHand() === tile);
        remover.hidden = counts.has(tile);
    }
    if (fault || unnamed.length === 0) return fault;
    return new Refusal(
        `Give ${unnamed.length > 1 ? "these tiles" : "this tile"} a meaning in the legend: ${unnamed.slice(0, MOST_ROWS).sort(inOrder).join(" ")}`,
    );
}

/** Lists a tile that is not on the map yet, and goes to its meaning. */
function addTile() {
    const field = find("new-tile", HTMLInputElement);
    const kind = mapsOf(state)?.kind ?? CHARACTERS;
    const id = readCell(field.value);
    const [tile, ...more] = kind === CHARACTERS ? charactersIn(field.value) : id === undefined ? [] : [String(id)];
    field.setCustomValidity(tile && !more.length ? "" : kind === IDS ? "Type a tile number." : "Type one character.");
    if (!field.reportValidity()) return;
    field.value = "";
    change(withWords(state, kind, tile, wordsOf(state, kind, tile)));
    document.getElementById(`meaning-${tile}`)?.focus();
}

export function watchLegend() {
    onClicks({ "add-tile": addTile });
    element("new-tile").addEventListener("keydown", ({ key }) => key === "Enter" && addTile());
    const menu = find("cells-are", HTMLSelectElement);
    menu.addEventListener("change", () =>
        change({ ...cleared(LEGEND), ...(menu.value && listing(state, menu.value)) }),
    );
}
