// Times the page from an input to the next frame: node tests/apps/web/speed.mjs SIDE [PAGE.html...]
import { pathToFileURL } from "node:url";
import { generate, launch, PAGE } from "./programs.mjs";

const TRIES = 11;

/** Runs in the page, and gives the milliseconds of a paste, an edit and a step. @param {string} map @param {number} value */
async function timeOnce(map, value) {
    const part = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
    /** @param {string} id @param {string} text */
    const fill = (id, text) => Object.assign(part(id), { value: text }).dispatchEvent(new Event("input"));
    /** @param {() => unknown} prepare @param {() => unknown} act */
    const time = async (prepare, act) => {
        prepare();
        await new Promise((done) => setTimeout(done, 300));
        const start = performance.now();
        act();
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        return performance.now() - start;
    };
    const edit = () =>
        fill("value", String(value)) && part("value").dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    return [
        await time(
            () => part("mode-edit").click(),
            () => fill("source", map),
        ),
        await time(() => part("value").focus(), edit),
        await time(
            () => part("mode-fill").click(),
            () => part("fill-step").click(),
        ),
    ];
}

const [side, ...files] = process.argv.slice(2);
const browser = await launch(false);
for (const address of files.length ? files.map((file) => pathToFileURL(file).href) : [PAGE]) {
    const page = await (await browser.createBrowserContext()).newPage();
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(address);
    await page.waitForSelector(".cell");
    /** @type {number[][]} */
    const tries = [];
    for (let seed = 0; seed < TRIES; seed++) {
        const map = String(generate(Number(side), Number(side), "--kind=harsh", `--seed=${seed}`));
        tries.push(await page.evaluate(timeOnce, map, -seed));
    }
    const median = (/** @type {number} */ i) => tries.map((times) => times[i]).sort((a, b) => a - b)[TRIES >> 1];
    console.log(address, ["paste", "edit", "step"].map((name, i) => `${name} ${median(i).toFixed(0)} ms`).join(", "));
    await page.close();
}
await browser.close();
