// Editing the map: its cells, its ends, and its rows and columns.
import { boardOf, markBest, spokenNeed } from "../board.js";
import { cellNamed, indexOf, inside, nameOf, spell } from "../cells.js";
import { element, enable, find } from "../dom.js";
import { isOnlyMark, withCells, withEnd, withLine, withWallToggled } from "../edits.js";
import { OUTSIDE, readCell } from "../library.js";
import { sceneOf } from "../model.js";
import { change, look, refresh, state } from "../store.js";
import { showNeed, tellSum, tellWhyNoNeeds } from "../words.js";
import { complain } from "./mode.js";

/** @import {Cell} from "../cells.js" */
/** @import {Scene} from "../model.js" */
/** @import {Words} from "../words.js" */

const brush = find("brush", HTMLInputElement);
let isPainting = false;

/** Gives what to do with the cells of a drag, if the brush is in hand. */
export function startStroke() {
    if (!isPainting) return undefined;
    const value = readCell(brush.value, state.wall);
    if (value === undefined) return void complain("Paint with a whole number, or with X for walls.");
    const gesture = {};
    return (/** @type {Cell[]} */ cells) => {
        const scene = sceneOf(state);
        const fields = scene ? withCells(state, scene, cells, value) : {};
        const cursor = nameOf(cells[cells.length - 1]);
        if (fields.source) change({ ...fields, cursor }, gesture);
        else look({ cursor });
    };
}

/** @param {Scene} scene @param {Cell} cell @param {Parameters<typeof change>[0]} fields */
const changeCell = (scene, cell, fields) =>
    isOnlyMark(scene.map, cell)
        ? complain("This tile is the start or the goal. Put that elsewhere first.")
        : change(fields);

/** @param {Scene} scene @param {Cell} cursor @returns {Words} */
function tellCell({ solution }, cursor) {
    if (!solution) return ["", ""];
    return solution.whyNoNeeds ? ["", tellWhyNoNeeds(solution)] : tellSum(cursor);
}

/** @type {import("./mode.js").Mode<Scene>} */
export const editing = {
    show(scene) {
        const { map } = scene;
        const cursor = inside(map, cellNamed(state.cursor) ?? { row: 0, col: 0 });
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
        return { board, words: tellCell(scene, cursor), entry: spell(map.cells[indexOf(map, cursor)]) };
    },
    choose: (_, cell) => look({ cursor: nameOf(cell) }),
    take: (scene, cursor, value) => changeCell(scene, cursor, withCells(state, scene, [cursor], value)),
    actions(scene, cursor) {
        const toggleWall = () => changeCell(scene, cursor, withWallToggled(state, scene, cursor));
        const clear = () => changeCell(scene, cursor, withCells(state, scene, [cursor], 0n));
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
            "#paint"() {
                isPainting = !isPainting;
                refresh();
            },
        };
    },
};
