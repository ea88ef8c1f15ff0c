// One card for each part of a room.

import { idOf, spaced } from "./controls.js";
import { element } from "../site/elements.js";
import { conditions, effectWords, effects, sentence } from "./logic.js";

/** @import { ExitForm, RuleForm } from "../server.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Child } from "../site/elements.js" */

/**
 * @param {Controls} controls
 * @param {string} word
 * @param {string} path
 * @param {Child[]} fields
 * @param {string | null} [warning] what to ask before it is removed
 */
function card(controls, word, path, fields, warning = null) {
  const position = Number(path.split("/").at(-1));
  const remove = () => {
    if (warning && !confirm(warning)) return;
    if (Number.isNaN(position)) controls.set(path, null);
    else controls.page.change({ op: "remove", path });
  };
  const moveUp = () => controls.page.change({ op: "move", from: path, path: path.replace(/\d+$/, `${position - 1}`) });
  const heading = element(
    "header",
    {},
    element("h3", {}, controls.words[word]),
    position > 0 && controls.button("move-up", `up-${idOf(path)}`, moveUp, "↑"),
    controls.button("remove", `remove-${idOf(path)}`, remove, "✕"),
  );
  return controls.holder(path, `part ${word}`, heading, ...fields);
}

/**
 * @param {Controls} controls
 * @param {string} path
 * @param {Child[]} fields
 */
export function more(controls, path, ...fields) {
  return element("details", { id: `more-${idOf(path)}` }, element("summary", {}, controls.words.more), ...fields);
}

/** @param {Child[]} fields */
const sideBySide = (...fields) => element("div", { className: "side-by-side" }, ...fields);

/**
 * @param {Controls} controls
 * @param {string} path
 */
function exit(controls, path) {
  /** @type {ExitForm} */
  const { to, conditions: asked, stays_open, refused, allowed } = controls.at(path);
  const isAPadlock = asked[0]?.kind === "code";
  const isShut = asked.length > 0 || stays_open || refused !== "" || allowed !== "";
  const [, roomLabel] = (typeof to === "object" && "room" in to && controls.room.names.rooms[to.room - 1]) || [];
  return card(controls, isAPadlock ? "padlock" : "exit", path, [
    controls.destination("to", `${path}/to`),
    to !== "previous" && controls.line("label", `${path}/label`, roomLabel),
    isAPadlock && controls.number("code", `${path}/conditions/0/code`, controls.hint("code-hint")),
    conditions(controls, `${path}/conditions`, { takesACode: true, skipped: Number(isAPadlock) }),
    isShut && controls.prose("refused", `${path}/refused`),
    isShut && controls.prose("allowed", `${path}/allowed`),
    isShut && controls.check("stays-open", `${path}/stays_open`),
    to !== "previous" && more(controls, path, controls.whole("word", `${path}/word`)),
  ]);
}

/**
 * @param {Controls} controls
 * @param {string} name
 */
function warningAboutItem({ room: { names }, words }, name) {
  const [, rooms] = names.asked_for.find(([item]) => item === name) ?? [];
  const listed = rooms?.map((number) => spaced(names.rooms[number - 1][0])).join(", ");
  return listed ? words["item-needed"].replace("%", () => listed) : null;
}

/**
 * @param {Controls} controls
 * @param {string} path
 */
function item(controls, path) {
  const fields = [
    sideBySide(controls.whole("item-name", `${path}/name`), controls.whole("place", `${path}/place`)),
    controls.prose("seen", `${path}/seen`),
    controls.prose("taken", `${path}/taken`),
    controls.prose("description", `${path}/description`),
    more(
      controls,
      path,
      ...["look", "take", "description"].map((entry) => controls.line(`${entry}-label`, `${path}/${entry}_label`)),
    ),
  ];
  return card(controls, "item", path, fields, warningAboutItem(controls, controls.at(`${path}/name`)));
}

/**
 * What an action and an event share.
 * @param {Controls} controls
 * @param {string} path
 * @param {boolean} isPicked whether the player chooses it, and so can be refused
 */
function ruleFields(controls, path, isPicked) {
  /** @type {RuleForm} */
  const rule = controls.at(path);
  const mayBeRefused = isPicked && (rule.once || rule.conditions.length > 0);
  return [
    conditions(controls, `${path}/conditions`),
    effects(controls, `${path}/effects`),
    controls.prose("text", `${path}/text`),
    mayBeRefused && controls.prose("refused", `${path}/refused`),
    controls.destination("then-to", `${path}/to`, "nowhere"),
    controls.check("once", `${path}/once`),
  ];
}

/**
 * @param {Controls} controls
 * @param {string} path
 */
function action(controls, path) {
  const command = controls.whole("command", `${path}/command`, controls.at(`${path}/command`));
  const fields = [controls.line("label", `${path}/label`), ...ruleFields(controls, path, true)];
  return card(controls, "action", path, [...fields, more(controls, path, command)]);
}

/**
 * @param {Controls} controls
 * @param {string} path
 */
function event(controls, path) {
  const fields = [controls.hint("event-hint"), ...ruleFields(controls, path, controls.at(`${path}/label`) !== "")];
  return card(controls, "event", path, [
    ...fields,
    more(controls, path, controls.line("event-label", `${path}/label`)),
  ]);
}

/**
 * @param {Controls} controls
 * @param {string} path
 */
function arrival(controls, path) {
  return card(controls, "arrival", path, [
    controls.holder(`${path}/effect`, "logic", sentence(effectWords(controls, `${path}/effect`))),
    controls.prose("text", `${path}/text`),
    more(controls, path, controls.prose("description", `${path}/description`)),
  ]);
}

/**
 * @param {Controls} controls
 * @param {string} path
 */
function other(controls, path) {
  const field = controls.whole("other-hint", path, controls.at(path));
  field.id = "";
  return card(controls, "other", path, [field]);
}

/**
 * @param {Controls} controls
 * @param {"riddle" | "fight" | "shop"} kind
 * @param {Child[]} fields
 */
function puzzle(controls, kind, fields) {
  return card(controls, kind, `/${kind}`, fields, controls.words["remove-puzzle"].replace("%", controls.words[kind]));
}

/** @param {Controls} controls */
function riddle(controls) {
  const answers = controls.line("answers", "/riddle/answers");
  answers.append(controls.hint("answers-hint"));
  return puzzle(controls, "riddle", [
    controls.prose("question", "/riddle/question"),
    answers,
    controls.destination("right-to", "/riddle/to", "choose-room"),
    controls.prose("right", "/riddle/right"),
    controls.prose("wrong", "/riddle/wrong"),
  ]);
}

/** @param {Controls} controls */
function fight(controls) {
  const hitPoints = controls.name("hit-points", "/fight/hit_points", "numbers");
  const texts = ["blow", "counterblow", "won", "lost"].map((text) => controls.prose(text, `/fight/${text}`));
  return puzzle(controls, "fight", [
    controls.line("blow-label", "/fight/label"),
    sideBySide(controls.number("hit-points-gift", "/fight/gift"), controls.number("strength", "/fight/strength")),
    sideBySide(controls.number("player-die", "/fight/player_die"), controls.number("enemy-die", "/fight/enemy_die")),
    controls.destination("won-to", "/fight/won_to", "choose-room"),
    controls.destination("lost-to", "/fight/lost_to", "choose-room"),
    more(controls, "/fight", ...texts, controls.labelled("hit-points", "/fight/hit_points", hitPoints)),
  ]);
}

/**
 * @param {Controls} controls
 * @param {string} path
 */
function ware(controls, path) {
  const fields = [
    sideBySide(controls.whole("item-name", `${path}/name`), controls.number("price", `${path}/price`)),
    controls.prose("description", `${path}/description`),
    more(
      controls,
      path,
      controls.line("label", `${path}/label`),
      controls.prose("bought", `${path}/bought`),
      controls.prose("refused", `${path}/refused`),
    ),
  ];
  const made = card(controls, "ware", path, fields, warningAboutItem(controls, controls.at(`${path}/name`)));
  // A shop is only known by what it sells, so its last ware goes with the shop itself.
  if (controls.at("/shop/wares").length === 1) made.querySelector("header button")?.remove();
  return made;
}

/** @param {Controls} controls */
function shop(controls) {
  const money = controls.labelled("money", "/shop/money", controls.name("money", "/shop/money", "numbers"));
  const addWare = () => controls.append("/shop/wares", controls.room.blanks.shop.wares[0]);
  return puzzle(controls, "shop", [
    sideBySide(money, controls.number("money-gift", "/shop/gift")),
    ...each(controls, "/shop/wares", ware),
    controls.button("add-ware", "add-ware", addWare),
  ]);
}

/** @param {Controls} controls */
function ending(controls) {
  const kind = controls.oneOf("ending-kind", "/ending/ending", ["victory", "defeat"]);
  return card(controls, "ending", "/ending", [
    controls.labelled("ending-kind", "/ending/ending", kind, controls.hint("ending-hint")),
    controls.prose("text", "/ending/text"),
  ]);
}

/**
 * @param {Controls} controls
 * @param {string} list
 * @param {(controls: Controls, path: string) => HTMLElement} draw
 */
function each(controls, list, draw) {
  return [...controls.at(list).keys()].map((index) => draw(controls, `${list}/${index}`));
}

/**
 * Each kind has a group of its own, so that a new card shifts none of another kind.
 * @param {Controls} controls
 */
export function cards(controls) {
  const { form } = controls.room;
  const groups = [
    [form.ending && ending(controls)],
    each(controls, "/exits", exit),
    each(controls, "/items", item),
    [form.riddle && riddle(controls)],
    [form.fight && fight(controls)],
    [form.shop && shop(controls)],
    each(controls, "/actions", action),
    each(controls, "/events", event),
    each(controls, "/arrivals", arrival),
    each(controls, "/other_objects", other),
    each(controls, "/other_lines", other),
  ];
  return groups.map((group) => element("div", {}, ...group));
}
