// Sends a form with its media, and shows how far that has come. The page stays, so a refusal loses no file.

let isSending = false;

/**
 * Goes on to the next page if the form is accepted.
 * @param {SubmitEvent} event
 * @param {import("./picker.js").MediaPicker} picker
 * @returns {Promise<Document | null>} the page that came back instead, if one did
 */
export async function sendWithMedia(event, picker) {
  event.preventDefault();
  if (isSending) return null;
  isSending = true;
  const form = event.target;
  const fields = new FormData(form, event.submitter);
  await picker.settled;
  for (const file of picker.waiting) fields.append("media", file);

  const [progress, failure] = [form.querySelector(".sending"), form.querySelector(".not-sent")];
  const request = Object.assign(new XMLHttpRequest(), { responseType: "document" });
  request.upload.addEventListener("progress", ({ loaded, total }) => (progress.querySelector("progress").value = loaded / total));
  progress.querySelector("button").onclick = () => request.abort();
  [progress.hidden, failure.hidden] = [false, true];
  progress.scrollIntoView({ block: "nearest" });
  request.open("POST", form.action);
  await new Promise((onloadend) => Object.assign(request, { onloadend }).send(fields));
  isSending = false;
  progress.hidden = true;

  const wasRedirected = request.responseURL && request.responseURL !== form.action;
  if (wasRedirected) {
    location.assign(request.responseURL);
    return null;
  }
  // A proxy's own refusal is not one of our pages.
  const page = request.response?.getElementById("main") ? request.response : null;
  failure.hidden = Boolean(page);
  return page;
}
