// Counts down a game's timer. The server knows no time but that of `wait` commands, so this keeps the seconds
// that have passed since the last turn, and says when they must be sent.

import { dataOf, find, targetOf } from "../site/dom.js";

const WAIT = /^(?:attendre|wait) (\d+)$/;

/** @typedef {{passed: number, isPaused: boolean}} KeptTime What a reload must not lose. */

export class Clock {
  /** The seconds that have passed, and that the server has not been told of. */
  #passed = 0;
  #isPaused = false;
  /** Called when what it keeps has changed. */
  onChange = () => {};

  /** @param {() => void} onDue called at each second, for as long as something is waiting to happen */
  constructor(onDue) {
    setInterval(() => {
      // Nobody loses a game that they are not looking at.
      if (!this.#form || this.#isPaused || document.hidden || this.#form.closest("[inert]")) return;
      this.#passed = Math.min(this.#passed + 1, this.#secondsLeft);
      this.show();
      this.onChange();
      if (this.#passed === this.#secondsLeft || this.#form.dataset.ticks === "true") onDue();
    }, 1000);
    document.addEventListener("click", (event) => {
      if (!targetOf(event, "#pause")) return;
      this.#isPaused = !this.#isPaused;
      this.show();
      this.onChange();
    });
  }

  /** @returns {KeptTime} */
  get kept() {
    return { passed: this.#passed, isPaused: this.#isPaused };
  }

  /** @param {KeptTime} kept */
  restore({ passed, isPaused } = { passed: 0, isPaused: false }) {
    this.#passed = passed;
    this.#isPaused = isPaused;
  }

  get #form() {
    return document.getElementById("clock");
  }

  get #secondsLeft() {
    return Number(this.#form?.dataset.seconds ?? 0);
  }

  /**
   * The game's commands, with the time that has passed. Two waits in a row make one, so that a game stays short.
   * @param {string} commands
   * @returns {{commands: string, seconds: number}} `seconds` are to be given to `told` once the server has answered
   */
  after(commands) {
    if (this.#passed === 0) return { commands, seconds: 0 };
    const lines = commands.split("\n").filter(Boolean);
    const [, earlier] = lines.at(-1)?.match(WAIT) ?? [];
    if (earlier) lines.pop();
    const verb = document.documentElement.lang === "en" ? "wait" : "attendre";
    return { commands: [...lines, `${verb} ${Number(earlier ?? 0) + this.#passed}`].join("\n"), seconds: this.#passed };
  }

  /** @param {number} [seconds] by default, all that have passed */
  told(seconds = this.#passed) {
    this.#passed -= seconds;
  }

  show() {
    if (!this.#form) return this.told();
    const left = Math.max(0, this.#secondsLeft - this.#passed);
    find("[role=timer]", HTMLElement, this.#form).textContent =
      `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const button = find("#pause", HTMLElement);
    Object.assign(button, { hidden: false, textContent: dataOf(button, this.#isPaused ? "resume" : "pause") });
  }
}
