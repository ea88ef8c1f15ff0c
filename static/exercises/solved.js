// The exercises that were solved in this browser.

import { attempt } from "../site/storage.js";

/** @param {string} technique */
const keyOf = (technique) => `pasapas-solved-${technique}`;

/**
 * @param {string} technique
 * @returns {Set<number>}
 */
export function solvedExercises(technique) {
  return new Set((attempt(() => localStorage.getItem(keyOf(technique))) ?? "").split(" ").filter(Boolean).map(Number));
}

/**
 * @param {string} technique
 * @param {number} number
 */
export function rememberSolved(technique, number) {
  const numbers = [...solvedExercises(technique).add(number)];
  attempt(() => localStorage.setItem(keyOf(technique), numbers.join(" ")));
}
