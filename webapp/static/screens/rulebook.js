// The rulebooks, as the server has set them, one at a time.

import { call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { language, t } from "../shell/words.js";
import { button } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { loading, state } from "./states.js";
/** @import {Choice} from "../view.js" */

/** @param {string} ruleset The one to start with. */
export function openRulebook(ruleset) {
  /** @type {() => Node} */
  let content = loading;
  /** @type {Choice[]} */
  let shelf = [];
  const spine = (/** @type {Choice} */ { value, label }) =>
    h(
      "button.chip",
      { key: value, "aria-pressed": value === ruleset, "data-choice": value, onclick: () => load(value) },
      label,
    );
  const sheet = openSheet(
    t("app-rules"),
    () => [
      shelf.length > 1 && h("nav.chips", { "aria-label": t("app-rulesets") }, shelf.map(spine)),
      content(),
    ],
    "tall",
  );

  /** @param {string} wanted */
  async function load(wanted) {
    ruleset = wanted;
    const me = shelf.length ? null : call("me").catch(() => null);
    const html = await fetch(`/rulebook/${language()}/${encodeURIComponent(ruleset)}`)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    shelf = (await me)?.rulesets ?? shelf;
    if (wanted !== ruleset) return;
    content = () =>
      html
        ? book(html)
        : state(
            "offline",
            t("app-offline-title"),
            t("app-offline-text"),
            button(t("app-try-again"), "turn", () => load(wanted)),
          );
    sheet.redraw();
  }

  load(ruleset);
}

/** @param {string} html The project's own text, with nothing of any player's in it. */
function book(html) {
  const article = h("article.book");
  article.innerHTML = html;
  for (const table of article.querySelectorAll("table")) {
    const frame = h("div.scroller", { tabindex: 0 });
    table.replaceWith(frame);
    frame.append(table);
  }
  return article;
}
