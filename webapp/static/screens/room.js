// Opens one room, and shows it as a lobby until it becomes a battle.

import { battleScreen } from "../battle/screen.js";
import { asFailure, call } from "../shell/api.js";
import { render } from "../shell/dom.js";
import { partOf, Room } from "../shell/room.js";
import { chooseLook } from "../ui/art.js";
import { closeSheets } from "../ui/sheet.js";
import { lobbyScreen } from "./lobby.js";
import { loading, showFailure } from "./states.js";
/** @import {ScreenContext} from "../main.js" */

/**
 * `follow` takes in the room's newest view, and `draw` shows what it has.
 * @typedef {{follow(returning: boolean): void, draw(): void}} RoomScreen
 */

/** @param {ScreenContext} context @param {string} id */
export async function showRoom(context, id) {
  render(context.root, loading());
  let view;
  try {
    view = await call(`battles/${encodeURIComponent(id)}`);
  } catch (error) {
    if (!context.signal.aborted) showFailure(context, asFailure(error), id);
    return;
  }
  if (context.signal.aborted) return;

  chooseLook(view.ruleset);
  const room = new Room(view, context.signal);
  let gathering = Boolean(view.lobby);
  let screen = gathering ? lobbyScreen(context, room) : battleScreen(context, room);
  let part = partOf(view);
  room.onStatus = () => context.signal.aborted || screen.draw();
  room.onView = (view, returning) => {
    // Nothing that one part was shown, or was in the middle of, carries over to another.
    // A failover can also take a battle back to its lobby.
    if (!gathering && (partOf(view) !== part || view.lobby)) return context.go(id);
    part = partOf(view);
    chooseLook(view.ruleset);
    if (gathering && !view.lobby) {
      gathering = false;
      closeSheets();
      screen = battleScreen(context, room);
    }
    screen.follow(returning);
  };
  screen.follow(true);
}
