// Links and the saved picture.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { inflateSync } from "node:zlib";
import { answers, CLASSIC, dungeon, generate, openFile, PAGE, press, shows, visit } from "./visitor.mjs";

/** @import {Page} from "playwright-core" */

/** @type {{fragment: string, health: number}[]} */
const RELEASED = JSON.parse(await readFile(new URL("../../release/link.json", import.meta.url), "utf8"));
const [V1_FILLING, V1_EVERY_FIELD] = RELEASED.map((link) => link.fragment);

/** As a new visit, not a jump within the open page. @param {Page} page @param {string} link */
async function follow(page, link) {
    await page.goto("about:blank");
    await page.goto(link);
}

/** @param {Page} page */
async function copyLink(page) {
    await page.click("#share");
    await shows(page, "#link-note", /holds the whole map/);
    return page.inputValue("#link");
}

visit("links of version 1 open as they always did", async (page) => {
    await follow(page, PAGE + V1_FILLING);
    await answers(page, RELEASED[0].health);
    await shows(page, "#sum", /^need\(1,1\)/);

    await follow(page, PAGE + V1_EVERY_FIELD);
    await answers(page, RELEASED[1].health);
    await shows(page, "#detail", /^3 × 4 map, from 2,0 to 1,3\./);
    await shows(page, "#sum", "Starting with 11, he has 4 at the goal");
    const copied = new URLSearchParams(new URL(await copyLink(page)).hash.slice(1));
    for (const [name, value] of new URLSearchParams(V1_EVERY_FIELD.slice(1))) {
        if (name !== "map") assert.equal(copied.get(name), value, name);
    }
});

visit("a new link holds the map's own bytes, and leaves the address when the state moves on", async (page) => {
    const npy = generate(3, 3, "--kind=harsh", "--format=npy");
    await openFile(page, "map.npy", npy);
    const health = String(dungeon(["solve"], npy).stdout).trim();
    await answers(page, health);
    const link = await copyLink(page);
    assert.deepEqual(inflateSync(Buffer.from(link.split("&map=")[1], "base64url")), npy);

    await follow(page, link);
    await answers(page, health);
    await page.fill("#source", CLASSIC);
    // page.url() hears of the change later than the page makes it.
    assert.equal(await page.evaluate("location.href"), PAGE);
});

visit(
    "a link to another copy of the page can be pasted into the map box",
    async (page) => {
        await page.evaluate((link) => navigator.clipboard.writeText(link), `file:///other.html${V1_EVERY_FIELD}`);
        await page.focus("#source");
        await press(page, "ControlOrMeta+v");
        await answers(page, 6);
    },
    { permissions: ["clipboard-write"] },
);

visit("a link that is cut short or too new says so", async (page) => {
    for (const length of [10, 40, V1_FILLING.length - 2]) {
        await follow(page, PAGE + V1_FILLING.slice(0, length));
        await shows(page, "#input-error", /damaged or cut short/);
        await shows(page, "#answer", "No answer yet");
    }
    await follow(page, PAGE + V1_FILLING.replace("v=1", "v=999"));
    await shows(page, "#input-error", /format 999, which needs a newer copy/);
});

visit("the saved SVG is the command's, byte for byte", async (page) => {
    /** @param {Buffer} map @param {string[]} flags */
    const savesAs = async (map, ...flags) => {
        const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
        assert.equal(download.suggestedFilename(), "a&b.svg");
        const drawn = dungeon(["draw", "-o", "-", "--title=a&b.txt", ...flags], map).stdout;
        assert.equal(await readFile(await download.path(), "utf8"), String(drawn));
    };
    for (const [rows, cols] of [
        [3, 3],
        [90, 120],
    ]) {
        const map = generate(rows, cols, "--kind=harsh");
        await openFile(page, "a&b.txt", map);
        await shows(page, "#detail", new RegExp(`^${rows} × ${cols} map`));
        await page.check("#mode-edit");
        await savesAs(map);
        await page.check("#mode-fill");
        await savesAs(map, "--show=need");
        const route = "D".repeat(rows - 1) + "R".repeat(cols - 1);
        await page.check("#mode-trace");
        await page.fill("#route", route);
        await savesAs(map, "--route", route);
    }
    await page.$eval("#picture", (/** @type {HTMLImageElement} */ picture) => picture.decode());
});
