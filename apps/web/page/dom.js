// Small helpers for the document.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
    return found;
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/** What the page calls an option, which is the id of its field. @param {string} id */
export function labelOf(id) {
    if (id === "tile" || id === "tile-id") return "Legend";
    return document.getElementById(id)?.parentElement?.firstChild?.textContent?.trim() ?? id;
}

/** Leaves the same text alone, since a screen reader would speak it again. @param {Element} part @param {string} text */
export function write(part, text) {
    if (part.textContent !== text) part.textContent = text;
}

/** @param {string} id @param {string} text */
export const say = (id, text) => write(element(id), text);

/** @param {string} id @param {unknown} isEnabled */
export function enable(id, isEnabled) {
    find(id, HTMLButtonElement).disabled = !isEnabled;
}

/** @param {Record<string, () => void>} actions by the id of a button */
export function onClicks(actions) {
    for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", () => action());
}

/** @param {string} tag @param {string} className @param {string} text */
export const make = (tag, className, text = "") =>
    Object.assign(document.createElement(tag), { className, textContent: text });

/** @param {string} text @param {() => void} action */
export const makeButton = (text, action) => Object.assign(make("button", "", text), { onclick: action });

/** Whether a mouse button or a finger is down. */
export let isPressed = false;

/** A click is lost if its target moves before the release, so texts that can change keep their height until then. */
export function holdStillWhilePressed() {
    /** @param {boolean} isDown */
    const hold = (isDown) => {
        isPressed = isDown;
        for (const part of document.querySelectorAll(".steady")) {
            if (part instanceof HTMLElement)
                part.style.height = isDown ? `${part.getBoundingClientRect().height}px` : "";
        }
    };
    // The menu of a select or of the right button swallows the release.
    addEventListener(
        "pointerdown",
        (event) => hold(event.button === 0 && !(event.target instanceof HTMLSelectElement)),
        true,
    );
    for (const release of ["pointerup", "pointercancel"]) addEventListener(release, () => hold(false), true);
}
