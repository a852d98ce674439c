// A map's rules are part of the map: they are saved with it, stay with it, and never change unseen.
import assert from "node:assert/strict";
import { generate, solved } from "./programs.mjs";
import { CLASSIC, CRYPT, CRYPT_TILES, visit } from "./visitor.mjs";

visit("a saved level opens with the same answer in the page and in the command", async (user) => {
    await user.fill("source", CRYPT);
    await user.name(CRYPT_TILES);
    await user.fill("moves", 4);
    await user.answers(9);
    const saved = await user.saved("save-map", "dungeon.level");
    assert.equal(solved(saved).health, 9);
    assert.equal(await user.saved("save-bare", "dungeon.txt"), CRYPT);

    await user.click("blank");
    await user.answers(1);
    assert.deepEqual(await user.texts(".rule"), ["Moves: 4 directions"]);
    await user.name({ "~": "5" });
    await user.openFile("crypt.level", saved);
    await user.answers(9);
    assert.equal(await user.value("source"), CRYPT);
    assert.equal(await user.value("meaning-~"), "-5");
});

visit("every field is saved, for a sheet with mends, a .npy file and a tile that is a space", async (user) => {
    /** @param {string} name @param {Record<string, unknown>} fields */
    const comesBack = async (name, fields) => {
        for (const [id, value] of Object.entries(fields)) await user.fill(id, value);
        const [[answer], rules] = [await user.texts("#answer"), await user.texts(".rule")];
        const saved = await user.saved("save-map", name);
        await user.answers(solved(saved).health);
        await user.fill("example", "The classic");
        await user.fill("source", saved);
        await user.shows("answer", answer);
        assert.deepEqual(await user.texts(".rule"), rules);
    };
    await user.fill("source", "9;9;9;9\n1;-3,0;#;-1\n2;-2;4;-9\n3;-1;-1;-2\n");
    const mends = { "skip-rows": 1, "skip-cols": 1, decimal: ",", wall: "#", format: "plain", scale: 10 };
    const play = { moves: 8, "corner-cutting": "no", gains: "repeat", losses: "once", "min-health": 0 };
    await comesBack("dungeon.level", { ...mends, ...play, from: "0,0", to: "bottom-right", "max-health": "start" });
    await user.openFile("map.npy", generate(3, 4, "--kind=harsh", "--format=npy"));
    await user.shows("detail", /^3 × 4/);
    await comesBack("map.level", { "min-health": 5 });
    await user.fill("source", "@ '''' >\n");
    await user.fill("cells-are", "tile");
    await user.name({ "@": "start", " ": "-1", "'": "-2", ">": "goal" });
    await user.answers(11);
    await comesBack("dungeon.level", {});
});

visit("a mend ends with its text, and rules that are left behind are named and offered", async (user) => {
    await user.fill("source", "1 2\n-1 -2 -3\n-4 -5 -6\n");
    await user.fill("skip-rows", 1);
    await user.answers(13);
    await user.retype("-6", "-7");
    await user.answers(14);
    await user.fill("source", "-2 -3 3\n-5 -10 1\n10 30 -5\n");
    await user.answers(7);

    await user.fill("example", "A level with a detour");
    await user.fill("source", CLASSIC);
    await user.answers(7);
    await user.shows("notice", /without “Moves: 4 directions”/);
    await user.shows("in-force", "");
    await user.page.evaluate("history.back()");
    await user.answers(9);

    await user.fill("source", ">~~@~>\n");
    await user.shows("notice", /without “Legend” and “Moves: 4 directions”/);
    await user.follow("notice", "Use the same rules");
    await user.shows("detail", /to any of 2 goals\. The best route, RR,/);

    await user.openFile("game.rules", "dungeon level 1\nmin-health 10\n");
    await user.answers(15);
    await user.shows("notice", /“Min health: 10”/);
    await user.fill("source", "dungeon level 1\nterrain 1,2,0\nmap\n1 2 3\n");
    await user.shows("input-error", /no rule “terrain”/);
});

visit("retyping a row keeps the goal, and an end that is put on a potion keeps the potion", async (user) => {
    await user.fill("to", "2,1");
    await user.retype("10  30  -5", "");
    await user.shows("remarks", /2,1 is outside/);
    await user.press(..."1 1 1");
    await user.shows("detail", /to 2,1\./);

    await user.fill("example", "A level with a detour");
    await user.click("cell-3-2", "make-start");
    assert.equal(await user.value("source"), CRYPT);
    await user.answers(4);
    await user.click("undo", "cell-1-2", "make-start");
    assert.equal(await user.value("source"), CRYPT.replace("@.", ".@"));
});
