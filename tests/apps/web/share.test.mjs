// Links and the saved picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { dungeon, generate, PAGE, solved } from "./programs.mjs";
import { CLASSIC, visit } from "./visitor.mjs";

/** @type {{fragment: string, health: number}[]} */
const [FILLING, EVERY_FIELD, TILES, TILE_NUMBERS] = JSON.parse(
    readFileSync(new URL("../../release/link.json", import.meta.url), "utf8"),
);

/** @param {string} link */
const fieldsOf = (link) => ({ ...Object.fromEntries(new URLSearchParams(link.split("#")[1])), map: "" });

visit("the links of release 1.0.0 open as they always did, and are written the same", async (user) => {
    await user.open(PAGE + FILLING.fragment);
    await user.answers(FILLING.health);
    await user.shows("sum", /^need\(1,1\)/);
    await user.press("Enter");
    await user.shows("sum", /^need\(1,0\)/);

    await user.open(PAGE + EVERY_FIELD.fragment);
    await user.answers(EVERY_FIELD.health);
    await user.shows("detail", /^3 × 4 map, from 2,0 to 1,3\./);
    await user.shows("sum", /^Your route needs 6 too/);
    assert.equal(await user.value("health"), "11");
    assert.deepEqual(fieldsOf(await user.copyLink()), fieldsOf(EVERY_FIELD.fragment));
});

visit("a link holds the map's own bytes, and has the lowest version that knows its rules", async (user) => {
    const npy = generate(3, 3, "--kind=harsh", "--format=npy");
    await user.openFile("map.npy", npy);
    await user.answers(solved(npy).health);
    assert.deepEqual(inflateSync(Buffer.from((await user.copyLink()).split("&map=")[1], "base64url")), npy);

    await user.open(PAGE + TILES.fragment);
    await user.answers(TILES.health);
    assert.deepEqual(await user.texts(".rule"), ["Moves: 4 directions", "Gains: repeat", "Min health: 0"]);
    assert.deepEqual(fieldsOf(await user.copyLink()), fieldsOf(TILES.fragment));

    await user.fill("losses", "once");
    await user.shows("link-note", "");
    const link = await user.copyLink();
    assert.deepEqual(fieldsOf(link), { ...fieldsOf(TILES.fragment), v: "3", losses: "once" });
    await user.fill("example", "The classic");
    await user.open(link);
    await user.shows("in-force", /Losses: once/);

    await user.open(PAGE + TILE_NUMBERS.fragment);
    await user.answers(TILE_NUMBERS.health);
    assert.deepEqual(fieldsOf(await user.copyLink()), fieldsOf(TILE_NUMBERS.fragment));
});

visit("a link opens from the map box, whatever is round it", async (user) => {
    const link = `file:///other.html${EVERY_FIELD.fragment}`;
    for (const text of [`  ${link} \n`, `Try this one:\n<${link}>. Thanks!`, `[map](${link})`]) {
        await user.fill("source", text);
        await user.answers(EVERY_FIELD.health);
        await user.click("undo");
        await user.answers(7);
    }
    await user.copyLink();
    await user.press("Control+c");
    await user.fill("source", "[[-1]]");
    await user.press("Control+v");
    await user.answers(7);
});

visit("a link that is cut short or too new says so, and loses nothing", async (user) => {
    await user.fill("source", CLASSIC);
    for (const length of [10, 40, FILLING.fragment.length - 2]) {
        await user.open(PAGE + FILLING.fragment.slice(0, length));
        await user.shows("notice", /damaged or cut short/);
    }
    await user.fill("source", FILLING.fragment.replace("v=1", "v=999"));
    await user.shows("notice", /format 999, which needs a newer copy/);
    assert.equal(await user.value("source"), CLASSIC);
});

visit("the saved SVG is the command's, byte for byte", async (user) => {
    /** @param {Buffer} map @param {string[]} flags */
    const savesAs = async (map, ...flags) =>
        assert.equal(
            await user.saved("save", "a&b.svg"),
            dungeon(["draw", "-o", "-", "--title=a&b.txt", ...flags], map),
        );
    for (const [rows, cols] of [
        [3, 3],
        [90, 120],
    ]) {
        const map = generate(rows, cols, "--kind=harsh");
        await user.click("mode-edit");
        await user.openFile("a&b.txt", map);
        await user.answers(solved(map).health);
        await savesAs(map);
        await user.click("mode-fill");
        await savesAs(map, "--show=need");
        await user.click("mode-quiz");
        await savesAs(map, "--question");
        const route = "D".repeat(rows - 1) + "R".repeat(cols - 1);
        await user.click("mode-trace");
        await user.fill("route", route);
        await savesAs(map, "--route", route);
    }
});
