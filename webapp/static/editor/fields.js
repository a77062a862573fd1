// Draws a form from the fields that the server has made of a model.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { itemArt, portrait, sprite } from "../ui/art.js";
import { button, roundButton } from "../ui/controls.js";
import { refuse } from "../ui/notice.js";
import { choose } from "../ui/questions.js";
/** @import {Child} from "../shell/dom.js" */
/** @import {Thing} from "../view.js" */
/** @import {Field, Values} from "./types.js" */

/** @typedef {Record<string, Thing[]>} Names */
/** Undefined leaves the key out. @typedef {(value: any) => void} Setter */

const LONGEST_LINE = 60;

/** @param {Thing[] | undefined} things @param {string} value */
export function thingIn(things, value) {
  return things?.find((thing) => thing.value === value);
}

/** @param {string | null | undefined} name */
export function pictureOf(name) {
  return sprite("portrait", name ?? null) ? portrait(name ?? null) : itemArt(name ?? null);
}

/** For one that no model describes. @param {string} key @param {string} label @param {Partial<Field>} rest @returns {Field} */
export function ownField(key, label, rest) {
  const usual = { default: null, least: null, most: null, among: null, whole: true, numeric: false };
  return { ...usual, key, label, kind: "text", required: true, choices: [], parts: [], ...rest };
}

/**
 * @param {Field[]} fields @param {Values} values @param {Names} names
 * @param {(patch: Values, key: string) => void} change
 */
export function form(fields, values, names, change) {
  return h(
    "div.fields",
    {},
    fields.map((field) => entry(field, values[field.key], names, (value) => change({ [field.key]: value }, field.key))),
  );
}

/** @param {Field} field @param {any} value @param {Names} names @param {Setter} set @returns {Child} */
function entry(field, value, names, set) {
  const { key, kind, label } = field;
  if (field.among && !names[field.among]?.length) return null;
  const several = { picture: pictures, list, counts, group }[/** @type {string} */ (kind)];
  if (several) return h("fieldset.entry-field", { key }, h("legend", {}, label), several(field, value, names, set));
  const narrow = kind === "number" || (kind === "text" && field.numeric);
  const props = { key, class: { half: narrow, ticked: kind === "switch" } };
  return h("label.entry-field", props, h("span", {}, label), control(field, value, names, set));
}

/** @param {Field} field @param {any} value @param {Names} names @param {Setter} set */
function control(field, value, names, set) {
  const { kind, least, most, required } = field;
  const shown = value ?? field.default;
  const named = { "aria-label": field.label, name: field.key };
  const read = (/** @type {string} */ text) =>
    text === "" ? undefined : kind === "number" || (field.numeric && /^\d+$/.test(text)) ? Number(text) : text;
  const oninput = (/** @type {any} */ { target }) => set(kind === "switch" ? target.checked : read(target.value));
  if (kind === "switch") return h("input", { ...named, type: "checkbox", checked: shown ? "" : null, oninput });
  if (kind === "choice") {
    const choices = field.among ? names[field.among] : field.choices;
    const isListed = choices.some((choice) => choice.value === String(shown));
    const none = (!isListed || (!required && field.default === null)) && h("option", { value: "" }, "—");
    const options = choices.map(({ value, label }) =>
      h("option", { key: value, value, selected: value === String(shown) ? "" : null }, label),
    );
    return h("select.box", { ...named, oninput }, none, options);
  }
  if (kind === "number") {
    const placeholder = field.default ?? (least !== null && most !== null ? `${least}–${most}` : null);
    const inputmode = least === null || least < 0 ? null : field.whole ? "numeric" : "decimal";
    const bounds = { min: least, max: most, step: field.whole ? 1 : "any" };
    return h("input.box", { ...named, ...bounds, type: "number", inputmode, placeholder, value, oninput });
  }
  // The browser cuts a paste that is too long, and says nothing.
  const typed = (/** @type {any} */ event) => {
    oninput(event);
    if (most && event.target.value.length >= most) refuse(t("app-editor-full", { most }));
  };
  const props = { ...named, maxlength: most, autocomplete: "off", oninput: typed };
  if (Number(most) > LONGEST_LINE) return h("textarea.box", { ...props, rows: Number(most) > 500 ? 5 : 2 }, value ?? "");
  return h("input.box", { ...props, value, placeholder: field.numeric ? "4d6+20" : null });
}

/** @param {Field} field @param {any} value @param {Names} _ @param {Setter} set */
function pictures({ choices, default: usual }, value, _, set) {
  const tool = (/** @type {{value: string, label: string}} */ { value: own, label }) => {
    const props = { "aria-label": label, "aria-pressed": own === (value ?? usual), onclick: () => set(own) };
    return h("button.tool", props, pictureOf(own));
  };
  return h("div.pictures", {}, choices.map(tool));
}

/** @param {Field} field @param {any[] | undefined} value @param {Names} names @param {Setter} set @returns {Child} */
function list({ parts: [part], most }, value, names, set) {
  const members = value ?? [];
  const member = (/** @type {any} */ own, /** @type {number} */ place) => {
    const put = (/** @type {any} */ next) => set(members.map((other, at) => (at === place ? (next ?? "") : other)));
    const drawn = part.kind === "group" ? group(part, own, names, put) : control({ ...part, required: true }, own, names, put);
    // What is typed stays in its box, so the boxes are made anew when one goes.
    return removable(`${place} of ${members.length}`, drawn, () => set(members.filter((_, at) => at !== place)));
  };
  async function add() {
    if (members.length === most) return refuse(t("app-editor-most", { most }));
    const first = part.kind === "group" ? await withField(part, {}) : firstValue(part, names);
    if (first !== undefined) set([...members, first]);
  }
  return [members.map(member), button(t("app-editor-add"), "plus", add)];
}

/** @param {Field} field @param {Values | undefined} value @param {Names} names @param {Setter} set */
function counts({ parts: [part], among, most, label }, value, names, set) {
  const [held, things] = [value ?? {}, names[String(among)]];
  const count = (/** @type {string} */ key) => {
    const name = thingIn(things, key)?.label ?? key;
    const box = control({ ...part, label: name }, held[key], names, (next) => set({ ...held, [key]: next ?? 1 }));
    const without = Object.fromEntries(Object.entries(held).filter(([other]) => other !== key));
    return removable(key, h("label.quantity", {}, h("bdi", {}, name), box), () => set(without));
  };
  async function add() {
    if (Object.keys(held).length === most) return refuse(t("app-editor-most", { most }));
    const key = await choose(label, things.filter(({ value }) => !(value in held)));
    if (key) set({ ...held, [key]: 1 });
  }
  return [Object.keys(held).map(count), button(t("app-editor-add"), "plus", add)];
}

/** Shows only the fields in use, as a group seldom needs many. @param {Field} field @param {Values} value @param {Names} names @param {Setter} set @returns {Child} */
function group(field, value, names, set) {
  const used = field.parts.filter(({ key, required }) => required || key in value);
  const more = async () => set((await withField(field, value)) ?? value);
  return h(
    "div.group",
    {},
    form(used, value, names, (patch, key) => set({ ...value, [key]: patch[key] ?? null })),
    used.length < field.parts.length && button(t("app-editor-more"), null, more),
  );
}

/** @param {Field} field @param {Values} value */
async function withField({ parts, label }, value) {
  const unused = parts.filter(({ key }) => !(key in value));
  const key = await choose(label, unused.map(({ key, label }) => ({ value: key, label })));
  return key && { ...value, [key]: null };
}

/** @param {Field} field @param {Names} names */
function firstValue({ among, choices }, names) {
  return (among ? names[among] : choices)[0]?.value ?? "";
}

/** @param {string} key @param {Child} content @param {() => void} remove */
export function removable(key, content, remove) {
  return h("div.member", { key }, content, roundButton(t("app-editor-remove"), "bin", remove));
}
