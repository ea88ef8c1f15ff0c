// The diagnostics: as a list, as marks in the text, and under the text for the cursor's line.

/**
 * @typedef {import("./code-box.js").Mark & {code: string, badge: string, place: string | null, message: string, hint: string, has_fix: boolean}} Finding
 */

/** @param {Finding} finding */
const keyOf = ({ code, line, column }) => `${code}@${line}:${column}`;

export class Findings {
  /** @type {import("./code-box.js").CodeBox} */
  #box;
  /** @type {Finding[]} those of the last preview */
  #quick = [];
  /** @type {Finding[]} those that only the search for a victory gives, which come later */
  #searched = [];
  /** How many lines the text had at that search. With another number, its lines are wrong. */
  #searchedLines = 0;
  /** @type {(finding: Finding) => void} */
  onOpen = () => {};
  /** @type {(finding: Finding, event: MouseEvent) => void} */
  onFix = () => {};

  /** @param {import("./code-box.js").CodeBox} box */
  constructor(box) {
    this.#box = box;
  }

  get hasErrors() {
    return this.#quick.some(({ severity }) => severity === "error");
  }

  get #all() {
    return [...this.#quick, ...this.#searched].sort((one, other) => one.line - other.line);
  }

  /** @param {Finding[]} findings */
  showQuick(findings) {
    this.#quick = findings;
    if (this.hasErrors || this.#box.text.split("\n").length !== this.#searchedLines) this.#searched = [];
    this.#show();
  }

  /** @param {Finding[]} findings all those of the text that was last previewed */
  showSearched(findings) {
    const known = new Set(this.#quick.map(keyOf));
    this.#searched = findings.filter((finding) => !known.has(keyOf(finding)));
    this.#searchedLines = this.#box.text.split("\n").length;
    this.#show();
  }

  /** Shows those of the cursor's line under the text. */
  follow() {
    const line = this.#box.line;
    const here = this.#all.filter((finding) => finding.line === line);
    this.#list(document.querySelector("#line-findings ol"), here);
  }

  /**
   * @param {number} first
   * @param {number} next the line after the last
   * @returns {string} the gravest severity between those lines, leaving notes out
   */
  gravestBetween(first, next) {
    const has = (wanted) => [this.#quick, this.#searched].some((all) => all.some(({ line, severity }) => severity === wanted && line >= first && line < next));
    return ["error", "warning"].find(has) ?? "";
  }

  #show() {
    const all = this.#all;
    this.#box.mark(all);
    this.#list(document.getElementById("findings"), all);
    document.getElementById("no-findings").hidden = all.length > 0;
    const count = all.filter(({ severity }) => severity !== "note").length;
    const badge = document.querySelector("#tab-checks .badge");
    Object.assign(badge, { hidden: count === 0, textContent: count, className: `badge ${this.hasErrors ? "error" : "warning"}` });
    this.follow();
  }

  /**
   * Leaves in place the items that stay, since a button that is replaced between a press and its release gets no click.
   * @param {HTMLElement} list
   * @param {Finding[]} findings
   */
  #list(list, findings) {
    const wanted = findings.map((finding) => JSON.stringify(finding));
    for (const item of [...list.children]) {
      if (!wanted.includes(item.dataset.finding)) item.remove();
    }
    findings.forEach((finding, position) => {
      const shown = list.children[position] ?? null;
      if (shown?.dataset.finding === wanted[position]) return;
      const item = this.#item(finding);
      item.dataset.finding = wanted[position];
      list.insertBefore(item, shown);
    });
    while (list.children.length > findings.length) list.lastElementChild.remove();
  }

  /** @param {Finding} finding */
  #item(finding) {
    const item = document.getElementById("finding").content.firstElementChild.cloneNode(true);
    item.className = finding.severity;
    for (const part of ["badge", "place", "message", "hint"]) item.querySelector(`.${part}`).textContent = finding[part];
    const [place, fix] = item.querySelectorAll("button");
    Object.assign(place, { hidden: !finding.line, onclick: () => this.onOpen(finding) });
    Object.assign(fix, { hidden: !finding.has_fix, onclick: (event) => this.onFix(finding, event) });
    return item;
  }
}
