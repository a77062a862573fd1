// A ruleset's rulebook, as the server has set it.

import { h } from "../shell/dom.js";
import { language, t } from "../shell/words.js";
import { button } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { loading, state } from "./states.js";

/** @param {string} ruleset */
export function openRulebook(ruleset) {
  /** @type {() => Node} */
  let content = loading;
  const sheet = openSheet(t("app-rules"), () => content(), "tall");

  async function load() {
    const html = await fetch(`/rulebook/${language()}/${encodeURIComponent(ruleset)}`)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    content = () =>
      html
        ? book(html)
        : state(
            "offline",
            t("app-offline-title"),
            t("app-offline-text"),
            button(t("app-try-again"), "turn", load),
          );
    sheet.redraw();
  }

  load();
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
