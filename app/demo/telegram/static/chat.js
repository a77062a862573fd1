// One chat as one person sees it: the messages, the command menu and the text box.

import { element, find, fromTemplate, redraw, say } from "./dom.js";
import { InlineList } from "./inline.js";
import { drawMessage, quote } from "./message.js";
import { act } from "./server.js";

/**
 * @import {Answer, Button, Chat, Command, Message, Person, State} from "./server.js"
 * @import {Notices} from "./notices.js"
 * @import {Phone} from "./phone.js"
 * @import {Viewer} from "./message.js"
 */

export class ChatView {
  root = fromTemplate("chat");
  #input = /** @type {HTMLTextAreaElement} */ (find(this.root, "textarea"));
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  /** @type {Message | null} */
  #replyTo = null;
  /** @type {Person[]} */
  #members = [];
  /** @type {Person[]} Those chosen from the list for the message being written. */
  #picked = [];
  #inline = new InlineList(find(this.root, ".results"), {
    onPick: (query, result) => {
      this.#type("");
      this.scrollToNewest();
      this.#notices.during(() => act("pick_inline", { user: this.phone.person.id, query, result }));
    },
    onStart: (url) => {
      this.#type("");
      this.#notices.during(() => this.phone.follow(url));
    },
  });
  #chatId = 0;
  #personId = 0;
  #botSuffix = "";
  #inGroup;
  #notices;
  /** Whose chat this is, and where its links open. */
  phone;

  /**
   * @param {"group" | "private"} kind
   * @param {Phone} phone
   * @param {Notices} notices
   */
  constructor(kind, phone, notices) {
    this.#inGroup = kind === "group";
    this.phone = phone;
    this.#notices = notices;
    const form = /** @type {HTMLFormElement} */ (find(this.root, ".composer"));
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#input.value.trim()) this.#send(this.#input.value);
      form.reset();
    };
    this.#input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      form.requestSubmit();
    };
    this.#input.oninput = () => this.#offer();
    const picker = /** @type {HTMLInputElement} */ (find(this.root, "[type=file]"));
    find(this.root, ".attach").onclick = () => picker.click();
    picker.onchange = () => {
      const [file, caption] = [picker.files?.[0], this.#input.value];
      if (file) this.#notices.during(() => this.#sendFile(file, caption));
      form.reset();
    };
    const list = find(this.root, ".menu.list");
    list.onclick = () => this.#showCommands(list.ariaExpanded !== "true");
    find(this.root, ".scroller").onpointerdown = () => this.#showCommands(false);
    find(this.root, ".start").onclick = () => this.#send("/start");
    find(this.root, ".replying button").onclick = () => this.#reply(null);
  }

  /** @param {State} state */
  draw(state) {
    const person = this.phone.person;
    const chat = this.#inGroup ? state.group : person.chat;
    if (chat.id !== this.#chatId || person.id !== this.#personId) this.#inline.close();
    this.#personId = person.id;
    this.#inline.bot = state.inlineMode ? String(state.bot.username) : "";
    if (chat.id !== this.#chatId) {
      for (const node of this.#drawn.values()) node.remove();
      this.#drawn.clear();
      this.#reply(null);
    }
    this.#chatId = chat.id;
    this.#members = this.#inGroup ? state.people.filter((member) => member.inGroup) : [];
    this.#botSuffix = this.#inGroup ? `@${state.bot.username}` : "";
    const hint = this.#inGroup ? say("demo-group-hint") : person.description || say("demo-private-hint");
    redraw(find(this.root, ".hint"), hint, () => [hint]);
    this.#drawMessages(chat, person);
    this.#drawFooter(person);
  }

  /**
   * @param {Chat} chat
   * @param {Person} person
   */
  #drawMessages(chat, person) {
    /** @type {Viewer} */
    const viewer = {
      id: person.id,
      language: person.language ?? "en",
      inGroup: this.#inGroup,
      onLink: (url) => this.#notices.during(() => this.phone.follow(url)),
      onCommand: (command) => this.#command(command),
      onReply: (message) => this.#reply(message),
      onButton: (message, button) => this.#notices.during(() => this.#press(message, button)),
    };
    const list = find(this.root, ".messages");
    const present = new Set(chat.messages.map((message) => message.message_id));
    for (const [id, node] of this.#drawn) {
      if (present.has(id)) continue;
      node.remove();
      this.#drawn.delete(id);
    }
    for (const message of chat.messages) {
      const node = this.#drawn.get(message.message_id) ?? list.appendChild(element("article"));
      this.#drawn.set(message.message_id, node);
      redraw(node, [message, viewer], () => [drawMessage(message, viewer)]);
    }
  }

  /** @param {Person} person */
  #drawFooter(person) {
    const open = this.#inGroup || person.started;
    find(this.root, ".composer").hidden = !open;
    find(this.root, ".start").hidden = open;

    const menuButton = this.#inGroup ? null : person.menuButton;
    const openApp = find(this.root, ".open-app");
    openApp.hidden = !menuButton;
    redraw(openApp, menuButton, () => [menuButton?.text ?? ""]);
    openApp.onclick = menuButton && (() => this.#notices.during(() => this.phone.launch(menuButton.url)));

    const commands = this.#inGroup ? person.groupCommands : person.privateCommands;
    redraw(find(this.root, ".commands"), commands, () =>
      commands.length ? commands.map((command) => this.#menuItem(command)) : [element("p", {}, say("demo-no-commands"))],
    );
  }

  /** @param {Command} item */
  #menuItem({ command, description }) {
    const onclick = () => this.#command(`/${command}`);
    return element("button", { onclick }, element("span", {}, description), element("small", {}, `/${command}`));
  }

  /** @param {string} query */
  askInline(query) {
    this.#type(`@${this.#inline.bot} ${query}`);
    this.#input.focus();
  }

  /** @param {string} text */
  #type(text) {
    this.#input.value = text;
    this.#offer();
  }

  #offer() {
    this.#offerMembers();
    this.#notices.during(() => this.#inline.follow(this.#input.value, { user: this.phone.person.id, chat: this.#chatId }));
  }

  /** Lists the members whose names begin with what follows a last "@", and the bot if nothing comes before it. */
  #offerMembers() {
    const [, before, begun] = /^(.*\s|)@(\S*)$/s.exec(this.#input.value) ?? [];
    const named = this.#members.filter(
      ({ name }) => begun !== undefined && name.toLowerCase().startsWith(begun.toLowerCase()),
    );
    const items = named.map((member) => {
      const onclick = () => {
        this.#input.value = `${before}@${member.name} `;
        this.#picked.push(member);
        this.#offerMembers();
        this.#input.focus();
      };
      const username = member.username ? `@${member.username}` : say("demo-no-username");
      return element("button", { onclick }, element("span", {}, member.name), element("small", {}, username));
    });
    const bot = this.#inline.bot;
    if (bot && before === "" && bot.toLowerCase().startsWith(begun.toLowerCase())) {
      const onclick = () => this.askInline("");
      items.push(element("button", { onclick }, element("span", {}, say("demo-inline")), element("small", {}, `@${bot}`)));
    }
    const list = find(this.root, ".mentions");
    list.replaceChildren(...items);
    list.hidden = !items.length;
  }

  /** @param {boolean} shown */
  #showCommands(shown) {
    find(this.root, ".commands").hidden = !shown;
    find(this.root, ".menu.list").ariaExpanded = String(shown);
  }

  /** @param {Message | null} message */
  #reply(message) {
    this.#replyTo = message;
    find(this.root, ".replying").hidden = !message;
    if (!message) return;
    find(this.root, ".replying .quote").replaceChildren(...quote(message));
    this.#input.focus();
  }

  /** @param {string} command */
  #command(command) {
    this.#send(command.includes("@") ? command : command + this.#botSuffix);
  }

  /** @param {string} text */
  #send(text) {
    const details = { user: this.phone.person.id, chat: this.#chatId, text, reply_to: this.#replyTo?.message_id };
    const place = (/** @type {Person} */ member) => text.indexOf(`@${member.name}`);
    const picked = [...new Map(this.#picked.splice(0).map((member) => [member.id, member])).values()]
      .filter((member) => place(member) >= 0)
      .sort((one, other) => place(one) - place(other))
      .map((member) => member.id);
    find(this.root, ".mentions").hidden = true;
    this.#inline.close();
    this.#reply(null);
    this.#showCommands(false);
    this.scrollToNewest();
    this.#notices.during(() => act("say", { ...details, picked }));
  }

  /**
   * @param {File} file
   * @param {string} caption
   */
  async #sendFile(file, caption) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    this.scrollToNewest();
    await act("send_file", { user: this.phone.person.id, chat: this.#chatId, name: file.name, data, caption });
  }

  /** The scroller is laid out from the bottom, which keeps it at the newest message as others arrive. */
  scrollToNewest() {
    find(this.root, ".scroller").scrollTop = 0;
  }

  /**
   * @param {Message} message
   * @param {Button} button
   */
  async #press(message, button) {
    const phone = this.phone;
    this.#notices.toast("");
    if (button.url) return phone.follow(button.url);
    if (button.web_app) return phone.launch(button.web_app.url);
    if (button.switch_inline_query !== undefined) return phone.askInGroup(button.switch_inline_query);
    if (button.switch_inline_query_current_chat !== undefined) return this.askInline(button.switch_inline_query_current_chat);
    if (button.copy_text) {
      await navigator.clipboard.writeText(button.copy_text.text);
      return this.#notices.toast(say("demo-copied"));
    }
    if (!button.callback_data) return this.#notices.toast(say("demo-unsupported"));
    /** @type {Answer | null} */
    const answer = await act("tap", {
      user: phone.person.id,
      chat: message.chat.id,
      message: message.message_id,
      data: button.callback_data,
    });
    if (answer?.url) await phone.follow(answer.url);
    else if (answer?.alert && answer.text) this.#notices.ask(answer.text);
    else this.#notices.toast(answer ? answer.text : say("demo-no-answer"));
  }
}
