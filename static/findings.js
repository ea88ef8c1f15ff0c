// Turns the line number of each diagnostic into a button that selects the fault in the text.

/**
 * @param {ParentNode} findings
 * @param {HTMLTextAreaElement} text
 */
export function linkFindings(findings, text) {
  for (const place of findings.querySelectorAll("span.place")) {
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "place", textContent: place.textContent });
    const { line, column, length } = place.dataset;
    button.addEventListener("click", () => select(text, Number(line), Number(column), Number(length)));
    place.replaceWith(button);
  }
}

/**
 * @param {HTMLTextAreaElement} text
 * @param {number} line
 * @param {number} column
 * @param {number} length
 */
function select(text, line, column, length) {
  const lines = text.value.split("\n");
  // The server counts characters, and a selection counts UTF-16 units.
  const characters = [...(lines[line - 1] ?? "")];
  const units = (count) => characters.slice(0, count).join("").length;
  const start = lines.slice(0, line - 1).reduce((sum, earlier) => sum + earlier.length + 1, 0);
  text.focus();
  text.setSelectionRange(start + units(column - 1), start + units(column - 1 + length));
  text.scrollTop = (line - 1) * parseFloat(getComputedStyle(text).lineHeight) - text.clientHeight / 2;
}
