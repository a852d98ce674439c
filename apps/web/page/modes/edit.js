// Editing the map: its cells, its ends, and its rows and columns.
import { boardOf, markBest, spokenNeed } from "../board.js";
import { cellNamed, inside, nameOf } from "../cells.js";
import { element, enable, find } from "../dom.js";
import { withCells, withEnd, withLine, withWallToggled, wordAt } from "../edits.js";
import { OUTSIDE } from "../library.js";
import { mapsOf } from "../model.js";
import { change, look, refresh, state } from "../store.js";
import { CHARACTERS, namedTiles, wordsOf } from "../tiles.js";
import { showNeed, tellSum, tellWhyNoNeeds } from "../words.js";
import { complain } from "./mode.js";

/** @import {Cell} from "../cells.js" */
/** @import {Scene} from "../model.js" */
/** @import {Words} from "../words.js" */

const brush = find("brush", HTMLInputElement);
let isPainting = false;
/** Where the cursor is until a cell is picked. In a level that is the start, as it was last known. */
let home = { row: 0, col: 0 };

/** What a drag paints with, while Paint is on. */
export const brushInHand = () => (isPainting && state.mode === "edit" ? brush.value : undefined);

/** Turns Paint on with a tile, or off. @param {string | undefined} tile */
export function takeBrush(tile) {
    [isPainting, brush.value] = [tile !== undefined, tile ?? brush.value];
    look({ mode: "edit" });
}

brush.addEventListener("input", () => refresh());

/** Gives what to do with the cells of a drag, if the brush is in hand. */
export function startStroke() {
    if (!isPainting) return undefined;
    const gesture = {};
    return (/** @type {Cell[]} */ cells) => {
        const scene = mapsOf(state);
        const step = scene && withCells(state, scene, cells, { text: brush.value });
        const cursor = nameOf(cells[cells.length - 1]);
        if (!step) complain(`Paint with ${scene?.kind ? "a tile, " : ""}a whole number, or X for walls.`);
        else if (step.source) change({ ...step, cursor }, gesture);
        else look({ cursor });
    };
}

/** @param {Scene} scene @param {Cell} cursor @returns {Words} */
function tellCell({ map, kind, solution }, cursor) {
    if (solution && !solution.whyNoNeeds) return tellSum(cursor);
    const tile = wordAt(map, cursor);
    if (!kind) return ["", solution ? tellWhyNoNeeds(solution) : ""];
    if (!tile) return ["", `${nameOf(cursor)} lies outside the lines of the level, and counts as a wall.`];
    const words = wordsOf(state, kind, tile).trim() || state["other-tiles"].trim();
    return ["", `${nameOf(cursor)} is “${tile}”, which ${words ? `means ${words}` : "has no meaning yet"}.`];
}

/** @type {import("./mode.js").Mode<Scene>} */
export const editing = {
    show(scene) {
        const { map } = scene;
        home = map.tiles ? (scene.solution?.start ?? home) : { row: 0, col: 0 };
        const cursor = inside(map, cellNamed(state.cursor) ?? home);
        enable("remove-row", map.rows > 1);
        enable("remove-col", map.cols > 1);
        element("paint").ariaPressed = String(isPainting);
        element("grid").classList.toggle("painting", isPainting);
        const board = boardOf(scene, cursor, (cell, shown, need) => {
            if (need !== OUTSIDE) {
                shown.aside = showNeed(need);
                shown.label += `, ${spokenNeed(need)}`;
            }
            markBest(shown, cell, scene);
        });
        return { board, words: tellCell(scene, cursor), entry: wordAt(map, cursor) };
    },
    choose: (_, cell) => look({ cursor: nameOf(cell) }),
    take(scene, cursor, text) {
        const step = withCells(state, scene, [cursor], { text });
        if (step) change(step);
        return Boolean(step);
    },
    actions(scene, cursor) {
        const toggleWall = () => change(withWallToggled(state, scene, cursor) ?? {});
        const clear = () => change(withCells(state, scene, [cursor], { meaning: "0" }) ?? {});
        const tiles = scene.kind === CHARACTERS ? namedTiles(state, CHARACTERS) : [];
        const setEnd = (/** @type {"from" | "to"} */ end) => () => change(withEnd(state, scene, cursor, end));
        /** The cursor goes to the new line. @param {"row" | "col"} axis @param {number} offset @param {1 | -1} growth */
        const resize = (axis, offset, growth) => () => {
            const at = cursor[axis] + offset;
            change({ ...withLine(state, scene, axis, at, growth), cursor: nameOf({ ...cursor, [axis]: at }) });
        };
        return {
            X: toggleWall,
            S: setEnd("from"),
            G: setEnd("to"),
            // A level's own characters come before those three.
            ...Object.fromEntries(tiles.map((tile) => [tile, () => editing.take?.(scene, cursor, tile)])),
            Delete: clear,
            Backspace: clear,
            " ": () => startStroke()?.([cursor]),
            Home: () => look({ cursor: nameOf(scene.solution?.start ?? cursor) }),
            End: () => look({ cursor: nameOf(scene.solution?.goal ?? cursor) }),
            "#make-wall": toggleWall,
            "#make-start": setEnd("from"),
            "#make-goal": setEnd("to"),
            "#row-above": resize("row", 0, 1),
            "#row-below": resize("row", 1, 1),
            "#remove-row": resize("row", 0, -1),
            "#col-left": resize("col", 0, 1),
            "#col-right": resize("col", 1, 1),
            "#remove-col": resize("col", 0, -1),
            "#paint": () => takeBrush(isPainting ? undefined : brush.value),
        };
    },
};
