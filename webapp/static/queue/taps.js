// Keeps a double tap from landing on the button that takes the first one's place.

import { pause } from "../shell/api.js";
import { attempt } from "../ui/notice.js";

const SECOND_TAP_MS = 400;

/** Does the work, unless the screen is still busy with other work. @param {HTMLElement} root @param {() => Promise<unknown>} work */
export async function alone(root, work) {
  if (root.getAttribute("aria-busy") === "true") return;
  root.setAttribute("aria-busy", "true");
  await Promise.all([attempt(work), pause(SECOND_TAP_MS)]);
  root.removeAttribute("aria-busy");
}
