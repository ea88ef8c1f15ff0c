// Whether the draft can be won: in full, in a badge at the top, and beside the button that publishes.

/** @typedef {"yes" | "no" | "unknown" | "errors" | null} State null if no search was made */

const TONES = { yes: "success", no: "error", unknown: "note", errors: "error" };
const [badge, holder, problem] = ["verdict-badge", "verdict", "publish-problem"].map((id) => document.getElementById(id));
let shown = "";

/** Says that the text has changed since the verdict that is shown. */
export function markOutdated() {
  for (const element of [badge, holder]) element.ariaBusy = "true";
}

/**
 * @param {State} state
 * @param {string} html
 */
export function showVerdict(state, html) {
  for (const element of [badge, holder]) element.ariaBusy = "false";
  Object.assign(badge, { hidden: !state, textContent: badge.dataset[state], className: TONES[state] });
  Object.assign(problem, { hidden: !problem.dataset[state], textContent: problem.dataset[state] });
  if (html === shown) return;
  const opened = [...holder.querySelectorAll("details[open]")].map(({ id }) => id);
  holder.innerHTML = shown = html;
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
}

export function showErrors() {
  showVerdict("errors", "");
  shown = holder.textContent = problem.dataset.errors;
}
