// Fetches the editor's script and styles when it is first opened, so that no battle waits for them.

import { Failure } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { loading, showFailure } from "./states.js";
/** @import {ScreenContext} from "../main.js" */

/** The place of the list of drafts. That of a draft is this, a dash and its id. */
export const EDITOR = "editor";

/** @typedef {(context: ScreenContext, draft: string) => void} Entry */

/** @type {Entry | null} */
let show = null;

/** @param {string | null} place */
export function isEditor(place) {
  return place?.split("-")[0] === EDITOR;
}

/** The editor's script calls this as it runs. @param {Entry} entry */
export function registerEditor(entry) {
  show = entry;
}

/** @param {ScreenContext} context @param {string} place */
export async function openEditor(context, place) {
  render(context.root, loading());
  if (!show) {
    const beside = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]")).href;
    const styled = await fetched(h("link", { rel: "stylesheet", href: new URL("editor.css", beside) }));
    if (styled && !show) await fetched(h("script", { src: new URL("editor.js", beside) }));
  }
  if (context.signal.aborted) return;
  if (show) show(context, place.slice(EDITOR.length + 1));
  else showFailure(context, new Failure(0), place);
}

/** @param {HTMLElement} element @returns {Promise<boolean>} */
function fetched(element) {
  return new Promise((resolve) => {
    element.onload = () => resolve(true);
    element.onerror = () => resolve(false);
    document.head.append(element);
  });
}
