// Makes a change to the page's copy of a form, as the server will to the text. So the form never waits for it.

/** @import { FormChange, RoomForm } from "../server.js" */

/**
 * @param {RoomForm} form
 * @param {string} path a JSON pointer
 * @returns {any} undefined if there is no such field
 */
export function valueAt(form, path) {
  const keys = path.split("/").slice(1);
  return keys.reduce((/** @type {any} */ holder, key) => holder?.[key], form);
}

/**
 * @param {RoomForm} form it is changed in place
 * @param {FormChange} change one about a field that is gone does nothing
 */
export function applyChange(form, change) {
  const slash = change.path.lastIndexOf("/");
  const [holder, key] = [valueAt(form, change.path.slice(0, slash)), change.path.slice(slash + 1)];
  if (!holder) return;
  switch (change.op) {
    case "replace":
      holder[key] = structuredClone(change.value);
      break;
    case "add":
      holder.push(structuredClone(change.value));
      break;
    case "remove":
      holder.splice(Number(key), 1);
      break;
    case "move":
      holder.splice(Number(key), 0, ...holder.splice(Number(change.from.slice(slash + 1)), 1));
  }
}
