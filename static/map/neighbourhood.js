// One room of a map, between the rooms that lead to it and those that it leads to. It stays readable
// however large the scenario is.

import { dataOf, findAll } from "../site/dom.js";

/**
 * @param {HTMLElement} holder
 * @param {Element} entry the room's item in the list under the map
 */
export function showNeighbourhood(holder, entry) {
  /** @type {(heading: string, selector: string) => HTMLElement} */
  const row = (heading, selector) => {
    const links = new Map(findAll(`${selector} [data-room]`, entry).map((link) => [link.dataset.room, link]));
    const rooms = document.createElement("div");
    rooms.append(Object.assign(document.createElement("h3"), { textContent: dataOf(holder, heading) }));
    rooms.append(...[...links.values()].map((link) => link.cloneNode(true)));
    rooms.hidden = links.size === 0;
    return rooms;
  };
  const name = Object.assign(document.createElement("b"), { textContent: entry.querySelector("b")?.textContent });
  holder.replaceChildren(row("from", ".ways-in"), name, row("to", ".ways-out"));
}
