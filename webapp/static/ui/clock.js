// Countdowns that run by the server's time, however wrong the phone's is.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { icon } from "./art.js";

/** A turn of this length or more is slow. */
export const SLOW_SECONDS = 3600;

let skew = 0;

/** @param {number} now Unix time. */
export function setServerTime(now) {
  skew = now - Date.now() / 1000;
}

export function serverTime() {
  return Date.now() / 1000 + skew;
}

/** @param {number} deadline */
function timeLeft(deadline) {
  const seconds = Math.max(0, Math.ceil(deadline - serverTime()));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return t("app-days", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours) return t("app-hours", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} deadline @param {boolean} urgent */
export function countdown(deadline, urgent = false) {
  return h(
    "span.clock",
    { class: { urgent }, role: "timer" },
    icon("clock"),
    h("span.unseen", {}, t("app-time-left")),
    h("span", { "data-deadline": deadline }, timeLeft(deadline)),
  );
}

setInterval(() => {
  for (const face of document.querySelectorAll("[data-deadline]")) {
    const text = timeLeft(Number(face.getAttribute("data-deadline")));
    if (face.textContent !== text) face.textContent = text;
  }
}, 250);
