// No work is lost: each map is a document that the browser keeps, and each change to it is one step.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { generate, PAGE, solved } from "./programs.mjs";
import { soon, visit, Visitor } from "./visitor.mjs";

visit("the work and its history are there after a reload, and in a new tab", async (user) => {
    await user.click("cell-1-0");
    await user.press("-", "1", "Enter");
    await user.fill("max-health", 30);
    await user.click("mode-trace", "cell-2-0");
    await user.page.reload();
    await user.shows("sum", /with 4, he has 11 at 2,0/);
    assert.equal(await user.value("max-health"), "30");

    await user.press("ArrowRight");
    await user.page.goto("about:blank");
    user.page = await user.page.browserContext().newPage();
    await user.open();
    await user.shows("sum", /with 4, he has 30 at 2,1/);
    await user.click("undo", "undo", "undo", "undo");
    await user.answers(7);
});

visit("two tabs that change the same map both keep their work", async (user) => {
    await user.openFile("ours.txt", "-1 -1 -1\n");
    await user.answers(4);
    await user.shows("recent", /ours\.txt/);
    const other = new Visitor(await user.page.browserContext().newPage());
    await other.open();
    await other.click("cell-0-1");
    await other.press("-", "4", "0", "Enter");
    await other.answers(43);
    await other.page.reload();
    await other.answers(43);

    await user.page.bringToFront();
    await user.click("mode-fill", "fill-step", "mode-edit", "cell-0-2");
    await user.shows("notice", "");
    await user.press("-", "7", "0", "Enter");
    await user.shows("notice", /Another tab has changed this map too/);
    await user.page.reload();
    await user.answers(73);
    await other.page.close();

    await user.open();
    await soon(async () => assert.equal((await user.page.$$("#recent option:enabled")).length, 2));
    await user.fill("recent", await user.page.$eval("#recent option:last-child", (option) => option.value));
    await user.answers(43);
});

visit("a link opens as another document, and Back returns to the one before", async (user) => {
    const map = generate(200, 200, "--kind=harsh");
    await user.openFile("large.txt", map);
    await user.answers(solved(map).health);
    const link = await user.copyLink();
    await user.fill("source", "[[-41]]");
    await user.page.evaluate((address) => location.assign(address), link);
    await user.answers(solved(map).health);
    await user.click("cell-0-0", "make-wall");
    await user.page.reload();
    await user.shows("answer", "Impossible");
    assert.equal(await user.page.evaluate("location.href"), PAGE);
    await user.page.evaluate("history.back()");
    await user.answers(42);
    await user.page.evaluate("history.forward()");
    await user.shows("answer", "Impossible");

    await user.open(link);
    await user.answers(solved(map).health);
    await user.reopen("1 × 1 map");
    await user.answers(42);
    await user.click("delete");
    await user.shows("detail", /^200 × 200/);
    await user.shows("recent", /^(?!.*1 × 1)/);
});

visit("a binary file is kept too, and a map that cannot be kept says so", async (user) => {
    const npy = generate(6, 4, "--kind=harsh", "--format=npy");
    await user.openFile("map.npy", npy);
    await user.answers(solved(npy).health);
    await user.open();
    await user.answers(solved(npy).health);

    await user.page.evaluate(() => {
        IDBObjectStore.prototype.put = () => {
            throw new DOMException("full", "QuotaExceededError");
        };
    });
    await user.fill("source", "[[-41]]");
    await user.shows("unkept", /Save it as a file/);
    await user.click("undo");
    await user.shows("unkept", "");
    await user.click("redo");
    await user.answers(42);
    await user.click("delete");
    await user.answers(solved(npy).health);
});

visit("what release 1.0.0 kept in the browser opens whole, with its steps, and only once", async (user) => {
    const stored = JSON.parse(readFileSync(new URL("../../release/storage.json", import.meta.url), "utf8"));
    await user.page.evaluate((items) => Object.assign(localStorage, items) && 0, stored);
    await user.open();
    await user.answers(10);
    await user.open();
    await user.click("cell-3-2", "make-wall");
    await user.answers(8);
    assert.match(await user.value("source"), /^#~!#/m);
    await user.click("undo", "undo", "undo");
    await user.answers(5);
    await user.click("undo", "undo", "undo");
    await user.answers(925);
    assert.equal((await user.page.$$("#recent option:enabled")).length, 1);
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
        await soon(async () => assert.deepEqual(await seen(), state));
    }
    assert.ok(await user.page.$("#undo:disabled"));
    for (const state of states.slice(1)) {
        await user.click("redo");
        await soon(async () => assert.deepEqual(await seen(), state));
    }
    await user.press("Control+z");
    await soon(async () => assert.deepEqual(await seen(), states.at(-2)));
    await user.press("Control+z", "Control+y");
    assert.deepEqual(await seen(), states.at(-2));
    await user.click("cell-0-0", "make-wall");
    assert.ok(await user.page.$("#redo:disabled"));
});
