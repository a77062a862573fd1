// The start of the tournaments' script, which is loaded after the app's own.

import { registerPart } from "../screens/parts.js";
import { showTournament } from "./screen.js";

registerPart("tournament", WORDS, SPRITES, showTournament);
