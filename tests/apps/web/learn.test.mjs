// Watching the textbook methods, filling in the needs oneself, and trying routes.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { dungeon, generate } from "./programs.mjs";
import { CLASSIC, soon, visit } from "./visitor.mjs";

visit("the table fills backward, with each sum spelt out, and its keys work once its tab is open", async (user) => {
    await user.click("mode-fill");
    assert.deepEqual(await user.marked("filled"), []);
    await user.press("Enter");
    await user.shows("sum", /^need\(2,2\) = max\(1, 1 − \(−5\)\)\s=\s6$/);
    await user.click("cell-1-1");
    await user.shows("sum", /^need\(1,1\) = max\(1, min\(5, 1\) − \(−10\)\)\s=\s11$/);
    assert.deepEqual(await user.marked("filled"), ["1,1", "1,2", "2,0", "2,1", "2,2"]);
    assert.deepEqual(await user.marked("source"), ["1,2", "2,1"]);
    await user.click("fill-back");
    await user.press("Backspace");
    await user.shows("progress-label", "3 of 9");
    await user.click("mode-trace");
    await user.press("ArrowRight");
    assert.equal(await user.value("route"), "R");
    await user.click("mode-edit");
    await user.press("x");
    await user.shows("answer", "Impossible");
});

visit("the filled table is the command's, from any corner", async (user) => {
    const map = "[[-2,-3,X,4],[-5,-9,1,-6],[7,X,-5,-1]]";
    await user.fill("source", map);
    await user.fill("max-health", 12);
    await user.click("mode-fill");
    await user.fill("progress", 12);
    for (const corner of ["top-left", "top-right", "bottom-left", "bottom-right"]) {
        await user.fill("from", corner);
        const table = dungeon(["table", map, "--max-health=12", "--from", corner]);
        assert.deepEqual(await user.texts(".cell b"), table.trim().split(/\s+/));
    }
    await user.fill("moves", 4);
    await user.shows("mode-error", /for moves toward the goal/);
    await user.shows("play", "");
});

visit("the rolling row is overwritten a slot at a time", async (user) => {
    await user.click("mode-fill");
    await user.fill("method", "rolling");
    await user.click("fill-step");
    await user.shows("trail", "row = [·, ·, 6]");
    await user.click("cell-1-1");
    await user.shows("trail", "row = [1, 11, 5]");
    await user.shows("reason", /It overwrites the 1 of 2,1\.$/);
    assert.deepEqual(await user.marked("filled"), ["1,1", "1,2", "2,0"]);
    await user.press("End");
    await user.shows("trail", "row = [7, 5, 2]");
});

visit("bisection shows each health that is tried, and how far he gets", async (user) => {
    await user.click("mode-fill");
    await user.fill("method", "bisect");
    await user.click("fill-step");
    await user.shows("sum", "With 1 he dies on the first cell");
    await user.fill("progress", 3);
    await user.shows("reason", "So the answer lies from 4 to 7: try the middle.");
    await user.click("fill-step", "fill-step");
    await user.shows("sum", "With 6 he gets no further than 1,2");
    assert.deepEqual(await user.texts(".filled b"), ["4", "1", "4", "5"]);
    await user.shows("trail", /^tried = \[1\s✗, 3\s✗, 7\s✓, 5\s✗, 6\s✗\]$/);
    await user.shows("reason", "So the answer is 7.");
});

visit("Play stops with the answer, and a slow click on a cell or a button counts while it plays", async (user) => {
    /** @param {string} id */
    const clickSlowly = async (id) => {
        await user.page.mouse.click(...(await user.middle(id)), { delay: 300 });
        await user.shows("play", "Play");
    };
    await user.click("mode-fill");
    await user.fill("progress", 7);
    await user.click("play");
    await user.shows("reason", /at least 7\. This is the start, so that is the answer\.$/);
    await user.shows("play", "Play");

    await user.fill("source", generate(2, 300));
    await user.click("play");
    await clickSlowly("play");
    const [paused] = await user.texts("#progress-label");
    await sleep(200);
    await user.shows("progress-label", paused);

    await user.fill("source", generate(10, 14, "--min=-9", "--max=9"));
    await user.click("play");
    await soon(async () => assert.ok((await user.marked("filled")).length > 1));
    await clickSlowly("cell-7-13");
    await user.shows("sum", /^need\(7,13\)/);
});

visit("a learner is told at once whether each need is right, and why not", async (user) => {
    await user.click("mode-quiz");
    await user.answers("?");
    /** @param {string} typed @param {RegExp} reason */
    const tries = async (typed, reason) => {
        await user.press(...typed, ...(typed === "x" ? [] : ["Enter"]));
        await user.shows("reason", reason);
    };
    await tries("5", /too little/);
    await user.shows("sum", "Not 5 at 2,2");
    assert.deepEqual(await user.marked("wrong"), ["2,2"]);
    await tries("9", /less is enough/);
    await tries("x", /There is a way on/);
    await tries("6", /at least 6/);
    await tries("-24", /no need is below 1/);
    await tries("36", /Subtract the cell/);
    await user.press("1", "Enter", "1", "Enter", "5", "Enter");
    await tries("15", /take the lower/);
    await user.click("quiz-show");
    await user.shows("score", "4 of 9 right, 1 shown");
    await user.press("6", "Enter", "2", "Enter", "5", "Enter");
    await user.answers("?");
    await tries("7", /The table is complete/);
    await user.answers(7);
});

visit("each random exercise is new, and hides its answer", async (user) => {
    await user.click("exercise");
    const first = await user.value("source");
    await user.answers("?");
    await user.click("exercise", "mode-edit");
    const map = await user.value("source");
    assert.notEqual(map, first);
    assert.ok(
        JSON.parse(map)
            .flat()
            .every((/** @type {number} */ cell) => Math.abs(cell) < 10),
    );
    await user.answers(dungeon(["solve"], map).trim());
});

visit("a traced route shows where it dies, and the richest why it loses", async (user) => {
    await user.click("mode-trace", "cell-2-0");
    await user.shows("sum", "Your route needs 8 so far: with 7 he dies at 1,0.");
    await user.click("trace-best");
    await user.shows("sum", /needs 7 too, so it is as good as the best/);
    await user.click("trace-richest");
    assert.equal(await user.value("route"), "DDRR");
    await user.shows("sum", "Your route needs 8: with 7 he dies at 1,0.");
    await user.shows("reason", /28.*6.*how low/);
    assert.deepEqual(await user.marked("death"), ["1,0"]);

    for (const route of [
        "right -> right -> down -> down",
        "R→R→D→D",
        "→→↓↓",
        "(0,0) -> (0,1) -> (0,2) -> (1,2) -> (2,2)",
    ]) {
        await user.fill("route", route);
        await user.shows("sum", /needs 7 too/);
    }
    for (const [route, move] of [
        ["RRRD", 3],
        ["RL", 2],
        ["U", 1],
    ]) {
        await user.fill("route", route);
        await user.shows("mode-error", new RegExp(`move ${move}`));
    }
});

visit("one's own starting health agrees with check, under a cap and in the picture", async (user) => {
    await user.click("mode-trace");
    await user.fill("max-health", 12);
    await user.fill("route", "RDRD");
    await user.fill("health", 50);
    const flags = [CLASSIC, "--max-health=12", "--route=RDRD", "--health=50"];
    assert.match(dungeon(["check", ...flags]), /dies at 1,1/);
    await user.shows("sum", /with 12 he dies at 1,1/);
    await user.shows("reason", /more than the cap/);

    await user.fill("max-health", "");
    await user.fill("route", "DDRR");
    assert.match(await user.saved("save", "dungeon.svg"), /\b50\b/);
    await user.fill("health", 8);
    await user.shows("sum", /with 8 he gets through/);
    assert.doesNotMatch(await user.saved("save", "dungeon.svg"), /dies/);
    await user.fill("health", 7);
    assert.match(await user.saved("save", "dungeon.svg"), /dies/);
});

visit("the knight goes round walls to a distant cell, or stays", async (user) => {
    await user.fill("source", "[[0,X,0,0],[0,0,0,X],[X,0,0,0]]");
    await user.click("mode-trace", "cell-2-2");
    assert.match(await user.value("route"), /^DR(RD|DR)$/);
    await user.click("cell-1-0", "cell-0-2");
    await user.shows("mode-error", /Walls keep him/);
    await user.press("ArrowDown");
    await user.shows("mode-error", "2,0 is a wall.");
    assert.equal(await user.value("route"), "D");

    await user.fill("moves", 4);
    await user.click("cell-0-3");
    assert.equal(await user.value("route"), "DRRUR");
});

visit("in four directions he can double back, and a gain applies once or at each entry", async (user) => {
    await user.fill("source", "[[0,3,-1,-9,0]]");
    await user.fill("moves", 4);
    await user.click("mode-trace");
    await user.fill("health", 2);
    await user.click("cell-0-2");
    await user.press("ArrowLeft");
    await user.shows("sum", /with 2, he has 4 at 0,1/);
    await user.fill("gains", "repeat");
    await user.shows("sum", /with 2, he has 7 at 0,1/);
    await user.click("cell-0-4");
    await user.shows("sum", /with 2 he dies at 0,3/);
    await user.click("trace-best");
    await user.shows("sum", /needs 1 too/);
});
