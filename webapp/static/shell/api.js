// Sends requests and actions to the server, and tries again when a reply is lost.

import { launch } from "../telegram/launch.js";
import { t } from "./words.js";
/** @import {Socket} from "./socket.js" */

/** @typedef {{status: number, data: any}} Reply Its status is 0 if nothing answered. */

const RETRY_AFTER_MS = [300, 1000, 2500];
const PATIENCE_MS = 8000;

/** Replies that were asked for before a screen needed them. @type {Map<string, Promise<Reply>>} */
const ahead = new Map();

/** A request that did not succeed. Its message is ready to show, and its status is 0 if nothing answered. */
export class Failure extends Error {
  /** @param {number} status @param {string} [message] @param {object} [consent] Would let it through. */
  constructor(status, message, consent) {
    super(message ?? t(status ? "app-error-text" : "app-offline-text"));
    this.status = status;
    this.consent = consent;
  }
}

/** @param {unknown} error */
export function asFailure(error) {
  if (error instanceof Failure) return error;
  throw error;
}

/** @param {string | null} id */
export function isTournament(id) {
  return Boolean(id?.startsWith("0"));
}

/** @param {string | null} id */
export function isCampaign(id) {
  return Boolean(id?.startsWith("1"));
}

/** @param {string} id A battle's, a tournament's or a campaign's. */
export function pathOf(id) {
  const kind = isTournament(id) ? "tournaments" : isCampaign(id) ? "campaigns" : "battles";
  return `${kind}/${encodeURIComponent(id)}`;
}

export function commandId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** @param {string} path @param {object} [body] Makes it a POST. */
export function call(path, body) {
  return retried(() => {
    const reply = ahead.get(path) ?? exchange(path, body);
    ahead.delete(path);
    return reply;
  });
}

/** Starts a GET whose reply the next `call` of this path takes. @param {string} path */
export function askAhead(path) {
  ahead.set(path, exchange(path));
}

/**
 * Sends an action through the socket, or by POST if the socket does not answer. Every try has the same id.
 * @param {Socket} socket @param {string} id A battle's or a tournament's.
 * @param {{action: string, args: object, seq: number}} chosen
 * @returns {Promise<any>} The new view if it came by POST, and null if the socket has delivered it.
 */
export async function sendAction(socket, id, { action, args, seq }) {
  const command = { id: commandId(), action, args };
  const path = `${pathOf(id)}/actions`;
  const body = isTournament(id) ? command : { ...command, seq };
  const answer = await retried(async () => (await socket.ask({ ...command, seq })) ?? exchange(path, body));
  return answer.type === "done" ? null : answer;
}

/**
 * Every request is safe to repeat, because those that change something carry a command id.
 * @param {() => Promise<Reply>} request @returns {Promise<any>}
 */
async function retried(request) {
  for (let attempt = 0; ; attempt++) {
    const { status, data } = await request();
    if (status >= 200 && status < 300 && data) return data;
    if (status === 401) dispatchEvent(new Event("signedout"));
    const passing = [0, 429, 502, 503, 504].includes(status);
    if (!passing || attempt === RETRY_AFTER_MS.length)
      throw new Failure(status, data?.message, data?.consent);
    await pause(RETRY_AFTER_MS[attempt]);
  }
}

/** @param {string} path @param {object} [body] @returns {Promise<Reply>} */
async function exchange(path, body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(`/api/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `tma ${launch.initData}`, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: patience.signal,
    });
    const data = await (response.ok ? response.json() : response.json().catch(() => null));
    return { status: response.status, data };
  } catch {
    return { status: 0, data: null };
  } finally {
    clearTimeout(timer);
  }
}
