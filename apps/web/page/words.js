// What the page says about the library's numbers.
import { nameOf } from "./cells.js";
import { sumAt, WALL } from "./library.js";

/** @import {Cell, Dungeon, Solution} from "./library.js" */
/** @import {Attempt} from "./model.js" */

const MOST_MOVES_QUOTED = 40;
/** @type {Record<string, string>} */
const WORDS = { R: "right", L: "left", D: "down", U: "up" };

/** @param {bigint} value */
export const show = (value) => (value === WALL ? "X" : String(value).replace("-", "−"));

/** @param {Dungeon} map @param {Solution} solution @returns {[string, string]} a headline, and the rest */
export function tellAnswer(map, { health, obstacle, route, tightest, start, goal }) {
    const trip = `${map.rows} × ${map.cols} map, from ${nameOf(start)} to ${nameOf(goal)}.`;
    if (route === undefined || !tightest) {
        const cause =
            obstacle === "cap"
                ? "Every open route needs more than the cap at some cell."
                : "Walls close every route that only moves toward the goal.";
        return ["Impossible", `${trip} ${cause}`];
    }
    const moves = route && route.length <= MOST_MOVES_QUOTED ? `, ${route},` : "";
    const why = health > 1n ? ` With ${health - 1n} he would die there.` : "";
    return [
        `Least starting health: ${health}`,
        `${trip} The best route${moves} is tightest at ${nameOf(tightest)}.${why}`,
    ];
}

/** How a cell comes by its need. @param {Cell} cell @returns {[string, string]} */
export function tellSum(cell) {
    const { reason, value, need, ways } = sumAt(cell);
    const name = nameOf(cell);
    if (reason === "unreached") return ["", `No route from the start to the goal passes ${name}.`];
    if (reason === "wall") return [`need(${name}) = X`, "A wall cannot be entered."];

    const open = ways.filter((way) => way.need > 0n).map((way) => way.need);
    const onward =
        ways
            .map((way) => `Going ${WORDS[way.move]} ${way.need > 0n ? `needs ${way.need}` : "leads nowhere"}.`)
            .join(" ") || "This is the goal, and after it he needs 1.";
    if (reason === "dead end") return [`need(${name}) = X`, onward];

    const next = open.length === 2 ? `min(${open.join(", ")})` : (open[0] ?? 1n);
    const sum = `need(${name}) = max(1, ${next} − ${value < 0n ? `(${show(value)})` : value})`;
    const effect = value < 0n ? `This cell takes ${-value}.` : `This cell gives ${value}.`;
    if (reason === "over cap")
        return [`${sum}\u00A0→\u00A0X`, `${onward} ${effect} That comes to more than the cap, so there is no way on.`];
    return [`${sum}\u00A0=\u00A0${need}`, `${onward} ${effect} So he must arrive with at least ${need}.`];
}

/** @param {Solution} solution @param {Attempt} attempt @returns {[string, string]} */
export function tellAttempt(solution, { cells, health, isWhole, verdict }) {
    const { death, healths, needs, obstacle } = verdict;
    const last = nameOf(cells[cells.length - 1]);
    let fate = isWhole ? "At the goal" : `At ${last}`;
    if (death)
        fate = health ? `Starting with ${health}, he dies at ${nameOf(death)}` : `He cannot get past ${nameOf(death)}`;
    else if (health)
        fate = `Starting with ${health}, he has ${healths[healths.length - 1]} at ${isWhole ? "the goal" : last}`;

    const cost = needs ? `needs ${needs}` : obstacle === "walls" ? "runs into a wall" : "needs more than the cap";
    let rest = `${isWhole ? "This route" : "So far this route"} ${cost}`;
    if (isWhole && needs && needs === solution.health) rest += ", which no route beats";
    else if (solution.health) rest += `; the best needs ${solution.health}`;
    return [fate, `${rest}.`];
}
