// The upload form: dropping a file anywhere, and never sending a file and a text that disagree.

import { linkFindings } from "./findings.js";

const file = document.getElementById("file");
const text = document.getElementById("text");

linkFindings(document, text);

// A chosen file wins over the text, so whoever then types means the text.
text.addEventListener("input", () => {
  file.value = "";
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
});
