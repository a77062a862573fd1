// Draws one message: its bubble, and the inline keyboard under it.

import { element, icon, say } from "./dom.js";
import { richText } from "./rich-text.js";

/**
 * @import {Button, Message} from "./server.js"
 * @import {Reader} from "./rich-text.js"
 * @typedef {Reader & {id: number, inGroup: boolean, onReply: (message: Message) => void,
 *   onButton: (message: Message, button: Button) => Promise<void>}} Viewer
 */

const TINTS = 6;

/** @param {number} userId */
export function tint(userId) {
  return `tint-${userId % TINTS}`;
}

/** @param {string} name */
export function initial(name) {
  return [...name][0].toUpperCase();
}

/** @param {Message} message */
export function quote(message) {
  const summary = message.text ?? message.caption ?? message.document?.file_name ?? say("demo-photo");
  return [element("b", {}, message.from.first_name), element("span", {}, summary)];
}

/**
 * @param {Message} message
 * @param {Viewer} viewer
 */
export function drawMessage(message, viewer) {
  if (!message.text && !message.photo && !message.document) return element("p", { className: "service" }, serviceText(message));
  const own = message.from.id === viewer.id;
  const signed = viewer.inGroup && !own;
  const reply = element("button", { className: "round reply", ariaLabel: say("demo-reply") }, icon("reply"));
  reply.onclick = () => viewer.onReply(message);
  const face = message.from.is_bot ? icon("sight") : initial(message.from.first_name);
  return element(
    "div",
    { className: `line ${own ? "own" : "other"} ${message.from.is_bot ? "" : tint(message.from.id)}` },
    ...(signed ? [element("span", { className: "avatar", ariaHidden: "true" }, face)] : []),
    element("div", { className: "stack" }, bubble(message, viewer, signed), ...keyboard(message, viewer)),
    reply,
  );
}

/**
 * @param {Message} message
 * @param {Viewer} viewer
 * @param {boolean} signed
 */
function bubble(message, viewer, signed) {
  const node = element("div", { className: "bubble" });
  if (signed) node.append(element("bdi", { className: "sender" }, message.from.first_name));
  if (message.via_bot) node.append(element("span", { className: "sender" }, say("demo-via", { bot: String(message.via_bot.username) })));
  if (message.reply_to_message) node.append(element("div", { className: "quote" }, ...quote(message.reply_to_message)));
  for (const { file_id, width, height } of message.animation ? [message.animation] : (message.photo ?? [])) {
    node.append(element("img", { src: `api/files/${file_id}`, width, height, alt: say("demo-photo") }));
  }
  if (message.document && !message.animation) node.append(download(message.document, viewer));
  const text = richText(message.text ?? message.caption ?? "", message.entities ?? message.caption_entities ?? [], viewer);
  const clock = new Date(message.date * 1000).toLocaleTimeString(viewer.language, { timeStyle: "short" });
  const stamp = message.edit_date ? `${say("demo-edited")} ${clock}` : clock;
  node.append(element("span", { className: "text" }, ...text), element("small", { className: "stamp" }, stamp));
  return node;
}

/**
 * @param {NonNullable<Message["document"]>} file
 * @param {Viewer} viewer
 */
function download({ file_id, file_name, file_size }, viewer) {
  const size = Math.ceil(file_size / 1000).toLocaleString(viewer.language, { style: "unit", unit: "kilobyte" });
  return element(
    "a",
    { className: "file", href: `api/files/${file_id}`, download: file_name },
    icon("file"),
    element("b", {}, file_name),
    element("small", {}, size),
  );
}

/**
 * @param {Message} message
 * @param {Viewer} viewer
 */
function keyboard(message, viewer) {
  return (message.reply_markup?.inline_keyboard ?? []).map((row) =>
    element("div", { className: "keys" }, ...row.map((button) => key(message, button, viewer))),
  );
}

/**
 * @param {Message} message
 * @param {Button} button
 * @param {Viewer} viewer
 */
function key(message, button, viewer) {
  const node = element(
    "button",
    { className: `key ${button.style ?? ""}`, title: button.text, disabled: Boolean(button.disabled) },
    element("span", {}, button.text),
  );
  if (button.url || button.web_app) node.append(icon(button.url ? "link" : "window"));
  node.onclick = async () => {
    node.ariaBusy = "true";
    await viewer.onButton(message, button);
    node.ariaBusy = null;
  };
  return node;
}

/** @param {Message} message */
function serviceText(message) {
  if (message.new_chat_members) return say("demo-joined", { name: message.new_chat_members[0].first_name });
  return say(message.write_access_allowed ? "demo-writing-allowed" : "demo-chat-changed");
}
