// Builds and finds elements, and looks up the page's words.

/**
 * Strings among the children become text nodes, so nothing that anyone wrote is read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function find(root, selector) {
  const node = root.querySelector(selector);
  if (!(node instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return node;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findAll(root, selector) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
}

/** @param {string} id */
export function fromTemplate(id) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, `template#${id}`));
  return find(document.importNode(template.content, true), "*");
}

/** @param {string} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `static/icons.svg#${name}`);
  return svg;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds an element's children only when their data has changed, so that focus and a click under way survive.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => (Node | string)[]} build
 */
export function redraw(parent, data, build) {
  const signature = JSON.stringify(data);
  if (drawnFrom.get(parent) === signature) return;
  drawnFrom.set(parent, signature);
  parent.replaceChildren(...build());
}

/** @type {Record<string, string>} */
const words = JSON.parse(find(document, "#words").textContent ?? "{}");

/**
 * @param {string} key
 * @param {Record<string, string>} values
 */
export function say(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
