// Where a lobby's battle will be fought: its name, and its map in little, which opens in full.

import { markerLegend } from "../board/markers.js";
import { miniature } from "../board/terrain.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { colour } from "../ui/art.js";
import { openSheet } from "../ui/sheet.js";
/** @import {MapCard} from "../view.js" */

/** @param {MapCard} map */
export function venue({ name, blurb, rows, markers }) {
  const onclick = () =>
    openSheet(name, () => [
      h("div.enlarged", {}, miniature(rows, markers)),
      markers.length > 0 && h("ul.legend", { vars: { fog: colour("lit") } }, markerLegend(markers)),
    ]);
  const props = { onclick, "aria-label": t("app-whole-map"), class: { featured: markers.length > 0 } };
  return h(
    "section.venue",
    {},
    rows.length > 0 && h("button.thumbnail", props, miniature(rows, markers)),
    h("div.row-text", {}, h("h2", {}, name), h("small", {}, blurb)),
  );
}
