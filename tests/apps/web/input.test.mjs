// The page reads what the command reads, and refuses what it refuses.
import assert from "node:assert/strict";
import { dungeon, generate, solved } from "./programs.mjs";
import { CLASSIC, soon, visit } from "./visitor.mjs";

/** @param {import("./visitor.mjs").Visitor} user */
const selected = (user) =>
    user.page.$eval("textarea#source", (box) =>
        box === document.activeElement ? box.value.slice(box.selectionStart, box.selectionEnd) : "",
    );

visit("pasted text in every format gives the command's answer and route", async (user) => {
    for (const [seed, format] of ["plain", "json", "sized", "cases"].entries()) {
        const map = generate(5, 7, "--kind=harsh", `--seed=${seed}`, `--format=${format}`);
        const { health, route, tightest } = solved(map);
        await user.fill("source", map);
        await user.answers(health);
        await user.shows("detail", new RegExp(`${route}, is tightest at ${tightest.row},${tightest.col}\\.`));
    }
});

visit("a file may be .npy or UTF-16, and is opened or dropped", async (user) => {
    const npy = generate(6, 4, "--kind=harsh", "--format=npy");
    await user.openFile("map.npy", npy);
    await user.answers(solved(npy).health);
    assert.deepEqual(solved(await user.value("source")), solved(npy));

    await user.openFile("export.txt", Buffer.from("\uFEFF−1\t−20\r\n−30\t−4\r\n", "utf16le"));
    await user.answers(26);

    await user.page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["-40;-1\n"], "dropped.csv"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await user.answers(42);

    await user.openFile("wide.npy", generate(1, 50001, "--format=npy"));
    await user.shows("input-error", /too large for the page.*dungeon command/);
});

visit("every example agrees with the command, and shows the point that it states", async (user) => {
    /** @type {Record<string, (map: string, bare: string) => unknown>} */
    const points = {
        "The classic": (map) => /this route needs 8/.test(dungeon(["check", "--route=DDRR"], map)),
        "The greedy step misleads": (map) => solved(map).route[0] === "R",
        "The richest route dies": (map) =>
            /dies at 0,1/.test(dungeon(["check", "--route=RRRDD", `--health=${solved(map).health}`], map)),
        Walls: (map) => dungeon(["table"], map).split("X").length > map.split("X").length,
        "A cap wastes the potion": (map, bare) =>
            solved(bare).health === 1 &&
            solved(bare).route[0] === "R" &&
            solved(map).health > 1 &&
            solved(map).route[0] === "D",
        "Climbing from the bottom left": (map) => /^[UR]+$/.test(solved(map).route),
        "A level with a detour": (map) => /^DDRLUU/.test(solved(map).route),
        "A monster, a key and stairs": (map) => /^DD\(7,1\)DDRRLLUURRRRRRL/.test(solved(map).route),
        "A charger": (map, bare) =>
            /RLR/.test(solved(map).route) && solved(bare, "--moves=4").health > solved(map).health,
        "Caves, 24 × 160": (map) => Math.abs(solved(map).tightest.col - 80) < 40,
    };
    assert.deepEqual(
        await user.page.$$eval("#example option:enabled", (all) => all.map((one) => one.textContent)),
        Object.keys(points),
    );
    for (const [name, holds] of Object.entries(points)) {
        await user.fill("example", name);
        const map = await user.saved("save-map", name.startsWith("Caves") ? "caves.level" : "dungeon.level");
        await user.answers(solved(map).health);
        await user.shows("point", /\w\.$/);
        assert.ok(holds(map, await user.value("source")), name);
    }
    await user.fill("max-health", "1000");
    await user.shows("point", "");
});

visit("numbers past 2^53 stay exact, and a map whose need is past 2^63 can still be edited", async (user) => {
    await user.fill("source", "[[-4000000000000000001, -2]]");
    await user.answers("4000000000000000004");
    await user.fill("source", "[[-9223372036854775807, -5]]");
    await user.shows("answer", "No answer yet");
    await user.shows("remarks", /too large|2\^63/);
    await user.click("cell-0-0");
    await user.press("Delete");
    await user.answers(6);
});

visit("a fault names the page's fields and is selected in the text, and no old answer stays", async (user) => {
    await user.fill("source", "1 2 3\n−4 five 6\n7 8 9");
    await user.shows("input-error", /^Line 2, column 4: 'five' is not a number/);
    assert.equal(await selected(user), "five");
    await user.shows("answer", "No answer yet");
    await user.shows("grid", "");

    for (const map of ["one\ttwo\tthree\n-1\t-2\t-3\n", "1\tb\t3\n4\t5\t6\n", "1 2 3\n4 5\n", "1.000;2\n3;4\n"]) {
        await user.fill("source", map);
        const messages = (await user.texts(".message")).join();
        assert.match(messages, /^Line \d/);
        assert.doesNotMatch(messages, /--[a-z]|\\x/);
    }

    await user.fill("source", CLASSIC);
    await user.shows("input-error", "");
    await user.fill("from", "3,0");
    await user.shows("remarks", /3,0 is outside/);
    await user.fill("from", "middle");
    await user.shows("remarks", /“From”/);
});

visit("an ambiguous map is settled by the field that the message names, or by its button", async (user) => {
    await user.fill("source", "2 2\n-5 -6\n-7 -8\n");
    await user.shows("input-error", /“Format: sized”.*“Format: plain”/);
    await user.page.click("#input-error button::-p-text(sized)");
    await user.answers(20);
    await user.fill("format", "plain");
    await user.answers(11);
});

visit("rows and columns can be skipped, and a title gets a note", async (user) => {
    const map = "Level three\n50 -1 -2\n60 -3 -4\n70 -5 -6\n";
    await user.fill("source", map);
    await user.shows("notes", /Level three/);
    await user.fill("skip-rows", 2);
    await user.fill("skip-cols", 1);
    await user.answers(solved(map, "--skip-rows=2", "--skip-cols=1").health);
    await user.shows("detail", /^2 × 2 map/);
});

visit("markup in a map or a file's name stays text", async (user) => {
    await user.openFile("<u>a&b.txt", "1 2\n3 <u>4\n5 6\n");
    await user.shows("input-error", /<u>4/);
    await user.fill("wall", "<u>4");
    await user.shows("in-force", /Wall: <u>4/);
    assert.equal(await user.page.$("u"), null);
});

visit("a missing cell gets the caret, in a sheet with tabs too, where Tab can be typed", async (user) => {
    for (const gap of [",", "\t"]) {
        await user.fill("source", "-2,-3,3\n-5,,1\n10,30,-5".replaceAll(",", gap));
        await user.press("0");
        assert.equal(await user.value("source"), "-2,-3,3\n-5,0,1\n10,30,-5".replaceAll(",", gap));
        await user.answers(6);
    }
    await user.press("Tab", "4");
    assert.match(await user.value("source"), /^-5\t0\t4\t1$/m);
    await user.press("Escape", "Tab");
    assert.ok(await user.page.$("#source:not(:focus)"));

    const row = "1\t".repeat(60);
    await user.fill("source", `${row}1\n${row}oops\n${row}1\n`);
    assert.equal(await selected(user), "oops");
    assert.ok(await user.page.$eval("#source", (box) => box.scrollWidth - box.scrollLeft < 1.5 * box.clientWidth));
});

visit("a faulty file that is not UTF-8 is shown, so that it can be mended", async (user) => {
    for (const [bytes, fault] of [
        [Buffer.from("-1;-2\n-3;é\n-5;-6\n", "latin1"), "\uFFFD"],
        [Buffer.from("\uFEFF-1;-2\n-3;é\n-5;-6\n", "utf16le"), "é"],
    ]) {
        await user.openFile(`sheet${bytes.length}.csv`, bytes);
        await soon(async () => assert.equal(await selected(user), fault));
        await user.press("0");
        await user.answers(10);
    }
});
