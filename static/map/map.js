// A scenario's map: zoom, search, and the ways out of the room that is clicked.
// It scrolls by itself with keys and fingers.

import { showNeighbourhood } from "./neighbourhood.js";
import { roomsMatching } from "./search.js";

/** Below this, the names of rooms cannot be read. */
const READABLE_SCALE = 0.85;

export class MapView {
  /** @type {HTMLElement} */
  #root;
  /** @type {number | null} none until the map has been shown */
  #scale = null;
  /** @type {number | null} the position of the chosen room, from 1 */
  #chosen = null;
  /** Whether the chosen room and its neighbours are shown in place of the whole map. */
  #showsNeighbours = false;
  /** The first Enter of a search stays on its best match, and each later one goes to the next. */
  #wasEntered = false;
  /** @type {(room: number) => void} */
  onClick = () => {};

  /** @param {HTMLElement} root holds what the server drew, which may be replaced later */
  constructor(root) {
    this.#root = root;
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("input", (event) => {
      this.#wasEntered = false;
      this.#search(event.target, 0);
    });
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.target.type !== "search") return;
      this.#search(event.target, this.#wasEntered ? (this.#chosen ?? 0) : 0);
      this.#wasEntered = true;
    });
    root.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
    root.addEventListener("pointermove", (event) => {
      const isDragging = event.pointerType === "mouse" && event.buttons === 1 && event.target.closest(".map");
      if (isDragging) this.#frame.scrollBy(-event.movementX, -event.movementY);
    });
  }

  get #frame() {
    return this.#root.querySelector(".map");
  }

  get #picture() {
    return this.#root.querySelector(".map-sheet svg");
  }

  /**
   * Shows a new drawing where the former one was scrolled to.
   * @param {string} html
   */
  replace(html) {
    const [left, top] = [this.#frame?.scrollLeft, this.#frame?.scrollTop];
    const wereOpen = [...this.#root.querySelectorAll("details")].map((details) => details.open);
    this.#root.innerHTML = html;
    wereOpen.forEach((isOpen, index) => (this.#root.querySelectorAll("details")[index].open = isOpen));
    this.refresh();
    if (left !== undefined) this.#frame.scrollTo(left, top);
  }

  refresh() {
    const isFirstView = this.#scale === null;
    const wholeWidth = (this.#frame.clientWidth - 4) / this.#picture.viewBox.baseVal.width;
    this.#zoom(this.#scale ?? Math.max(READABLE_SCALE, Math.min(1, wholeWidth)));
    if (isFirstView) this.#centre(1);
    this.#choose(this.#chosen);
  }

  /**
   * Sets the scale, and keeps one point of the frame still.
   * @param {number} scale
   */
  #zoom(scale, x = this.#frame.clientWidth / 2, y = this.#frame.clientHeight / 2) {
    const [frame, { width, height }] = [this.#frame, this.#picture.viewBox.baseVal];
    const whole = Math.min(1, (frame.clientWidth - 4) / width, (frame.clientHeight - 4) / height);
    const [before, left, top] = [this.#scale ?? 1, frame.scrollLeft, frame.scrollTop];
    this.#scale = Math.min(Math.max(scale, whole), 3);
    this.#picture.setAttribute("width", width * this.#scale);
    this.#picture.setAttribute("height", height * this.#scale);
    const growth = this.#scale / before;
    frame.scrollTo((left + x) * growth - x, (top + y) * growth - y);
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    if (!event.ctrlKey || !event.target.closest(".map")) return;
    event.preventDefault();
    const { left, top } = this.#frame.getBoundingClientRect();
    this.#zoom(this.#scale * (event.deltaY < 0 ? 1.15 : 1 / 1.15), event.clientX - left, event.clientY - top);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    if (event.target.closest(".map-around")) this.#showNeighbours(!this.#showsNeighbours);
    const { zoom, room } = event.target.closest("[data-zoom], [data-room]")?.dataset ?? {};
    if (zoom) {
      this.#showNeighbours(false);
      this.#zoom(this.#scale * Number(zoom));
    }
    if (!room) return;
    event.preventDefault();
    if (!event.target.closest(".map")) this.#goTo(Number(room));
    this.#choose(Number(room));
    this.#root.querySelector(".map-room").scrollIntoView({ block: "nearest" });
    this.onClick(Number(room));
  }

  /**
   * @param {HTMLInputElement} field
   * @param {number} after the position of the match after which to look, and then from the best
   */
  #search(field, after) {
    const matching = roomsMatching(field.value, [...field.list.options].map((option) => option.value));
    const room = matching[matching.indexOf(after) + 1] ?? matching[0];
    if (room) {
      this.#goTo(room);
      this.#choose(room);
      if (!this.#areExitsInSight()) this.#showNeighbours(true);
    } else if (field.value.trim()) {
      this.#choose(null);
      this.#root.querySelector(".map-room").textContent = field.dataset.notFound;
    }
  }

  #areExitsInSight() {
    const frame = this.#frame.getBoundingClientRect();
    return [...this.#root.querySelectorAll(".map .next rect")].every((exit) => {
      const { left, right, top, bottom } = exit.getBoundingClientRect();
      return left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
    });
  }

  /** @param {boolean} isWanted */
  #showNeighbours(isWanted) {
    if (isWanted === this.#showsNeighbours) return;
    this.#showsNeighbours = isWanted;
    this.#choose(this.#chosen ?? 1);
    if (!isWanted) this.#goTo(this.#chosen);
  }

  /** @param {number} room */
  #goTo(room) {
    this.#zoom(Math.max(this.#scale, READABLE_SCALE));
    this.#centre(room);
  }

  /** @param {number} room */
  #centre(room) {
    const box = this.#root.querySelector(`.map [data-room="${room}"] rect`)?.getBoundingClientRect();
    if (!box) return;
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    this.#frame.scrollBy(box.left + box.width / 2 - left - width / 2, box.top + box.height / 2 - top - height / 2);
  }

  /** @param {number | null} room */
  #choose(room) {
    this.#chosen = room;
    const entry = this.#root.querySelector(`#room-${room}`);
    const exits = [...(entry?.querySelectorAll(".ways-out [data-room]") ?? [])].map((link) => link.dataset.room);
    for (const link of this.#root.querySelectorAll(".map [data-room]")) {
      link.classList.toggle("chosen", link.dataset.room === String(room));
      link.classList.toggle("next", exits.includes(link.dataset.room));
    }
    const neighbourhood = this.#root.querySelector(".neighbourhood");
    neighbourhood.hidden = !this.#showsNeighbours;
    this.#root.querySelector(".map-around").ariaPressed = String(this.#showsNeighbours);
    if (entry && this.#showsNeighbours) showNeighbourhood(neighbourhood, entry);
    if (entry) this.#root.querySelector(".map-room").replaceChildren(...entry.cloneNode(true).children);
  }
}
