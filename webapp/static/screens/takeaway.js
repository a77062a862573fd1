// What a finished battle can be taken away as: its record, its animation, and a message for a friend.

import { commandId } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { next, openLink, post, supports } from "../telegram/bridge.js";
import { icon } from "../ui/art.js";
import { attempt, toast } from "../ui/notice.js";
/** @import {Room} from "../shell/room.js" */

/** The first version of Mini Apps with `downloadFile` and `shareMessage`. */
const SINCE = "8.0";

/** Makes the row of buttons, which takes one tap at a time. @param {Room} room */
export function takeaway(room) {
  const inChat = `${document.documentElement.dataset.bot}?start=b-${room.view.id}`;
  let busy = false;

  /** @param {"record" | "animation"} kind */
  async function save(kind) {
    if (supports(SINCE)) {
      const { path, file_name } = await room.call("/download", { kind });
      post("web_app_request_file_download", { url: location.origin + path, file_name });
    } else if ((await room.call("/export", { id: commandId(), kind })).sent) {
      toast(t("app-sent-to-chat"));
    } else {
      // The bot may not write first. This link starts it, and it answers with the result and these buttons.
      openLink(inChat);
    }
  }

  async function share() {
    const id = supports(SINCE) && (await room.call("/share", {})).message;
    if (!id) return shareLink();
    next("prepared_message_sent", "prepared_message_failed").then(
      ({ error }) => error && error !== "USER_DECLINED" && shareLink(),
    );
    post("web_app_send_prepared_message", { id });
  }

  /** The result's own text may speak to its reader, so this says only what battle it was. */
  function shareLink() {
    const [url, text] = [inChat, t("app-share-text", { title: room.view.title })].map(encodeURIComponent);
    openLink(`https://t.me/share/url?url=${url}&text=${text}`);
  }

  /** @param {string} name @param {string} label @param {string} art @param {() => Promise<void>} work */
  function offer(name, label, art, work) {
    const onclick = async () => {
      if (busy) return;
      busy = true;
      await attempt(work);
      busy = false;
    };
    return h("button.key", { key: name, "data-take": name, onclick }, icon(art), h("b", {}, label));
  }

  return () =>
    h(
      "div.keys.takeaway",
      {},
      offer("animation", t("app-take-animation"), "resume", () => save("animation")),
      offer("record", t("app-take-record"), "log", () => save("record")),
      offer("share", t("app-take-share"), "share", share),
    );
}
