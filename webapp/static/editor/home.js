// The editor's first screen: the player's drafts, and the ways to begin one.

import { EDITOR } from "../screens/parts.js";
import { showFailure } from "../screens/states.js";
import { asFailure, call, commandId } from "../shell/api.js";
import { h, render } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { icon } from "../ui/art.js";
import { roundButton, row } from "../ui/controls.js";
import { attempt, toast } from "../ui/notice.js";
import { choose } from "../ui/questions.js";
import { isSure } from "./parts.js";
import { release, sendAll } from "./unsent.js";
/** @import {ScreenContext} from "../main.js" */
/** @import {EditorHome, ListedDraft, Shelf, Original} from "../view.js" */

const ICONS = { map: "map", encounter: "skull", kits: "rifle" };

/** @param {ScreenContext} context */
export async function showHome(context) {
  const { root, signal, go } = context;
  /** @type {EditorHome} */
  let home;
  /** @type {Shelf[]} */
  let groups;
  try {
    if ((await sendAll()).size) toast(t("app-editor-copied"));
    [home, { groups }] = await Promise.all([call("editor"), call("editor/groups")]);
  } catch (error) {
    return showFailure(context, asFailure(error), EDITOR);
  }
  // One id for the visit, so that a double tap makes one draft.
  const id = commandId();
  const rulesOf = (/** @type {string} */ ruleset) => home.rulesets.filter(({ value }) => value === ruleset)[0];

  /** @param {{kind: string, ruleset: string, source?: string, group?: string}} wanted */
  async function begin(wanted) {
    root.setAttribute("aria-busy", "true");
    const made = await call("editor/drafts", { id, ...wanted }).finally(() => root.removeAttribute("aria-busy"));
    if (!signal.aborted) go(`${EDITOR}-${made.id}`);
  }

  /** @param {keyof ICONS} kind */
  async function beginNew(kind) {
    const rules = await choose(t("app-editor-which-rules"), home.rulesets.filter(({ kinds }) => kinds.includes(kind)));
    if (!rules) return;
    const maps = kind === "kits" ? [] : rulesOf(rules).maps;
    const source = maps.length ? await choose(t("app-editor-which-map"), [{ value: "", label: t("app-editor-blank") }, ...maps]) : "";
    if (source !== undefined) await begin({ kind, ruleset: rules, source: source || undefined });
  }

  /** It offers the draft of that name, so that copies do not pile up. @param {Original} original @param {string} group */
  async function beginCopy({ id: source, kind, name, rulesets }, group) {
    const namesake = home.drafts.find((draft) => draft.kind === kind && draft.name === name && rulesets.includes(draft.ruleset));
    if (namesake) {
      const way = await choose(name, ["draft", "saved"].map((value) => ({ value, label: t(`app-editor-open-${value}`) })));
      if (way === "draft") go(`${EDITOR}-${namesake.id}`);
      if (way !== "saved") return;
    }
    const ruleset = rulesets.length > 1 ? await choose(t("app-editor-which-rules"), rulesets.map(rulesOf)) : rulesets[0];
    if (ruleset) await begin({ kind, ruleset, source, group });
  }

  /** @param {ListedDraft} draft */
  async function remove({ id, name }) {
    const deed = t("app-editor-delete");
    if (!(await isSure(deed, t("app-editor-delete-ask", { name: isolated(name) }), deed))) return;
    home = await call(`editor/drafts/${id}/delete`, {});
    release((change) => change.id === id);
    draw();
  }

  /** @param {ListedDraft} draft */
  function draftRow(draft) {
    const { id, kind, name, ruleset, size } = draft;
    const note = [rulesOf(ruleset).label, size.join("×")].filter(Boolean).join(" · ");
    return h(
      "div.rows.draft",
      { key: id },
      row({ lead: icon(ICONS[kind]), label: name.trim() || t("app-editor-unnamed"), note }, () => go(`${EDITOR}-${id}`)),
      roundButton(`${t("app-editor-delete")}: ${name}`, "bin", () => attempt(() => remove(draft))),
    );
  }

  /** @param {Shelf} group */
  function shelf({ id: group, title, sources }) {
    const sourceRow = (/** @type {Original} */ source) => {
      const note = source.rulesets.map((ruleset) => rulesOf(ruleset).label).join(", ");
      const parts = { lead: icon(ICONS[source.kind]), label: source.name, note, trail: icon("copy") };
      return row(parts, () => attempt(() => beginCopy(source, group)));
    };
    const heading = h("h2.label", {}, t("app-editor-in-group", { group: isolated(title) }));
    return sources.length > 0 && [heading, h("div.rows", { key: group }, sources.map(sourceRow))];
  }

  function draw() {
    const kindRow = (/** @type {keyof ICONS} */ kind) => {
      const words = { label: t(`app-editor-kind-${kind}`), note: t(`app-editor-about-${kind}`) };
      const parts = { ...words, lead: h("span.medal", {}, icon(ICONS[kind])), trail: icon("plus") };
      return row(parts, () => attempt(() => beginNew(kind)), { "data-kind": kind });
    };
    render(
      root,
      h(
        "header.masthead",
        {},
        roundButton(t("app-my-battles"), "back", () => go(null)),
        h("div.titles", {}, h("h1", {}, t("app-editor-title"))),
      ),
      h(
        "div.page",
        {},
        h("div.rows.kinds", {}, /** @type {(keyof ICONS)[]} */ (Object.keys(ICONS)).map(kindRow)),
        home.drafts.length > 0 && h("h2.label", {}, t("app-editor-drafts")),
        home.drafts.map(draftRow),
        groups.map(shelf),
      ),
    );
  }

  draw();
}
