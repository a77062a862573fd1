// Runs before the app, and stops it in a WebView that is too old, or when one of its files has not come.
// It is written in ES5, so that any WebView can read it.

(function () {
  var RELOAD_AFTER_MS = 2000;
  var root = document.documentElement;
  var host = /** @type {any} */ (window);

  function isRecent() {
    return (
      "at" in Array.prototype &&
      "HTMLDialogElement" in window &&
      "CSSLayerBlockRule" in window &&
      CSS.supports("selector(:has(a))")
    );
  }

  /** @param {string} type @param {object} data */
  function post(type, data) {
    var message = JSON.stringify({ eventType: type, eventData: data });
    if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(type, JSON.stringify(data));
    else if (host.external && "notify" in host.external) host.external.notify(message);
    else if (parent !== window) parent.postMessage(message, "*");
  }

  /** @param {RegExp} pattern */
  function fromAddress(pattern) {
    return (pattern.exec(location.href) || [])[1];
  }

  function sayOutdated() {
    root.setAttribute("data-stopped", "outdated");
    var language = fromAddress(/language_code(?:%2522|%253A)+([a-z]{2})/i);
    var note = /** @type {HTMLElement} */ (
      document.getElementById("outdated-" + language) || document.getElementById("outdated-" + root.lang)
    );
    var link = note.getElementsByTagName("a")[0];
    var battle = fromAddress(/[?&](?:battle=|tgWebAppStartParam=b-)(\w+)/);
    link.search = "?start=" + (battle ? "b-" + battle : "play");
    link.onclick = function (event) {
      // Before 6.1 a client has no event for this, and follows the link itself.
      if ((fromAddress(/tgWebAppVersion=([\d.]+)/) || "6.0") === "6.0") return;
      event.preventDefault();
      post("web_app_open_tg_link", { path_full: link.pathname + link.search });
      post("web_app_close", {});
    };
    note.removeAttribute("hidden");
    post("web_app_ready", {});
  }

  function startAgain() {
    root.setAttribute("data-stopped", "incomplete");
    setTimeout(function () {
      location.reload();
    }, RELOAD_AFTER_MS);
  }

  if (!isRecent()) return sayOutdated();
  if (!getComputedStyle(root).getPropertyValue("--paper")) return startAgain();
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError && !root.hasAttribute("data-started")) sayOutdated();
  });
  addEventListener("load", function () {
    if (!root.hasAttribute("data-started") && !root.hasAttribute("data-stopped")) startAgain();
  });
})();
