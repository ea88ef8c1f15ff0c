// The viewer's panel that goes through a step's chain, one link at a time.

import { dataOf, find, findAll, targetOf } from "../site/dom.js";
import { scrollToRow } from "./step-list.js";

export class ChainPanel {
  #panel = find("#chain", HTMLElement);
  /** The number of the link that is shown, or 0 for the whole step. */
  #shown = 0;
  #onLink;

  /** @param {(link: number, reason: string) => void} onLink shows a link, or with 0 the whole step */
  constructor(onLink) {
    this.#onLink = onLink;
    this.#panel.addEventListener("click", (event) => {
      const target = targetOf(event, "[data-link]");
      if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const name = dataOf(target, "link");
      if (name === "previous" || name === "next") this.moveBy(name === "next" ? 1 : -1);
      else this.#show(Number(name));
    });
  }

  get count() {
    return this.#rows().length;
  }

  /** Shows the link that the address names, if it names one. */
  followAddress() {
    const link = Number(location.hash.match(/^#link-(\d+)$/)?.[1]);
    if (link <= this.count) this.#show(link);
  }

  /** @param {1 | -1} direction the whole step comes before the first link, and after the last */
  moveBy(direction) {
    const places = this.count + 1;
    this.#show((this.#shown + direction + places) % places);
  }

  /** Another step is shown, whose chain is not known yet. */
  empty() {
    if (this.#panel.contains(document.activeElement))
      find("[data-go=next]", HTMLElement).focus({ preventScroll: true });
    this.#panel.replaceChildren();
    this.#shown = 0;
  }

  /** @param {Document} page that of the step that is shown */
  takeFrom(page) {
    this.#panel.replaceChildren(...find("#chain", HTMLElement, page).children);
  }

  #rows() {
    return findAll("ol a", this.#panel);
  }

  /** @param {number} link */
  #show(link) {
    this.#shown = link;
    const rows = this.#rows();
    for (const [index, row] of rows.entries()) row.ariaCurrent = index + 1 === link ? "step" : null;
    if (link > 0) scrollToRow(find("ol", HTMLElement, this.#panel), rows[link - 1]);
    this.#onLink(link, rows[link - 1]?.textContent ?? "");
    history.replaceState(null, "", link > 0 ? `#link-${link}` : location.pathname);
  }
}
