// Levels: the legend, painting with it, and what the page says of a level that cannot be finished or settled.
import assert from "node:assert/strict";
import { dungeon, solved } from "./programs.mjs";
import { CRYPT, CRYPT_TILES, visit } from "./visitor.mjs";

const EXAMPLE = "A monster, a key and stairs";

visit("a pasted level opens with its characters listed, and stays in sight while they are named", async (user) => {
    await user.fill("source", CRYPT);
    assert.deepEqual(await user.texts(".tile > :first-child"), [..."!#.>@~"]);
    await user.shows("remarks", /a meaning in the legend: ! # \. > @ ~$/);
    await user.click("meaning-#");
    await user.press(..."wa");
    await user.shows("remarks", /^The meaning of #: .*'wa'/);
    assert.equal((await user.texts(".cell b")).join(""), CRYPT.replaceAll("\n", ""));
    await user.press(..."ll");
    assert.equal((await user.marked("wall")).length, CRYPT.split("#").length - 1);

    await user.name(CRYPT_TILES);
    await user.answers(11);
    await user.shows("remarks", /^With “Moves: 4” he would need only 9\./);
    await user.follow("remarks", "Use");
    await user.answers(9);
    await user.shows("remarks", "");
    await user.fill("example", "Caves, 24 × 160");
    await user.shows("remarks", /^With “Moves: 4” he would need only/);
});

visit("legend, board and answer share a laptop's screen, and a monster's cost shows at once", async (user) => {
    await user.fill("example", EXAMPLE);
    for (const id of ["answer", "grid", "tiles"]) assert.ok(await user.isOnFirstScreen(id), id);
    await user.answers(7);
    await user.name({ M: "-30,once" });
    await user.answers(27);
    await user.shows("detail", /fights.*M.*key brass/);

    await user.click("mode-trace", "cell-7-2");
    assert.equal(await user.value("route"), "DD(7,1)R");
    await user.press("Backspace", "Backspace");
    assert.equal(await user.value("route"), "DD");
});

visit("the legend is the palette, and painting keeps each cell's own character", async (user) => {
    await user.fill(
        "source",
        "dungeon level 1\nmoves 4\ntile #│=X\ntile .=0\ntile ~=-5\ntile @=start\ntile >=goal\nmap\n│@...>│\n│.###.│\n│~.#\n",
    );
    await user.click("brush-~", "cell-0-2");
    await user.answers(6);
    await user.fill("new-tile", "M");
    await user.press("Enter", ..."-7,once");
    await user.click("brush-M", "cell-0-3", "brush-M", "cell-0-4");
    await user.answers(13);
    await user.press("-", "1", "Enter");
    await user.shows("notice", "The legend has a new tile: ! means -1.");
    await user.press("ArrowDown", "~");
    assert.equal(await user.value("source"), "│@~M!>│\n│.##~.│\n│~.#\n");
    await user.answers(solved(await user.saved("save-map", "dungeon.level")).health);

    await user.click("cell-0-1", "make-wall");
    await user.shows("remarks", /no tile for.*start/);
    await user.click("make-wall");
    await user.answers(14);
});

visit("a map of tile numbers has a legend too, in which one number can leave its range", async (user) => {
    await user.fill("source", "dungeon level 1\ntile-id 0=0\ntile-id 20-35=-2\nmap\n0,21,27\n0,30,0\n");
    await user.answers(3);
    await user.name({ 30: "wall" });
    await user.answers(5);
    await user.click("brush-0", "cell-0-2");
    const saved = await user.saved("save-map", "dungeon.level");
    assert.equal(
        saved,
        "dungeon level 1\ntile-id 0=0\ntile-id 20-29,31-35=-2\ntile-id 30=wall\nmap\n[[ 0, 21,  0],\n [ 0, 30,  0]]\n",
    );
    await user.answers(solved(saved).health);
});

visit("an impossible level shades what he can reach and marks where it is blocked", async (user) => {
    await user.fill("example", EXAMPLE);
    await user.name({ k: "0" });
    await user.shows("answer", "Impossible");
    await user.shows("remarks", /door.*'D' at 2,4/);
    assert.deepEqual(await user.marked("blocked"), ["2,4"]);
    const reached = await user.marked("reached");
    assert.ok(reached.includes("7,7") && !reached.includes("1,7"));
});

visit("a range shows with the route that was found", async (user) => {
    const cells = Array.from({ length: 400 }, (_, i) => ((i * i * 7 + i * 3) % 23 < 3 ? "T" : "~")).join("");
    const level = `dungeon level 1\nmoves 4\ntile ~=-1\ntile T=required\nmap\n${cells.replace(/.{20}/g, "$&\n")}`;
    const [range] = /from \d+ to \d+/.exec(dungeon(["explain"], level)) ?? assert.fail("the level is settled");
    await user.fill("source", level);
    await user.answers(range);
    await user.shows("remarks", /too many choices/);
    assert.ok((await user.marked("best")).length > 20);
});

visit("each of several starts can be chosen", async (user) => {
    await user.fill("source", "@~~>~@\n");
    await user.follow("input-error", "Read it as a level");
    await user.name({ "@": "start", "~": "-1", ">": "goal" });
    await user.answers(3);
    await user.follow("remarks", "0,5");
    await user.answers(2);
});
