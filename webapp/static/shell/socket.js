// Keeps a socket open to one battle or tournament, whatever happens to the network or the app.

import { inFront, on } from "../telegram/bridge.js";
import { launch } from "../telegram/launch.js";
import { setServerTime } from "../ui/clock.js";
import { isTournament } from "./api.js";
import { patched } from "./patch.js";
/** @import {Reply} from "./api.js" */

/**
 * `ask` sends an action. It gives null if the socket is down, or goes down before the answer.
 * @typedef {{ask(action: {id: string, [field: string]: unknown}): Promise<Reply | null>}} Socket
 */

const PRESENCE_EVERY_MS = 8000;
const INPUT_LASTS_MS = 30_000;
const ANSWER_WITHIN_MS = 5000;
const BACKOFF_MS = [250, 500, 1000, 2000, 3000];
const MALFORMED = 400;
const SIGNED_OUT = 4401;
const NO_SUCH_BATTLE = 4404;

/** A socket that was opened before a screen needed it. @type {WebSocket | null} */
let ahead = null;

/** Starts a handshake for the next `watch` to take over. The server closes a socket that nobody takes. */
export function connectAhead() {
  ahead = newSocket();
  ahead.onmessage = ahead.onclose = () => (ahead = null);
}

function newSocket() {
  return new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/socket`);
}

/**
 * @template {{seq: number}} V
 * @param {string} id
 * @param {{view(view: V, first: boolean): void, online(online: boolean): void, live?(frame: any): void,
 *   watching?(count: number): void}} listener
 *   `first` marks the view that follows a connection.
 * @param {AbortSignal} signal Ends it.
 * @returns {Socket}
 */
export function watch(id, listener, signal) {
  const hello = {
    type: "hello",
    init_data: launch.initData,
    [isTournament(id) ? "tournament" : "battle"]: id,
    patches: true,
    live: Boolean(listener.live),
    watching: Boolean(listener.watching),
  };
  /** @type {WebSocket | null} */
  let socket = null;
  /** The last view that came through this socket, to which its next patch applies. @type {V | null} */
  let base = null;
  /** The action that waits for its answer. @type {{id: string, settle(reply: Reply | null): void} | null} */
  let pending = null;
  let failures = 0;
  let retry = 0;
  let watchdog = 0;
  let lastInput = performance.now();

  function open() {
    disconnect();
    const opened = ahead ?? newSocket();
    [socket, ahead] = [opened, null];
    expectAnswer();
    const greet = () => opened.send(JSON.stringify(hello));
    if (opened.readyState === WebSocket.OPEN) greet();
    else opened.onopen = greet;
    opened.onclose = ({ code }) => {
      disconnect();
      if (code === SIGNED_OUT) dispatchEvent(new Event("signedout"));
      else if (code === NO_SUCH_BATTLE) location.reload();
      else lost();
    };
    opened.onmessage = ({ data }) => receive(JSON.parse(data));
  }

  /** @param {any} frame */
  function receive(frame) {
    clearTimeout(watchdog);
    if (frame.type === "welcome") {
      setServerTime(frame.now);
      tellPresence();
    } else if (frame.type === "view") {
      deliver(frame.view);
    } else if (frame.type === "patch") {
      if (base && base.seq === frame.base) deliver(patched(base, frame.changes));
      else lost();
    } else if (frame.type === "pong") {
      listener.watching?.(frame.watching);
    } else if (frame.type === "live") {
      listener.live?.(frame);
    } else if (pending && frame.id === pending.id) {
      pending.settle({ status: frame.type === "done" ? 200 : frame.status, data: frame });
    } else if (frame.status === MALFORMED) {
      // The server could not read the frame, so its error has no id. A POST will be told what is wrong.
      pending?.settle(null);
    }
  }

  /** @param {V} view */
  function deliver(view) {
    const first = !base;
    base = view;
    failures = 0;
    if (signal.aborted) return;
    listener.online(true);
    listener.view(view, first);
  }

  /** @type {Socket["ask"]} */
  async function ask(action) {
    if (!base || socket?.readyState !== WebSocket.OPEN) return null;
    socket.send(JSON.stringify({ type: "action", ...action }));
    // The watchdog will not do, since any frame calms it.
    const timer = setTimeout(lost, ANSWER_WITHIN_MS);
    const reply = await new Promise((settle) => (pending = { id: action.id, settle }));
    clearTimeout(timer);
    pending = null;
    if (signal.aborted) disconnect();
    return reply;
  }

  function disconnect() {
    clearTimeout(retry);
    clearTimeout(watchdog);
    base = null;
    pending?.settle(null);
    if (!socket) return;
    const old = socket;
    socket = old.onclose = old.onmessage = null;
    // Closing a socket that is still connecting logs an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function lost() {
    disconnect();
    if (signal.aborted) return;
    listener.online(false);
    const wait = BACKOFF_MS[Math.min(failures++, BACKOFF_MS.length - 1)];
    if (inFront()) retry = setTimeout(open, wait * (0.75 + Math.random() / 2));
  }

  function expectAnswer() {
    clearTimeout(watchdog);
    watchdog = setTimeout(lost, ANSWER_WITHIN_MS);
  }

  /** Telegram Desktop never says that it is minimised, so only input shows that someone is there. */
  function isPresent() {
    return inFront() && performance.now() - lastInput < INPUT_LASTS_MS;
  }

  function noteInput() {
    const wasPresent = isPresent();
    lastInput = performance.now();
    if (!wasPresent) tellPresence();
  }

  function tellPresence() {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify({ type: "presence", visible: isPresent() }));
    expectAnswer();
  }

  const heartbeat = setInterval(tellPresence, PRESENCE_EVERY_MS);
  // A socket that slept in the background may look open and be dead, so coming back always starts afresh.
  on("presence", () => (inFront() ? open() : tellPresence()), signal);
  for (const input of ["pointerdown", "keydown", "wheel"])
    addEventListener(input, noteInput, { signal, capture: true, passive: true });
  addEventListener("online", open, { signal });
  addEventListener("offline", lost, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(heartbeat);
    // An action's own view may end the screen, as when a GM hands over, and its answer comes after that view.
    if (!pending) disconnect();
  });
  open();
  return { ask };
}
