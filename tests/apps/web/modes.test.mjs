// Editing, filling the table and tracing a route.
import assert from "node:assert/strict";
import { answers, cellsMarked, CLASSIC, dungeon, press, shows, visit } from "./visitor.mjs";

visit("editing a cell changes the answer, the route and the text, and can be undone", async (page) => {
    assert.deepEqual(await cellsMarked(page, "best"), ["0,0", "0,1", "0,2", "1,2", "2,2"]);
    assert.deepEqual(await cellsMarked(page, "tightest"), ["2,2"]);
    await page.click("#cell-1-0");
    await page.fill("#value", "-1");
    await answers(page, 4);
    assert.deepEqual(await cellsMarked(page, "best"), ["0,0", "1,0", "2,0", "2,1", "2,2"]);
    assert.deepEqual(JSON.parse(await page.inputValue("#source"))[1], [-1, -10, 1]);

    await page.fill("#value", "1.5");
    await shows(page, "#mode-error", /“1\.5” is neither X nor a whole number/);
    await answers(page, 4);
    await page.click("#undo");
    await answers(page, 7);
});

visit("walls, the cap and the ends", async (page) => {
    await page.click("#cell-0-1");
    await page.click("#make-wall");
    await answers(page, 8);
    await page.fill("#max-health", "7");
    await shows(page, "#answer", "Impossible");
    await shows(page, "#detail", /more than the cap/);
    await page.fill("#max-health", "");
    await page.fill("#wall", "10");
    await answers(page, 18);
    await page.fill("#wall", "-5");
    await shows(page, "#detail", /Walls close every route/);

    await page.fill("#wall", "");
    await page.fill("#from", "bottom-left");
    await shows(page, "#detail", /from 2,0 to 0,2\. The best route, RRUU,/);
    await page.click("#cell-1-1");
    await page.click("#make-start");
    await shows(page, "#detail", /from 1,1 to 0,2\./);
    await answers(page, 11);
});

visit("the table fills backward, with each sum spelt out", async (page) => {
    await page.check("#mode-fill");
    assert.deepEqual(await cellsMarked(page, "filled"), []);
    await page.click("#fill-step");
    await shows(page, "#sum", /^need\(2,2\) = max\(1, 1 − \(−5\)\)\s=\s6$/);
    await page.click("#cell-1-1");
    await shows(page, "#sum", /^need\(1,1\) = max\(1, min\(5, 1\) − \(−10\)\)\s=\s11$/);
    assert.deepEqual(await cellsMarked(page, "filled"), ["1,1", "1,2", "2,0", "2,1", "2,2"]);
    assert.deepEqual(await cellsMarked(page, "source"), ["1,2", "2,1"]);
    await page.click("#fill-back");
    await shows(page, "#progress-label", "4 of 9");
});

visit("the filled table is the command's, from any corner", async (page) => {
    const map = "[[-2,-3,X,4],[-5,-9,1,-6],[7,X,-5,-1]]";
    await page.fill("#source", map);
    await page.fill("#max-health", "12");
    await page.check("#mode-fill");
    await page.fill("#progress", "12");
    for (const corner of ["top-left", "top-right", "bottom-left", "bottom-right"]) {
        await page.fill("#from", corner);
        const table = String(dungeon(["table", map, "--max-health=12", "--from", corner]).stdout);
        assert.deepEqual(await page.locator(".cell b").allTextContents(), table.trim().split(/\s+/));
    }
});

visit("Play pauses, and stops at the start with the answer", async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3600000);
    await page.check("#mode-fill");
    await page.click("#play");
    await page.clock.runFor(2500);
    await page.click("#play");
    await page.clock.runFor(5000);
    await shows(page, "#progress-label", "3 of 9");
    await page.click("#play");
    await page.clock.runFor(30000);
    await shows(page, "#reason", /at least 7\. This is the start, so that is the answer\.$/);
    await shows(page, "#play", "Play");
});

visit("a traced route shows where it dies", async (page) => {
    await page.check("#mode-trace");
    await page.click("#cell-2-0");
    await shows(page, "#reason", "So far this route needs 8; the best needs 7.");
    await page.click("#cell-2-2");
    assert.equal(await page.inputValue("#route"), "DDRR");
    await shows(page, "#sum", "Starting with 7, he dies at 1,0");
    assert.deepEqual(await cellsMarked(page, "death"), ["1,0"]);
    await page.fill("#health", "8");
    await shows(page, "#sum", "Starting with 8, he has 36 at the goal");
    assert.deepEqual(await cellsMarked(page, "death"), []);

    await page.click("#trace-best");
    await shows(page, "#reason", "This route needs 7, which no route beats.");
    await page.click("#trace-richest");
    assert.equal(await page.inputValue("#route"), "DDRR");
    await page.fill("#route", "RRRD");
    await shows(page, "#mode-error", /^move 3/);
    assert.ok(String(dungeon(["check", CLASSIC, "--route=RRRD"]).stderr).includes(await page.innerText("#mode-error")));
});

visit("all three modes work by keyboard alone", async (page) => {
    /** @param {string} id @param {string} key */
    const tabTo = async (id, key) => {
        for (let tabs = 0; (await page.evaluate(() => document.activeElement?.id)) !== id; tabs++) {
            assert.ok(tabs < 30, `${key} does not reach #${id}`);
            await press(page, key);
        }
    };
    await tabTo("grid", "Tab");
    await press(page, "ArrowRight", "x");
    await answers(page, 8);
    await press(page, "ArrowLeft", "-", "2", "0", "Enter");
    await answers(page, 26);
    assert.equal(await page.getAttribute("#grid", "aria-activedescendant"), "cell-0-0");
    assert.match((await page.getAttribute("#cell-0-0", "aria-label")) ?? "", /^0,0: -20, needs 26, on the best route/);

    await tabTo("mode-edit", "Shift+Tab");
    await press(page, "ArrowRight");
    await tabTo("grid", "Tab");
    await press(page, "Enter", "Enter", "Enter", "Backspace");
    await shows(page, "#sum", /^need\(2,1\)/);

    await tabTo("mode-fill", "Shift+Tab");
    await press(page, "ArrowRight");
    await tabTo("grid", "Tab");
    await press(page, "ArrowRight");
    await shows(page, "#reason", /runs into a wall/);
    await press(page, "Backspace", "ArrowDown", "ArrowDown");
    await shows(page, "#sum", "Starting with 26, he has 11 at 2,0");
});
