// The games of one scenario in the browser's storage. Each has its own id, so that none takes another's place.

import { attempt } from "../site/storage.js";

/** @typedef {{action: string, seed: string, commands: string}} Game `action` is the address of its revision */
/** @typedef {Game & {id: string, playedAt: number}} Saved */

/**
 * A form gives its line ends as CRLF or as LF, by browser.
 * @param {Game} game
 */
const textOf = ({ action, seed, commands }) => `${action} ${seed} ${commands.replaceAll("\r", "")}`;

/**
 * @param {Game} one
 * @param {Game} other
 */
export const isSameGame = (one, other) => textOf(one) === textOf(other);

export class SavedGames {
  /** An earlier release kept one game under this very key, which is that of the empty id. */
  #prefix;

  /** @param {string} scenario its id */
  constructor(scenario) {
    this.#prefix = `pasapas-game:${scenario}`;
  }

  /** @returns {Saved[]} the last played first */
  all() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const games = keys
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => this.get(key.slice(this.#prefix.length)));
    return games.flatMap((game) => (game?.commands ? [game] : [])).sort((one, other) => other.playedAt - one.playedAt);
  }

  /**
   * @param {string} id
   * @returns {Saved | null}
   */
  get(id) {
    const game = attempt(() => JSON.parse(localStorage.getItem(this.#prefix + id) ?? "null"));
    return game && { playedAt: 0, ...game, id };
  }

  /**
   * Saves a game in place of the one that it goes on from. If no saved game is that one, as when a friend
   * sent it or another tab has played on, it is kept beside the others.
   * @param {Game} game
   * @param {Game} before the same game, a move earlier
   */
  save(game, before) {
    const id =
      this.all().find((saved) => isSameGame(saved, before))?.id ??
      `:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;
    attempt(() => localStorage.setItem(this.#prefix + id, JSON.stringify({ ...game, playedAt: Date.now() })));
  }

  /** @param {string} id */
  delete(id) {
    attempt(() => localStorage.removeItem(this.#prefix + id));
  }
}
