// Asks before a step in the server's words, which name whom it is about, and ties the step to them.

import { asFailure } from "../shell/api.js";
import { refuse } from "../ui/notice.js";
import { confirmed } from "../ui/questions.js";
/** @import {Room} from "../shell/room.js" */
/** @import {Args} from "../ui/form.js" */
/** @import {Option} from "../view.js" */

const TIED = ["gm_undo", "gm_kick", "gm_end", "gm_pass", "gm_replace", "resign", "cancel", "leave"];

/**
 * @param {Room} room @param {string} action @param {Args} args
 * @returns {Promise<{text: string, needed: boolean, tie: string} | null>} null once a refusal is shown.
 */
export async function questionFor(room, action, args) {
  try {
    return await room.call("/question", { action, args });
  } catch (error) {
    refuse(asFailure(error).message);
    return null;
  }
}

/**
 * The arguments to send, or null if the step is not to be taken.
 * @param {Room} room @param {Option} option @param {Args} args
 * @returns {Promise<Args | null>}
 */
export async function agreedArgs(room, option, args) {
  const mayAsk = option.confirm || option.action === "gm_undo" || args.level;
  if (!TIED.includes(option.action) || !mayAsk) return (await confirmed(option)) ? args : null;
  const question = await questionFor(room, option.action, args);
  if (!question) return null;
  if (question.needed && !(await confirmed({ ...option, confirm: question.text }))) return null;
  return { ...args, tie: question.tie };
}
