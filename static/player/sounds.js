// The sounds of a game. As in the bot's voice channel, one plays at a time.

/** @type {HTMLAudioElement[]} those of the last turn that have yet to play */
let waiting = [];

/**
 * A turn's sounds take the place of any earlier one, and play one after another. `<<stop>>` ends all that
 * came before it.
 * @param {HTMLElement} turn
 */
export function playSoundsOf(turn) {
  const cues = [...turn.querySelectorAll("audio, [data-stops-sound]")];
  if (cues.length === 0) return;
  for (const sound of document.querySelectorAll("audio")) sound.pause();
  waiting = [];
  for (const cue of cues) {
    if (cue instanceof HTMLAudioElement) waiting.push(cue);
    else waiting = [];
  }
  playNext();
}

function playNext() {
  const [queue, sound] = [waiting, waiting.shift()];
  for (const event of ["ended", "error"]) {
    sound?.addEventListener(event, () => queue === waiting && playNext(), { once: true });
  }
  // A browser may refuse to play before the first tap. The sound then has its own controls.
  sound?.play().catch(() => {});
}
