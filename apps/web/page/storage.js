// The documents that the browser keeps in IndexedDB. They are kept for years, so a change to their form needs a
// migration and a test, as the local storage of release 1.0.0 has here.
import { unpackBytes } from "./link.js";
import { fieldsIn } from "./level_file.js";
import { EMPTY } from "./state.js";

/** @import {State} from "./state.js" */
/** @import {Timeline} from "./store.js" */

/**
 * @typedef {object} Heading
 * @property {string} id
 * @property {number} time of the last change
 * @property {string} title empty while there is nothing of the user's in it, as in an example that was only looked at
 *
 * @typedef {Heading & Timeline & {revision: string}} Document each write has a new revision
 */

/** The headings are stored twice, so that they can be listed without loading any map. */
const STORES = ["documents", "headings"];
const OLD_KEY = "dungeon-1";

/** @type {IDBDatabase | undefined} It stays undefined where the browser forbids storage, and then every request fails. */
let database;

export const openStorage = () =>
    new Promise((resolve) => {
        const request = indexedDB.open("dungeon", 1);
        request.onupgradeneeded = () =>
            STORES.forEach((name) => request.result.createObjectStore(name, { keyPath: "id" }));
        request.onsuccess = () => {
            database = request.result;
            // A later release cannot upgrade the database while this tab holds it open.
            database.onversionchange = () => database?.close();
            resolve(undefined);
        };
        request.onerror = resolve;
    }).catch(() => {});

/** @template T @param {IDBTransactionMode} mode @param {(...stores: IDBObjectStore[]) => IDBRequest<T>} work @returns {Promise<T>} */
const transact = (mode, work) =>
    new Promise((resolve, reject) => {
        if (!database) throw new Error("the browser has no storage");
        const transaction = database.transaction(STORES, mode);
        const request = work(...STORES.map((name) => transaction.objectStore(name)));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
        // Otherwise it would wait for this page to hear of its requests, and be lost if the page closed first.
        transaction.commit();
    });

/** @param {string} id @returns {Promise<Document | undefined>} */
export const load = (id) => transact("readonly", (documents) => documents.get(id)).catch(() => undefined);

/** Stores a document, and gives the one that it replaced. @param {Document} document @returns {Promise<Document | undefined>} */
export const swap = (document) =>
    transact("readwrite", (documents, headings) => {
        const replaced = documents.get(document.id);
        documents.put(document);
        headings.put({ id: document.id, time: document.time, title: document.title });
        return replaced;
    });

/** @param {string} id */
export const remove = (id) =>
    transact("readwrite", (...stores) => stores.map((store) => store.delete(id))[0]).catch(() => {});

/** The latest first. @returns {Promise<Heading[]>} */
export const listHeadings = () =>
    transact("readonly", (_, headings) => headings.getAll()).then(
        (all) => all.sort((a, b) => b.time - a.time),
        () => [],
    );

/** @param {Omit<State, "source"> & {source: string | {bytes: string}}} old @returns {State} */
const migrated = ({ source, ...fields }) => ({
    ...EMPTY,
    ...fields,
    ...fieldsIn(typeof source === "string" ? source : unpackBytes(source.bytes)),
});

/**
 * Release 1.0.0 kept one timeline for the next visit, and one for each tab. This gives them in that order.
 * @returns {(Timeline & {forget: () => void})[]}
 */
export function oldTimelines() {
    try {
        const places = [localStorage, sessionStorage];
        const texts = new Set(places.map((place) => place.getItem(OLD_KEY) ?? "").filter(Boolean));
        return Array.from(texts, (text) => {
            const { past, state, future } = JSON.parse(text);
            const forget = () =>
                places.forEach((place) => place.getItem(OLD_KEY) === text && place.removeItem(OLD_KEY));
            return { past: past.map(migrated), state: migrated(state), future: future.map(migrated), forget };
        });
    } catch {
        // The browser forbids storage, or something else uses that key.
        return [];
    }
}
