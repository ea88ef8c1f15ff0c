// Keeps an editor's form saved as a draft, and offers the other drafts of this browser.

import { dataOf, find } from "../site/dom.js";
import * as drafts from "./saved-drafts.js";

/** @import { Saved } from "./saved-drafts.js" */

const LONGEST_TITLE = 40;

export class Autosave {
  #idField;
  #nameField;
  #textField = find("#text", HTMLTextAreaElement);
  #currentState;
  /** When this page last saved or loaded its draft. Any other time in the storage is another tab's. */
  #savedAt = 0;
  /** Whether the text has been emptied since the draft was last saved. */
  #wasEmptied = false;
  /** @type {{text: string, cursor: unknown, edits: unknown[]}} what the editor starts from */
  opened;
  /** @type {Saved | null} the draft that this came from, if it was saved earlier */
  resumed = null;

  /**
   * Fills the form in from its draft, if it has one.
   * @param {HTMLFormElement} form
   * @param {() => {text: string, edits?: unknown[]}} currentState and whatever else the page wants back
   * @param {(saved: Saved) => boolean} [goesOnWith] whether a draft of this page is opened although it was not named
   */
  constructor(form, currentState, goesOnWith = () => false) {
    this.#idField = find("[name=draft]", HTMLInputElement, form);
    this.#nameField = find("[name=name]", HTMLInputElement, form);
    this.#currentState = currentState;
    this.opened = { text: this.#textField.value, cursor: null, edits: [] };
    // A page that comes with a text, as from "Continue from here", opens that and never earlier work.
    const named = drafts.load(this.#id || idInAddress() || (this.opened.text ? null : drafts.ofThisTab()));
    const saved = named ?? drafts.all().find((other) => drafts.isOfThisPage(other) && goesOnWith(other));
    this.#id = "";
    if (saved && drafts.canOpenHere(saved)) this.#open(saved);
    this.#listOthers();
    drafts.onWrittenElsewhere((written) => (written === this.#id ? this.save() : this.#listOthers()));
    leaveIfPublished();
    // Back can also bring the page back alive, just as it was left.
    addEventListener("pageshow", ({ persisted }) => persisted && leaveIfPublished());
  }

  get #id() {
    return this.#idField.value;
  }

  set #id(id) {
    this.#idField.value = id;
  }

  /**
   * @param {boolean} isSent whether the form is about to be published
   * @returns {boolean} whether it could be saved
   */
  save(isSent = false) {
    const stored = drafts.load(this.#id);
    const content = { ...this.#currentState(), name: this.#nameField.value, isSent };
    const isBlank = !content.text.trim() && !content.edits?.length;
    // Emptying the text may be a slip. So it leaves the draft as it was, and what is written next is another.
    if (isBlank && stored?.text.trim()) {
      this.#wasEmptied = true;
      return true;
    }
    const startsAfresh = this.#wasEmptied && content.text !== stored?.text;
    this.#wasEmptied = false;
    // A tab that was duplicated starts on the same draft, and each then goes its own way.
    if (startsAfresh || stored?.savedAt !== this.#savedAt) this.#id = drafts.newId();
    if (isBlank && !content.name.trim()) {
      drafts.remove(this.#id);
      return true;
    }
    const saved = drafts.save(this.#id, content);
    if (saved) this.#claim(saved);
    if (startsAfresh) this.#listOthers();
    return saved !== null;
  }

  /** @param {Saved} saved */
  #open(saved) {
    const { text, name, cursor = null, edits = [], waitingComment } = saved;
    this.#textField.value = text;
    this.#nameField.value = name;
    this.opened = { text, cursor, edits };
    this.resumed = saved;
    if (waitingComment) edits.push({ comment: { text: waitingComment, appends: true } });
    this.#claim(saved);
  }

  /**
   * Makes this the draft that a reload, or coming back to the editor in this tab, opens.
   * @param {Saved} saved
   */
  #claim({ id, savedAt }) {
    this.#id = id;
    this.#savedAt = savedAt;
    drafts.rememberForThisTab(id);
    if (idInAddress() === id) return;
    const address = new URL(location.href);
    address.searchParams.set("draft", id);
    history.replaceState(null, "", address);
  }

  #listOthers() {
    const panel = find("#drafts", HTMLDetailsElement);
    const others = drafts.all().filter((saved) => saved.id !== this.#id && drafts.canOpenHere(saved));
    find("ul", HTMLElement, panel).replaceChildren(...others.map((saved) => this.#row(saved, panel)));
    panel.hidden = others.length === 0;
    // Someone who comes to an empty editor may well be looking for one of these.
    if (!this.#textField.value.trim()) panel.open = true;
  }

  /**
   * @param {Saved} saved
   * @param {HTMLElement} panel
   */
  #row({ id, name, text, savedAt, page = "" }, panel) {
    const row = document.importNode(find("template", HTMLTemplateElement, panel).content, true);
    const link = find("a", HTMLAnchorElement, row);
    link.href = `${page}?draft=${encodeURIComponent(id)}`;
    link.textContent = (name.trim() || text.trim().split(/[\n|]/, 1)[0] || "…").slice(0, LONGEST_TITLE);
    const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
    find(".meta", HTMLElement, row).textContent = dates.format(savedAt);
    find("button", HTMLElement, row).addEventListener("click", () => {
      if (!confirm(dataOf(panel, "confirmDeletion"))) return;
      drafts.remove(id);
      this.#listOthers();
    });
    return row;
  }
}

function idInAddress() {
  return new URLSearchParams(location.search).get("draft");
}

/** Back, after publishing, would show the text from before the draft, as if the change were lost. */
function leaveIfPublished() {
  const editor = drafts.publishedAt(idInAddress());
  if (editor) location.replace(editor);
}
