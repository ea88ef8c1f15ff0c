// Ticks the exercises that were solved, and leads on to the first that was not.

import { dataOf, find, findAll } from "../site/dom.js";
import { solvedExercises } from "./solved.js";

const list = find("#exercise-list", HTMLElement);

function showProgress() {
  const solved = solvedExercises(dataOf(list, "technique"));
  const links = findAll("a", list);
  for (const [index, link] of links.entries()) {
    if (!solved.has(index + 1)) continue;
    link.classList.add("solved");
    link.ariaLabel = `${index + 1}, ${dataOf(list, "solved")}`;
  }
  const next = links.find((_, index) => !solved.has(index + 1))?.getAttribute("href");
  if (next) find("#practise", HTMLAnchorElement).href = next;
}

// Back shows the page as it was left, without loading it again.
addEventListener("pageshow", showProgress);
showProgress();
