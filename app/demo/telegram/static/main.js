// Starts the demo page, and keeps a phone on it for every person.

import { find } from "./dom.js";
import { Group } from "./group.js";
import { Phone } from "./phone.js";
import { tickRelativeTimes } from "./rich-text.js";
import { act, watch } from "./server.js";
import { startTheme } from "./theme.js";

/** @import {State} from "./server.js" */

const offline = find(document, "#offline");
const group = new Group();
/** @type {Phone[]} */
const phones = [];

/** @param {State} state */
function draw(state) {
  for (const phone of phones.splice(state.people.length)) phone.root.remove();
  const opening = phones.length === 0;
  state.people.forEach((person, index) => {
    const isNew = index === phones.length;
    if (isNew) phones.push(new Phone(person, state));
    const phone = phones[index];
    phone.draw(person, state);
    if (!isNew) return;
    if (index === 0) group.root.before(phone.root);
    else find(document, "main").append(phone.root);
    if (!opening) phone.root.scrollIntoView({ block: "nearest" });
  });
  if (phones.length) group.draw(state, phones);
  offline.hidden = true;
  document.body.dataset.version = String(state.version);
}

/**
 * @param {string} opener
 * @param {string} selector
 * @param {(fields: FormData) => void} submit
 */
function offerDialog(opener, selector, submit) {
  const dialog = /** @type {HTMLDialogElement} */ (find(document, selector));
  const form = /** @type {HTMLFormElement} */ (find(dialog, "form"));
  find(document, opener).onclick = () => dialog.showModal();
  form.onreset = () => dialog.close();
  form.onsubmit = () => {
    submit(new FormData(form));
    form.reset();
  };
}

startTheme(() => phones.forEach((phone) => phone.app.sendTheme()));
offerDialog("#add-person", "#newcomer", (fields) => {
  const details = { name: fields.get("name"), has_username: fields.has("username") };
  group.notices.during(() => act("add_person", { ...details, language: document.documentElement.lang }));
});
offerDialog("#add-group", "#new-group", (fields) => group.add(fields.get("title")));
watch(draw, () => (offline.hidden = false));
setInterval(tickRelativeTimes, 1000);
