// Phones, the dark scheme and large maps.
import assert from "node:assert/strict";
import { answers, cellsMarked, dungeon, generate, openFile, visit } from "./visitor.mjs";

visit(
    "nothing overflows a phone, and taps lead the knight",
    async (page) => {
        await page.tap("#mode-trace");
        await page.tap("#cell-1-0");
        assert.deepEqual(await cellsMarked(page, "death"), ["1,0"]);
        for (const map of ["[[-4000000000000000000,-1],[-1,-1]]", generate(1, 200), generate(20, 40)]) {
            await page.fill("#source", String(map));
            for (const mode of ["edit", "fill", "trace"]) {
                await page.tap(`#mode-${mode}`);
                await page.waitForSelector("#picture");
                assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
            }
        }
    },
    { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true },
);

visit(
    "on a laptop, the sum stays in sight below a large map",
    async (page) => {
        await page.fill("#source", String(generate(20, 40)));
        await page.check("#mode-fill");
        await page.click("#fill-step");
        assert.ok(await page.$eval("#story", (story) => story.getBoundingClientRect().bottom + scrollY <= innerHeight));
    },
    { viewport: { width: 1280, height: 720 } },
);

/** WCAG's relative luminance of an element's text and of what lies behind it. @param {Element[]} elements */
function luminances(elements) {
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
    /** @param {string[]} layers */
    const luminance = (...layers) => {
        for (pen.fillStyle of layers) pen.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((level) => (level / 255) ** 2.2);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    const paper = getComputedStyle(document.body).backgroundColor;
    return elements.map((element) => {
        const { color, backgroundColor } = getComputedStyle(element);
        return { name: element.id, ink: luminance(color), ground: luminance(paper, backgroundColor) };
    });
}

visit("text stands out in light and in dark", async (page) => {
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        await page.emulateMedia({ colorScheme });
        const parts = await page.$$eval(".cell, #answer, #detail, #source, #play, .error", luminances);
        for (const { name, ink, ground } of parts) {
            assert.ok(
                (Math.max(ink, ground) + 0.05) / (Math.min(ink, ground) + 0.05) >= 4.5,
                `${name}, ${colorScheme}`,
            );
            if (name === "answer") assert.equal(ink > ground, colorScheme === "dark");
        }
    }
});

visit("a 200 x 200 map has elements only for the cells in sight, and any cell can be reached", async (page) => {
    const map = generate(200, 200, "--kind=harsh");
    const { health, tightest } = JSON.parse(String(dungeon(["solve", "--route", "--json"], map).stdout));
    await openFile(page, "large.txt", map);
    await answers(page, health);
    assert.ok((await page.locator(".cell").count()) < 400);
    await page.click("#jump-tightest");
    assert.deepEqual(await cellsMarked(page, "tightest"), [`${tightest.row},${tightest.col}`]);

    await page.click("#jump-goal");
    await page.fill("#value", "-1000000");
    const edited = String(map).replace(/\S+\n$/, "-1000000\n");
    await answers(page, String(dungeon(["solve"], edited).stdout).trim());
});
