// Dresses the frame in Telegram's colours, and keeps it clear of notches and of Telegram's own controls.

import { on, post } from "./bridge.js";
import { launch } from "./launch.js";

const root = document.documentElement;

/** @param {unknown} colour */
function channels(colour) {
  const parts = /^#(\w\w)(\w\w)(\w\w)$/.exec(String(colour));
  return parts && parts.slice(1).map((part) => parseInt(part, 16));
}

/**
 * Takes only the background and the text: Telegram's hint and button colours fall short of AA contrast.
 * @param {Record<string, string>} theme
 */
function applyTheme(theme) {
  const [paper, ink] = [channels(theme.bg_color), channels(theme.text_color)];
  const dark = paper
    ? 0.3 * paper[0] + 0.59 * paper[1] + 0.11 * paper[2] < 128
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "dark" : "light";
  if (!paper || !ink) return;
  root.style.setProperty("--paper", theme.bg_color);
  root.style.setProperty("--ink", ink.join(" "));
  post("web_app_set_header_color", { color_key: "bg_color" }, "6.1");
  post("web_app_set_background_color", { color: theme.bg_color }, "6.1");
  post("web_app_set_bottom_bar_color", { color: theme.bg_color }, "7.10");
}

/** @param {string} name @returns {(insets: Record<string, number>) => void} */
function keepClear(name) {
  return (insets) => {
    for (const edge of ["top", "right", "bottom", "left"]) {
      root.style.setProperty(`--${name}-${edge}`, `${Number(insets[edge]) || 0}px`);
    }
  };
}

export function followTheme() {
  applyTheme(launch.theme);
  on("theme_changed", ({ theme_params }) => applyTheme(theme_params ?? {}));
  on("safe_area_changed", keepClear("device"));
  on("content_safe_area_changed", keepClear("client"));
  post("web_app_request_theme");
  post("web_app_request_safe_area", {}, "8.0");
  post("web_app_request_content_safe_area", {}, "8.0");
}
