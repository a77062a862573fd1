// The start of the editor's script, which is loaded after the app's own.

import { EDITOR, registerPart } from "../screens/parts.js";
import { showHome } from "./home.js";
import { showDraft } from "./screen.js";

registerPart(EDITOR, WORDS, SPRITES, (context, draft) => (draft ? showDraft(context, draft) : showHome(context)));
