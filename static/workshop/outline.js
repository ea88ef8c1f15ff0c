// The list of rooms, which follows the cursor.

/** @typedef {{name: string, line: number}} Room */

export class Outline {
  /** @type {Room[]} */
  rooms = [];
  #list = document.getElementById("outline");
  /** @type {(position: number) => void} */
  onOpen = () => {};

  constructor() {
    this.#list.addEventListener("click", (event) => {
      const item = event.target.closest("li");
      if (item) this.onOpen([...this.#list.children].indexOf(item) + 1);
    });
  }

  /**
   * @param {Room[]} rooms
   * @param {import("./findings.js").Findings} findings
   */
  show(rooms, findings) {
    this.rooms = rooms;
    while (this.#list.children.length > rooms.length) this.#list.lastChild.remove();
    rooms.forEach(({ name, line }, index) => {
      const button = (this.#list.children[index] ?? this.#addItem()).firstChild;
      if (button.textContent !== name) button.textContent = name;
      button.className = findings.gravestBetween(line, rooms[index + 1]?.line ?? Infinity);
    });
    document.getElementById("position").max = rooms.length;
  }

  /** @param {number} line the one that the cursor is on */
  follow(line) {
    const index = Math.max(0, this.rooms.findLastIndex((room) => room.line <= line));
    const [former, current] = [this.#list.querySelector("[aria-current]"), this.#list.children[index]?.firstChild];
    former?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
    const top = current?.offsetTop - this.#list.scrollTop;
    if (top < 0 || top > this.#list.clientHeight - current?.offsetHeight) this.#list.scrollTop += top - this.#list.clientHeight / 2;
  }

  #addItem() {
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("button"), { type: "button" }));
    return this.#list.appendChild(item);
  }
}
