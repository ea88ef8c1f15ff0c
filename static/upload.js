// The upload form: dropping a file anywhere, and never sending a file and a text that disagree.

import { linkFindings } from "./findings.js";

const file = document.getElementById("file");
const text = document.getElementById("text");

linkFindings(document, text);

/** Shows "Next move" and "Write the walkthrough" while the text is a grid with no step. */
async function offerExplanations() {
  const buttons = [...document.getElementsByName("explain")];
  const { value } = text;
  // The server has the last word, and is spared the texts that cannot be a grid.
  let isBareGrid = buttons.length > 0 && value.length < 5000 && value.match(/[1-9]/g)?.length >= 17;
  if (isBareGrid) {
    await new Promise((resolve) => setTimeout(resolve, 200));
    if (text.value !== value) return;
    const response = await fetch(`${buttons[0].formAction}/preview`, { method: "POST", body: value }).catch(() => null);
    isBareGrid = Boolean(response?.ok && (await response.json()).opening);
  }
  if (text.value === value) buttons.forEach((button) => (button.hidden = !isBareGrid));
}

text.addEventListener("input", offerExplanations);
offerExplanations();

// A chosen file wins over the text, so whoever then types means the text.
text.addEventListener("input", () => {
  file.value = "";
  checkSize();
});

// A text that replaces all of a file's text is no longer that file, and must not get its name.
text.addEventListener("beforeinput", () => {
  if (text.value.slice(text.selectionStart, text.selectionEnd).trim() !== text.value.trim()) return;
  document.getElementById("file-name").value = "";
  document.getElementById("file-origin")?.remove();
});

/** The server stops reading a form that is far too large, and could not give its text back. */
function checkSize() {
  const isTooLarge = file.files[0]?.size > Number(file.dataset.largest);
  file.setCustomValidity(isTooLarge ? file.dataset.tooLarge : "");
  if (isTooLarge) file.reportValidity();
}

file.addEventListener("change", checkSize);

// The language switch skips the form's checks, so it leaves such a file behind.
file.form.addEventListener("submit", () => {
  if (!file.validity.valid) file.value = "";
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});

document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));

document.addEventListener("drop", (event) => {
  document.body.classList.remove("dragging");
  const [first] = event.dataTransfer.files;
  if (!first) return;
  event.preventDefault();
  const chosen = new DataTransfer();
  chosen.items.add(first);
  file.files = chosen.files;
  document.getElementById("publish").focus();
  checkSize();
});
