// The built page and command, and the browser that DUNGEON_BROWSER names.
import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

/** @type {typeof import("puppeteer-core")} */
const puppeteer = createRequire(new URL("../../../apps/web/", import.meta.url))("puppeteer-core");

export const PAGE = new URL("../../../build/dungeon.html", import.meta.url).href;
const COMMAND = fileURLToPath(new URL("../../../build/dungeon", import.meta.url));
const BROWSER = process.env.DUNGEON_BROWSER || "chromium";
export const IS_FIREFOX = /firefox/i.test(BROWSER);

/** What the command prints. @param {string[]} flags @param {string | Buffer} [input] */
export const dungeon = (flags, input) => String(spawnSync(COMMAND, flags, { input, maxBuffer: 1 << 26 }).stdout);

/** @param {string | Buffer} map @param {string[]} flags */
export const solved = (map, ...flags) => JSON.parse(dungeon(["solve", "--route", "--json", ...flags], map));

/** @param {number} rows @param {number} cols @param {string[]} flags */
export const generate = (rows, cols, ...flags) =>
    execFileSync(COMMAND, ["generate", `--rows=${rows}`, `--cols=${cols}`, ...flags], { maxBuffer: 1 << 26 });

/** With the browser's own traffic off, and no names resolved. @param {boolean} isDark */
export function launch(isDark) {
    const executablePath = execFileSync("which", [BROWSER], { encoding: "utf8" }).trim();
    if (IS_FIREFOX) {
        const extraPrefsFirefox = {
            "network.dns.disabled": true,
            "network.captive-portal-service.enabled": false,
            "network.connectivity-service.enabled": false,
            "dom.push.connection.enabled": false,
            "browser.download.alwaysOpenPanel": false,
            "browser.download.always_ask_before_handling_new_types": false,
            "layout.css.prefers-color-scheme.content-override": isDark ? 0 : 1,
        };
        return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, args: ["--offline"] });
    }
    const args = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        `--blink-settings=preferredColorScheme=${isDark ? 0 : 1}`,
        // Chromium has no sandbox for root.
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ];
    return puppeteer.launch({ executablePath, args });
}
