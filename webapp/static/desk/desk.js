// The GM's desk: what a tap on a unit or a cell offers, and the way to every other command.

import { key } from "../battle/keys.js";
import { openGmLog } from "../battle/log.js";
import { isRuling } from "../battle/params.js";
import { markersOn } from "../battle/surroundings.js";
import { cellName, same } from "../board/geometry.js";
import { asFailure } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { isolated, t } from "../shell/words.js";
import { haptic } from "../telegram/bridge.js";
import { markerArt } from "../ui/art.js";
import { nameTag } from "../ui/names.js";
import { choicesOf } from "../ui/questions.js";
import { openSheet } from "../ui/sheet.js";
import { unitFacts } from "../ui/units.js";
import { chooseViewAs, openViewAs } from "./view-as.js";
import { hasOpenSeat, inviteSubstitute } from "./seats.js";
/** @import {Plan} from "../board/board.js" */
/** @import {Orders} from "../battle/orders.js" */
/** @import {Child} from "../shell/dom.js" */
/** @import {Args} from "../ui/form.js" */
/** @import {Sheet} from "../ui/sheet.js" */
/** @import {Cell, Option, Unit} from "../view.js" */

export class Desk {
  /** No card stays selected, since a tap on one opens a sheet. */
  picked = null;
  /** The cell whose sheet is open. @type {Cell | null} */
  #cell = null;
  /** @type {Sheet | null} */
  #sheet = null;
  /** The call during which the GM left their fighter for the desk. @type {number | null} */
  #leftAt = null;

  /** @param {Orders} orders */
  constructor(orders) {
    this.orders = orders;
    this.room = orders.room;
  }

  /** The GM's own fighter whose turn it is. */
  get fighter() {
    const { role, prompt, units } = this.room.view;
    return role === "gm" && prompt && !isRuling(prompt) ? units.find((unit) => unit.mine) : undefined;
  }

  /** Whether a tap edits the battle. Otherwise it plays, as anyone else's does. */
  get editing() {
    const { role, desk, call } = this.room.view;
    return role === "gm" && desk.length > 0 && (!this.fighter || this.#leftAt === call);
  }

  set editing(editing) {
    this.#leftAt = editing ? this.room.view.call : null;
    this.orders.picked = null;
    this.orders.cancel();
  }

  /** @returns {Plan} */
  plan() {
    const { draft } = this.orders;
    const moved = this.room.view.units.find(({ id }) => Object.values(draft?.args ?? {}).includes(id));
    return {
      reach: /** @type {Cell[]} */ (draft?.param.choices ?? []),
      points: draft?.points ?? [],
      preview: null,
      from: null,
      aim: this.#cell ?? moved?.cell ?? null,
    };
  }

  /** @param {Cell} cell */
  tapCell(cell) {
    if (this.orders.draft) return this.orders.tapCell(cell);
    const unit = this.room.view.units.find((unit) => same(unit.cell, cell));
    return unit ? this.tapUnit(unit) : this.#openCell(cell);
  }

  /** @param {Cell} cell */
  #openCell(cell) {
    const { board } = this.room.view;
    if (!board) return;
    this.#inspect(cellName(board, cell), cell, (close) => [
      markersOn(this.room.view, cell).map(({ icon, label, value }) =>
        h("span.item", {}, markerArt(icon), label, value !== null && ` ×${value}`),
      ),
      this.#keys(close, ({ params }) => {
        const param = params.find(({ kind }) => kind === "cell");
        return param && { [param.name]: cell };
      }),
    ]);
  }

  /** @param {Unit} tapped */
  tapUnit(tapped) {
    const { id, name, seat, cell } = tapped;
    const { board } = this.room.view;
    const title = board && cell ? `${name} · ${cellName(board, cell)}` : name;
    this.#inspect(title, cell, (close) => {
      const unit = this.room.view.units.find((unit) => unit.id === id) ?? tapped;
      const items = unit.items.filter((item) => item.in_hand || item.count).map((item) => (item.count ? { ...item, detail: null } : item));
      const seeAs = () => {
        close();
        openViewAs(this.room, Number(seat));
      };
      const toCell = (/** @type {Cell} */ cell) => {
        close();
        this.#openCell(cell);
      };
      return [
        h("div.unit", {}, unitFacts({ ...unit, mine: false, items }, [])),
        this.#keys(
          close,
          (option) => naming(option, unit),
          seat !== null && key("look_around", t("app-see-as"), "", { onclick: seeAs }),
          cell && key("centre", t("app-its-cell"), "", { "data-its-cell": "", onclick: () => toCell(cell) }),
        ),
      ];
    });
  }

  openCommands() {
    openSheet(t("app-commands"), (close) => {
      const onclick = () => {
        close();
        inviteSubstitute(this.room);
      };
      const invite = hasOpenSeat(this.room.view) && key("share", t("app-invite"), "", { onclick });
      return this.#keys(close, () => ({}), invite);
    });
  }

  /** @param {string} title @param {Cell | null} cell @param {(close: () => void) => Child} content */
  async #inspect(title, cell, content) {
    haptic("select");
    let seenBy = t("app-loading");
    const sheet = openSheet(title, (close) => [
      cell && h("p.seen-by", { role: "status" }, seenBy),
      content(close),
    ]);
    [this.#cell, this.#sheet] = [cell, sheet];
    this.orders.onChange();
    if (cell) {
      this.room
        .call(`/gm/sees?column=${cell[0]}&row=${cell[1]}`)
        .catch((error) => ({ text: asFailure(error).message }))
        .then(({ text }) => {
          seenBy = text;
          sheet.redraw();
        });
    }
    await sheet.answer;
    if (this.#sheet === sheet) this.#cell = null;
    this.orders.onChange();
  }

  /**
   * @param {() => void} close
   * @param {(option: Option) => Args | undefined} prefill Gives nothing for a command that does not belong.
   * @param {Child[]} more
   */
  #keys(close, prefill, ...more) {
    const keys = this.room.view.desk.map((option) => {
      const given = prefill(option);
      return (
        given &&
        commandKey(option, () => {
          if (option.enabled) close();
          this.orders.begin(option, given);
        })
      );
    });
    return h("div.keys.listed", {}, keys, more);
  }

  /** The row that says what a tap on the map will do, with the GM's other ways of looking. */
  tabs() {
    const { fighter, editing, room } = this;
    /** @type {(label: string, pressed: boolean | null, onclick: () => void, mode: string) => Node} */
    const tab = (label, pressed, onclick, mode) =>
      h("button.tab", { key: mode, "aria-pressed": pressed, "data-tab": mode, onclick }, nameTag(label));
    return h(
      "nav.tabs",
      { "aria-label": t("app-desk") },
      tab(t("app-desk-tab"), editing, () => (this.editing = true), "desk"),
      fighter &&
        tab(
          t("app-fighter-tab", { name: isolated(fighter.name) }),
          !editing,
          () => (this.editing = false),
          "fighter",
        ),
      tab(t("app-see-as"), null, () => chooseViewAs(room), "eyes"),
      tab(t("app-chronicle-tab"), null, () => openGmLog(room), "chronicle"),
    );
  }
}

/** @param {Option} option @param {() => void} onclick */
export function commandKey({ action, icon, label, hint, enabled }, onclick) {
  const props = { key: action, title: hint, "data-action": action, "aria-disabled": !enabled, onclick };
  return key(icon, label, "", props);
}

/** The argument by which a command would name this unit, or else its player. @param {Option} option @param {Unit} unit */
function naming({ params }, { id, seat }) {
  const param = params.find(({ kind }) => kind === "unit") ?? params.find((it) => it.people && !it.optional);
  const value = param?.kind === "unit" ? id : String(seat);
  return param && choicesOf(param).some((it) => it.value === value) ? { [param.name]: value } : undefined;
}
