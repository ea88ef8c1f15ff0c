// The board that one taps on: which zones are selected, by finger, mouse or keyboard.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TARGETS = { cells: "rect:not(.mark)", borders: "[data-zone^=h], [data-zone^=v]", corners: "[data-zone^=c]", marks: ".mark" };

export class Surface {
  /** What a tap aims at. A finger is too wide to tell a corner from the cells around it. */
  target = "cells";
  /** Whether a tap adds to the selection. */
  addsCells = false;
  /** @type {(cell: string, x: number, y: number) => void} told of a plain tap, and how far it was from the cell's middle */
  onTap = () => {};
  /** @type {SVGRectElement[]} */
  #selected = [];
  /** A selection that a tool has worked on ends at the next tap. */
  #isUsed = true;
  /** @type {PointerEvent | null} */
  #press = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#select([element.querySelector('[data-zone="E5"]')]);
    element.addEventListener("pointerdown", (event) => this.#begin(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    // A finger that scrolls the page makes no click, and so changes nothing.
    element.addEventListener("click", (event) => this.#tap(event));
  }

  /** @param {string} svg */
  show(svg) {
    this.element.querySelector("img").src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }

  /** @returns {string[]} the names of the selected zones */
  use() {
    this.#isUsed = true;
    return this.#selected.map((zone) => zone.dataset.zone);
  }

  /** @param {string} name */
  goTo(name) {
    this.#select([this.element.querySelector(`[data-zone="${name}"]`)]);
  }

  /**
   * @param {string} key
   * @param {boolean} withShift stops on borders and corners if they are in play, and otherwise extends the selection
   * @returns {boolean} whether the key is an arrow
   */
  moveBy(key, withShift) {
    if (!(key in ARROWS)) return false;
    const finely = withShift && this.element.classList.contains("with-marks");
    const at = this.#selected.at(-1).dataset.at.split(",").map((place, axis) => {
      const stride = finely || place % 2 ? 1 : 2;
      return Number(place) + ARROWS[key][axis] * stride;
    });
    const zone = this.element.querySelector(`[data-at="${at}"]`);
    if (zone) this.#select(withShift && !finely ? this.#with(zone) : [zone]);
    return true;
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    this.#press = event.pointerType === "mouse" && event.button === 0 ? event : null;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.#press || event.buttons !== 1 || this.#press.target.matches(".mark")) return;
    const [first, zone] = [this.#nearest(this.#press), this.#nearest(event)];
    if (zone === first && !this.#press.hasDragged) return;
    if (!this.#press.hasDragged) this.#select(this.#adds(event) ? this.#with(first) : [first]);
    this.#press.hasDragged = true;
    this.#isUsed = false;
    this.#select(this.#with(zone));
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    if (this.#press?.hasDragged) return;
    const zone = this.target === "cells" && event.target.matches(".mark") ? event.target : this.#nearest(event);
    const others = this.#selected.filter((selected) => selected !== zone);
    const adds = this.#adds(event);
    if (!adds) this.#select([zone]);
    else this.#select(others.length > 0 && this.#selected.includes(zone) ? others : this.#with(zone));
    this.#isUsed = false;
    if (!adds && !this.addsCells) this.onTap(zone.dataset.zone, ...offset(zone, event));
  }

  /** @param {MouseEvent} event */
  #adds(event) {
    return event.shiftKey || event.ctrlKey || event.metaKey || (this.addsCells && !this.#isUsed);
  }

  /** @param {SVGRectElement} zone */
  #with(zone) {
    return [...this.#selected.filter((selected) => selected !== zone), zone];
  }

  /** @param {MouseEvent} event */
  #nearest(event) {
    const zones = [...this.element.querySelectorAll(TARGETS[this.target])];
    const distances = zones.map((zone) => Math.hypot(...offset(zone, event)));
    return zones[distances.indexOf(Math.min(...distances))];
  }

  /** @param {SVGRectElement[]} zones */
  #select(zones) {
    for (const zone of this.#selected) zone.classList.remove("chosen");
    this.#selected = zones;
    for (const zone of zones) zone.classList.add("chosen");
    this.element.querySelector("output").value = zones.map((zone) => zone.dataset.zone).join(" ");
  }
}

/**
 * @param {SVGRectElement} zone
 * @param {MouseEvent} event
 * @returns {number[]} from the middle of the zone to the pointer, in the picture's pixels
 */
function offset(zone, event) {
  const pointer = new DOMPoint(event.clientX, event.clientY).matrixTransform(zone.getScreenCTM().inverse());
  const { x, y, width, height } = zone.getBBox();
  return [pointer.x - x - width / 2, pointer.y - y - height / 2];
}
