// A text that is being changed, in the sudoku editor or the workshop. The server makes each edit, so
// edits wait here until it has answered. However late it does, the result is the same.

import { RequestLoop } from "../site/request-loop.js";
import { History } from "./history.js";
import { follow, movedLines } from "./lines.js";

/** @import { Link, Outcome } from "../site/link.js" */
/** @import { Exchange } from "../site/request-loop.js" */
/** @import { Moves } from "./lines.js" */

/**
 * What every cursor has. One that `is_end` was put at the end of the text: it stays under the lines
 * that earlier edits add there, and above those that are typed later.
 * @typedef {{line: number, is_end?: boolean}} Line
 */

/**
 * An edit that is not in the text yet. `at` names the step or the room that it is about, by one of
 * its lines. If it is null, the edit is about wherever the edit before leaves the cursor.
 * @template Cursor, Change
 * @typedef {{at: Cursor | null, change: Change}} Edit
 */

/**
 * A state is never changed in place, so that the history can keep it.
 * @template [Cursor=unknown], [Change=unknown]
 * @typedef {object} State
 * @property {string} text
 * @property {Edit<Cursor, Change>[]} edits
 * @property {Cursor | null} cursor where the next edit goes, or null for wherever the last one leaves it
 */

/**
 * What an answer says of the edits that were sent.
 * @template Cursor
 * @typedef {object} Progress
 * @property {string} text
 * @property {Cursor} cursor
 * @property {number} applied how many of the edits were dealt with
 * @property {Moves} moves
 */

/**
 * How one kind of text is edited on the server.
 * @template Cursor, Change, Answer
 * @typedef {object} Service
 * @property {Link} link
 * @property {(text: string, cursor: Cursor | null, changes: Change[]) => Promise<Outcome<Answer & Progress<Cursor>>>} ask
 * @property {number} [typingPause] how many milliseconds typing must pause before the server is asked
 */

/**
 * What shows a draft.
 * @template Answer
 * @typedef {object} Page
 * @property {(moves: Moves) => void} onChange called for each new state, with where its lines went
 * @property {(answer: Answer, isLatest: boolean) => void} onAnswer `isLatest` is false if another is on its way
 * @property {(message: string | null) => void} onProblem
 */

/**
 * @template {Line} Cursor
 * @template Change, Answer
 */
export class Draft {
  #state;
  #service;
  #page;
  #loop;
  /** @type {History<State<Cursor, Change>>} */
  #history = new History();
  /** @type {Moves} how the text has changed since the answer that the page shows */
  #movesSinceAnswer = [];

  /**
   * @param {State<Cursor, Change>} state
   * @param {Service<Cursor, Change, Answer>} service
   * @param {Page<Answer>} page
   */
  constructor(state, service, page) {
    this.#state = state;
    this.#service = service;
    this.#page = page;
    this.#loop = new RequestLoop(service.link, () => this.#send(), page.onProblem);
  }

  get state() {
    return this.#state;
  }

  /** Whether the text is still that of the last answer. */
  get isAsAnswered() {
    return this.#movesSinceAnswer.length === 0;
  }

  /**
   * Where a line that the last answer names is now.
   * @param {number} line
   * @returns {number | null} null if it is gone
   */
  lineNow(line) {
    return follow(line, this.#movesSinceAnswer);
  }

  /**
   * @param {Change} change
   * @param {Cursor | null} [at] by default, the cursor
   */
  edit(change, at = this.#state.cursor) {
    this.#history.record(this.#state, null);
    this.#enqueue(this.#state.edits, { at, change });
  }

  /**
   * An edit that holds all that has been typed in a box so far.
   * @param {Change} change
   * @param {object} box
   * @param {Change | null} earlier the box's last edit, which this one replaces if nothing has come between
   * @param {Cursor | null} [at] by default, the cursor
   */
  editFromBox(change, box, earlier, at = this.#state.cursor) {
    const { edits, cursor } = this.#state;
    this.#history.record(this.#state, box);
    const last = edits.at(-1);
    if (last?.change === earlier && cursor === null) {
      this.#enqueue(edits.slice(0, -1), { at: last.at, change }, this.#service.typingPause);
    } else {
      this.#enqueue(edits, { at, change }, this.#service.typingPause);
    }
  }

  /**
   * An edit that is nothing to undo, since it is about where the next ones go.
   * @param {Change} change
   */
  moveBy(change) {
    this.#history.endTyping();
    this.#enqueue(this.#state.edits, { at: this.#state.cursor, change });
  }

  /** @param {Cursor} cursor */
  moveTo(cursor) {
    this.#history.endTyping();
    this.#become({ ...this.#state, cursor }, []);
    this.refresh();
  }

  /**
   * Takes a text that was typed. The edits that wait follow their lines, and are made on it.
   * @param {string} text
   * @param {object} box
   * @param {Cursor | null} [newCursor] by default, the cursor follows its line too
   */
  type(text, box, newCursor = null) {
    this.#history.record(this.#state, box);
    const moves = [movedLines(this.#state.text, text, true)];
    const cursor = newCursor ?? (this.#state.cursor && followCursor(this.#state.cursor, moves, "typing"));
    this.#become({ text, cursor, edits: followEdits(this.#state.edits, moves, "typing") }, moves);
    this.#loop.request(this.#service.typingPause);
  }

  /**
   * Starts again from another text.
   * @param {string} text
   * @param {Cursor | null} cursor
   */
  replace(text, cursor) {
    this.#history.record(this.#state, null);
    this.#jumpTo({ text, cursor, edits: [] });
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const state = this.#history.travel(way, this.#state);
    if (state) this.#jumpTo(state);
  }

  /** Asks the server again, as when the page wants to be shown something else. */
  refresh() {
    this.#loop.request();
  }

  /** Resolves once no edit waits. */
  settled() {
    return this.#loop.settled();
  }

  /**
   * @param {Edit<Cursor, Change>[]} earlier
   * @param {Edit<Cursor, Change>} edit
   * @param {number} [pause]
   */
  #enqueue(earlier, edit, pause) {
    this.#become({ text: this.#state.text, edits: [...earlier, edit], cursor: null }, []);
    this.#loop.request(pause);
  }

  /** @param {State<Cursor, Change>} state */
  #jumpTo(state) {
    this.#become(state, [movedLines(this.#state.text, state.text, false)]);
    this.refresh();
  }

  /**
   * @param {State<Cursor, Change>} state
   * @param {Moves} moves
   */
  #become(state, moves) {
    this.#state = state;
    this.#movesSinceAnswer.push(...moves);
    this.#page.onChange(moves);
  }

  /** @returns {Exchange<Answer & Progress<Cursor>>} */
  #send() {
    const sent = this.#state;
    // A request names one place, so it stops before the next edit that names its own.
    const nextNamed = sent.edits.findIndex((edit, position) => position > 0 && edit.at !== null);
    const batch = nextNamed < 0 ? sent.edits : sent.edits.slice(0, nextNamed);
    const cursor = batch.length > 0 ? batch[0].at : sent.cursor;
    const isStillWanted = () =>
      this.#state.text === sent.text && batch.every((edit, position) => edit === this.#state.edits[position]);
    return {
      outcome: this.#service.ask(
        sent.text,
        cursor,
        batch.map((edit) => edit.change),
      ),
      onAnswer: (answer) => {
        if (isStillWanted()) this.#take(answer, cursor);
      },
      onRefusal: () => {
        if (isStillWanted()) this.#giveUp(batch);
      },
    };
  }

  /**
   * @param {Answer & Progress<Cursor>} answer
   * @param {Cursor | null} sentCursor
   */
  #take(answer, sentCursor) {
    const { text, applied, moves } = answer;
    const later = this.#state.edits.slice(applied);
    const edits = followEdits(later, moves, "edits");
    if (applied > 0 && edits[0]?.at === null) edits[0] = { ...edits[0], at: answer.cursor };

    // The cursor is the answer's, unless the author has put it elsewhere since.
    const ownCursor = applied === 0 && this.#state.cursor === sentCursor ? null : this.#state.cursor;
    let cursor = ownCursor && followCursor(ownCursor, moves, "edits");
    const isLatest = edits.length === 0 && cursor === null;
    if (isLatest) cursor = answer.cursor;

    this.#state = { text, cursor, edits };
    this.#movesSinceAnswer = [];
    if (applied > 0) this.#page.onChange(moves);
    if (!isLatest) this.refresh();
    this.#page.onAnswer(answer, isLatest);
  }

  /**
   * Drops edits that the server has refused to read, so that they hold up no later one.
   * @param {Edit<Cursor, Change>[]} batch
   */
  #giveUp(batch) {
    if (batch.length === 0) return;
    const { text, cursor } = this.#state;
    const edits = this.#state.edits.slice(batch.length);
    if (edits[0]?.at === null) edits[0] = { ...edits[0], at: batch[0].at };
    this.#become({ text, edits, cursor: edits.length > 0 ? cursor : (cursor ?? batch[0].at) }, []);
    if (edits.length > 0) this.refresh();
  }
}

/**
 * @template {Line} Cursor
 * @param {Cursor} cursor
 * @param {Moves} moves
 * @param {"typing" | "edits"} movedBy
 * @returns {Cursor | null} null if its line is gone
 */
function followCursor(cursor, moves, movedBy) {
  const below = cursor.is_end && movedBy === "edits" ? 1 : 0;
  const line = follow(cursor.line + below, moves);
  return line === null ? null : { ...cursor, line: line - below };
}

/**
 * An edit whose step or room is gone goes with it, and so do the edits that go on from that one.
 * @template {Line} Cursor
 * @template Change
 * @param {Edit<Cursor, Change>[]} edits
 * @param {Moves} moves
 * @param {"typing" | "edits"} movedBy
 */
function followEdits(edits, moves, movedBy) {
  const kept = [];
  let isGone = false;
  for (const edit of edits) {
    const at = edit.at && followCursor(edit.at, moves, movedBy);
    if (edit.at) isGone = at === null;
    if (!isGone) kept.push({ at, change: edit.change });
  }
  return kept;
}
