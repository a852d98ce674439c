// A learner fills in the needs, and is told at once whether each is right.
import { boardOf, mark, showInstead } from "../board.js";
import { cellNamed, indexOf, inside, listOf, nameOf, valuesIn, WALL } from "../cells.js";
import { say } from "../dom.js";
import { checkGuess, orderOf, OUTSIDE, readCell, sumAt } from "../library.js";
import { remembering } from "../model.js";
import { change, look, state } from "../store.js";
import { show, tellEffect, tellSum, tellTrip } from "../words.js";
import { complain } from "./mode.js";
import { formulaOf, whyNotTextbook } from "./textbook.js";

/** @import {Cell, Dungeon} from "../cells.js" */
/** @import {Solution} from "../library.js" */
/** @import {Solved} from "../model.js" */
/** @import {Words} from "../words.js" */

/** @param {Solved} scene @param {Cell} cell */
const isAsked = ({ map, solution }, cell) =>
    cell.row < map.rows &&
    cell.col < map.cols &&
    map.cells[indexOf(map, cell)] !== WALL &&
    solution.needs[indexOf(map, cell)] !== OUTSIDE;

const countAsked = remembering((/** @type {Dungeon} */ map, /** @type {Solution} */ solution) =>
    map.cells.reduce((count, value, index) => count + +(value !== WALL && solution.needs[index] !== OUTSIDE), 0),
);

/** By the name of the cell, the latest last. @param {Solved} scene */
function guessesOf(scene) {
    /** @type {Map<string, {cell: Cell, value: bigint, slip: ReturnType<typeof checkGuess>}>} */
    const guesses = new Map();
    for (const [name, value] of valuesIn(state.guesses)) {
        const cell = cellNamed(name);
        if (cell && isAsked(scene, cell)) guesses.set(nameOf(cell), { cell, value, slip: checkGuess(cell, value) });
    }
    return guesses;
}

/** The first cell, in the table's order, that is not right yet. @param {Solved} scene @param {ReturnType<typeof guessesOf>} guesses */
function nextOpen(scene, guesses) {
    const { count, cellAt } = orderOf(scene.map, false);
    for (let turn = 0; turn < count; turn++) {
        const cell = cellAt(turn);
        if (isAsked(scene, cell) && guesses.get(nameOf(cell))?.slip !== "right") return cell;
    }
    return undefined;
}

/** Says what is wrong, and leaves the right number to be found. @param {{cell: Cell, value: bigint, slip: ReturnType<typeof checkGuess>}} guess @returns {Words} */
function tellGuess({ cell, value: guessed, slip }) {
    const praise = shownCells().has(nameOf(cell)) ? "" : "Right: ";
    if (slip === "right") return [praise + tellSum(cell)[0], tellSum(cell)[1]];
    const { reason, value, least, next, ways } = sumAt(cell);
    const onward = ways.length ? `the next cell needs ${next}` : `after the goal he needs ${next}`;
    const effect = `This cell ${tellEffect(value)}`;
    const cause =
        reason === "over cap" ? "It would take more health than the cap allows" : "No next cell leads to the goal";
    const why = {
        "has no way": `${cause}, so there is no way on. Type X.`,
        "has a way": `There is a way on: ${onward}.`,
        "not clamped": `He must be alive when he arrives, so no need is below ${least}, however much the cell gives.`,
        added: `${effect}, so he needs ${value < 0n ? "more" : "less"} before it than after. Subtract the cell; do not add it.`,
        "wrong next": "That goes on by the next cell with the higher need. He can choose, so take the lower.",
        "ignored cell": `That is what he needs after this cell. ${effect} first.`,
        "ignored next": `That gets him through this cell, but ${onward}.`,
        "too low": `That is too little. ${effect}, and ${onward}.`,
        "too high": `That would get him through, but less is enough. ${effect}, and ${onward}.`,
    }[slip];
    return [`Not ${show(guessed)} at ${nameOf(cell)}`, why];
}

/** The names of the cells whose needs “Show me” gave away. They stay so until the table is cleared. */
const shownCells = () => new Set(state.shown.split(" ").filter(Boolean));

/** @param {Solved} scene @param {Cell} cell @param {bigint | undefined} value */
function guess(scene, cell, value, shown = state.shown) {
    if (!isAsked(scene, cell)) return complain(`No route passes ${nameOf(cell)}, so it has no need to fill in.`);
    const values = valuesIn(state.guesses);
    values.delete(nameOf(cell));
    if (value !== undefined) values.set(nameOf(cell), value);
    const isRight = value !== undefined && checkGuess(cell, value) === "right";
    change({ guesses: listOf(values), shown, cursor: isRight ? "" : nameOf(cell) });
}

/** @type {import("./mode.js").Mode<Solved>} */
export const quizzing = {
    objection: whyNotTextbook,
    show(scene) {
        const { map, solution } = scene;
        const guesses = guessesOf(scene);
        const [open, given] = [nextOpen(scene, guesses), shownCells()];
        const cursor = inside(map, cellNamed(state.cursor) ?? open ?? solution.start);
        const board = boardOf(scene, cursor, (cell, shown) => {
            const made = guesses.get(nameOf(cell));
            showInstead(shown, made?.value);
            if (!made) return;
            const verdict = made.slip !== "right" ? "wrong" : given.has(nameOf(cell)) ? "shown" : "right";
            mark(shown, verdict, `${show(made.value)} is ${verdict}`);
            [shown.text, shown.corner] = [show(made.value), { right: "✓", wrong: "✗", shown: "" }[verdict]];
        });
        const done = [...guesses].filter(([, made]) => made.slip === "right");
        const helped = done.filter(([name]) => given.has(name)).length;
        say(
            "score",
            `${done.length - helped} of ${countAsked(map, solution)} right${helped ? `, ${helped} shown` : ""}`,
        );

        // After a right entry the cursor moves on by itself, and the words stay with that entry.
        const latest = guesses.get(state.cursor) ?? [...guesses.values()].at(-1);
        /** @type {Words} */
        const words = latest
            ? tellGuess(latest)
            : [
                  formulaOf(solution),
                  "Begin at the goal: with how much health must he arrive there, to be alive after it?",
              ];
        if (!open) words[1] += " The table is complete.";
        if (!open || guesses.get(nameOf(solution.start))?.slip === "right") return { board, words, entry: "" };
        /** @type {Words} */
        const answer = ["Least starting health: ?", `${tellTrip(map, solution)} The need of the start is the answer.`];
        return { board, words, answer, entry: "", picture: { question: true } };
    },
    choose: (_, cell) => look({ cursor: nameOf(cell) }),
    take(scene, cursor, text) {
        const value = readCell(text, state.wall);
        if (value !== undefined) guess(scene, cursor, value);
        return value !== undefined;
    },
    actions(scene, cursor) {
        const erase = () => guess(scene, cursor, undefined);
        const need = scene.solution.needs[indexOf(scene.map, cursor)];
        return {
            X: () => guess(scene, cursor, WALL),
            Delete: erase,
            Backspace: erase,
            "#quiz-show"() {
                if (guessesOf(scene).get(nameOf(cursor))?.slip === "right") return;
                guess(scene, cursor, need < 0n ? WALL : need, [...shownCells().add(nameOf(cursor))].join(" "));
            },
            "#quiz-clear": () => change({ guesses: "", shown: "", cursor: "" }),
        };
    },
};
