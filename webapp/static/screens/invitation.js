// The link that brings a friend into a lobby or a tournament.

import { call } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { openLink } from "../telegram/bridge.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/notice.js";
import { openSheet } from "../ui/sheet.js";
/** @import {Child} from "../shell/dom.js" */

/** @param {string} path The API's path of a battle or a tournament. @param {Child} revoke The host's button. */
export async function openInvitation(path, revoke) {
  const { url } = await call(`${path}/invitation`);
  const [link, text] = [url, t("app-invite-message")].map(encodeURIComponent);
  const share = `https://t.me/share/url?url=${link}&text=${text}`;

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      toast(t("app-copied"));
    } catch {
      // A frame may be denied the clipboard.
      getSelection()?.selectAllChildren(/** @type {Node} */ (sheet.element.querySelector(".link")));
      toast(document.execCommand("copy") ? t("app-copied") : t("app-copy-by-hand"));
    }
  }

  const sheet = openSheet(t("app-invite"), () => [
    h("p.muted", {}, t("app-invite-text")),
    h("p.link", {}, url),
    h(
      "div.buttons",
      {},
      button(t("app-copy"), "copy", copy),
      button(t("app-share"), "share", () => openLink(share), { class: { main: true } }),
    ),
    h("div.buttons", { onclick: () => sheet.close() }, revoke),
  ]);
}
