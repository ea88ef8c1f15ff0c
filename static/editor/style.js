// The choice between choice marks and candidates, which every page of this browser remembers.

import { find } from "../site/dom.js";
import { attempt } from "../site/storage.js";

/** @import { Style } from "../server.js" */

const KEY = "pasapas-style";
const choice = find("#style", HTMLSelectElement);

/** @param {string | null} name */
function styleNamed(name) {
  return name === "hand" || name === "candidates" ? name : null;
}

// The page comes with `hand` chosen if it was opened from a log that has marks, even before the first.
let chosen = styleNamed(attempt(() => localStorage.getItem(KEY)) ?? (choice.value === "hand" ? "hand" : null));
if (chosen) choice.value = chosen;

choice.addEventListener("change", () => {
  chosen = styleNamed(choice.value);
  attempt(() => localStorage.setItem(KEY, choice.value));
});

/** @returns {Style | null} null leaves it to the log */
export function chosenStyle() {
  return chosen;
}

/** @param {Style} style that of the log, which holds until the reader chooses */
export function showStyleOfLog(style) {
  choice.value = chosen ?? style;
}

/** @param {() => void} listener */
export function onStyleChosen(listener) {
  choice.addEventListener("change", listener);
}
