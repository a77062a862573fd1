// Remembers on this device how much of each battle the player has been shown.

import { launch } from "../telegram/launch.js";

/** @typedef {{line: number, cue: number, part: string}} Seen The last line and cue, as one part numbers them. */

const KEY = `fogarena:seen:${launch.user.id}`;
const BATTLES_KEPT = 40;

/** @returns {[string, Seen][]} */
function all() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {string} battle */
export function loadSeen(battle) {
  return all().find(([id]) => id === battle)?.[1] ?? null;
}

/** @param {string} battle @param {Seen} seen */
export function saveSeen(battle, seen) {
  const entries = [[battle, seen], ...all().filter(([id]) => id !== battle)];
  try {
    localStorage.setItem(KEY, JSON.stringify(entries.slice(0, BATTLES_KEPT)));
  } catch {
    // Browsers may deny storage to a frame; the next visit then starts afresh.
  }
}
