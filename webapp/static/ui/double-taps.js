// Ignores a tap on buttons that have only just appeared, when it was meant for those before them.

/** Nobody reads new buttons and taps one so soon. */
const TOO_SOON_MS = 350;
/** How far apart the two taps of a double one may land. */
const NEAR_PX = 32;

let changedAt = -Infinity;
let wasUnbidden = false;
/** @type {MouseEvent | null} */
let last = null;

/**
 * After the player's own tap, only a second one on the same spot is ignored, so quick play is not held up.
 * @param {boolean} unbidden Somebody else brought the change about, so any tap was aimed at the old buttons.
 */
export function buttonsChanged(unbidden = false) {
  [changedAt, wasUnbidden] = [performance.now(), unbidden];
}

/** @param {MouseEvent} event */
function isStray(event) {
  const button = /** @type {Element} */ (event.target).closest?.(":is(.dock, .belt, dialog) button");
  // A keyboard's click has no count.
  if (!button || !event.detail || event.timeStamp - changedAt >= TOO_SOON_MS) return false;
  if (wasUnbidden) return true;
  // A slate's signs are there to be tapped again and again.
  if (!last || (button.matches("[data-tap]") && button.contains(/** @type {Node} */ (last.target)))) return false;
  return Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= NEAR_PX;
}

addEventListener(
  "click",
  (event) => {
    if (isStray(event)) event.stopPropagation();
    else last = event;
  },
  { capture: true },
);
