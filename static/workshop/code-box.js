// The text, with its line numbers, colours and marks.
//
// Typing, selecting and spell-checking are those of a plain text box. Its letters are transparent, and
// the same lines are drawn in colour just under it, where they wrap in the same way.

import { difference } from "../editing/history.js";
import { select, showText, unitsOf } from "../editing/text-box.js";
import { find, findAll } from "../site/dom.js";
import { classify, colour } from "./colours.js";

/** @import { Moves } from "../editing/lines.js" */
/** @import { Place } from "../editing/text-box.js" */
/** @import { FindingJson } from "../server.js" */
/** @import { Line } from "./colours.js" */

/** The gravest comes last, so that it wins on a line that has several. */
const SEVERITIES = ["note", "warning", "error"];

export class CodeBox {
  /** @type {HTMLTextAreaElement} */
  field;
  /** @type {HTMLElement} */
  #scroller;
  /** @type {HTMLElement} */
  #rows;
  /** @type {Line[]} the lines that are drawn */
  #lines = [];
  /** @type {() => void} */
  onType = () => {};
  /** @type {(way: "undo" | "redo") => void} */
  onTravel = () => {};
  /** @type {() => void} called when the cursor may be on another line */
  onMove = () => {};

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#scroller = box;
    this.#rows = find(".code-lines", HTMLElement, box);
    this.field = find("textarea", HTMLTextAreaElement, box);
    box.classList.add("coloured");
    box.addEventListener("scroll", () => this.#numberLinesInSight());
    // The box shrinks when a message appears under it, or a phone's keyboard.
    new ResizeObserver(() => {
      if (document.activeElement === this.field) this.#keepLineInSight();
      this.#numberLinesInSight();
    }).observe(box);
    this.#draw();
    this.field.setSelectionRange(0, 0);
    this.field.addEventListener("input", () => this.#typed());
    this.field.addEventListener("keydown", (event) => this.undoByKey(event));
    this.field.addEventListener("beforeinput", (event) => {
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      this.travel(event.inputType === "historyUndo" ? "undo" : "redo");
    });
    document.addEventListener("selectionchange", () => document.activeElement === this.field && this.onMove());
  }

  get text() {
    return this.field.value;
  }

  /** The line that the cursor is on, from 1. */
  get line() {
    let [offset, number] = [this.field.selectionStart, 1];
    while (number < this.#lines.length && offset > this.#lines[number - 1].text.length) {
      offset -= this.#lines[number++ - 1].text.length + 1;
    }
    return number;
  }

  /**
   * Shows a text that was not typed here.
   * @param {string} text
   * @param {Moves} moves
   */
  show(text, moves) {
    if (text === this.text) return;
    showText(this.field, text, moves);
    this.#draw();
  }

  /** @param {string} words */
  type(words) {
    if (this.field.readOnly) return;
    this.field.setRangeText(words, this.field.selectionStart, this.field.selectionEnd, "end");
    this.#typed();
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    if (!this.field.readOnly) this.onTravel(way);
  }

  /**
   * Puts the caret where the text differs from an earlier one.
   * @param {string} earlier
   */
  revealChangeSince(earlier) {
    if (earlier === this.text) return;
    const { start, text } = difference(earlier, this.text);
    const caret = text.includes("\n") ? start : start + text.length;
    this.field.setSelectionRange(caret, caret);
    this.reveal();
  }

  /** @param {Place} place */
  select(place) {
    select(this.field, place);
    this.reveal();
    this.onMove();
  }

  /** Scrolls to the cursor's line, unless it is well in sight. */
  reveal() {
    const [top, box] = [this.#row(this.line).offsetTop, this.#scroller];
    const isInSight = top >= box.scrollTop && top < box.scrollTop + box.clientHeight * 0.6;
    if (!isInSight) box.scrollTop = top - box.clientHeight / 5;
  }

  /** @param {FindingJson[]} findings */
  mark(findings) {
    for (const row of findAll("[data-severity]", this.#rows)) delete row.dataset.severity;
    for (const wanted of SEVERITIES) {
      const ranges = [];
      for (const { severity, line, column, length } of findings) {
        if (severity !== wanted || line === null || line > this.#lines.length) continue;
        this.#row(line).dataset.severity = severity;
        ranges.push(this.#rangeOf({ line, column: column ?? 1, length }));
      }
      // An older browser has only the tint of the whole line.
      CSS.highlights?.set(wanted, new Highlight(...ranges));
    }
  }

  /** @param {number} line */
  #row(line) {
    return /** @type {HTMLElement} */ (this.#rows.children[line - 1]);
  }

  /** @param {Place} place */
  #rangeOf({ line, column, length }) {
    const [from, to] = unitsOf(this.#lines[line - 1].text, column, length);
    const range = new Range();
    let start = 0;
    for (const part of this.#row(line).children) {
      const node = /** @type {Text} */ (part.firstChild);
      if (from >= start && from < start + node.length) range.setStart(node, from - start);
      if (to > start && to <= start + node.length && to > from) range.setEnd(node, to - start);
      start += node.length;
    }
    return range;
  }

  /** @param {KeyboardEvent} event */
  undoByKey(event) {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    this.travel(key === "z" && !event.shiftKey ? "undo" : "redo");
  }

  #typed() {
    this.#draw();
    this.onType();
  }

  /** Draws again only the lines between the first and the last that changed. */
  #draw() {
    const [before, after] = [this.#lines, classify(this.text)];
    /** @type {(one: Line, other: Line) => boolean} */
    const isSame = (one, other) => one.text === other.text && one.kind === other.kind && one.start === other.start;
    const shorter = Math.min(before.length, after.length);
    let [top, bottom] = [0, 0];
    while (top < shorter && isSame(before[top], after[top])) top++;
    while (bottom < shorter - top && isSame(before[before.length - 1 - bottom], after[after.length - 1 - bottom]))
      bottom++;

    const changed = new Range();
    changed.setStart(this.#rows, top);
    changed.setEnd(this.#rows, before.length - bottom);
    changed.deleteContents();
    const rows = new DocumentFragment();
    for (const line of after.slice(top, after.length - bottom)) rows.append(rowOf(line));
    changed.insertNode(rows);
    this.#lines = after;
    requestAnimationFrame(() => {
      // The box may have scrolled by itself before the lines under it had grown.
      this.field.scrollTop = 0;
      this.#numberLinesInSight();
    });
  }

  /** Numbering thousands of lines again at each new one would make typing lag. */
  #numberLinesInSight() {
    const { scrollTop, clientHeight } = this.#scroller;
    let [first, last] = [1, this.#lines.length];
    while (first < last) {
      const middle = Math.ceil((first + last) / 2);
      if (this.#row(middle).offsetTop <= scrollTop - clientHeight) first = middle;
      else last = middle - 1;
    }
    while (last <= this.#lines.length && this.#row(last).offsetTop < scrollTop + 2 * clientHeight) last++;
    for (let line = first; line < last; line++) {
      const { dataset } = this.#row(line);
      if (dataset.number !== String(line)) dataset.number = String(line);
    }
  }

  #keepLineInSight() {
    const [{ offsetTop, offsetHeight }, box] = [this.#row(this.line), this.#scroller];
    box.scrollTop = Math.max(box.scrollTop, Math.min(offsetTop, offsetTop + offsetHeight - box.clientHeight));
  }
}

/** @param {Line} line */
function rowOf(line) {
  const row = document.createElement("div");
  row.className = line.kind === "header" ? "room-header" : "";
  for (const [text, style] of colour(line).filter(([text]) => text)) {
    row.append(
      Object.assign(document.createElement("span"), { className: style && `part-${style}`, textContent: text }),
    );
  }
  return row;
}
