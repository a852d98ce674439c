// Phones, the keyboard, the two themes and large maps.
import assert from "node:assert/strict";
import { generate, solved } from "./programs.mjs";
import { PHONE, soon, visit } from "./visitor.mjs";

visit(
    "on a phone the question, the answer and the map come first, nothing overflows, and fingers lead and paint",
    async (user) => {
        for (const id of ["question", "answer", "cell-2-2"]) assert.ok(await user.isOnFirstScreen(id), id);
        await user.click("paint");
        const [from, to] = [await user.middle("cell-0-1"), await user.middle("cell-1-1")];
        await user.page.touchscreen.touchStart(...from);
        await user.page.touchscreen.touchMove(...to);
        await user.page.touchscreen.touchEnd();
        await soon(async () => assert.deepEqual(await user.marked("wall"), ["0,1", "1,1"]));
        await user.click("mode-trace");
        await user.shows("sum", /^Your route/);
        // On a busy machine a tap can last long enough to be a long press, which does nothing.
        await soon(async () => {
            await user.page.tap("#cell-1-0");
            assert.equal(await user.value("route"), "D");
        });
        await user.shows("sum", /with 8, he has 1 at 1,0/);

        for (const map of ["[[-4000000000000000000,-1],[-1,-1]]", generate(1, 200), generate(20, 40)]) {
            await user.fill("source", map);
            for (const mode of ["edit", "fill", "quiz", "trace"]) {
                await user.click(`mode-${mode}`);
                await user.page.waitForSelector("#picture", { visible: true });
                assert.ok(
                    await user.page.$eval(
                        "html",
                        (root) => root.scrollWidth === root.clientWidth && innerWidth === 320,
                    ),
                    mode,
                );
            }
        }
    },
    PHONE,
);

visit(
    "on a phone a blank map fits its width, and two fingers pan without painting",
    async (user) => {
        await user.click("blank");
        assert.ok(await user.page.$eval("#grid", (grid) => grid.scrollWidth === grid.clientWidth));
        await user.fill("source", generate(20, 40));
        const text = await user.value("source");
        await user.click("paint");
        const places = [await user.middle("cell-1-3"), await user.middle("cell-2-3")];
        const fingers = [];
        for (const place of places) fingers.push(await user.page.touchscreen.touchStart(...place));
        for (const [i, finger] of fingers.entries()) await finger.move(places[i][0] - 100, places[i][1]);
        await soon(async () =>
            assert.equal(await user.page.$eval("#grid", (grid) => Math.round(grid.scrollLeft)), 100),
        );
        for (const finger of fingers) await finger.end();
        assert.equal(await user.value("source"), text);
    },
    PHONE,
);

visit(
    "on a laptop, the rules of the puzzle and the sum are in sight beside a large map",
    async (user) => {
        await user.fill("source", generate(20, 40));
        await user.click("mode-fill", "fill-step");
        assert.ok((await user.isOnFirstScreen("story")) && (await user.isOnFirstScreen("question")));
    },
    { height: 720 },
);

visit("everything works by keyboard alone", async (user) => {
    /** @param {string} id @param {string} key */
    const tabTo = async (id, key = "Tab") => {
        for (let tabs = 0; (await user.page.evaluate(() => document.activeElement?.id)) !== id; tabs++) {
            assert.ok(tabs < 40, `${key} does not reach #${id}`);
            await user.press(key);
        }
    };
    /** @param {string} id @param {string} key */
    const use = (id, key = "Shift+Tab") => tabTo(id, key).then(() => user.press("Enter"));
    await tabTo("grid");
    await user.press("ArrowRight", "x");
    await user.answers(8);
    await user.press("ArrowLeft", "-", "2", "0", "Enter");
    await user.answers(26);
    const spoken = await user.page.$eval(
        "#grid",
        (grid) => document.getElementById(grid.getAttribute("aria-activedescendant") ?? "")?.ariaLabel,
    );
    assert.match(spoken ?? "", /^0,0: -20, needs 26, on the best route/);

    await use("mode-fill");
    await user.press("Enter", "Enter", "Enter", "Backspace");
    await user.shows("sum", /^need\(2,1\)/);
    await use("mode-quiz");
    await user.press("6", "Enter");
    await user.shows("score", "1 of 8 right");
    await use("mode-trace");
    await user.press("ArrowDown", "ArrowRight", "Backspace", "ArrowDown");
    await user.shows("sum", /with 26, he has 11 at 2,0/);

    await use("blank", "Tab");
    await use("paint");
    await user.press("ArrowDown", " ", "ArrowRight", " ");
    await use("remove-col", "Tab");
    assert.deepEqual(await user.marked("wall"), ["1,0"]);
    await user.press("Control+z");
    assert.deepEqual(await user.marked("wall"), ["1,0", "1,1"]);
});

/** WCAG's relative luminance of each element's text and of what lies behind it; or of a picture's corner. @param {Element[]} elements */
function luminances(elements) {
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
    /** @param {(string | HTMLImageElement)[]} layers */
    const luminance = (...layers) => {
        for (const layer of layers) {
            if (typeof layer !== "string") pen.drawImage(layer, -2, -2);
            else Object.assign(pen, { fillStyle: layer }).fillRect(0, 0, 1, 1);
        }
        const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((level) => (level / 255) ** 2.2);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    const paper = getComputedStyle(document.body).backgroundColor;
    return elements.map((element) => {
        const { color, backgroundColor } = getComputedStyle(element);
        const ground = luminance(paper, element instanceof HTMLImageElement ? element : backgroundColor);
        return { name: element.id, ink: luminance(color), ground };
    });
}

for (const isDark of [false, true]) {
    visit(
        `text stands out, and the picture suits the theme, in ${isDark ? "dark" : "light"}`,
        async (user) => {
            await user.fill("max-health", 50);
            await soon(() => user.page.$eval("img#picture", (picture) => picture.decode()));
            for (const { name, ink, ground } of await user.page.$$eval(
                ".cell, #answer, #detail, #source, #play, .error, .rule, #picture",
                luminances,
            )) {
                assert.ok((Math.max(ink, ground) + 0.05) / (Math.min(ink, ground) + 0.05) >= 4.5, name);
                if (name === "answer" || name === "picture") assert.equal(ground < 0.1, isDark, name);
            }
        },
        { isDark },
    );
}

visit("a 200 x 200 map has elements only for the cells in sight, and any cell can be reached", async (user) => {
    const map = generate(200, 200, "--kind=harsh");
    const { health, tightest } = solved(map);
    await user.openFile("large.txt", map);
    await user.answers(health);
    assert.ok((await user.marked("cell")).length < 400);
    await user.click("jump-tightest");
    assert.deepEqual(await user.marked("tightest"), [`${tightest.row},${tightest.col}`]);

    await user.click("jump-goal");
    await user.press(..."-1000000", "Enter");
    await user.answers(solved(String(map).replace(/\S+\n$/, "-1000000\n")).health);
    assert.deepEqual(await user.marked("cursor"), ["199,199"], "the wider columns have pushed the cell out of sight");
});
