// Maps to start from: the examples, a blank map and a random exercise.
import caves from "../../../examples/maps/caves.csv";
import { textOfMaps } from "./cells.js";
import { create } from "./documents.js";
import { element, find, make, onClicks, say } from "./dom.js";
import { blankMap } from "./edits.js";
import { tellOptions } from "./fields.js";
import { exercise } from "./library.js";
import { mapsOf } from "./model.js";
import { EMPTY, ENDS, inForce, LEGEND, OPTIONS, pick, PLAY } from "./state.js";
import { state } from "./store.js";

/** @typedef {{point: string} & Partial<import("./state.js").State>} Example */

const EXERCISE_SIDE = 4;

/** @type {Record<string, Example>} */
const EXAMPLES = {
    "The classic": {
        point: "The 10 and the 30 come too late: getting past the −5 takes 8.",
        source: "-2  -3   3\n-5 -10   1\n10  30  -5\n",
    },
    "The greedy step misleads": {
        point: "The better first step, down to the 1, leads into heavy losses; the −4 is the way.",
        source: "  0  -4   2   3\n  1  -9  -9   1\n -2  -9  -9   0\n -8  -1   4  -2\n",
    },
    "The richest route dies": {
        point: "The top row is worth the most, but the −9 kills him before he gets to the 50.",
        source: " -1  -9  50  40\n -2  -6  -6  30\n -1  -1  -2  -1\n",
    },
    Walls: {
        point: "No route may enter an X, and a cell that leads only into walls has no way on either.",
        source: " 2 -3  X  4 -1  0\n-1  X  5 -6  X  3\n-4 -2 -1  2 -5 -2\n X  6  X -7  X  1\n 3 -8  2 -1 -3 -4\n",
    },
    "A cap wastes the potion": {
        point: "Without the cap the 20 pays for the right side, and 1 is enough. Capped at 12 it cannot, so he goes down.",
        source: " 0 20 -7\n-3 -14 -7\n-2  4 -2\n",
        "max-health": "12",
    },
    "Climbing from the bottom left": {
        point: "He can start at any corner or cell: from here, toward the goal means up and right.",
        source: " 4 -6 -2  1\n-7  3 -5 -3\n-1 -2  6 -8\n",
        from: "bottom-left",
    },
    "A level with a detour": {
        point: "In four directions he first fetches the potion from its dead end, and comes back to cross the lava.",
        source: "#######\n#@.~~>#\n#.###.#\n#~!#..#\n#######\n",
        tile: "#=X\n.=0\n~=-5\n!=12\n@=start\n>=goal",
        moves: "4",
    },
    "A monster, a key and stairs": {
        point: "The key is downstairs, past the monster. He goes for the potion first, and the dead monster costs nothing on the way back.",
        source: "#########\n#@..#..>#\n#.#.D.#.#\n#<#.#...#\n#########\n\n#########\n#<..M..k#\n#.#######\n#.~!#####\n#########\n",
        tile: "#=wall\n.=0\n@=start\n>=goal\n<=link:stairs\nM=-10,once\n!=8\n~=-2\nk=key:brass\nD=door:brass",
        moves: "4",
    },
    "A charger": {
        point: "When gains repeat, he steps on and off the 3 until he can afford the −9.",
        source: " 0  3  0 -9  0\n",
        moves: "4",
        gains: "repeat",
    },
    "Caves, 24 × 160": {
        point: "On a long map one cell far from both ends decides the answer: go to the tightest cell.",
        source: caves,
        name: "caves.csv",
    },
};

const menu = find("example", HTMLSelectElement);

/** @param {string} title */
export function openExample(title = Object.keys(EXAMPLES)[0]) {
    const fields = Object.entries(EXAMPLES[title]).filter(([name]) => name !== "point");
    create(Object.fromEntries(fields), { isOwn: false });
}

/** An example's point holds only while its map and its rules are as they were. */
export function showExample() {
    const parts = /** @type {const} */ (["source", ...OPTIONS]);
    const isOpen = (/** @type {Example} */ example) =>
        parts.every((part) => state[part] === (example[part] ?? EMPTY[part]));
    menu.value = Object.keys(EXAMPLES).find((title) => isOpen(EXAMPLES[title])) ?? "";
    say("point", state.mode === "quiz" ? "" : (EXAMPLES[menu.value]?.point ?? ""));
}

/** @param {import("./store.js").Step} fields */
function begin(fields) {
    create(fields, { isOwn: false });
    element("result").scrollIntoView({ block: "nearest" });
    element("grid").focus();
}

/** A blank map is for designing by the same rules, so it keeps all but the ends, which are places on the old map. */
function beginBlank() {
    const sides = ["blank-rows", "blank-cols"].map((id) => find(id, HTMLInputElement));
    if (!sides.every((side) => side.reportValidity())) return;
    const [rows, cols] = sides.map((side) => side.valueAsNumber);
    const blank = blankMap(state, mapsOf(state)?.kind, rows, cols);
    const ends = inForce(state, ENDS);
    const notice = ends.length ? { text: `The blank map is without ${tellOptions(state, ends)}.` } : blank.notice;
    begin({ ...pick(state, [...LEGEND, ...PLAY]), ...blank, notice, mode: "edit" });
}

function beginExercise() {
    const map = exercise(EXERCISE_SIDE, BigInt(crypto.getRandomValues(new Uint32Array(1))[0]));
    begin({ source: textOfMaps([map]), mode: "quiz" });
}

export function watchExamples() {
    menu.append(...Object.keys(EXAMPLES).map((title) => make("option", "", title)));
    menu.addEventListener("change", () => openExample(menu.value));
    onClicks({ exercise: beginExercise, blank: beginBlank });
}
