// "Your games": those that are saved beside the one that is shown.

import { dataOf, find } from "../site/dom.js";
import { isSameGame } from "./saved-games.js";

/** @import { Game, Saved, SavedGames } from "./saved-games.js" */

/**
 * @param {SavedGames} games
 * @param {Game} shown
 * @param {(game: Saved) => void} onResume
 */
export function listGames(games, shown, onResume) {
  const list = find("#saved-games", HTMLElement);
  const others = games.all().filter((game) => !isSameGame(game, shown));
  const rows = others.map((game) => {
    const row = /** @type {HTMLElement} */ (
      find("template", HTMLTemplateElement, list).content.children[0].cloneNode(true)
    );
    const date = new Date(game.playedAt).toLocaleString(document.documentElement.lang, {
      dateStyle: "short",
      timeStyle: "short",
    });
    find("span", HTMLElement, row).textContent = dataOf(list, "label")
      .replace("{date}", game.playedAt ? date : "…")
      .replace("{moves}", String(game.commands.split("\n").length))
      .replace("{revision}", game.action.split("/").at(-2) ?? "");
    find("button", HTMLElement, row).addEventListener("click", () => onResume(game));
    find(".danger", HTMLElement, row).addEventListener("click", () => {
      if (confirm(dataOf(list, "confirm"))) games.delete(game.id);
      listGames(games, shown, onResume);
    });
    return row;
  });
  find("ul", HTMLElement, list).replaceChildren(...rows);
  list.hidden = rows.length === 0;
  // Someone who has just asked for a new game sees that the old one is kept.
  if (!shown.commands) list.toggleAttribute("open", true);
}
