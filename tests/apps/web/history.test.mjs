// No work is lost: each change is one step, and the browser keeps them.
import assert from "node:assert/strict";
import { generate, PAGE, solved } from "./programs.mjs";
import { soon, visit } from "./visitor.mjs";

visit("the work and its history are there after a reload, and in a new tab", async (user) => {
    await user.click("cell-1-0");
    await user.press("-", "1", "Enter");
    await user.fill("max-health", 30);
    await user.click("mode-trace", "cell-2-0");
    await user.page.reload();
    await user.shows("sum", "Starting with 4, he has 11 at 2,0");
    assert.equal(await user.value("max-health"), "30");

    await user.press("ArrowRight");
    await user.page.goto("about:blank");
    user.page = await user.page.browserContext().newPage();
    await user.open();
    await user.shows("sum", "Starting with 4, he has 30 at 2,1");
    await user.click("undo", "undo", "undo", "undo");
    await user.answers(7);
});

visit("looking round in an old tab does not replace the work of a newer one", async (user) => {
    const old = user.page;
    await old.reload();
    user.page = await old.browserContext().newPage();
    await user.open();
    await user.fill("source", "[[-41]]");
    await user.page.goto("about:blank");
    await old.bringToFront();
    await old.click("#mode-fill");
    await old.reload();
    await old.waitForSelector("#answer::-p-text(7)");
    user.page = await old.browserContext().newPage();
    await user.open();
    await user.answers(42);
});

visit("a binary file is kept too, and a map that cannot be kept says so", async (user) => {
    const npy = generate(6, 4, "--kind=harsh", "--format=npy");
    await user.openFile("map.npy", npy);
    await user.answers(solved(npy).health);
    await user.open();
    await user.answers(solved(npy).health);

    await user.openFile("long.txt", `-1 -2 -3${" ".repeat(6 << 20)}\n`);
    await user.shows("unkept", /Save it as a file/);
    await user.click("undo");
    await user.shows("unkept", "");
});

visit("each change is one step, and can be redone", async (user) => {
    const steps = [
        () => user.fill("source", "[[-1,-2],[-3,-4]]"),
        () => user.fill("source", "[[9,-2],[-3,-14]]"),
        () => user.page.type("#max-health", "16"),
        () => user.click("cell-1-1").then(() => user.press("-", "1", "2", "Enter")),
        () => user.press("-", "9", "Enter"),
        () => user.click("cell-0-1", "make-wall"),
        () => user.click("make-wall"),
        () => user.click("row-below"),
        () => user.fill("example", "Walls"),
    ];
    const seen = async () => [
        await user.value("source"),
        await user.value("max-health"),
        ...(await user.texts("#answer")),
    ];
    const states = [await seen()];
    for (const step of steps) {
        await step();
        assert.notDeepEqual(await seen(), states.at(-1));
        states.push(await seen());
    }
    for (const state of states.slice(0, -1).reverse()) {
        await user.click("undo");
        assert.deepEqual(await seen(), state);
    }
    assert.ok(await user.page.$("#undo:disabled"));
    for (const state of states.slice(1)) {
        await user.click("redo");
        assert.deepEqual(await seen(), state);
    }
    await user.press("Control+z", "Control+z", "Control+y");
    assert.deepEqual(await seen(), states.at(-2));
    await user.click("cell-0-0", "make-wall");
    assert.ok(await user.page.$("#redo:disabled"));
});

visit("opening a link is a step, and editing after it survives a reload", async (user) => {
    const link = await user.copyLink();
    await user.fill("source", "[[-41]]");
    await user.open(link);
    await user.answers(7);
    await user.page.reload();
    await user.answers(7);
    await user.click("undo");
    await user.answers(42);
    await soon(async () => assert.equal(await user.page.evaluate("location.href"), PAGE));
    await user.page.reload();
    await user.answers(42);
});
