// The start of the script that finds an opponent, which is loaded after the app's own.

import { registerPart } from "../screens/parts.js";
import { showRefusal } from "./refusals.js";
import { showSearch } from "./screen.js";
import { QUEUE } from "./search.js";

registerPart(QUEUE, WORDS, SPRITES, (context, battle) => (battle ? showRefusal(context, battle) : showSearch(context)));
