// Where the author is in the text, as a line and as a room, and going somewhere else.

/** @import { Place } from "../editing/text-box.js" */
/** @import { CodeBox } from "./code-box.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Panes } from "./panes.js" */

/** The room or the line that the page's address names, as in `#room-3` and `#line-12`. */
export function placeInAddress() {
  const [, kind, number] = location.hash.match(/^#(room|line)-(\d+)$/) ?? [];
  return kind ? { isARoom: kind === "room", number: Number(number) } : null;
}

export class Caret {
  /** Whether it goes to the room that an edit makes or moves. It stays once the author has gone on. */
  followsEdits = false;
  /** @type {(hasChangedRoom: boolean) => void} */
  onMove = () => {};
  #box;
  #outline;
  #panes;
  #lineNow;

  /**
   * @param {{box: CodeBox, outline: Outline, panes: Panes}} parts
   * @param {(line: number) => number | null} lineNow where a line of the last preview has gone since
   */
  constructor({ box, outline, panes }, lineNow) {
    this.#box = box;
    this.#outline = outline;
    this.#panes = panes;
    this.#lineNow = lineNow;
    box.field.addEventListener("pointerdown", () => (this.followsEdits = false));
  }

  /** The room that the caret is in, or the first if it is above them all. */
  get room() {
    const { rooms } = this.#outline;
    const { line } = this.#box;
    const number = 1 + rooms.findLastIndex((_, index) => index === 0 || this.lineOfRoom(index + 1) <= line);
    return { number, line: this.lineOfRoom(number), names: rooms.map(({ name }) => name) };
  }

  /** @param {number} position */
  lineOfRoom(position) {
    const line = this.#outline.rooms[position - 1]?.line ?? 1;
    return this.#lineNow(line) ?? line;
  }

  /** @param {Place} place */
  moveTo(place) {
    const before = this.room.number;
    this.#box.select(place);
    this.onMove(this.room.number !== before);
  }

  /** @param {number} line */
  openLine(line, column = 1, length = 0) {
    this.#panes.show("text");
    // On a touch screen, the keyboard would hide what one came to see.
    if (matchMedia("(pointer: fine)").matches) this.#box.field.focus({ preventScroll: true });
    this.moveTo({ line, column, length });
  }

  /** @param {Place} place one of the last preview */
  openFinding({ line, column, length }) {
    this.followsEdits = false;
    this.openLine(this.#lineNow(line) ?? line, column, length);
  }

  /** @param {number} position */
  openRoom(position) {
    this.followsEdits = false;
    this.openLine(this.lineOfRoom(position));
  }

  /** Goes to the room or the line that the page's address names, once. */
  followAddress() {
    const place = placeInAddress();
    if (!place) return;
    history.replaceState(null, "", location.pathname + location.search);
    if (place.isARoom) this.openRoom(place.number);
    else this.openFinding({ line: place.number, column: 1, length: 0 });
  }
}
