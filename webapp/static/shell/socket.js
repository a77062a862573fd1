// Keeps a socket open to one battle or tournament, whatever happens to the network or the app.

import { inFront, on } from "../telegram/bridge.js";
import { launch } from "../telegram/launch.js";
import { setServerTime } from "../ui/clock.js";
import { isTournament } from "./api.js";

const PRESENCE_EVERY_MS = 8000;
const INPUT_LASTS_MS = 30_000;
const ANSWER_WITHIN_MS = 5000;
const BACKOFF_MS = [250, 500, 1000, 2000, 3000];
const SIGNED_OUT = 4401;
const NO_SUCH_BATTLE = 4404;

/**
 * @template V
 * @param {string} id
 * @param {{view(view: V, first: boolean): void, online(online: boolean): void}} listener
 *   `first` marks the view that follows a connection.
 * @param {AbortSignal} signal Ends it.
 */
export function watch(id, listener, signal) {
  const hello = {
    type: "hello",
    init_data: launch.initData,
    [isTournament(id) ? "tournament" : "battle"]: id,
  };
  /** @type {WebSocket | null} */
  let socket = null;
  let failures = 0;
  let retry = 0;
  let watchdog = 0;
  let lastInput = performance.now();

  function open() {
    hangUp();
    const opened = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/socket`);
    let first = true;
    socket = opened;
    expectAnswer();
    opened.onopen = () => opened.send(JSON.stringify(hello));
    opened.onclose = ({ code }) => {
      if (code === SIGNED_OUT) dispatchEvent(new Event("signedout"));
      else if (code === NO_SUCH_BATTLE) location.reload();
      else lost();
    };
    opened.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      clearTimeout(watchdog);
      if (frame.type === "welcome") {
        setServerTime(frame.now);
        tellPresence();
      } else if (frame.type === "view") {
        failures = 0;
        listener.online(true);
        listener.view(frame.view, first);
        first = false;
      }
    };
  }

  function hangUp() {
    clearTimeout(retry);
    clearTimeout(watchdog);
    if (!socket) return;
    const old = socket;
    socket = old.onclose = old.onmessage = null;
    // Closing a socket that is still connecting logs an error.
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function lost() {
    hangUp();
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
    hangUp();
  });
  open();
}
