// Builds elements, and brings those of the page into line with them. An element that is replaced would lose
// its focus, a phone's keyboard, and a tap that has begun.

/** @typedef {Node | string | false | null | undefined} Child */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange"]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children those that are false or empty are left out
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  for (const child of children) if (child) made.append(child);
  return Object.assign(made, properties);
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 * @param {Element | null} spared the box that is being typed in, whose words stay as they are typed
 */
export function updateChildren(shown, wanted, spared) {
  const children = [...wanted.childNodes];
  for (const extra of [...shown.childNodes].slice(children.length)) extra.remove();
  children.forEach((child, position) => {
    const old = shown.childNodes.item(position);
    if (!old) shown.append(child);
    else if (old instanceof HTMLElement && child instanceof HTMLElement && isSamePart(old, child)) {
      update(old, child, spared);
    } else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
}

/**
 * @param {HTMLElement} one
 * @param {HTMLElement} other
 */
function isSamePart(one, other) {
  return one.tagName === other.tagName && one.id === other.id;
}

/**
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 * @param {Element | null} spared
 */
function update(shown, wanted, spared) {
  // What the author has unfolded stays so.
  const names = new Set([
    ...shown.getAttributeNames().filter((name) => name !== "open"),
    ...wanted.getAttributeNames(),
  ]);
  for (const name of names) {
    const value = wanted.getAttribute(name);
    if (value === null) shown.removeAttribute(name);
    else if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  for (const handler of HANDLERS) Object.assign(shown, { [handler]: wanted[handler] });
  // A list's value is read first, since moving its options changes it.
  const value = "value" in wanted ? wanted.value : null;
  updateChildren(shown, wanted, spared);
  if (shown instanceof HTMLInputElement && wanted instanceof HTMLInputElement) shown.checked = wanted.checked;
  if ("value" in shown && shown !== spared && shown.value !== value) shown.value = value;
}
