// The group in the middle of the page, where the visitor acts as whoever they choose.

import { ChatView } from "./chat.js";
import { element, find, findAll, redraw } from "./dom.js";
import { Notices } from "./notices.js";
import { act } from "./server.js";

/**
 * @import {Phone} from "./phone.js"
 * @import {State} from "./server.js"
 */

export class Group {
  root = find(document, ".group");
  notices = new Notices(find(this.root, ".screen"));
  /** @type {ChatView | null} */
  #chat = null;

  /**
   * @param {State} state
   * @param {Phone[]} phones
   */
  draw(state, phones) {
    const chat = this.#chat ?? new ChatView("group", phones[0], this.notices);
    if (!this.#chat) find(this.root, ".bar").after(chat.root);
    this.#chat = chat;
    if (!phones.includes(chat.phone)) chat.phone = phones[0];
    const names = state.people.map((person) => person.name);
    const members = state.people.filter((person) => person.inGroup).map((person) => person.name);
    find(this.root, ".title").textContent = state.group.title;
    find(this.root, ".members").textContent = [...members, state.bot.first_name].join(", ");
    this.#drawGroups(state);
    redraw(find(this.root, ".actors"), names, () => names.map((name) => element("button", {}, name)));
    findAll(this.root, ".actors button").forEach((button, index) => {
      button.ariaPressed = String(phones[index] === chat.phone);
      button.onclick = () => {
        chat.phone = phones[index];
        this.draw(state, phones);
      };
    });
    chat.draw(state);
  }

  /**
   * Founds a group of everyone, whose admin is whoever the visitor is acting as.
   * @param {FormDataEntryValue | null} title
   */
  add(title) {
    this.notices.during(() => act("add_group", { user: this.#chat?.phone.person.id, title }));
  }

  /** @param {State} state */
  #drawGroups({ group, groups }) {
    const list = /** @type {HTMLSelectElement} */ (find(this.root, ".groups"));
    redraw(list, groups, () => groups.map(({ id, title }) => element("option", { value: String(id) }, title)));
    list.value = String(group.id);
    list.hidden = groups.length < 2;
    list.onchange = () => this.notices.during(() => act("show_group", { chat: Number(list.value) }));
  }
}
