// The start of the script that shows a battle to those who watch it.

import { registerPart } from "../screens/parts.js";
import { render } from "../shell/dom.js";
import { BroadcastView } from "./broadcast.js";
import { showTabs } from "./tabs.js";
/** @import {WatchContext} from "../battle/watching.js" */

registerPart("watch", WORDS, SPRITES, (context, what) => {
  // It has no screen of its own, so an address that names it leads to the list.
  if (!("room" in context)) return context.go(null);
  const watching = /** @type {WatchContext} */ (context);
  if (what === "tabs") return showTabs(watching);
  const broadcast = new BroadcastView(watching.room, watching.signal);
  context.root.classList.add("covering");
  render(context.root, broadcast.element);
  watching.onView((view) => broadcast.follow(view));
});
