// The interface's own words, in the player's language.

const root = document.documentElement;

export function language() {
  return root.lang;
}

/** A tag that names none of our languages leaves the present one. @param {string | undefined} tag */
export function useLanguage(tag) {
  root.lang = Object.keys(WORDS).find((known) => tag?.startsWith(known)) ?? root.lang;
  document.title = t("app-name");
}

/** Takes in those of a script that was loaded later. @param {typeof WORDS} more */
export function addWords(more) {
  for (const known of Object.keys(more)) Object.assign(WORDS[known], more[known]);
}

/** @param {string} key @param {Record<string, string | number>} [args] */
export function t(key, args = {}) {
  return (WORDS[root.lang][key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(args[name]));
}

/** Keeps a name in a right-to-left script from turning the words around it. @param {string} name */
export function isolated(name) {
  return /[^ -\u052f]/.test(name) ? `\u2068${name}\u2069` : name;
}
