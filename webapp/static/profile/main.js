// The start of the profile's script, which is loaded after the app's own.

import { registerPart } from "../screens/parts.js";
import { showProfile } from "./screen.js";

registerPart("profile", WORDS, SPRITES, showProfile);
