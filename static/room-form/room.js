// A room's whole form: its name and its story, its cards, and what can be added to it.

import { cards, more } from "./cards.js";
import { spaced } from "./controls.js";
import { element } from "../site/elements.js";

/** @import { Named } from "../server.js" */
/** @import { Choice, Controls } from "./controls.js" */

/**
 * @typedef {object} RoomActions
 * @property {(markup: string) => void} insert puts something in the story, where its cursor is
 * @property {(types: string) => void} chooseFile
 * @property {(kind: Named, from: string, to: string) => void} rename
 * @property {() => void} deleteRoom
 */

const PAUSE = "{{2}}";

/**
 * @param {Controls} controls
 * @param {RoomActions} actions
 */
function storyTools(controls, { insert, chooseFile }) {
  const { numbers, texts } = controls.room.names;
  /** @type {(names: string[], letter: string) => Choice[]} */
  const markers = (names, letter) => names.map((name) => [`${letter}_${name}_${letter}`, spaced(name)]);
  const variables = [...markers(numbers, "v"), ...markers(texts, "t")];
  return element(
    "p",
    { className: "tools" },
    controls.button("insert-picture", "insert-picture", () => chooseFile("image/*")),
    controls.button("insert-sound", "insert-sound", () => chooseFile("audio/*")),
    controls.button("insert-pause", "insert-pause", () => insert(PAUSE)),
    variables.length > 0 && controls.menu("insert-variable", "insert-variable", variables, insert),
  );
}

/** @param {Controls} controls */
function additions(controls) {
  const { form, blanks, names } = controls.room;
  /** @param {"exit" | "padlock"} kind */
  const way = (kind) =>
    controls.menu(`add-${kind}`, `add-${kind}`, controls.destinations(kind === "exit"), (picked) =>
      controls.withDestination(picked, (to) => controls.append("/exits", { ...blanks[kind], to })),
    );
  /** @type {(kind: string, add: () => void) => HTMLElement} */
  const button = (kind, add) => controls.button(kind, `add-${kind}`, add, `+ ${controls.words[kind]}`);
  /** @param {"item" | "action" | "event"} kind */
  const another = (kind) => button(kind, () => controls.append(`/${kind}s`, blanks[kind]));
  // A player who has hit points or money already gets no more at each fight and each shop.
  /** @type {(variable: string, gift: number) => number} */
  const giftOf = (variable, gift) => (names.numbers.includes(variable) ? 0 : gift);
  const puzzles = {
    riddle: blanks.riddle,
    fight: { ...blanks.fight, gift: giftOf(blanks.fight.hit_points, blanks.fight.gift) },
    shop: { ...blanks.shop, gift: giftOf(blanks.shop.money, blanks.shop.gift) },
  };
  /** @param {keyof typeof puzzles} kind */
  const puzzle = (kind) => !form[kind] && button(kind, () => controls.set(`/${kind}`, puzzles[kind]));
  /** @param {"victory" | "defeat"} kind */
  const ending = (kind) => !form.ending && button(kind, () => controls.set("/ending", blanks[kind]));
  return element(
    "div",
    { className: "additions" },
    element("h3", {}, controls.words.add),
    way("exit"),
    way("padlock"),
    another("item"),
    another("action"),
    puzzle("riddle"),
    puzzle("fight"),
    puzzle("shop"),
    another("event"),
    ending("victory"),
    ending("defeat"),
  );
}

/**
 * @param {Controls} controls
 * @param {RoomActions} actions
 */
function renaming(controls, { rename }) {
  const { items, states, numbers, texts } = controls.room.names;
  /** @type {(kind: Named, name: string) => HTMLElement} */
  const box = (kind, name) => {
    const input = element("input", { id: `rename-${kind}-${name}`, value: spaced(name), ariaLabel: spaced(name) });
    input.onchange = (event) => rename(kind, name, /** @type {HTMLInputElement} */ (event.target).value);
    return input;
  };
  const boxes = [
    ...[...items, ...states].map((name) => box("item", name)),
    ...[...new Set([...numbers, ...texts])].map((name) => box("variable", name)),
  ];
  const summary = element("summary", {}, controls.words.names);
  const list = element("div", { className: "side-by-side" }, ...boxes);
  return element("details", { id: "renaming", hidden: boxes.length === 0 }, summary, controls.hint("names-hint"), list);
}

/**
 * @param {Controls} controls
 * @param {RoomActions} actions
 */
export function drawRoom(controls, actions) {
  const { form, number } = controls.room;
  const notes = element(
    "details",
    { id: "notes", className: "banner note", hidden: form.notes.length === 0 },
    element("summary", {}, controls.words.notes),
    element("pre", {}, form.notes.join("\n")),
  );
  const deletion = controls.button("delete-room", "delete-this-room", actions.deleteRoom);
  deletion.className = "danger";
  return [
    element("div", {}, number === 1 && controls.prose("title", "/title")),
    controls.whole("name", "/name"),
    controls.prose("story", "/story", storyTools(controls, actions)),
    notes,
    ...cards(controls),
    additions(controls),
    more(controls, "/room", controls.line("room-label", "/label"), deletion),
    renaming(controls, actions),
  ];
}
