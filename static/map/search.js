// Finds rooms by their names.

/** @param {string} text */
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("_", " ").trim();

/**
 * @param {string} typed
 * @param {string[]} names each may start with its room's number
 * @returns {number[]} positions from 1. Whole names come first, then those with a word that starts so, then the rest.
 */
export function roomsMatching(typed, names) {
  const sought = fold(typed);
  /** @type {((name: string) => boolean)[]} */
  const tests = [
    (name) => [name, name.replace(/^\d+ /, ""), name.split(" ")[0]].includes(sought),
    (name) => ` ${name.replaceAll("-", " ")}`.includes(` ${sought}`),
    (name) => name.includes(sought),
  ];
  const folded = names.map(fold);
  const positions = tests.flatMap((test) => folded.flatMap((name, index) => (test(name) ? [index + 1] : [])));
  return sought ? [...new Set(positions)] : [];
}
