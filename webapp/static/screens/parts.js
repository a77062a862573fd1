// Fetches a part of the app when it is first opened, so that no battle waits for it.

import { Failure } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { addWords } from "../shell/words.js";
import { loading, showFailure } from "./states.js";
/** @import {ScreenContext} from "../main.js" */

/** The place of the list of drafts. That of a draft is this, a dash and its id. */
export const EDITOR = "editor";

/** @typedef {(context: ScreenContext, what: string) => void} Entry */

/** @type {Map<string, Entry>} */
const entries = new Map();
/** @type {Map<string, Promise<boolean>>} */
const fetches = new Map();

/** The part that a place such as "editor" or "editor-7" is in, if any. @param {string | null} place */
export function partOf(place) {
  const name = place?.split("-")[0] ?? "";
  return PARTS.includes(name) ? name : null;
}

/**
 * A part's script calls this as it runs, with its own constants.
 * @param {string} name @param {typeof WORDS} words @param {string} sprites @param {Entry} entry
 */
export function registerPart(name, words, sprites, entry) {
  addWords(words);
  document.getElementById("sprites")?.insertAdjacentHTML("beforeend", sprites);
  entries.set(name, entry);
}

/**
 * Shows `what` with the part's entry. If the part cannot be fetched, "Try again" leads to `place`.
 * @param {ScreenContext} context @param {string} name @param {string} what @param {string} place
 */
export async function openPart(context, name, what, place) {
  if (!entries.has(name)) {
    render(context.root, loading());
    await fetchPart(name);
  }
  if (context.signal.aborted) return;
  const show = entries.get(name);
  if (show) show(context, what);
  else showFailure(context, new Failure(0), place);
}

/** @param {string} name */
export async function fetchPart(name) {
  if (!fetches.has(name)) fetches.set(name, fetchFiles(name));
  if (!(await fetches.get(name))) fetches.delete(name);
}

/** The styles come first, so that no screen is drawn without them. @param {string} name */
async function fetchFiles(name) {
  const beside = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]")).href;
  const styled = await fetched(h("link", { rel: "stylesheet", href: new URL(`${name}.css`, beside) }));
  return styled && fetched(h("script", { src: new URL(`${name}.js`, beside) }));
}

/** @param {HTMLElement} element @returns {Promise<boolean>} */
function fetched(element) {
  return new Promise((resolve) => {
    element.onload = () => resolve(true);
    element.onerror = () => resolve(false);
    document.head.append(element);
  });
}
