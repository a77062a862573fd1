// Takes the app to the full screen and back, where the client can.

import { on, post, supports } from "./bridge.js";
import { launch } from "./launch.js";

export const fullScreen = {
  isOffered: supports("8.0"),
  isOn: launch.fullScreen,
  toggle() {
    post(fullScreen.isOn ? "web_app_exit_fullscreen" : "web_app_request_fullscreen");
  },
};

/** @param {() => void} onUnsupported A client of the right version may still have no full screen. */
export function followFullScreen(onUnsupported) {
  on("fullscreen_changed", ({ is_fullscreen }) => (fullScreen.isOn = Boolean(is_fullscreen)));
  on("fullscreen_failed", ({ error }) => {
    // A reload forgets that the screen is full.
    fullScreen.isOn = error === "ALREADY_FULLSCREEN";
    fullScreen.isOffered = fullScreen.isOn;
    if (!fullScreen.isOffered) onUnsupported();
  });
}
