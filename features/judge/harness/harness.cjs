// Calls a JavaScript solution once for each map; harness.h gives the protocol. Arguments: the scratch folder, and the
// folder of the author's file. TypeScript comes compiled, with a source map.
"use strict";

const fs = require("node:fs");
const { createRequire, SourceMap } = require("node:module");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");

/** @typedef {(dungeon: number[][]) => unknown} Solver */

const [work, folder] = process.argv.splice(2);
const name = `${work}/solution.js`;
const requireBesideSource = createRequire(path.resolve(folder, "solution.js"));
const exit = process.exit;
const ownModule = { exports: {} };

/** What the sandbox refused while the file loaded. It is shown with a failure, which it may have caused. */
let refusal = "";

/** Comments, strings and regular expressions, whose braces do not count. */
const NOT_CODE = /\/\*[^]*?\*\/|\/\/.*|(["'])(?:\\.|(?!\1)[^\\\n])*\1|`[^`]*`|(?<=[=(,] ?)\/(?:\\.|[^/\\\n])+\//g;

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
    fs.writeSync(4, `${word} ${text.slice(0, 4000).replaceAll("\n", "\t")}\n`);
}

/** @param {number} count */
function read(count) {
    const numbers = new Int32Array(count);
    for (let done = 0; done < numbers.byteLength;) {
        const got = fs.readSync(3, numbers, done, numbers.byteLength - done, null);
        if (got === 0) exit();
        done += got;
    }
    return Array.from(numbers);
}

/** @param {unknown} error */
function describe(error) {
    if (!(error instanceof Error)) return `threw ${util.inspect(error)}`;
    const place = /^(\d+)(?::(\d+))?/.exec(error.stack?.split(`${name}:`)[1] ?? "");
    if (!place) return String(error);
    const map = fs.existsSync(`${name}.map`) && new SourceMap(JSON.parse(fs.readFileSync(`${name}.map`, "utf8")));
    const entry = map ? map.findEntry(Number(place[1]) - 1, Number(place[2] ?? 999) - 1) : {};
    return `${name}:${"originalLine" in entry ? Number(entry.originalLine) + 1 : place[1]}: ${String(error)}`;
}

/**
 * @param {string} word
 * @param {unknown} error
 */
function report(word, error) {
    const absent = /^Error: Cannot find module '(.*)'/.exec(String(error));
    if (absent) reply("missing", `the npm package ${absent[1]}; install it beside the source`);
    else if (word === "invalid" && /EACCES|EPERM/.test(String(error)))
        reply("missing", `something that it may not reach. ${describe(error)}`);
    else reply(word, describe(error));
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
    Object.assign(globalThis, { require: requireBesideSource, module: ownModule, exports: ownModule.exports });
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
        .replace(/^[ \t]*export\s*\{[^}]*\}/gm, (list) => list.replace(/./g, " "))
        .replace(/^[ \t]*export default (?=function\s*\(|\()/gm, "exports.default = ")
        .replace(/^[ \t]*export (default )?/gm, "")
        .replace(
            /^[ \t]*import\s+(?:\* as )?([\w$]+|\{[^}]*\})\s+from\s+("[^"]+"|'[^']+')/gm,
            (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from})`,
        );
}

/**
 * The names that the top level of the file, or one class, defines more than once. A later function would silently take
 * the place of an earlier one.
 * @param {string} text
 */
function redefinitions(text) {
    const lines = text.replace(NOT_CODE, (skipped) => skipped.replace(/./g, " ")).split("\n");
    const [outer, members] = [new Set(), new Set()];
    let depth = 0;
    const found = lines.flatMap((line, index) => {
        const top = depth === 0 && /^\s*(?:export )?(function|class|var|let|const) +([\w$]+)(?!.*\): *\w+;)/.exec(line);
        const member = /^\s*(?:static )?(calculateMinimumHP)\(.*\{/.exec(line);
        depth += line.split("{").length - line.split("}").length;
        if (top) members.clear();
        const [seen, word] = top ? [outer, top[2]] : [members, member?.[1]];
        const isRepeated = word && seen.has(word);
        seen.add(word);
        return isRepeated ? [{ index, word, isCode: !top || /function|class|=>/.test(line) }] : [];
    });
    return found.some(({ isCode }) => isCode) ? found.map(({ index, word }) => `${index + 1} ${word}\n`).join("") : "";
}

/**
 * Every function that takes a map among the names, and in the classes and objects that those name.
 * @param {string} text
 * @returns {Map<string, Solver | null>}
 */
function candidates(text) {
    const found = new Map();
    const seen = new Set();
    /** @type {(key: string, value: any, self: () => unknown, depth: number) => void} */
    const visit = (key, value, self, depth) => {
        if (seen.has(value) || Object(value) !== value || Array.isArray(value) || value === globalThis) return;
        const code = typeof value === "function" ? String(value) : "";
        if (code && !text.includes(code)) return;
        seen.add(value);
        if (code && !/^class\b/.test(code)) {
            const sizesFirst = /^[^(]*\(\s*([mnrc]|rows?)\s*,/i.test(code);
            /** @type {Solver} */
            const withSizes = (map) =>
                value.apply(self(), sizesFirst ? [map.length, map[0].length, map] : [map, map.length, map[0].length]);
            if (value.length === 3) found.set(`${key}/sizes`, withSizes);
            else if (value.length === 1 || key === "calculateMinimumHP")
                found.set(key, (/** @type {number[][]} */ map) => value.call(self(), map));
        }
        for (const holder of depth < 2 ? [value, value.prototype ?? {}] : []) {
            const owner = () => (holder === value ? value : Reflect.construct(value, []));
            for (const [member, about] of Object.entries(Object.getOwnPropertyDescriptors(holder)))
                if (member !== "prototype" && /^[\w$]+$/.test(member))
                    visit(`${key}.${member}`, about.value, owner, depth + 1);
        }
    };
    for (const word of new Set(text.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu)))
        if (!["module", "exports", "require", "process"].includes(word)) visit(word, lookUp(word), () => undefined, 0);
    visit("exports", ownModule.exports, () => undefined, 0);
    return found;
}

function script() {
    return asScript(fs.readFileSync(name, "utf8").replace(/^#!.*/, ""));
}

function load() {
    const [text, renames] = [script(), redefinitions(fs.readFileSync(`${work}/source`, "utf8"))];
    if (renames) {
        fs.writeFileSync(`${work}/renames`, renames);
        throw new SyntaxError("a name is defined twice");
    }
    // The author's own tests, or a driver that wants input, may fail here without harm.
    const compiled = new vm.Script(text, { filename: name });
    let failure;
    process.exit = () => {
        throw new Error("process.exit was called");
    };
    try {
        compiled.runInThisContext();
    } catch (error) {
        if (String(error).includes("Cannot find module")) throw error;
        if (/EACCES|EPERM/.test(String(error))) refusal = String(error);
        failure = error;
    }
    const found = candidates(text);
    if (/stdin|readline\(|readFileSync\(0/.test(text)) found.set("main/program", null);
    if (failure && found.size === 0) throw failure;
    return found;
}

/** NowCoder also has a shell whose programs call readline and print. */
function runProgram() {
    /** @type {string[] | undefined} */
    let lines;
    const readline = () => (lines ??= fs.readFileSync(0, "utf8").split("\n")).shift();
    Object.assign(globalThis, { readline, print: console.log });
    Object.assign(requireBesideSource, { main: ownModule });
    process.on("uncaughtException", (error) => {
        console.error(describe(error));
        process.exit(1);
    });
    vm.runInThisContext(script(), { filename: name });
}

/** Node.js would hold back what is printed to a full pipe, and the harness never gives it a turn. */
function muteOrFlush() {
    /** @type {(...words: unknown[]) => unknown} */
    const print = process.env.DUNGEON_VERBOSE ? (...words) => fs.writeSync(1, `${util.format(...words)}\n`) : () => {};
    for (const method of Object.keys(console)) Reflect.set(console, method, print);
}

/** @param {Solver} solve */
function serve(solve) {
    for (;;) {
        const [rows, cols] = read(2);
        const dungeon = Array.from({ length: rows }, () => read(cols));
        if (refusal) console.log(refusal);
        try {
            const answer = solve(dungeon);
            const isNumber = typeof answer === "number" || typeof answer === "bigint";
            reply("answer", isNumber ? String(answer) : util.inspect(answer));
        } catch (error) {
            report("crash", error);
        }
    }
}

supplyGlobals();
if (process.env.DUNGEON_PROGRAM) {
    runProgram();
} else {
    reply("started");
    muteOrFlush();
    try {
        const found = load();
        reply("functions", [...found.keys()].join(" "));
        serve(/** @type {Solver} */ ([...found.values()][read(1)[0]]));
    } catch (error) {
        report("invalid", error);
    }
}
