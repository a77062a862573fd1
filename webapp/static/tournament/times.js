// A season's times in words, and the sheet on which one is picked.

import { h } from "../shell/dom.js";
import { language, t } from "../shell/words.js";
import { button } from "../ui/controls.js";
import { refuse } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
/** @import {Moment, Option} from "../view.js" */
/** @import {LiveTournament} from "./live.js" */
/** @import {Match, Tournament} from "./view.js" */

/** In the phone's own time zone. @param {number} time */
export function when(time) {
  const day = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
  return new Date(time * 1000).toLocaleString(language(), { ...day, hour: "numeric", minute: "2-digit" });
}

/** What the phone's clock shows then, as a date field takes it. @param {number} time */
export function fieldValue(time) {
  const offset = new Date(time * 1000).getTimezoneOffset() * 60;
  return new Date((time - offset) * 1000).toISOString().slice(0, 16);
}

/** The same moment in the season's zone, where that is not the phone's. @param {Moment} moment @param {string} zone */
export function inZone({ time, local, label }, zone) {
  return fieldValue(time) === local ? null : `${label} (${zone})`;
}

/** When a match of a season is to be played, unless it has been called. @param {Tournament} view @param {Match} match */
export function timeOf({ season, status }, { number, round, live, result }) {
  if (!season || live || result || status === "cancelled") return null;
  const own = season.times.find(({ match }) => match === number);
  return { at: own?.at ?? season.rounds[round - 1].date, agreed: Boolean(own?.agreed), isOwn: Boolean(own) };
}

/**
 * Stays open until the server has taken a time.
 * @param {object} picker
 * @param {string} picker.title @param {string} picker.hint @param {string} picker.value
 * @param {string} [picker.min] @param {string} [picker.max]
 * @param {Moment[]} [picker.suggested] Each fills the field in, by the phone's clock.
 * @param {string | null} [picker.reason] The label of a line for an official's reason.
 * @param {(value: string, reason: string) => Promise<boolean>} send Says whether it has.
 */
export function pickTime({ title, hint, value, min, max, suggested = [], reason }, send) {
  /** @param {string} name */
  const box = (name) => /** @type {HTMLInputElement} */ (sheet.element.querySelector(`[name=${name}]`));

  /** @param {string} chosen */
  function set(chosen) {
    value = chosen;
    if (box("time").value !== chosen) box("time").value = chosen;
    sheet.redraw();
  }

  async function submit() {
    if (!value) refuse(t("app-tournament-no-time"));
    else if (await send(value, box("reason")?.value.trim() ?? "")) sheet.close();
  }

  /** @param {Moment} moment */
  function chip({ time }) {
    const props = { key: time, "aria-pressed": fieldValue(time) === value, "data-choice": time };
    return h("button.chip", { ...props, onclick: () => set(fieldValue(time)) }, when(time));
  }

  const oninput = (/** @type {any} */ { target }) => set(target.value);
  const field = { key: "time", type: "datetime-local", name: "time", min, max, oninput };
  const why = `${reason} · ${t("app-optional")}`;
  const sheet = openSheet(title, () => [
    h("p.muted", {}, hint),
    suggested.length > 0 && h("div.suggested", {}, suggested.map(chip)),
    h("input.box", { ...field, "aria-label": t("app-tournament-date-and-time") }),
    reason && h("input.box", { key: "reason", name: "reason", "aria-label": why, placeholder: why }),
    h("div.foot", {}, button(t("app-done"), null, submit, { class: { main: true }, "data-confirm": "" })),
  ]);
  box("time").value = value;
}

/**
 * An official sets a date, in the season's own zone.
 * @param {LiveTournament} tournament @param {Option} option @param {string} title @param {Moment | null} present
 * @param {(time: string) => Record<string, any>} argsFor
 */
export function pickDate(tournament, option, title, present, argsFor) {
  const zone = t("app-tournament-in-zone", { zone: tournament.view.season?.zone ?? "" });
  const reason = option.params.find(({ name }) => name === "reason")?.label;
  const hint = [option.hint, zone].filter(Boolean).join(" ");
  pickTime({ title, hint, value: present?.local ?? "", reason }, (value, words) =>
    tournament.send(option, { ...argsFor(value.replace("T", " ")), ...(words && { reason: words }) }),
  );
}
