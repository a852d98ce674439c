// Calls a JavaScript solution once for each map; harness.h gives the protocol. Arguments: the source and its name.
"use strict";

const fs = require("node:fs");
const { createRequire } = require("node:module");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");

/** @typedef {(dungeon: number[][]) => unknown} Solver */

const [source, name] = process.argv.slice(2);
const requireBesideSource = createRequire(path.resolve(name));

/** What LeetCode supplies from npm packages. */
const SUPPLIED = {
    _: "lodash",
    PriorityQueue: "@datastructures-js/priority-queue",
    MinPriorityQueue: "@datastructures-js/priority-queue",
    MaxPriorityQueue: "@datastructures-js/priority-queue",
    Queue: "@datastructures-js/queue",
};

/**
 * @param {string} word
 * @param {string} text
 */
function reply(word, text = "") {
    fs.writeSync(4, `${word} ${text.slice(0, 2000).replaceAll("\n", "\t")}\n`);
}

/** @param {number} count */
function read(count) {
    const numbers = new Int32Array(count);
    for (let done = 0; done < numbers.byteLength;) {
        const got = fs.readSync(3, numbers, done, numbers.byteLength - done, null);
        if (got === 0) process.exit();
        done += got;
    }
    return Array.from(numbers);
}

/**
 * @param {string} word
 * @param {unknown} error
 */
function report(word, error) {
    if (!(error instanceof Error)) return reply(word, `threw ${util.inspect(error)}`);
    const absent = /^Cannot find module '(.*)'/.exec(error.message);
    if (absent) return reply("missing", `the npm package ${absent[1]}; install it beside the source`);
    const line = /^\d+/.exec(error.stack?.split(`${name}:`)[1] ?? "");
    reply(word, line ? `${name}:${line[0]}: ${String(error)}` : String(error));
}

/** A package is loaded only if the solution uses it, and the solution may use the name for something else. */
function supplyGlobals() {
    for (const [global, from] of Object.entries(SUPPLIED)) {
        Object.defineProperty(globalThis, global, {
            configurable: true,
            get: () => (global === "_" ? requireBesideSource(from) : requireBesideSource(from)[global]),
            set(value) {
                Object.defineProperty(globalThis, global, { value, writable: true });
            },
        });
    }
    const module = { exports: {} };
    Object.assign(globalThis, { require: requireBesideSource, module, exports: module.exports });
    for (const method of Object.keys(console)) Reflect.set(console, method, () => {});
}

/**
 * Names made with let, const and class are not properties of anything, so they have to be evaluated.
 * @param {string} word
 * @returns {unknown}
 */
function lookUp(word) {
    try {
        return vm.runInThisContext(word);
    } catch {
        return undefined;
    }
}

/**
 * A module's imports and exports, as a script would say them on the same lines.
 * @param {string} text
 */
function asScript(text) {
    return text
        .replace(/^export\s*\{[^}]*\}/gm, (list) => list.replace(/./g, " "))
        .replace(/^export (default )?/gm, "")
        .replace(
            /^import\s+(?:\* as )?([\w$]+|\{[^}]*\})\s+from\s+("[^"]+"|'[^']+')/gm,
            (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from})`,
        );
}

/** @returns {Map<string, Solver>} */
function load() {
    const text = asScript(fs.readFileSync(source, "utf8"));
    /** @type {(value: unknown) => value is Solver} */
    const takesMap = (value) =>
        typeof value === "function" && value.length === 1 && text.includes(`${value}`) && !/^class\b/.test(`${value}`);
    vm.runInThisContext(text, { filename: name });

    const found = new Map();
    for (const word of new Set(text.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu))) {
        const value = lookUp(word);
        if (takesMap(value) || (word === "calculateMinimumHP" && typeof value === "function")) found.set(word, value);
    }
    const owner = lookUp("Solution");
    if (typeof owner !== "function") return found;
    found.delete("Solution");
    for (const holder of [owner, owner.prototype ?? {}]) {
        for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
            /** @type {Solver} */
            const call = (dungeon) => value.call(holder === owner ? owner : Reflect.construct(owner, []), dungeon);
            if (key !== "constructor" && takesMap(value)) found.set(key, call);
        }
    }
    return found;
}

/** @param {Solver} solve */
function serve(solve) {
    for (;;) {
        const [rows, cols] = read(2);
        const dungeon = Array.from({ length: rows }, () => read(cols));
        try {
            const answer = solve(dungeon);
            const isNumber = typeof answer === "number" || typeof answer === "bigint";
            reply("answer", isNumber ? String(answer) : util.inspect(answer));
        } catch (error) {
            report("crash", error);
        }
    }
}

reply("started");
try {
    supplyGlobals();
    const found = load();
    reply("functions", [...found.keys()].join(" "));
    serve([...found.values()][read(1)[0]]);
} catch (error) {
    report("invalid", error);
}
