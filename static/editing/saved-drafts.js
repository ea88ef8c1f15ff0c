// The editors' drafts in the browser's storage. Each has its own id, so that two tabs never share one.

import { attempt } from "../site/storage.js";

const PREFIX = "pasapas-log:";
/** Under this, an earlier version kept one bare text for each address of the editor. */
const OLD_PREFIX = "pasapas-draft:";
const THIS_TAB = "pasapas-log-of-this-tab";
const PUBLISHED = "pasapas-published:";

/**
 * @typedef {object} Content
 * @property {string} text
 * @property {string} name
 * @property {unknown} [cursor] the step that was being edited
 * @property {unknown[]} [edits] those that the server had not yet written into the text
 * @property {string} [waitingComment] in a draft of an earlier release, words that had no step yet
 * @property {string} [typingAt] the next cell of a grid that was being typed
 * @property {boolean} [isSent] whether it was sent to be published, and has not changed since
 *
 * @typedef {Content & {id: string, savedAt: number, page?: string}} Saved
 */

/** A browser may put the question to its user, so a page asks it once. */
let hasAskedToPersist = false;

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/**
 * @param {string | null} id
 * @returns {Saved | null}
 */
export function load(id) {
  return attempt(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? "null"));
}

/**
 * @param {string} id
 * @param {Content} content
 * @returns {Saved | null} null if it could not be saved
 */
export function save(id, content) {
  // Without this, Safari erases a site's storage after 7 days with no visit. It only exists over HTTPS.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => false);
  hasAskedToPersist = true;
  return attempt(() => {
    const saved = { ...content, id, savedAt: Date.now(), page: location.pathname };
    localStorage.setItem(PREFIX + id, JSON.stringify(saved));
    return saved;
  });
}

/** Whether the browser has agreed not to erase the drafts of its own accord. */
export async function areLasting() {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** @param {string} id */
export function remove(id) {
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/**
 * The sudoku editor, the workshop and each published scenario have their own drafts. Those that an
 * earlier release saved are all the sudoku editor's.
 * @param {{page?: string}} saved
 */
export function isOfThisPage({ page }) {
  return page ? page === location.pathname : location.pathname.endsWith("/editor");
}

/**
 * The workshop for a new scenario can also take up the draft of a published one, which may have been deleted.
 * @param {{page?: string}} saved
 */
export function canOpenHere(saved) {
  const isNewScenario = location.pathname.endsWith("/app/workshop");
  return isOfThisPage(saved) || (isNewScenario && Boolean(saved.page?.endsWith("/workshop")));
}

/** @returns {Saved[]} the most recent first */
export function all() {
  const storageKeys = () => attempt(() => Object.keys(localStorage)) ?? [];
  for (const key of storageKeys().filter((key) => key.startsWith(OLD_PREFIX) && isOfThisPage({}))) {
    const text = localStorage.getItem(key) ?? "";
    if (!text.trim() || save(newId(), { text, name: "" })) localStorage.removeItem(key);
  }
  const keys = storageKeys().filter((key) => key.startsWith(PREFIX));
  const drafts = keys.flatMap((key) => load(key.slice(PREFIX.length)) ?? []);
  return drafts.sort((one, other) => other.savedAt - one.savedAt);
}

/** @returns {string | null} the id of the draft that this tab last worked on */
export function ofThisTab() {
  return attempt(() => sessionStorage.getItem(THIS_TAB));
}

/** @param {string} id */
export function rememberForThisTab(id) {
  attempt(() => sessionStorage.setItem(THIS_TAB, id));
}

/**
 * Forgets a draft, but not where its text now is, since Back leads to the draft's address.
 * @param {string} id
 * @param {string} editor the address that opens the published text
 */
export function markPublished(id, editor) {
  remove(id);
  attempt(() => sessionStorage.setItem(PUBLISHED + id, editor));
}

/**
 * @param {string | null} id
 * @returns {string | null} the address that opens the text, if this tab has published that draft
 */
export function publishedAt(id) {
  return attempt(() => sessionStorage.getItem(PUBLISHED + id));
}

/** @param {(id: string) => void} listener called when another tab writes a draft */
export function onWrittenElsewhere(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) listener(key.slice(PREFIX.length));
  });
}
