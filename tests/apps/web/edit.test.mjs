// Making and changing a map.
import assert from "node:assert/strict";
import { solved } from "./programs.mjs";
import { visit } from "./visitor.mjs";

visit("editing a cell changes the answer, the route and the text", async (user) => {
    assert.deepEqual(await user.marked("best"), ["0,0", "0,1", "0,2", "1,2", "2,2"]);
    await user.click("cell-1-0");
    await user.fill("value", -1);
    await user.click("cell-2-2");
    await user.answers(4);
    assert.deepEqual(await user.marked("best"), ["0,0", "1,0", "2,0", "2,1", "2,2"]);
    assert.deepEqual(await user.rows(), ["-2 -3 3", "-1 -10 1", "10 30 -5"]);
    assert.deepEqual(await user.marked("cursor"), ["2,2"]);
});

visit("Escape, and an entry that is no whole number, leave the cell as it was", async (user) => {
    const text = await user.value("source");
    await user.click("cell-0-0");
    await user.press("4", "5");
    await user.shows("cell-0-0 b", "45");
    await user.press("Escape");
    await user.shows("cell-0-0 b", "−2");
    await user.press("4", ".", "5", "Enter");
    await user.shows("mode-error", /“4\.5” is neither X nor a whole number/);
    await user.shows("cell-0-0 b", "−2");
    assert.equal(await user.value("source"), text);
    assert.ok(await user.page.$("#undo:disabled"));
});

visit("arrows and Tab end an entry and move on, as in a spreadsheet", async (user) => {
    await user.click("cell-0-0");
    await user.press("4", "ArrowDown", "7", "ArrowRight", "-", "8", "Tab", "9", "Enter");
    assert.deepEqual(await user.rows(), ["4 -3 3", "7 -8 9", "10 30 -5"]);
    await user.press("Enter", "ArrowLeft", "1", "Enter");
    assert.deepEqual(await user.rows(), ["4 -3 3", "7 -8 19", "10 30 -5"]);
});

visit("a wall gives its number back, even after a new row and a reload", async (user) => {
    await user.click("cell-0-1", "make-wall");
    await user.answers(8);
    await user.click("row-above");
    await user.page.reload();
    await user.shows("cell-1-1 b", "X");
    await user.click("cell-1-1", "make-wall");
    assert.deepEqual(await user.rows(), ["0 0 0", "-2 -3 3", "-5 -10 1", "10 30 -5"]);
});

visit("editing one of several maps keeps the others", async (user) => {
    await user.fill("source", "3\n1 2\n-1 -1\n1 1\n-2\n2 1\n-3\n-3\n");
    await user.shows("count", "of 3");
    await user.fill("number", 2);
    await user.click("cell-0-0");
    await user.press("-", "9", "Enter");
    await user.answers(10);
    await user.shows("count", "of 3");
    assert.deepEqual(await user.rows(), ["-1 -1", "", "-9", "", "-3", "-3"]);
});

visit("the cursor is outside the tightest cell's ring, so both show", async (user) => {
    await user.click("cell-2-2");
    const { boxShadow, outlineStyle, outlineOffset } = await user.page.$eval(".cursor.tightest", (cell) => {
        const style = getComputedStyle(cell);
        return { boxShadow: style.boxShadow, outlineStyle: style.outlineStyle, outlineOffset: style.outlineOffset };
    });
    assert.match(boxShadow, /rgb\(255, 210, 31\).* inset/);
    assert.deepEqual([outlineStyle, outlineOffset], ["solid", "0px"]);
});

visit("walls, the cap, the least health and the ends", async (user) => {
    await user.fill("max-health", 6);
    await user.shows("answer", "Impossible");
    await user.shows("remarks", /^The cap is too low/);
    await user.fill("max-health", "");
    await user.fill("min-health", 0);
    await user.answers(6);
    await user.shows("sum", /max\(0, min\(4, 5\) − \(−2\)\)\s=\s6$/);
    await user.fill("from", "bottom-left");
    await user.answers(0);
    await user.fill("min-health", "");
    await user.shows("detail", /from 2,0 to 0,2\. The best route, RRUU,/);
    await user.click("cell-1-1", "make-start");
    await user.shows("detail", /from 1,1 to 0,2\./);
    await user.answers(11);
    await user.fill("wall", 3);
    await user.shows("remarks", /^The goal is a wall/);
    await user.follow("in-force", "Remove all");
    await user.answers(7);
});

visit("a map is made from nothing, painted in one step a stroke, reshaped and saved", async (user) => {
    await user.fill("blank-rows", 3);
    await user.fill("blank-cols", 4);
    await user.click("blank", "paint");
    /** @param {string} from @param {string} to */
    const drag = async (from, to) => {
        const [first, last] = [await user.middle(from), await user.middle(to)];
        await user.page.mouse.move(...first);
        await user.page.mouse.down();
        await user.page.mouse.move(...last);
    };
    await drag("cell-1-0", "cell-1-2");
    await user.page.mouse.up();
    await user.fill("brush", -3);
    await drag("cell-0-1", "cell-0-3");
    await user.answers(10);
    await user.page.mouse.up();
    assert.deepEqual(await user.rows(), ["0 -3 -3 -3", "X X X 0", "0 0 0 0"]);
    await user.click("undo");
    assert.deepEqual(await user.rows(), ["0 0 0 0", "X X X 0", "0 0 0 0"]);

    await user.click("redo", "paint", "cell-1-3", "make-goal", "cell-0-1", "col-left", "cell-2-0", "remove-row");
    assert.deepEqual(await user.rows(), ["0 0 -3 -3 -3", "X 0 X X 0"]);
    await user.shows("detail", /to 1,4\./);
    await user.click("cell-0-2", "remove-col", "col-right");
    assert.deepEqual(await user.rows(), ["0 0 -3 0 -3", "X 0 X 0 0"]);
    await user.answers(4);
    assert.equal(solved(await user.saved("save-bare", "dungeon.txt")).health, 4);

    await user.fill("blank-rows", 0);
    await user.click("blank");
    await user.answers(4);
});

visit("a paste on the grid opens a map, or fills the cell if it is one number", async (user) => {
    /** @param {string} text */
    const paste = async (text) => {
        await user.fill("wall", text);
        await user.press("Control+a", "Control+x");
        await user.click("cell-0-0");
        await user.press("Control+v");
    };
    await paste("-12");
    await user.answers(17);
    await paste("[[-1,-2],[-3,-4]]");
    await user.answers(8);
    await user.shows("detail", /^2 × 2/);
});
