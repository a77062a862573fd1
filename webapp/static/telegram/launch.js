// Reads what Telegram passed at launch, and keeps it for reloads.

const fragment = location.hash.slice(1);
const fresh = fragment.includes("tgWebApp");

// Each frame has a history entry of its own, whereas sessionStorage is shared by all frames of an origin.
const kept = fresh ? fragment : String(history.state?.launch ?? "");
const fields = new URLSearchParams(kept);
const signed = new URLSearchParams(fields.get("tgWebAppData") ?? "");
const query = new URLSearchParams(location.search);
const startParam = fresh ? (signed.get("start_param") ?? query.get("tgWebAppStartParam")) : null;

/** @param {string | null} json */
function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? {};
  } catch {
    return {};
  }
}

export const launch = {
  initData: fields.get("tgWebAppData") ?? "",
  version: fields.get("tgWebAppVersion") ?? "6.0",
  fullScreen: fields.get("tgWebAppFullscreen") === "1",
  /** @type {Record<string, string>} */
  theme: parsed(fields.get("tgWebAppThemeParams")),
  /** @type {{id?: number, language_code?: string, allows_write_to_pm?: boolean}} */
  user: parsed(signed.get("user")),
  battle: query.get("battle") ?? (startParam?.startsWith("b-") ? startParam.slice(2) : null),
};

/**
 * Makes a reload return to this battle, or to the list. It also takes the sign-in out of the address.
 * @param {string | null} battle
 */
export function keepPlace(battle) {
  const address = battle ? `/?battle=${encodeURIComponent(battle)}` : "/";
  history.replaceState({ launch: kept }, "", address);
}

// A new launch that differs only in its fragment does not load the page again by itself.
addEventListener("hashchange", () => location.hash.includes("tgWebApp") && location.reload());
