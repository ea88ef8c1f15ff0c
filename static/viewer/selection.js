// Keeps a page's posts and downloads in step with the boxes that choose them.

import { dataOf, find } from "../site/dom.js";
import { notify } from "../site/notice.js";
import { link } from "../site/page-link.js";
import { RequestLoop } from "../site/request-loop.js";

/** @import { Exchange } from "../site/request-loop.js" */

const form = find("#selection", HTMLFormElement);
const numberBoxes = [...form.querySelectorAll("input")].filter((box) => box.type === "number");
const loop = new RequestLoop(link, send, notify);

/** @returns {string | null} null while a box holds no step's number */
function chosenAddress() {
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  for (const box of numberBoxes) {
    // A step past the end stands for the last.
    if (box.validity.rangeOverflow) query.set(box.name, box.max);
    else if (box.validity.valid) query.set(box.name, String(box.valueAsNumber));
    else return null;
  }
  return `?${query}`;
}

function explainRange() {
  notify(numberBoxes.every((box) => box.validity.valid) ? null : dataOf(form, "outOfRange"));
}

/** @returns {Exchange<string> | null} */
function send() {
  const address = chosenAddress();
  if (!address) return null;
  return { outcome: link.getText(address), onAnswer: (html) => address === chosenAddress() && show(html, address) };
}

/**
 * @param {string} html
 * @param {string} address
 */
function show(html, address) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const part of page.querySelectorAll("#results, [data-follows-selection]")) {
    find(`#${part.id}`, HTMLElement).replaceWith(part);
  }
  history.replaceState(null, "", address);
  find("[name=back]", HTMLInputElement).value = find("[name=back]", HTMLInputElement, page).value;
  explainRange();
}

function follow() {
  // Until the answer comes, nothing can be copied or downloaded from the earlier choice.
  find("#results", HTMLElement).inert = true;
  explainRange();
  loop.request();
}

function differsFromThePage() {
  const asServed = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  asServed.reset();
  return String([...new FormData(asServed)]) !== String([...new FormData(form)]);
}

form.addEventListener("input", follow);

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (visit?.type === "navigate") {
  // On a slow link, a choice may have been made before this script came.
  if (differsFromThePage()) follow();
} else {
  // After Back, a browser refills the boxes as they were left, which may not be what the page was made for.
  addEventListener("pageshow", (event) => event.persisted || form.reset());
}
