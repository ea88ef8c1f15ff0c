// The viewer's links and snippets, which follow the step that is shown.

import { fetchPage } from "../site/fetch-page.js";

const position = document.getElementById("position");
let request = new AbortController();

/**
 * @param {number} number
 * @param {string} address that of its page
 * @returns {Promise<Document | undefined>} that page, unless the reader has moved on or it cannot be had
 */
export async function pointLinksAt(number, address) {
  for (const element of document.querySelectorAll("[data-any-step]")) {
    const text = element.dataset.anyStep.replaceAll("{step}", number);
    if (element.matches("a")) element.href = text;
    else if (element.matches("h2")) element.textContent = text;
    else element.querySelector("input").value = text;
  }
  // Only the server knows the position and the technique. It is asked once the reader rests on a step.
  position.inert = true;
  document.getElementById("practise")?.removeAttribute("href");
  request.abort();
  request = new AbortController();
  const { signal } = request;
  await new Promise((resolve) => setTimeout(resolve, 120));
  if (signal.aborted) return;
  // Some browsers refuse to change the address as often as a slider moves.
  history.replaceState(null, "", address);
  const page = await fetchPage(address, signal);
  if (!page) return;
  document.title = page.title;
  document.querySelector("[name=back]").value = page.querySelector("[name=back]").value;
  for (const field of document.querySelectorAll("#share input, #share textarea")) {
    const { value } = page.getElementById(field.id);
    if (field.value !== value) field.value = value;
  }
  position.inert = false;
  const practice = page.getElementById("practise")?.getAttribute("href");
  if (practice) document.getElementById("practise").href = practice;
  return page;
}
