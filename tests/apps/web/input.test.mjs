// The page reads what the command reads, and refuses what it refuses.
import assert from "node:assert/strict";
import { answers, CLASSIC, dungeon, generate, openFile, shows, visit } from "./visitor.mjs";

/** @param {string | Buffer} map @param {string[]} flags */
const answerOf = (map, ...flags) => String(dungeon(["solve", ...flags], map).stdout).trim();

visit("pasted text in every format gives the command's answer and route", async (page) => {
    for (const [seed, format] of ["plain", "json", "sized", "cases"].entries()) {
        const map = String(generate(5, 7, "--kind=harsh", `--seed=${seed}`, `--format=${format}`));
        const { health, route, tightest } = JSON.parse(answerOf(map, "--route", "--json"));
        await page.fill("#source", map);
        await answers(page, health);
        await shows(page, "#detail", new RegExp(`${route}, is tightest at ${tightest.row},${tightest.col}\\.`));
    }
});

visit("a file may be .npy or UTF-16, and is opened or dropped", async (page) => {
    const npy = generate(6, 4, "--kind=harsh", "--format=npy");
    await openFile(page, "map.npy", npy);
    await answers(page, answerOf(npy));
    assert.equal(answerOf(await page.inputValue("#source")), answerOf(npy));

    await openFile(page, "export.txt", Buffer.from("\uFEFF−1\t−20\r\n−30\t−4\r\n", "utf16le"));
    await answers(page, 26);

    const dataTransfer = await page.evaluateHandle(() => {
        const carried = new DataTransfer();
        carried.items.add(new File(["-40;-1\n"], "dropped.csv"));
        return carried;
    });
    await page.dispatchEvent("h1", "drop", { dataTransfer });
    await answers(page, 42);
});

visit("every example agrees with the command", async (page) => {
    const names = await page.locator("#example option:enabled").allTextContents();
    assert.ok(names.length > 1);
    for (const name of names) {
        await page.selectOption("#example", name);
        const flags = [];
        for (const rule of ["from", "to", "max-health"]) {
            const value = await page.inputValue(`#${rule}`);
            if (value) flags.push(`--${rule}=${value}`);
        }
        await answers(page, answerOf(await page.inputValue("#source"), ...flags));
    }
});

visit("numbers past 2^53 stay exact, and a need past 2^63 is refused", async (page) => {
    await page.fill("#source", "[[-4000000000000000001, -2]]");
    await answers(page, "4000000000000000004");
    await page.fill("#source", "[[-9223372036854775807, -9223372036854775807]]");
    await shows(page, "#rule-error", /too large|2\^63/);
    await shows(page, "#answer", "No answer yet");
});

visit("a fault is shown in place in the command's words, and no old answer stays", async (page) => {
    const map = "1 2 3\n4 five 6\n";
    await page.fill("#source", map);
    await shows(
        page,
        "#input-error",
        String(dungeon(["solve"], map).stderr)
            .trim()
            .replace("dungeon: <stdin>", "map")
            .replace("--wall", "“Wall, besides X”"),
    );
    await shows(page, "#faulty-line", "2 | 4 five 6");
    await shows(page, "#answer", "No answer yet");
    assert.ok(await page.isHidden("#grid"));

    await page.fill("#source", CLASSIC);
    await answers(page, 7);
    await shows(page, "#input-error", "");
    await page.fill("#from", "3,0");
    await shows(page, "#rule-error", /3,0 is outside/);
});

visit("an ambiguous map points to the field that settles it", async (page) => {
    await page.fill("#source", "2 2\n-5 -6\n-7 -8\n");
    await shows(page, "#input-error", /“Format: sized”.*“Format: plain”/);
    await page.selectOption("#format", "sized");
    await answers(page, 20);
    await page.selectOption("#format", "plain");
    await answers(page, 11);
});

visit("a title gets a note, and several maps a chooser", async (page) => {
    await page.fill("#source", "Level three\n-1 -2 -3\n");
    await answers(page, 7);
    await shows(page, "#notes", /Level three/);
    await page.fill("#source", "[[-1]] [[-2]] [[-3]]");
    await shows(page, "#count", "of 3");
    await answers(page, 2);
    await page.fill("#number", "3");
    await answers(page, 4);
});

visit("markup in a map or a file's name stays text", async (page) => {
    await openFile(page, "<u>a&b.txt", Buffer.from("1 2\n3 <u>4</u>\n"));
    await shows(page, "#input-error", /^<u>a&b\.txt:2/);
    await shows(page, "#faulty-line", "2 | 3 <u>4</u>");
    assert.equal(await page.locator("u").count(), 0);
    await page.fill("#source", "<u>Title</u>\n-1 -2 -3\n");
    await shows(page, "#notes", /<u>Title/);
    assert.equal(await page.locator("u").count(), 0);
});

visit("a map past the page's limit is sent to the command", async (page) => {
    await openFile(page, "wide.npy", generate(1, 50001, "--format=npy"));
    await shows(page, "#input-error", /too large for the page.*dungeon command/);
});
