// Turns a text and its entities into elements.

import { element, findAll } from "./dom.js";

/**
 * @import {Entity} from "./server.js"
 * @typedef {{language: string, onLink: (url: string) => void, onCommand: (command: string) => void}} Reader
 */

/** @type {Record<string, "b" | "i" | "u" | "s" | "code" | "pre" | "blockquote">} */
const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const TIME_PARTS = {
  w: { weekday: "long" },
  d: { day: "2-digit", month: "2-digit", year: "2-digit" },
  D: { day: "numeric", month: "long", year: "numeric" },
  t: { hour: "2-digit", minute: "2-digit" },
  T: { hour: "2-digit", minute: "2-digit", second: "2-digit" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

/**
 * Entities come sorted, the outer first, and measured in UTF-16 units as strings are here.
 * @param {string} text
 * @param {Entity[]} entities
 * @param {Reader} reader
 */
export function richText(text, entities, reader) {
  const queue = [...entities];
  let position = 0;
  /** @param {number} end */
  const plainUpTo = (end) => text.slice(position, (position = Math.max(position, end)));
  /**
   * @param {number} end
   * @returns {(Node | string)[]}
   */
  const upTo = (end) => {
    const nodes = [];
    while (queue.length && queue[0].offset < end) {
      const [entity] = queue.splice(0, 1);
      nodes.push(plainUpTo(entity.offset));
      nodes.push(styled(entity, upTo(Math.min(end, entity.offset + entity.length)), reader));
    }
    return [...nodes, plainUpTo(end)];
  };
  return upTo(text.length);
}

export function tickRelativeTimes() {
  for (const time of findAll(document, "time[data-unix]")) {
    const text = relativeTime(Number(time.dataset.unix), time.lang);
    if (time.textContent !== text) time.textContent = text;
  }
}

/**
 * @param {Entity} entity
 * @param {(Node | string)[]} children
 * @param {Reader} reader
 */
function styled(entity, children, reader) {
  const node = element(TAGS[entity.type] ?? "span", { className: entity.type }, ...children);
  const text = node.textContent ?? "";
  switch (entity.type) {
    case "bot_command":
      return link(node, () => reader.onCommand(text));
    case "url":
    case "text_link":
      return link(node, () => reader.onLink(entity.url ?? (text.includes("://") ? text : `https://${text}`)));
    case "spoiler":
    case "expandable_blockquote":
      node.onclick = () => node.classList.toggle("revealed");
      return node;
    case "date_time":
      return entity.date_time_format ? time(entity.unix_time ?? 0, entity.date_time_format, reader.language) : node;
    default:
      return node;
  }
}

/**
 * @param {Node} label
 * @param {() => void} follow
 */
function link(label, follow) {
  const anchor = element("a", { href: "#" }, label);
  anchor.onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return anchor;
}

/**
 * @param {number} unix
 * @param {string} format
 * @param {string} language
 */
function time(unix, format, language) {
  const date = new Date(unix * 1000);
  // A ticking text inside the chat's live region would be read out every second.
  const node = element("time", { dateTime: date.toISOString(), lang: language, ariaLive: "off" });
  if (format === "r") {
    node.dataset.unix = String(unix);
    node.append(relativeTime(unix, language));
  } else {
    node.append(date.toLocaleString(language, Object.assign({}, ...[...format].map((part) => TIME_PARTS[part]))));
  }
  return node;
}

/**
 * @param {number} unix
 * @param {string} language
 */
function relativeTime(unix, language) {
  const seconds = unix - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}
