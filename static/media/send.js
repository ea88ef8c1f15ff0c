// Sends a form with its media, and shows how far that has come. The page stays, so a refusal loses no file.

/** In milliseconds. Past it, everything is sent at once. */
const LONGEST_WAIT_FOR_REVISION = 4000;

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
  const [progress, failure] = [form.querySelector(".sending"), form.querySelector(".not-sent")];
  const fields = new FormData(form, event.submitter);
  const request = Object.assign(new XMLHttpRequest(), { responseType: "document" });
  request.upload.addEventListener("progress", ({ loaded, total }) => (progress.querySelector("progress").value = loaded / total));
  progress.querySelector("button").onclick = () => request.abort();
  await picker.settled;

  // Media can take minutes, and would have to be sent again with the merge. So the text goes alone to get that offer.
  const textGoesFirst = !event.submitter?.name && picker.waiting.length > 0 && (await isOutdated(form));
  [progress.hidden, failure.hidden] = [false, true];
  progress.scrollIntoView({ block: "nearest" });
  if (textGoesFirst) await post(request, form.action, fields);
  // An outdated text is accepted only if it changes nothing, and then its media are still to send.
  if (!textGoesFirst || wasRedirected(request, form)) {
    for (const file of picker.waiting) fields.append("media", file);
    await post(request, form.action, fields);
  }
  isSending = false;
  progress.hidden = true;

  if (wasRedirected(request, form)) {
    location.assign(request.responseURL);
    return null;
  }
  // A proxy's own refusal is not one of our pages.
  const page = request.response?.getElementById("main") ? request.response : null;
  failure.hidden = Boolean(page);
  return page;
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<boolean>} whether a revision is known to have come since the one that it started from
 */
async function isOutdated(form) {
  const { base, document: id } = form.elements;
  if (!base) return false;
  const address = new URL(`api/v1/documents/${encodeURIComponent(id.value)}`, form.action);
  const answer = fetch(address, { signal: AbortSignal.timeout(LONGEST_WAIT_FOR_REVISION) });
  const latest = await answer.then((response) => response.json()).catch(() => ({}));
  return latest.revision > Number(base.value);
}

/**
 * @param {XMLHttpRequest} request
 * @param {string} address
 * @param {FormData} fields
 */
function post(request, address, fields) {
  request.open("POST", address);
  return new Promise((onloadend) => Object.assign(request, { onloadend }).send(fields));
}

/**
 * @param {XMLHttpRequest} request
 * @param {HTMLFormElement} form
 */
function wasRedirected(request, form) {
  return Boolean(request.responseURL) && request.responseURL !== form.action;
}
