// What the page says about the answer and about one cell.
import { directionOf, nameOf, WALL } from "./cells.js";
import { sumAt } from "./library.js";

/** @import {Cell, Dungeon} from "./cells.js" */
/** @import {Solution} from "./library.js" */
/** @typedef {[string, string]} Words a headline, and the rest */

const MOST_MOVES_QUOTED = 40;
const MOST_EVENTS_TOLD = 8;
const DIRECTIONS = ["up left", "up", "up right", "left", "", "right", "down left", "down", "down right"];

/** @param {bigint} value */
export const show = (value) => (value === WALL ? "X" : String(value).replace("-", "−"));

/** @param {bigint} need */
export const showNeed = (need) => (need < 0n ? "X" : String(need));

/** @param {Dungeon} map @param {Solution} solution */
export function tellTrip(map, { start, goal, goals, isToward }) {
    const chosen = isToward ? ` (needs are shown for ${nameOf(goal)})` : "";
    const end = goals.length > 1 ? `any of ${goals.length} goals${chosen}` : nameOf(goal);
    return `${map.rows} × ${map.cols} map, from ${nameOf(start)} to ${end}.`;
}

/** @param {Cell} start @param {Cell} goal */
function waysBetween(start, goal) {
    const [across, down] = [Math.sign(goal.col - start.col), Math.sign(goal.row - start.row)];
    return [DIRECTIONS[4 + across], DIRECTIONS[4 + 3 * down]].filter(Boolean).join(" or ");
}

/** The puzzle, by the rules in force. @param {Solution} [solution] */
export function tellQuestion(solution) {
    const { start, goal, goals, isToward, least, rules = "" } = solution ?? {};
    const ways = start && goal && isToward && goals?.length === 1 ? waysBetween(start, goal) : "";
    const opening = `A knight ${ways && `moves ${ways}, and `}adds each cell that he enters, the first too, to his health.`;
    const sentences = [opening, rules, least === 1n ? "Health must stay at least 1." : ""];
    return `${sentences.filter(Boolean).join(" ")} What is the least that he can start with?`;
}

/** @param {Solution} solution */
function tellEvents({ events: { count, first } }) {
    /** @type {{words: string, times: number}[]} */
    const runs = [];
    for (const words of first) {
        if (words === runs.at(-1)?.words) runs[runs.length - 1].times++;
        else if (runs.length < MOST_EVENTS_TOLD) runs.push({ words, times: 1 });
        else break;
    }
    const told = runs.map(({ words, times }) => (times > 1 ? `${words} ${times} times` : words));
    const more = runs.reduce((left, { times }) => left - times, count);
    return count ? ` In order, he ${told.join(", ")}${more ? `, and meets ${more} more` : ""}.` : "";
}

/** @param {Dungeon} map @param {Solution} solution @returns {Words} */
export function tellAnswer(map, solution) {
    const { health, range, best, tightest, least } = solution;
    const [headline, trip] = [`Least starting health: ${range ?? health}`, tellTrip(map, solution)];
    if (range) return [headline, `${trip}${best ? " The best route found is outlined." : ""}${tellEvents(solution)}`];
    if (health < 0n) return ["Impossible", trip];
    if (!best || !tightest) return [headline, `${trip} The best route is too long to show.`];
    const moves = best.moves && best.moves.length <= MOST_MOVES_QUOTED ? `, ${best.moves},` : "";
    const why = health > least && !map.tiles ? ` With ${health - 1n} he would die there.` : "";
    return [
        headline,
        `${trip} The best route${moves} is tightest at ${nameOf(tightest)}.${why}${tellEvents(solution)}`,
    ];
}

/** @param {Solution} solution */
export const tellWhyNoNeeds = ({ whyNoNeeds }) =>
    whyNoNeeds === "vary"
        ? "A cell has no single need here: it depends on what he has done before."
        : "Some needs pass 2^63 − 1, and are too large to show.";

/** @param {bigint} value */
export const tellEffect = (value) => (value < 0n ? `takes ${-value}` : `gives ${value}`);

/** How a cell comes by its need. @param {Cell} cell @returns {Words} */
export function tellSum(cell) {
    const { reason, value, least, next, need, ways } = sumAt(cell);
    const name = nameOf(cell);
    if (reason === "unreached") return ["", `No route from the start to the goal passes ${name}.`];
    if (reason === "wall") return [`need(${name}) = X`, "A wall cannot be entered."];

    const told = ways.map(
        (way) =>
            `Going ${DIRECTIONS[directionOf(cell, way.cell)] ?? `to ${nameOf(way.cell)}`} ${way.need < 0n ? "leads nowhere" : `needs ${way.need}`}.`,
    );
    const onward = told.join(" ") || `This is the goal, and after it he needs ${least}.`;
    if (reason === "dead end") return [`need(${name}) = X`, onward];

    const open = ways.filter((way) => way.need >= 0n).map((way) => way.need);
    const lowest = open.length > 1 ? `min(${open.join(", ")})` : next;
    const sum = `need(${name}) = max(${least}, ${lowest} − ${value < 0n ? `(${show(value)})` : value})`;
    const steps = `${onward} This cell ${tellEffect(value)}.`;
    if (reason === "over cap")
        return [`${sum}\u00A0→\u00A0X`, `${steps} That comes to more than the cap, so there is no way on.`];
    return [`${sum}\u00A0=\u00A0${need}`, `${steps} So he must arrive with at least ${need}.`];
}
