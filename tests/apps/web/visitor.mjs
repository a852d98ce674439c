// Opens the built page from disk, and uses it as a person would.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { IS_FIREFOX, launch, PAGE } from "./programs.mjs";

/** @import {KeyInput, Page, Viewport} from "puppeteer-core" */

export const CLASSIC = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";
export const CRYPT = "#######\n#@.~~>#\n#.###.#\n#~!#..#\n#######\n";
export const CRYPT_TILES = { "#": "wall", ".": "0", "~": "-5", "!": "12", "@": "start", ">": "goal" };
export const PHONE = { width: 320, height: 640, hasTouch: true, isMobile: true };

/** Tries again until the check passes, since files and links load in their own time. @template T @param {() => T | Promise<T>} check */
export async function soon(check) {
    for (const end = Date.now() + 15000; ; await sleep(25)) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > end) throw error;
        }
    }
}

/** What a user can do and see. Parts of the page go by their ids. */
export class Visitor {
    /** @param {Page} page */
    constructor(page) {
        this.page = page;
    }

    /** As a new visit, not a jump within the open page. */
    async open(link = PAGE) {
        await this.page.goto("about:blank");
        await this.page.goto(link);
        await this.shows("question", /./);
    }

    /** @param {string[]} ids */
    async click(...ids) {
        for (const id of ids) await this.page.mouse.click(...(await this.middle(id)));
    }

    /** @param {string[]} keys each with any modifiers, as in "Shift+Tab" */
    async press(...keys) {
        for (const key of keys) {
            const chord = /** @type {KeyInput[]} */ (key.split("+"));
            for (const part of chord) await this.page.keyboard.down(part);
            for (const part of chord.reverse()) await this.page.keyboard.up(part);
        }
    }

    /** Puts text in the place of a field's at one stroke, or picks from a menu. @param {string} id @param {unknown} value */
    async fill(id, value) {
        await this.page.evaluate(
            (name, text) => {
                const field = /** @type {HTMLInputElement} */ (document.getElementById(name));
                field.closest("details")?.setAttribute("open", "");
                field.focus();
                if (field.matches("select, [type=range]")) {
                    field.value = text;
                    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
                } else {
                    field.select();
                    document.execCommand(text ? "insertText" : "delete", false, text);
                }
            },
            id,
            String(value),
        );
    }

    /** Types a tile's meaning into the legend, in the place of the old one. @param {Record<string, string>} meanings */
    async name(meanings) {
        for (const [tile, words] of Object.entries(meanings)) await this.fill(`meaning-${tile}`, words);
    }

    /** Replaces one part of the text in the map box. @param {string} old @param {string} text */
    retype(old, text) {
        return this.page.$eval(
            "textarea#source",
            (box, from, to) => {
                box.focus();
                box.setSelectionRange(box.value.indexOf(from), box.value.indexOf(from) + from.length);
                box.dispatchEvent(new InputEvent("beforeinput"));
                document.execCommand(to ? "insertText" : "delete", false, to);
            },
            old,
            text,
        );
    }

    /** Presses a button that has no id. @param {string} within an id @param {string} text */
    async follow(within, text) {
        await this.page.click(`#${within} button::-p-text("${text}")`);
    }

    /** Opens the entry of “Recent maps” that has a title. @param {string} title */
    async reopen(title) {
        const id = await soon(() =>
            this.page.$eval(`#recent option::-p-text("${title}")`, (option) => option.getAttribute("value")),
        );
        await this.fill("recent", id);
    }

    /** Whether a part is wholly on the screen while the page is not scrolled. @param {string} id */
    isOnFirstScreen(id) {
        return this.page.$eval(`#${id}`, (part) => part.getBoundingClientRect().bottom + scrollY <= innerHeight);
    }

    /** @param {string} id */
    value(id) {
        return this.page.evaluate((name) => /** @type {HTMLInputElement} */ (document.getElementById(name)).value, id);
    }

    /** The cells of the text in the map box, a row a line. */
    async rows() {
        return (await this.value("source"))
            .replace(/[[\],]/g, "")
            .trim()
            .split("\n")
            .map((row) => row.trim().replace(/ +/g, " "));
    }

    /** The text of all that is visible and matches. @param {string} selector */
    texts(selector) {
        return this.page.evaluate(
            (query) =>
                [...document.querySelectorAll(query)]
                    .filter((part) => part.checkVisibility())
                    .map((part) => part.textContent),
            selector,
        );
    }

    /** A hidden part shows "". @param {string} id @param {string | RegExp} wanted */
    shows(id, wanted) {
        return soon(async () => {
            const [text = ""] = await this.texts(`#${id}`);
            if (typeof wanted === "string") assert.equal(text, wanted);
            else assert.match(text, wanted);
        });
    }

    /** @param {number | string} health */
    answers(health) {
        return this.shows("answer", `Least starting health: ${health}`);
    }

    /** The cells in sight that have a class, as "row,col". @param {string} kind */
    marked(kind) {
        return this.page.evaluate(
            (query) => Array.from(document.querySelectorAll(query), (cell) => cell.id.split("-").slice(1).join()),
            `.cell.${kind}`,
        );
    }

    /** Scrolls to a part, which must be visible, and gives its middle. @param {string} id @returns {Promise<[number, number]>} */
    middle(id) {
        return this.page.evaluate((name) => {
            const part = document.getElementById(name);
            if (!part?.checkVisibility()) throw new Error(`#${name} is not there`);
            part.scrollIntoView({ block: "nearest", inline: "nearest" });
            const { x, y, width, height } = part.getBoundingClientRect();
            return /** @type {[number, number]} */ ([Math.round(x + width / 2), Math.round(y + height / 2)]);
        }, id);
    }

    /** @param {string} name @param {string | Buffer} content */
    async openFile(name, content) {
        writeFileSync(join(folder, name), content);
        await (await this.page.$("input#file"))?.uploadFile(join(folder, name));
    }

    /** The text of the file that a button saves. @param {string} id @param {string} name */
    async saved(id, name) {
        const path = join(folder, "saved", name);
        await this.click(id);
        const text = await soon(() => {
            assert.deepEqual(readdirSync(join(folder, "saved")), [name]);
            return readFileSync(path, "utf8") || assert.fail("the file is empty");
        });
        rmSync(path);
        return text;
    }

    async copyLink() {
        await this.click("share");
        await this.shows("link-note", /holds the whole map/);
        return this.value("link");
    }
}

const folder = mkdtempSync(join(tmpdir(), "dungeon-page-"));

/** @param {boolean} isDark */
async function openTab(isDark) {
    const browser = await launch(isDark);
    const downloadPath = join(folder, "saved");
    const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
    return context.newPage();
}

/** @type {Promise<Page>[]} A light one and a dark one serve all tests, since a new tab takes longer than a test. */
const tabs = [];
after(async () => {
    await Promise.all(tabs.map(async (tab) => (await tab).browser().close()));
    rmSync(folder, { recursive: true });
});

/** Leaves nothing of a visit. @param {Page} page */
async function forget(page) {
    for (const other of await page.browserContext().pages()) if (other !== page) await other.close();
    await page.bringToFront();
    if (page.url() === "about:blank") await page.goto(PAGE);
    await page.evaluate(() => {
        localStorage.clear();
        sessionStorage.clear();
        return new Promise((done) => (indexedDB.deleteDatabase("dungeon").onsuccess = () => done(0)));
    });
    await page.goto("about:blank");
}

/**
 * A test of a first visit, which also fails if the page throws or logs an error, as it does if it asks for the network.
 * @param {string} name @param {(user: Visitor) => Promise<void>} body @param {Partial<Viewport> & {isDark?: boolean}} device
 */
export function visit(name, body, { isDark = false, width = 1280, height = 800, ...device } = {}) {
    test(name, async () => {
        const page = await (tabs[+isDark] ??= openTab(isDark));
        /** @type {string[]} */
        const faults = [];
        page.removeAllListeners("dialog").on("dialog", (dialog) => dialog.accept());
        page.removeAllListeners("pageerror").on("pageerror", (error) => faults.push(String(error)));
        page.removeAllListeners("console").on(
            "console",
            (message) => message.type() === "error" && faults.push(message.text()),
        );
        try {
            await page.setViewport({ width, height, ...(!IS_FIREFOX && device) });
            await page.goto(PAGE);
            const user = new Visitor(page);
            await user.answers(7);
            await body(user);
            assert.deepEqual(faults, []);
        } finally {
            await forget(page);
        }
    });
}
