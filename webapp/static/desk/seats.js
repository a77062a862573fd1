// The link that brings a substitute into a seat that the GM has opened.

import { openInvitation } from "../screens/invitation.js";
import { asFailure } from "../shell/api.js";
import { refuse } from "../ui/notice.js";
/** @import {Room} from "../shell/room.js" */
/** @import {View} from "../view.js" */

/** @param {View} view */
export function hasOpenSeat({ desk }) {
  return desk.some(({ action, enabled }) => action === "gm_keep" && enabled);
}

/** @param {Room} room */
export function inviteSubstitute(room) {
  return openInvitation(`battles/${room.view.id}`, null).catch((error) => refuse(asFailure(error).message));
}
