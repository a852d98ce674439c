// The menu of the maps that the browser keeps.
import { current, deleteCurrent, reopen } from "./documents.js";
import { enable, find, onClicks } from "./dom.js";
import { openLatest } from "./opening.js";
import { listHeadings } from "./storage.js";

const MOST_RECENT = 8;
const TIME = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

const menu = find("recent", HTMLSelectElement);

/** Nothing is dropped to keep the list short: the rest stand below it. */
export async function showRecent() {
    const headings = (await listHeadings()).filter(({ title }) => title);
    const options = headings.map(({ id, title, time }) => new Option(`${title}, ${TIME.format(time)}`, id));
    const older = Object.assign(document.createElement("optgroup"), { label: "Older" });
    older.append(...options.splice(MOST_RECENT));
    menu.replaceChildren(menu.options[0], ...options, ...(older.childElementCount ? [older] : []));
    menu.value = "";
    menu.disabled = headings.length === 0;
    enable("delete", current.title);
}

export function watchRecent() {
    menu.addEventListener("change", () => reopen(menu.value));
    onClicks({
        async delete() {
            if (!confirm(`Delete “${current.title}” from this browser? This cannot be undone.`)) return;
            await deleteCurrent();
            await openLatest();
        },
    });
}
