// Opens the built page from disk in Chromium, and runs the built command to compare it with.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

/** @import {Browser, BrowserContextOptions, Page} from "playwright-core" */

/** @type {typeof import("playwright-core")} */
const { chromium } = createRequire(new URL("../../../apps/web/", import.meta.url))("playwright-core");

export const PAGE = new URL("../../../build/dungeon.html", import.meta.url).href;
const COMMAND = fileURLToPath(new URL("../../../build/dungeon", import.meta.url));

export const CLASSIC = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

/** @param {string[]} flags @param {string | Buffer} [input] */
export const dungeon = (flags, input) => spawnSync(COMMAND, flags, { input, maxBuffer: 1 << 26 });

/** @param {number} rows @param {number} cols @param {string[]} flags */
export const generate = (rows, cols, ...flags) =>
    execFileSync(COMMAND, ["generate", `--rows=${rows}`, `--cols=${cols}`, ...flags], { maxBuffer: 1 << 26 });

/** @type {Browser} */
let browser;
before(async () => {
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    browser = await chromium.launch({ executablePath });
});
after(() => browser.close());

/**
 * A test on a fresh page, which also fails if the page throws, logs an error or asks the network for anything.
 * @param {string} name @param {(page: Page) => Promise<void>} body @param {BrowserContextOptions} [device]
 */
export function visit(name, body, device = {}) {
    test(name, async () => {
        const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 900 }, ...device });
        /** @type {string[]} */
        const faults = [];
        page.on("pageerror", (error) => faults.push(String(error)));
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        page.on("request", (request) => {
            if (!request.url().startsWith(PAGE) && !/^(blob|data):/.test(request.url())) faults.push(request.url());
        });
        try {
            await page.goto(PAGE);
            await shows(page, "#answer", "Least starting health: 7");
            await body(page);
            assert.deepEqual(faults, []);
        } finally {
            await page.close();
        }
    });
}

/** Waits for the text, since files and links load in their own time. @param {Page} page @param {string} selector @param {string | RegExp} wanted */
export async function shows(page, selector, wanted) {
    for (let tries = 0; ; tries++) {
        const text = (await page.textContent(selector)) ?? "";
        if (typeof wanted === "string" ? text === wanted : wanted.test(text)) break;
        assert.ok(tries < 400, `${selector} shows "${text}" instead of "${wanted}"`);
        await page.waitForTimeout(25);
    }
    if (wanted) assert.ok(await page.isVisible(selector), `${selector} is hidden`);
}

/** @param {Page} page @param {number | string} health */
export const answers = (page, health) => shows(page, "#answer", `Least starting health: ${health}`);

/** @param {Page} page @param {string} name @param {Buffer} buffer */
export const openFile = (page, name, buffer) => page.setInputFiles("#file", { name, mimeType: "", buffer });

/** The cells in sight that have a class, as "row,col". @param {Page} page @param {string} kind */
export const cellsMarked = (page, kind) =>
    page.$$eval(`.cell.${kind}`, (cells) => cells.map((cell) => cell.id.split("-").slice(1).join()));

/** @param {Page} page @param {string[]} keys */
export async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
}
