// The interface's own words, in the player's language.

const root = document.documentElement;

/** @type {Record<string, string>} */
let words = {};

export function language() {
  return root.lang;
}

/** The best guess before the server has said. @param {string | undefined} tag */
export function likelyLanguage(tag) {
  return root.dataset.languages?.split(" ").find((known) => tag?.startsWith(known)) ?? root.lang;
}

/** @param {string} wanted */
export async function loadWords(wanted) {
  if (wanted === root.lang && words["app-name"]) return;
  const response = await fetch(`/words/${wanted}`);
  words = await response.json();
  root.lang = wanted;
  document.title = t("app-name");
}

/** @param {string} key @param {Record<string, string | number>} [args] */
export function t(key, args = {}) {
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(args[name]));
}

/** Keeps a name in a right-to-left script from turning the words around it. @param {string} name */
export function isolated(name) {
  return /[^ -\u052f]/.test(name) ? `\u2068${name}\u2069` : name;
}
