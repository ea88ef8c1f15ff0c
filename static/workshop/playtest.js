// The playtest's report, and the shading that it gives the map.

import { dataOf, find, targetOf } from "../site/dom.js";

/** @import { WorkshopPlaytest } from "../server.js" */

export class PlaytestPane {
  #root = find("#playtest", HTMLElement);
  #report = find("#playtest-report", HTMLElement);
  #status = find("#playtest-status", HTMLElement);
  #button = find("#run-playtest", HTMLButtonElement);
  #shade = find("#shade", HTMLInputElement);
  /** @type {WorkshopPlaytest["trouble"]} */
  #trouble = [];
  /** The text that the report is about. */
  #text = "";

  /**
   * @param {object} page
   * @param {() => void} page.onRun
   * @param {() => void} page.onShade the map is to be shown
   * @param {(line: number) => void} page.onOpen
   * @param {(finding: {code: string, line: number, column: number}, event: MouseEvent) => void} page.onFix
   */
  constructor({ onRun, onShade, onOpen, onFix }) {
    this.#button.addEventListener("click", onRun);
    this.#shade.addEventListener("change", () => {
      this.shadeMap();
      if (this.#shade.checked) onShade();
    });
    this.#report.addEventListener("click", (event) => {
      const { line, fix, column } = targetOf(event, "[data-line]")?.dataset ?? {};
      if (fix) onFix({ code: fix, line: Number(line), column: Number(column) }, event);
      else if (line) onOpen(Number(line));
    });
  }

  /** @param {boolean} isRunning */
  showRunning(isRunning) {
    this.#button.disabled = isRunning;
    this.#status.textContent = isRunning ? dataOf(this.#root, "running") : "";
  }

  /**
   * @param {WorkshopPlaytest | null} playtest null if the text has errors
   * @param {string} text
   */
  show(playtest, text) {
    [this.#text, this.#trouble] = [text, playtest?.trouble ?? []];
    this.#report.innerHTML = playtest?.html ?? "";
    this.#report.ariaBusy = "false";
    this.#status.textContent = playtest ? "" : dataOf(this.#root, "hasErrors");
    find("#shading", HTMLElement).hidden = !playtest;
    this.shadeMap();
  }

  /** The text that the report's lines are those of. */
  get text() {
    return this.#text;
  }

  /** @param {string} text as it is now */
  follow(text) {
    if (this.#button.disabled || this.#trouble.length === 0) return;
    this.#report.ariaBusy = String(text !== this.#text);
    this.#status.textContent = text === this.#text ? "" : dataOf(this.#root, "outdated");
  }

  /** Rooms that were added or removed since would get another's shade, so then none has any. */
  shadeMap() {
    const boxes = [...document.querySelectorAll(".map-sheet [data-room] rect")].filter(
      (box) => box instanceof SVGElement,
    );
    const isShaded =
      this.#shade.checked && document.querySelectorAll(".room-list > li").length === this.#trouble.length;
    for (const [index, box] of boxes.entries()) {
      const trouble = this.#trouble[index];
      const fill = trouble === null ? "rgb(60 60 60 / 45%)" : `rgb(220 30 20 / ${60 * Math.sqrt(trouble)}%)`;
      box.style.fill = isShaded ? fill : "";
    }
  }
}
