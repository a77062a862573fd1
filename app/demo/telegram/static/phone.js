// One person's phone: the group, their private chat with the bot, and the Mini App over both.

import { ChatView } from "./chat.js";
import { element, find, findAll, fromTemplate, say } from "./dom.js";
import { initial, tint } from "./message.js";
import { MiniApp } from "./mini-app.js";
import { Notices } from "./notices.js";
import { act } from "./server.js";

/**
 * @import {Destination, Person, State} from "./server.js"
 * @typedef {"group" | "private"} Tab
 */

/** @type {Tab[]} */
const TABS = ["group", "private"];

export class Phone {
  root = fromTemplate("phone");
  #notices = new Notices(find(this.root, ".screen"));
  #chats = {
    group: new ChatView("group", this, this.#notices),
    private: new ChatView("private", this, this.#notices),
  };
  /** @type {Tab} */
  #tab = "group";
  /** @type {Map<number, number>} By chat. */
  #lastRead = new Map();
  /** @type {{url: string, startParam: string | null} | null} */
  #launched = null;
  #state;
  person;

  app = new MiniApp(find(this.root, ".app"), {
    onState: (state) => {
      find(this.root, ".restore").hidden = state !== "minimised";
      find(this.root, ".chats").inert = state === "open";
      this.#drawTabs();
    },
    onLink: (url) => this.#notices.during(() => this.follow(url)),
    askToWrite: () => this.#askToWrite(),
    download: (url, name) => this.#download(url, name),
    sendPrepared: (id) => this.#sendPrepared(id),
  });

  /**
   * @param {Person} person
   * @param {State} state
   */
  constructor(person, state) {
    this.person = person;
    this.#state = state;
    find(this.root, ".tabs").after(this.#chats.group.root, this.#chats.private.root);
    find(this.root, ".restore").onclick = () => this.app.setVisible(true);
    for (const tab of TABS) find(this.root, `[data-tab=${tab}]`).onclick = () => this.#show(tab);
    const clients = /** @type {HTMLSelectElement} */ (find(this.root, ".client"));
    clients.onchange = () => this.#notices.during(() => this.#setClient(clients.value));
    for (const button of findAll(this.root, "[data-language]")) {
      button.onclick = () => this.#notices.during(() => this.#setLanguage(button.dataset.language));
    }
  }

  /**
   * @param {Person} person
   * @param {State} state
   */
  draw(person, state) {
    this.person = person;
    this.#state = state;
    this.root.dataset.person = person.name;
    this.root.ariaLabel = say("demo-phone-of", { name: person.name });
    find(this.root, "h2").textContent = person.name;
    find(this.root, "h2").title = person.username ? `@${person.username}` : say("demo-no-username");
    Object.assign(find(this.root, ".client"), { value: person.client });
    Object.assign(find(this.root, ".caption .avatar"), {
      className: `avatar ${tint(person.id)}`,
      textContent: initial(person.name),
    });
    for (const button of findAll(this.root, "[data-language]")) {
      button.ariaPressed = String(button.dataset.language === person.language);
    }
    for (const tab of TABS) this.#chats[tab].draw(state);
    this.#drawTabs();
  }

  /** @param {string} address */
  async follow(address) {
    const user = this.person.id;
    const url = new URL(address);
    if (url.host === "t.me" && url.pathname.startsWith("/share")) {
      await act("share", { user, url: address });
      return this.#show("group");
    }
    /** @type {Destination} */
    const destination = await act("follow", { user, url: address });
    if (destination.to === "app") await this.launch(destination.url, destination.startParam);
    else if (destination.to !== "elsewhere") this.#show(destination.to);
    else if (/^https?:$/.test(url.protocol) && url.host !== "t.me") open(url, "_blank", "noopener");
    else this.#notices.toast(say("demo-unsupported"));
  }

  /**
   * @param {string} url
   * @param {string | null} startParam
   */
  async launch(url, startParam = null) {
    this.#launched = { url, startParam };
    const initData = await act("launch", { user: this.person.id, start_param: startParam });
    this.app.open(url, initData, this.person.client);
    this.root.scrollIntoView({ block: "nearest" });
  }

  /** The demo offers only the group, of all a person's chats. @param {string} query */
  askInGroup(query) {
    this.#show("group");
    this.#chats.group.askInline(query);
  }

  /** @param {Tab} tab */
  #show(tab) {
    this.#tab = tab;
    this.app.setVisible(false);
    this.#drawTabs();
    this.#chats[tab].scrollToNewest();
    this.root.scrollIntoView({ block: "nearest" });
  }

  #drawTabs() {
    for (const tab of TABS) {
      const { id, messages } = tab === "group" ? this.#state.group : this.person.chat;
      const current = tab === this.#tab;
      if (current && this.app.state !== "open") this.#lastRead.set(id, messages.at(-1)?.message_id ?? 0);
      const unread = messages.filter(
        (message) => message.message_id > (this.#lastRead.get(id) ?? 0) && message.from.id !== this.person.id,
      );
      const button = find(this.root, `[data-tab=${tab}]`);
      button.ariaPressed = String(current);
      Object.assign(find(button, ".badge"), { hidden: !unread.length, textContent: String(unread.length) });
      this.#chats[tab].root.hidden = !current;
    }
  }

  /**
   * A Mini App learns the language at launch, so an open one is launched again.
   * @param {string | undefined} language
   */
  async #setLanguage(language) {
    await act("set_language", { user: this.person.id, language });
    if (this.#launched && this.app.state === "open") await this.launch(this.#launched.url, this.#launched.startParam);
  }

  /** @param {string} client */
  async #setClient(client) {
    this.app.close();
    await act("set_client", { user: this.person.id, client });
  }

  /** @param {string} question @param {string} yes */
  async #agrees(question, yes) {
    return (await this.#notices.ask(question, [say("demo-cancel"), yes])) === yes;
  }

  async #askToWrite() {
    if (this.person.started) return true;
    if (!(await this.#agrees(say("demo-ask-writing"), say("demo-allow")))) return false;
    await act("allow_writing", { user: this.person.id });
    return true;
  }

  /** Like a real client, it sends none of the app's headers. @param {string} href @param {string} name */
  async #download(href, name) {
    if (!/^https?:/.test(href) || !(await this.#agrees(say("demo-ask-download", { name }), say("demo-download")))) return false;
    element("a", { href, download: name }).click();
    return true;
  }

  /** The demo offers only the group, of all a person's chats. @param {string} id */
  async #sendPrepared(id) {
    const details = { user: this.person.id, id };
    const text = await act("read_prepared", details).catch(() => null);
    if (text === null) return "MESSAGE_EXPIRED";
    if (!(await this.#agrees(`${say("demo-ask-sharing")}\n\n${text}`, say("demo-send")))) return "USER_DECLINED";
    return act("send_prepared", details).catch(() => "MESSAGE_SEND_FAILED");
  }
}
