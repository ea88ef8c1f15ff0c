// Tells the parts of a scenario's lines apart, so that each can have its colour.
// It only follows the bot's order of lines. The server's checks have the last word on what is wrong.

/**
 * @typedef {"title" | "count" | "header" | "text" | "objects" | "exit" | "stars" | "blank" | "yaml"} Kind
 * @typedef {{text: string, kind: Kind, start: string}} Line `start` is what `&&` joins before it
 * @typedef {[text: string, style: string]} Part
 */

/** The kind of line that the bot expects after each. */
const NEXT = { title: "count", count: "header", header: "text", text: "objects", objects: "exit", exit: "exit", stars: "header" };
const MARKERS = /(\[\[.*?\]\]|<<.*?>>|\{\{.*?\}\}|\+n\+|\b[vt]_\S+?_[vt])/;

/**
 * @param {string} text
 * @returns {Line[]}
 */
export function classify(text) {
  const isYaml = /^(rooms|title)\s*:/m.test(text) && !/^\*{5}/m.test(text);
  let expected = "title";
  /** @type {Line | null} the line above, if it ends with `&&` */
  let joined = null;
  return text.split("\n").map((line) => {
    const content = line.split("##", 1)[0];
    if (isYaml) return { text: line, kind: "yaml", start: "" };
    if (!content.trim()) return { text: line, kind: "blank", start: "" };
    const kind = joined?.kind ?? kindOf(content, expected);
    // Only the first field and the number of bars matter to what follows.
    const start = joined ? (joined.start + joined.text).replace(/\|[^|]+/g, "|") : "";
    const classified = { text: line, kind, start: kind === "text" ? "" : start };
    joined = content.trimEnd().endsWith("&&") ? classified : null;
    expected = NEXT[kind];
    return classified;
  });
}

/**
 * @param {string} content
 * @param {Kind} expected
 * @returns {Kind}
 */
function kindOf(content, expected) {
  if (content.includes("*****")) return "stars";
  // After the last room come global actions, which look like a room's own.
  if (expected === "header" && !/^\s*\d+\s/.test(content)) return "exit";
  if (expected === "exit" && /^\s*\d+\s+[^|]+$/.test(content)) return "header";
  if (expected === "objects" && !content.includes("|")) return "text";
  return expected;
}

/**
 * @param {Line} line
 * @returns {Part[]}
 */
export function colour({ text, kind, start }) {
  if (kind === "yaml") return colourYaml(text);
  const [, content, join = "", comment = ""] = text.match(/^(.*?)(&&\s*)?(##.*)?$/s);
  const tail = [[join, "sign"], [comment, "comment"]];
  if (kind === "text") return [...colourField(content, "", false), ...tail];

  const earlier = start.split("|");
  const fields = content.split("|");
  const first = start ? earlier[0] : fields[0];
  const parts = fields.flatMap((field, index) => [
    [index > 0 ? "|" : "", "sign"],
    ...colourField(field, styleOf(kind, first.trim(), earlier.length - 1 + index, fields[index - 1]), true),
  ]);
  return [...parts, ...tail];
}

/**
 * @param {Kind} kind
 * @param {string} first the line's first field
 * @param {number} position
 * @param {string | undefined} previous the field before this one
 */
function styleOf(kind, first, position, previous) {
  if (kind === "objects") return ["name", "place", previous === "variable" ? "effect" : ""][position % 5] ?? "";
  if (kind === "title") return position === 0 ? "room" : "place";
  if (kind !== "exit") return kind === "stars" ? "sign" : "room";
  if (first === "998" || first === "999") return position === 0 ? "ending" : "";
  if (first === "997" || first.includes(":")) return ["name", "condition", "effect"][position] ?? "";
  return ["room", first.includes("§") ? "room" : "condition"][position] ?? "";
}

/**
 * @param {string} field
 * @param {string} style that of a text is empty
 * @param {boolean} mayHaveLabel
 * @returns {Part[]}
 */
function colourField(field, style, mayHaveLabel) {
  const labelAt = mayHaveLabel && field.includes("§") ? field.indexOf("§") : field.length;
  const [words, label] = [field.slice(0, labelAt), [field.slice(labelAt), "label"]];
  if (words === "null") return [[words, "sign"], label];
  if (style) return [[words, style], label];
  return [...words.split(MARKERS).map((piece, index) => [piece, index % 2 ? "marker" : ""]), label];
}

/**
 * @param {string} text
 * @returns {Part[]}
 */
function colourYaml(text) {
  if (text.trimStart().startsWith("#")) return [[text, "comment"]];
  const [, indent, key = "", value] = text.match(/^([\s-]*)([\w-]+:(?=\s|$))?(.*)$/s);
  const style = { "id:": "room", "to:": "room", "if:": "condition", "do:": "effect", "effect:": "effect", "end:": "ending", "button:": "label" }[key];
  return [[indent, "sign"], [key, "name"], ...colourField(value, style ?? "", false)];
}
