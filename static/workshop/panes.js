// Which part of the workshop is in sight. A phone shows one pane. A laptop always shows the rooms
// and the text, and one of the others beside them.

const isWide = matchMedia("(width >= 62rem)");

export class Panes {
  /** @type {(name: string) => void} */
  onShow = () => {};

  /** @param {HTMLElement} root */
  constructor(root) {
    root.addEventListener("click", (event) => {
      const name = event.target.closest("[data-pane]")?.dataset.pane;
      if (name) this.show(name);
    });
    isWide.addEventListener("change", () => this.show(document.querySelector(".pane.current").id.slice("pane-".length)));
    this.show("game");
    this.show("text");
  }

  /** @param {string} name */
  isShown(name) {
    return document.getElementById(`pane-${name}`).offsetParent !== null;
  }

  /** @param {string} name */
  show(name) {
    const shown = document.getElementById(`pane-${name}`);
    for (const pane of document.querySelectorAll(".pane")) {
      pane.classList.toggle("current", pane === shown);
      if (shown.matches(".side")) pane.classList.toggle("beside", pane === shown);
    }
    for (const tab of document.querySelectorAll(".workshop-tabs button")) tab.ariaExpanded = String(this.isShown(tab.dataset.pane));
    this.onShow(name);
  }
}
