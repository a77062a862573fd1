// The start of the editor's script, which is loaded after the app's own.

import { registerEditor } from "../screens/editor.js";
import { addWords } from "../shell/words.js";
import { showHome } from "./home.js";
import { showDraft } from "./screen.js";

addWords(WORDS);
document.getElementById("sprites")?.insertAdjacentHTML("beforeend", SPRITES);
registerEditor((context, draft) => (draft ? showDraft(context, draft) : showHome(context)));
