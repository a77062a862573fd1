// Builds elements, in which a string is always text, and redraws them without losing focus or scroll.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly any[]} Child */
/**
 * Attributes; `on…` listeners; `vars`, which are CSS custom properties; `class`, a map of names to conditions;
 * and `key`, which keeps `render` from turning one thing into another.
 * @typedef {Record<string, any>} Props
 */

const LISTENERS = /** @type {const} */ (["onclick", "oninput", "onpointerdown"]);

/**
 * @param {string} selector A tag and its classes, as in "button.main".
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElement(tag), classes, props, children);
}

/** The same for SVG. @param {string} selector @param {Props} [props] @param {Child[]} children */
export function s(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, props, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {string[]} classes @param {Props} props @param {Child[]} children
 */
function filled(element, classes, { vars = {}, class: conditions = {}, key, ...attributes }, children) {
  element.classList.add(...classes, ...Object.keys(conditions).filter((name) => conditions[name]));
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
  if (key !== undefined) element.dataset.key = key;
  for (const [name, value] of Object.entries(attributes)) {
    // A listener that happened to return false would cancel what the browser does with the event.
    if (name.startsWith("on"))
      Object.assign(element, { [name]: (/** @type {Event} */ event) => void value(event) });
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

/** @param {readonly Child[]} children @returns {Node[]} */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child instanceof Node) return [child];
    return child || child === 0 ? [document.createTextNode(String(child))] : [];
  });
}

/** Makes the parent's content look like `children`. @param {Element} parent @param {Child[]} children */
export function render(parent, ...children) {
  let place = parent.firstChild;
  for (const wanted of nodes(children)) {
    let match = place;
    while (match && identity(match) !== identity(wanted)) match = match.nextSibling;
    if (!match) {
      parent.insertBefore(wanted, place);
      continue;
    }
    dropUntil(place, match);
    if (match !== wanted) update(match, wanted);
    place = match.nextSibling;
  }
  dropUntil(place, null);
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element
    ? `${node.tagName} ${node.getAttribute("data-key") ?? node.classList[0]}`
    : "";
}

/** @param {ChildNode | null} node @param {ChildNode | null} end */
function dropUntil(node, end) {
  while (node && node !== end) {
    const next = node.nextSibling;
    node.remove();
    node = next;
  }
}

/** @param {Node} node @param {Node} model */
function update(node, model) {
  if (!(node instanceof Element)) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return;
  }
  const [shown, wanted] = /** @type {HTMLElement[]} */ ([node, model]);
  for (const name of shown.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) === value) continue;
    // The content security policy allows styles through the object model only.
    if (name === "style") shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
  for (const name of LISTENERS) Object.assign(shown, { [name]: wanted[name] });
  render(shown, ...wanted.childNodes);
}

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
