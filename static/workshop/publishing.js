// The "Publish" pane. When media go with the text, the page stays, and shows there what the server answers.

import { onSubmit } from "../editing/submit.js";
import { sendWithMedia } from "../media/send.js";
import { find } from "../site/dom.js";
import { notify } from "../site/notice.js";

/** @import { MediaPicker } from "../media/picker.js" */
/** @import { ComplaintJson, RebasedMedia } from "../server.js" */
/** @import { CodeBox } from "./code-box.js" */
/** @import { ScenarioDraft } from "./scenario-draft.js" */

export const form = find("#upload", HTMLFormElement);

/** @param {string} name */
export function fieldOf(name) {
  return find(`[name=${name}]`, HTMLInputElement, form);
}

/**
 * @param {object} workshop
 * @param {ScenarioDraft} workshop.draft
 * @param {CodeBox} workshop.box
 * @param {MediaPicker} workshop.picker
 * @param {() => boolean} workshop.showErrors shows the errors that the text is known to have, if any
 * @param {(isSent: boolean) => void} workshop.save
 */
export function setUpPublishing({ draft, box, picker, showErrors, save }) {
  /** @param {RebasedMedia} merge */
  async function followMerge(merge) {
    picker.follow(merge);
    await picker.settled;
    picker.buildOn(merge.published, merge.removed);
    picker.onChange();
  }

  /** @param {ComplaintJson} complaint */
  function showComplaint({ html, rebased }) {
    notify(null);
    // A merge can be refused for an error, which is then to be mended in the merged text.
    if (rebased) {
      fieldOf("base").value = String(rebased.base);
      if (rebased.line_ends) fieldOf("line_ends").value = rebased.line_ends;
      draft.replace(rebased.text, null);
      if (rebased.media) followMerge(rebased.media);
    }
    // Someone who goes on writing must be able to publish again without first settling each clash.
    find("#publish", HTMLButtonElement).formNoValidate = true;
    const holder = find("#refusal", HTMLElement);
    holder.innerHTML = html;
    holder.scrollIntoView({ block: "start" });
  }

  onSubmit(form, draft, async (event) => {
    const publishes = !event.submitter?.hasAttribute("formaction");
    if (event.submitter?.id === "convert") picker.leaveBy(form, event);
    if (publishes && !fieldOf("force").checked && showErrors()) return event.preventDefault();
    save(publishes);
    fieldOf("remove_media").value = picker.removed.join("\n");
    if (!publishes || !picker.hasFilesToSend) return;
    if (box.field.readOnly) return event.preventDefault();
    // What is typed while the text is on its way would be in neither the revision nor a merged text.
    box.field.readOnly = true;
    const page = await sendWithMedia(event, picker, showComplaint);
    box.field.readOnly = false;
    // A browser that keeps no cookies gets its first key at once, in a page.
    if (page) find("main", HTMLElement).replaceWith(find("main", HTMLElement, page));
  });
}
