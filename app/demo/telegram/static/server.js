// Talks to the local Telegram: its state comes down a socket, and acts go up as requests.

/**
 * @typedef {{id: number, first_name: string, is_bot: boolean, username?: string}} User
 * @typedef {{type: string, offset: number, length: number, url?: string, unix_time?: number,
 *   date_time_format?: string}} Entity
 * @typedef {{text: string, style?: string, callback_data?: string, url?: string, web_app?: {url: string},
 *   copy_text?: {text: string}, switch_inline_query?: string, switch_inline_query_current_chat?: string,
 *   disabled?: {}}} Button
 * @typedef {{file_id: string, width: number, height: number}} Picture
 * @typedef {{message_id: number, date: number, chat: {id: number}, from: User, edit_date?: number,
 *   text?: string, entities?: Entity[], caption?: string, caption_entities?: Entity[],
 *   photo?: Picture[], animation?: Picture, document?: {file_id: string, file_name: string, file_size: number},
 *   reply_to_message?: Message, via_bot?: User,
 *   reply_markup?: {inline_keyboard: Button[][]}, new_chat_members?: User[], write_access_allowed?: {}}} Message
 * @typedef {{id: number, title: string, messages: Message[]}} Chat
 * @typedef {{command: string, description: string}} Command
 * @typedef {{id: number, name: string, username: string | null, client: "android" | "ios" | "desktop" | "old",
 *   inGroup: boolean, language: string | null, chat: Chat, started: boolean,
 *   description: string, menuButton: {text: string, url: string} | null, privateCommands: Command[],
 *   groupCommands: Command[]}} Person
 * @typedef {{version: number, bot: User, inlineMode: boolean, group: Chat, groups: {id: number, title: string}[],
 *   people: Person[]}} State
 * @typedef {{text: string, alert: boolean, url: string | null}} Answer
 * @typedef {{id: string, results: {id: string, title: string, description: string}[],
 *   button: {text: string, start_parameter: string} | null}} InlineAnswer
 * @typedef {{to: "private" | "group" | "elsewhere"} | {to: "app", url: string, startParam: string | null}} Destination
 */

const RETRY_MS = 1000;

/**
 * @param {(state: State) => void} onState
 * @param {() => void} onLost
 */
export function watch(onState, onLost) {
  const address = new URL("api/socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  socket.onmessage = (event) => onState(JSON.parse(event.data));
  socket.onclose = () => {
    onLost();
    setTimeout(watch, RETRY_MS, onState, onLost);
  };
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} details
 */
export async function act(name, details) {
  const response = await fetch("api/act", { method: "POST", body: JSON.stringify({ act: name, ...details }) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
