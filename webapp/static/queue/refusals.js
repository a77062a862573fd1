// Refusing to meet a stranger again, and the list of those who are refused.

import { loading, showFailure, state } from "../screens/states.js";
import { asFailure, call } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { language, t } from "../shell/words.js";
import { button, row } from "../ui/controls.js";
import { buttonsChanged } from "../ui/double-taps.js";
import { attempt } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
import { MAIN, QUEUE } from "./search.js";
import { alone } from "./taps.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {RefusedStranger} from "../view.js" */

/** @param {string} battle @param {boolean} refused @returns {Promise<RefusedStranger[]>} */
async function choose(battle, refused) {
  return (await call(`queue/refusals/${encodeURIComponent(battle)}`, { refused })).refused;
}

/** @returns {Promise<RefusedStranger[]>} */
async function listed() {
  return (await call("queue/refusals")).refused;
}

/** Asks about the opponent of one battle. @param {ScreenContext} context @param {string} battle */
export async function showRefusal(context, battle) {
  const { root, signal, go } = context;

  /** @param {RefusedStranger[]} all */
  function draw(all) {
    const isRefused = all.some((one) => one.battle === battle);
    const change = () => alone(root, async () => draw(await choose(battle, !isRefused)));
    render(
      root,
      state(
        isRefused ? "check" : "kick",
        isRefused ? t("app-queue-refused") : t("app-queue-refuse-title"),
        t("app-queue-refuse-text"),
        button(isRefused ? t("app-queue-allow") : t("app-never-again"), null, change, { class: { wary: !isRefused } }),
        button(t("app-find-opponent"), "seek", () => go(QUEUE), MAIN),
      ),
    );
  }

  render(root, loading());
  try {
    draw(await listed());
  } catch (error) {
    if (!signal.aborted) showFailure(context, asFailure(error), `${QUEUE}-${battle}`);
  }
}

export async function openRefusals() {
  let all = await listed();

  /** @param {RefusedStranger} stranger */
  function line({ battle, name, met_at }) {
    const allow = async () => {
      all = await choose(battle, false);
      sheet.redraw();
      buttonsChanged();
    };
    const note = new Date(met_at * 1000).toLocaleDateString(language(), { dateStyle: "medium" });
    return row({ label: name, note, trail: h("b", {}, t("app-queue-allow")) }, () => attempt(allow), { key: battle });
  }

  const sheet = openSheet(t("app-queue-refusals"), () => [
    h("p.muted", { role: "status" }, all.length ? t("app-queue-refusals-about") : t("app-queue-refusals-empty")),
    h("div.rows", {}, all.map(line)),
  ]);
}
