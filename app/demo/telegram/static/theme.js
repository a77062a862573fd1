// The light and dark themes, of the page and of the Mini Apps in it.

import { find } from "./dom.js";

const STORAGE_KEY = "fogarena.demo.theme";

/** Telegram's theme parameters, and the page's colour that each one takes. */
const PARAMETERS = {
  bg_color: "--surface",
  secondary_bg_color: "--well",
  section_bg_color: "--surface",
  header_bg_color: "--surface",
  bottom_bar_bg_color: "--surface",
  section_separator_color: "--line",
  text_color: "--text",
  hint_color: "--muted",
  subtitle_text_color: "--muted",
  section_header_text_color: "--link",
  link_color: "--link",
  accent_text_color: "--link",
  button_color: "--accent",
  button_text_color: "--on-accent",
  destructive_text_color: "--warning",
};

export function themeParams() {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    Object.entries(PARAMETERS).map(([name, colour]) => [name, style.getPropertyValue(colour).trim()]),
  );
}

/** @param {() => void} onChange */
export function startTheme(onChange) {
  const button = find(document, "#theme");
  const root = document.documentElement;
  /** @param {string} theme */
  const apply = (theme) => {
    root.dataset.theme = theme;
    button.ariaPressed = String(theme === "dark");
  };
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  apply(localStorage.getItem(STORAGE_KEY) ?? preferred);
  button.onclick = () => {
    const theme = root.dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem(STORAGE_KEY, theme);
    apply(theme);
    onChange();
  };
}
