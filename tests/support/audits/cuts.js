// Lists the words that are cut off, spill out of their button, or are broken across lines.
// Given the name that everybody shares, it lists the places that show the name without its number instead.
(namesake) => {
  // A name may end in an ellipsis, and the log's last line opens the whole of it.
  const MAY_BE_SHORTENED = "bdi, .ticker";
  const MAY_BE_BROKEN = ".fair dd, .link";
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();

  function isCut(word, element) {
    let [across, down] = [true, true];
    for (let box = element; box && box !== scope.parentElement; box = box.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(box);
      if (["inline", "contents"].includes(display)) continue;
      across &&= !/auto|scroll/.test(overflowX) || box.matches(".page, .sheet-body, .cards");
      down &&= !/auto|scroll/.test(overflowY);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const bounds = (overflow) => overflow !== "visible" || box.matches("button");
      if (across && bounds(overflowX) && (word.left < left - 1 || word.right > right + 1)) return true;
      // A line's box is taller than its letters.
      const slack = word.height / 4;
      if (down && bounds(overflowY) && (word.top < top - slack || word.bottom > bottom + slack)) return true;
    }
    return false;
  }

  function partsOf(text, start, length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, start + length);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function checkNumbers(text, place) {
    if (text.parentElement.closest(".masthead")) return; // It has the reader's own name, alone.
    const shows = (node, start) => partsOf(node, start, 1).some((part) => !isCut(part, node.parentElement));
    for (const { 0: name, index } of text.data.matchAll(new RegExp(`${namesake[0]}[${namesake}]+…?`, "g"))) {
      if (!namesake.startsWith(name.replace(/[… ]+$/, "")) || !shows(text, index)) continue;
      const end = index + name.trimEnd().length;
      const [node, at] = end < text.length ? [text, end] : [text.parentElement.nextSibling?.firstChild, 0];
      const number = node?.data?.slice(at).match(/^ ?\d/);
      if (!number || !shows(node, at + number[0].length - 1)) faults.add(`no number: ${place}`);
    }
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest(".unseen")) continue;
    const place = `${element.parentElement.className} > ${element.localName}.${element.className} "${text.data.slice(0, 50)}"`;
    if (namesake) checkNumbers(text, place);
    if (namesake || element.closest("svg")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const parts = partsOf(text, index, word.length);
      if (parts.some(({ top }) => top > parts[0].top + 2) && !element.closest(MAY_BE_BROKEN)) faults.add(`broken: ${place}`);
      if (!element.closest(MAY_BE_SHORTENED) && parts.some((part) => isCut(part, element))) faults.add(`cut off: ${place}`);
    }
  }
  return [...faults];
}
