// The sheet on which a player sets their time zone and their night.

import { asFailure, call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { button, row } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
/** @import {Night} from "../view.js" */

/** @param {string} [battle] Its group's zone stands in for the player's own. */
export async function openNight(battle) {
  const path = battle ? `me/night?battle=${encodeURIComponent(battle)}` : "me/night";
  const phoneZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  /** @type {Night} */
  let night = await call(path);
  let complaint = "";
  let hasTakenPhoneZone = false;

  /** @param {{hours?: string, zone?: string}} choice */
  async function choose(choice) {
    try {
      [night, complaint] = [await call(path, choice), ""];
      hasTakenPhoneZone = choice.zone ? choice.zone === phoneZone : hasTakenPhoneZone;
    } catch (error) {
      complaint = asFailure(error).message;
    }
    sheet.redraw();
  }

  /** @param {"hours" | "zone"} name @param {string} label */
  function typed(name, label) {
    const onchange = (/** @type {Event} */ event) => {
      const value = /** @type {HTMLInputElement} */ (event.target).value.trim();
      if (value) choose({ [name]: value });
    };
    const props = { key: name, name, onchange, autocomplete: "off", enterkeyhint: "done", maxlength: 60 };
    return h("input.box", { ...props, "aria-label": label, placeholder: label });
  }

  const sheet = openSheet(t("app-night"), () => [
    h("p.question", { key: "summary", role: "status" }, night.summary),
    complaint && h("p.complaint", { key: "complaint", role: "alert" }, icon("alert"), complaint),
    phoneZone &&
      phoneZone !== night.zone &&
      !hasTakenPhoneZone &&
      button(t("app-night-use-zone", { zone: phoneZone }), "globe", () => choose({ zone: phoneZone }), {
        key: "phone",
        class: { main: true },
      }),
    h(
      "div.rows",
      { key: "usual" },
      night.usual.map(({ value, label }) =>
        row({ label, trail: value === night.hours && icon("check") }, () => choose({ hours: value }), {
          "aria-current": value === night.hours,
        }),
      ),
    ),
    h("h3.label", { key: "own" }, t("app-night-own")),
    typed("hours", t("app-night-hours")),
    typed("zone", t("app-night-zone")),
    h("p.muted", { key: "about" }, night.about),
  ]);
}
