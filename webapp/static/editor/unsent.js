// Holds each change on the device until the server has it, so that a closed app loses nothing.

import { asFailure, call } from "../shell/api.js";
import { launch } from "../telegram/launch.js";
/** @import {Unsent} from "./types.js" */

const PREFIX = `fogarena:draft:${launch.user.id}:`;

/** Stands in for the device's storage where that is forbidden or full. @type {Map<string, Unsent>} */
const inMemory = new Map();

/** @param {Unsent} change @returns {boolean} Whether it will outlive the app. */
export function hold(change) {
  inMemory.set(change.writer, change);
  try {
    localStorage.setItem(PREFIX + change.writer, JSON.stringify(change));
    return true;
  } catch {
    return false;
  }
}

/** @returns {Unsent[]} */
export function unsent() {
  const changes = new Map();
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)))
      changes.set(key.slice(PREFIX.length), JSON.parse(localStorage[key]));
  } catch {
    // What is in memory is all that there is.
  }
  return [...new Map([...changes, ...inMemory]).values()];
}

/** @param {(change: Unsent) => boolean} isMeant */
export function release(isMeant) {
  for (const { writer } of unsent().filter(isMeant)) {
    inMemory.delete(writer);
    try {
      localStorage.removeItem(PREFIX + writer);
    } catch {
      // It was only in memory.
    }
  }
}

/** @param {Unsent} change @returns {Promise<{id: string, revision: number}>} The id may be that of a copy. */
export async function send({ id, ...change }) {
  const kept = await call(`editor/drafts/${id}`, change);
  release(({ writer, count }) => writer === change.writer && count <= change.count);
  return kept;
}

/** Sends what earlier visits left. @returns {Promise<Map<string, string>>} The copies that came of it. */
export async function sendAll() {
  const copies = new Map();
  for (const change of unsent()) {
    const kept = await send(change).catch((error) => void asFailure(error));
    if (kept && kept.id !== change.id) copies.set(change.id, kept.id);
  }
  return copies;
}
