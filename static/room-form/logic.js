// Conditions and effects, each as a sentence of lists and boxes.

import { idOf } from "./controls.js";
import { element } from "../site/elements.js";

/** @import { ConditionForm, EffectForm } from "../server.js" */
/** @import { Choice, Controls, NameList } from "./controls.js" */
/** @import { Child } from "../site/elements.js" */

const SIGNS = ["equal", "not-equal", "less", "at-most", "greater", "at-least"];
const OPERATORS = ["add", "subtract", "set", "multiply", "divide"];
/** The bot can add a roll, subtract it or keep it, and nothing else. */
const ROLL_OPERATORS = OPERATORS.slice(0, 3);

/**
 * @template Form
 * @typedef {object} Kind One kind of condition or of effect.
 * @property {string} word its entry in the list that adds one
 * @property {NameList} [names] where its first name is chosen
 * @property {(name: string) => Form} blank
 */

/** @type {Record<ConditionForm["kind"], Kind<ConditionForm>>} */
const CONDITIONS = {
  has: { word: "has", names: "things", blank: (item) => ({ kind: "has", item }) },
  lacks: { word: "lacks", names: "things", blank: (item) => ({ kind: "lacks", item }) },
  code: { word: "if-code", blank: () => ({ kind: "code", code: 1234 }) },
  compare: {
    word: "compare",
    names: "numbers",
    blank: (variable) => ({ kind: "compare", variable, sign: "at-least", number: 1 }),
  },
  between: { word: "between", names: "numbers", blank: (variable) => ({ kind: "between", variable, low: 1, high: 3 }) },
  "compare-variables": {
    word: "compare-variables",
    names: "numbers",
    blank: (variable) => ({ kind: "compare-variables", variable, sign: "greater", other: variable }),
  },
  text: { word: "if-text", names: "texts", blank: (variable) => ({ kind: "text", variable, test: "is", word: "" }) },
};

/** @type {Record<EffectForm["kind"], Kind<EffectForm>>} */
const EFFECTS = {
  give: { word: "give", names: "items", blank: (item) => ({ kind: "give", item, description: "" }) },
  take: { word: "take", names: "items", blank: (item) => ({ kind: "take", item }) },
  number: {
    word: "change",
    names: "numbers",
    blank: (variable) => ({ kind: "number", variable, operator: "subtract", number: 1 }),
  },
  roll: {
    word: "roll",
    names: "numbers",
    blank: (variable) => ({ kind: "roll", variable, operator: "set", low: 1, high: 6 }),
  },
  remember: { word: "remember", names: "states", blank: (item) => ({ kind: "remember", item, description: "" }) },
  forget: { word: "forget", names: "states", blank: (item) => ({ kind: "forget", item }) },
  copy: {
    word: "copy",
    names: "numbers",
    blank: (variable) => ({ kind: "copy", variable, operator: "add", other: variable }),
  },
  text: {
    word: "set-text",
    names: "texts",
    blank: (variable) => ({ kind: "text", variable, value: "", description: "" }),
  },
};

/** These bring something new into the game, so they ask for its name rather than offer a known one. */
const NEW_THINGS = ["give", "remember", "roll"];

/**
 * @param {Controls} controls
 * @param {string} path
 * @returns {Child[]}
 */
function conditionWords(controls, path) {
  /** @type {ConditionForm} */
  const { kind } = controls.at(path);
  const { word, names = "things" } = CONDITIONS[kind];
  const variable = () => controls.name("variable", `${path}/variable`, names);
  const sign = () => controls.oneOf("sign", `${path}/sign`, SIGNS);
  switch (kind) {
    case "has":
    case "lacks":
      return [controls.words[word], controls.name(word, `${path}/item`, names)];
    case "code":
      return [controls.words[word], controls.numberBox("code", `${path}/code`)];
    case "compare":
      return [controls.words.if, variable(), sign(), controls.numberBox("number", `${path}/number`)];
    case "compare-variables":
      return [controls.words.if, variable(), sign(), controls.name("variable", `${path}/other`, names)];
    case "between":
      return [controls.words.if, variable(), controls.words["is-within"], ...range(controls, path)];
    case "text": {
      const test = controls.oneOf("sign", `${path}/test`, ["is", "is-not", "contains"]);
      return [controls.words.if, variable(), test, controls.box("value", `${path}/word`)];
    }
  }
}

/**
 * @param {Controls} controls
 * @param {string} path
 */
function range(controls, path) {
  return ["low", "high"].flatMap((end) => [controls.words[end], controls.numberBox(end, `${path}/${end}`)]);
}

/**
 * @param {Controls} controls
 * @param {string} path
 * @returns {Child[]}
 */
export function effectWords(controls, path) {
  /** @type {EffectForm} */
  const { kind } = controls.at(path);
  const { word, names = "items" } = EFFECTS[kind];
  const variable = () => controls.name("variable", `${path}/variable`, names);
  const operator = (choices = OPERATORS) => controls.oneOf("operator", `${path}/operator`, choices, "operator-");
  switch (kind) {
    case "give": {
      const description = controls.box("description", `${path}/description`);
      description.placeholder = controls.words.description;
      return [controls.words[word], controls.name(word, `${path}/item`, names), description];
    }
    case "take":
    case "remember":
    case "forget":
      return [controls.words[word], controls.name(word, `${path}/item`, kind === "forget" ? "things" : names)];
    case "number":
      return [variable(), operator(), controls.numberBox("number", `${path}/number`)];
    case "roll":
      return [variable(), operator(ROLL_OPERATORS), controls.words["a-roll"], ...range(controls, path)];
    case "copy":
      return [variable(), operator(), controls.name("variable", `${path}/other`, names)];
    case "text":
      return [variable(), controls.words["operator-set"], controls.box("value", `${path}/value`)];
  }
}

/**
 * @param {Child[]} words
 * @param {Child} [end]
 */
export function sentence(words, end) {
  const parts = words.map((word) => (typeof word === "string" ? element("span", {}, word) : word));
  return element("div", { className: "sentence" }, element("div", {}, ...parts), end);
}

/**
 * @param {Controls} controls
 * @param {string} path
 * @param {string} addWord
 * @param {[string, Kind<unknown>][]} kinds
 * @param {(controls: Controls, path: string) => Child[]} wordsOf
 * @param {number} skipped how many of the first are shown elsewhere
 */
function listOf(controls, path, addWord, kinds, wordsOf, skipped) {
  const rows = [...controls.at(path).keys()].slice(skipped).map((index) => {
    const own = `${path}/${index}`;
    const remove = () => controls.page.change({ op: "remove", path: own });
    return sentence(wordsOf(controls, own), controls.button("remove", `remove-${idOf(own)}`, remove, "✕"));
  });
  const choices = kinds.map(([name, { word }]) => /** @type {Choice} */ ([name, controls.words[word]]));
  const adder = controls.menu(addWord, `add-${idOf(path)}`, choices, (picked) => {
    const { names, blank } = Object.fromEntries(kinds)[picked];
    const offered = names && !NEW_THINGS.includes(picked) ? controls.names(names) : [];
    // Of all the numbers, the player's hit points are the likeliest.
    const known = offered.find((name) => name === controls.room.blanks.fight.hit_points) ?? offered[0];
    const name = names ? known || controls.askName(names) : "";
    if (name !== null) controls.append(path, blank(name));
  });
  return controls.holder(path, "logic", ...rows, adder);
}

/**
 * @param {Controls} controls
 * @param {string} path
 * @param {{takesACode?: boolean, skipped?: number}} [options] only an exit takes a code
 */
export function conditions(controls, path, { takesACode = false, skipped = 0 } = {}) {
  const kinds = Object.entries(CONDITIONS).filter(([kind]) => takesACode || kind !== "code");
  return listOf(controls, path, "add-condition", kinds, conditionWords, skipped);
}

/**
 * @param {Controls} controls
 * @param {string} path
 */
export function effects(controls, path) {
  const list = listOf(controls, path, "add-effect", Object.entries(EFFECTS), effectWords, 0);
  const subtracts = controls
    .at(path)
    .some((/** @type {EffectForm} */ one) => "operator" in one && one.operator === "subtract");
  if (subtracts) list.append(controls.hint("subtract-hint"));
  return list;
}
