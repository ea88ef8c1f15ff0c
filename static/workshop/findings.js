// The workshop's diagnostics: as a list, as marks in the text, and under the text for the cursor's line.

import { FindingList } from "../editing/findings.js";
import { find } from "../site/dom.js";

/** @import { Place } from "../editing/text-box.js" */
/** @import { FindingJson } from "../server.js" */
/** @import { CodeBox } from "./code-box.js" */

/** @param {FindingJson} finding */
const keyOf = ({ code, line, column }) => `${code}@${line}:${column}`;

export class Findings {
  #box;
  #wholeList;
  #lineList;
  /** @type {FindingJson[]} the findings of the last preview */
  #quick = [];
  /** @type {FindingJson[]} the findings that only the search for a victory gives, which come later */
  #searched = [];
  /** How many lines the text had at that search. With another number, its lines are wrong. */
  #searchedLines = 0;

  /**
   * @param {CodeBox} box
   * @param {(place: Place) => void} onOpen
   * @param {(finding: FindingJson, event: MouseEvent) => void} onFix
   */
  constructor(box, onOpen, onFix) {
    this.#box = box;
    this.#wholeList = new FindingList(find("#findings", HTMLElement), onOpen, onFix);
    this.#lineList = new FindingList(find("#line-findings ol", HTMLElement), onOpen, onFix);
  }

  get hasErrors() {
    return this.#quick.some(({ severity }) => severity === "error");
  }

  get all() {
    return [...this.#quick, ...this.#searched].sort((one, other) => (one.line ?? 0) - (other.line ?? 0));
  }

  /** @param {FindingJson[]} findings */
  showQuick(findings) {
    this.#quick = findings;
    if (this.hasErrors || this.#box.text.split("\n").length !== this.#searchedLines) this.#searched = [];
    this.#show();
  }

  /** @param {FindingJson[]} findings all the findings of the text that was last previewed */
  showSearched(findings) {
    const known = new Set(this.#quick.map(keyOf));
    this.#searched = findings.filter((finding) => !known.has(keyOf(finding)));
    this.#searchedLines = this.#box.text.split("\n").length;
    this.#show();
  }

  /** Shows the findings of the cursor's line under the text. */
  follow() {
    const { line } = this.#box;
    this.#lineList.show(this.all.filter((finding) => finding.line === line));
  }

  /**
   * @param {number} first
   * @param {number} next the line after the last
   * @returns {string} the gravest severity between those lines, leaving notes out
   */
  gravestBetween(first, next) {
    let gravest = "";
    for (const findings of [this.#quick, this.#searched]) {
      for (const { line, severity } of findings) {
        if (line === null || line < first || line >= next) continue;
        if (severity === "error") return severity;
        if (severity === "warning") gravest = severity;
      }
    }
    return gravest;
  }

  #show() {
    const all = this.all;
    this.#box.mark(all);
    this.#wholeList.show(all);
    find("#no-findings", HTMLElement).hidden = all.length > 0;
    const count = all.filter(({ severity }) => severity !== "note").length;
    const badge = find("#tab-checks .badge", HTMLElement);
    badge.hidden = count === 0;
    badge.textContent = String(count);
    badge.className = `badge ${this.hasErrors ? "error" : "warning"}`;
    this.follow();
  }
}
