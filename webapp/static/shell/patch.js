// Applies the changes of a patch frame to a view.

/**
 * `[value]` replaces. `[count, items]` drops `count` items from the front of a list, and appends `items`.
 * An object holds changes to fields, or to a list's items by their indexes.
 * @typedef {[unknown] | [number, unknown[]] | {[part: string]: Change}} Change
 */

/**
 * Gives the changed value, which shares its unchanged parts with the old one. The old one is left as it was.
 * @param {any} old @param {Change} change @returns {any}
 */
export function patched(old, change) {
  if (Array.isArray(change)) return change.length === 1 ? change[0] : [...old.slice(change[0]), ...change[1]];
  const parts = Object.fromEntries(
    Object.entries(change).map(([key, inner]) => [key, patched(old[key], inner)]),
  );
  return Array.isArray(old) ? Object.assign([...old], parts) : { ...old, ...parts };
}
