// Files that come into the workshop: a text to open, and pictures and sounds.

import { isMedium } from "../media/intake.js";
import { markupOf, preview } from "../media/picker.js";
import { isZip } from "../media/unzip.js";
import { dataOf, find, findAll } from "../site/dom.js";
import { onDrop } from "../site/drop.js";
import { notify } from "../site/notice.js";

/** @import { MediaPicker } from "../media/picker.js" */
/** @import { Panes } from "./panes.js" */

/**
 * @param {HTMLElement} root
 * @param {MediaPicker} picker
 * @param {Panes} panes
 */
export function setUpOpening(root, picker, panes) {
  const [opening, input] = [find("#opening", HTMLFormElement), find("#file", HTMLInputElement)];
  onDrop((files) => {
    const text = files.find(({ name }) => /\.(txt|ya?ml|twee|tw|html?)$/i.test(name));
    picker.add(files.filter((file) => file !== text));
    panes.show(text ? "publish" : "media");
    if (!text) return;
    const chosen = new DataTransfer();
    chosen.items.add(text);
    input.files = chosen.files;
    find("#open-file", HTMLElement).focus();
  });
  opening.addEventListener("submit", (event) => {
    const [file] = input.files ?? [];
    if (isZip(file)) return picker.leaveBy(opening, event, file);
    const isTooLarge = file.size > Number(dataOf(root, "largest"));
    if (!isMedium(file) && !isTooLarge) return picker.leaveBy(opening, event);
    event.preventDefault();
    if (!isMedium(file)) return notify(dataOf(root, "tooLarge"));
    // A picture is no text to work on, but it has a place here.
    picker.add([file]);
    panes.show("media");
    input.value = "";
  });
}

/**
 * Adds a file to the media, under a name that is free and safe in a text. Every pasted picture has the same one.
 * @param {File} file
 * @param {MediaPicker} picker
 * @returns {Promise<string | null>} what stands for it in a text, or null if it is refused
 */
export async function attach(file, picker) {
  await picker.settled;
  const wanted = file.name.normalize().replace(/[^\p{L}\p{N}._-]+/gu, "-");
  /** @param {string} name */
  const holderOf = (name) => picker.media.find((medium) => medium.name.toLowerCase() === name.toLowerCase());
  let name = wanted;
  for (let number = 2; holderOf(name); number++) name = wanted.replace(/(\.\w+)?$/, `-${number}$1`);
  picker.add([new File([file], name)]);
  await picker.settled;
  const medium = holderOf(name);
  return medium ? markupOf(medium) : null;
}

/**
 * Fills the places where the game has one of the draft's media, which only this page can show.
 * @param {MediaPicker} picker
 */
export function showMediaInGame(picker) {
  for (const place of findAll("#game [data-medium]")) {
    const medium = picker.media[Number(place.dataset.medium)];
    if (medium && place.firstElementChild?.getAttribute("src") !== medium.url) place.replaceChildren(preview(medium));
  }
}
