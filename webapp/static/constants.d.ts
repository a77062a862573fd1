// What the server puts in front of the modules when it joins them: see assets.py.

/** The interface's words, by language and key. */
declare const WORDS: Record<string, Record<string, string>>;
/** The markup of every drawing in templates/art and engine/looks. */
declare const SPRITES: string;
/** The names of the parts that are fetched when they are opened. Only the app's own script has this. */
declare const PARTS: string[];
