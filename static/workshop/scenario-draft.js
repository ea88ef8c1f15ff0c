// The draft of a scenario, for the workshop.

import { Draft } from "../editing/draft.js";

/** @import { Page, Progress, State } from "../editing/draft.js" */
/** @import { WorkshopEdit, WorkshopPreview, WorkshopQuestion } from "../server.js" */
/** @import { Link, Outcome } from "../site/link.js" */

/** @typedef {{line: number}} LineCursor A room or a finding, named by a line of the text. */
/** @typedef {{preview: WorkshopPreview, asked: WorkshopQuestion}} Previewed */
/** @typedef {Draft<LineCursor, WorkshopEdit, Previewed>} ScenarioDraft */

/** How long typing must pause, in milliseconds, before the quick checks run. */
const TYPING_PAUSE = 200;

/**
 * Every edit names its own line, so a request carries one at most.
 * @param {State<LineCursor, WorkshopEdit>} state
 * @param {{link: Link, address: string, question: () => WorkshopQuestion}} server `question` has the caret, the game and the media
 * @param {Page<Previewed>} page
 * @returns {ScenarioDraft}
 */
export function openScenario(state, { link, address, question }, page) {
  /**
   * @param {string} text
   * @param {LineCursor | null} cursor
   * @param {WorkshopEdit[]} edits
   * @returns {Promise<Outcome<Previewed & Progress<LineCursor>>>}
   */
  async function ask(text, cursor, edits) {
    const [usual, edit] = [question(), edits.at(0) ?? null];
    const asked = { ...usual, text, edit, line: (edit ? cursor?.line : usual.line) ?? 1 };
    /** @type {Outcome<WorkshopPreview>} */
    const outcome = await link.post(address, asked);
    if (outcome.kind !== "answer") return outcome;
    const preview = outcome.answer;
    const { edited } = preview;
    const progress = {
      text: edited?.text ?? text,
      cursor: { line: edited?.line ?? asked.line },
      applied: asked.edit ? 1 : 0,
      moves: edited ? [edited.moves] : [],
    };
    return { kind: "answer", answer: { preview, asked, ...progress } };
  }
  return new Draft(state, { link, ask, typingPause: TYPING_PAUSE }, page);
}
