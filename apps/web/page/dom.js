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

/** @param {string} id of a field */
export const labelOf = (id) => document.getElementById(id)?.parentElement?.firstChild?.textContent?.trim() ?? id;

/** Leaves the same text alone, since a screen reader would speak it again. @param {string} id @param {string} text */
export function say(id, text) {
    if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {string} id @param {() => void} action */
export const onClick = (id, action) => element(id).addEventListener("click", action);

/** @param {string} tag @param {string} className @param {string} text */
export const make = (tag, className, text = "") =>
    Object.assign(document.createElement(tag), { className, textContent: text });
