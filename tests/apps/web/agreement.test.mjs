// The words, the grid and the picture come from one result, and nothing of an earlier one stays.
import assert from "node:assert/strict";
import { visit } from "./visitor.mjs";

visit("an unfinished route dies in the words, on the grid and in the picture", async (user) => {
    await user.click("mode-trace");
    await user.fill("health", 7);
    await user.click("cell-1-0");
    await user.shows("sum", /with 7 he dies at 1,0/);
    assert.deepEqual(await user.marked("death"), ["1,0"]);
    const picture = await user.saved("save", "dungeon.svg");
    assert.match(picture, /dies at 1,0/i);
    assert.doesNotMatch(picture, /same route|survives/i);

    await user.fill("route", "U");
    assert.ok(await user.page.$("#save:disabled"));
});

visit("a refused “Start with” leaves the route as it is", async (user) => {
    await user.click("mode-trace", "cell-0-2");
    await user.fill("health", 0);
    await user.shows("mode-error", /“Start with” takes/);
    await user.click("cell-1-2");
    assert.deepEqual(await user.marked("own"), ["0,0", "0,1", "0,2", "1,2"]);
});

visit("a method's refusal shows in its own place, beside the new map and its answer", async (user) => {
    await user.click("mode-fill");
    await user.fill("method", "bisect");
    await user.fill("source", "1 -5000000000000000000");
    for (let loads = 0; loads < 2; loads++) {
        await user.answers("5000000000000000000");
        await user.shows("mode-error", /2\^63|too large/);
        assert.deepEqual(await user.marked("cell"), ["0,0", "0,1"]);
        await user.page.reload();
    }
    await user.shows("mode-error", /./);
    await user.fill("method", "");
    await user.shows("progress-label", "0 of 2");
});

visit("the quiz scores only the learner's own entries, and answers the one just made", async (user) => {
    await user.click("mode-quiz");
    await user.press("5", "Enter");
    await user.click("cell-2-1");
    await user.press("1", "Enter");
    await user.shows("sum", /^Right: need\(2,1\)/);
    await user.click(...Array(9).fill("quiz-show"));
    await user.shows("score", "1 of 9 right, 8 shown");
});

visit("the words fit the map and the rules at hand", async (user) => {
    await user.shows("question", /moves right or down/);
    await user.fill("source", "[[0,-1,0],[-1,0,0]]");
    await user.click("mode-fill");
    await user.fill("method", "rolling");
    await user.shows("reason", /wider than it is tall, so a column/);
    await user.click("mode-trace", "trace-richest");
    await user.shows("reason", /^No route is richer than the best/);
    await user.fill("example", "A level with a detour");
    await user.shows("question", /^(?!.*(toward|right or down)).*four directions/);
});
