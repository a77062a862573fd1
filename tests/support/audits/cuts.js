// Lists the words that are cut off, spill out of their button, or are broken across lines.
() => {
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

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest(".unseen, svg")) continue;
    const place = `${element.parentElement.className} > ${element.localName}.${element.className} "${text.data.slice(0, 50)}"`;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (parts.some(({ top }) => top > parts[0].top + 2) && !element.closest(MAY_BE_BROKEN)) faults.add(`broken: ${place}`);
      if (!element.closest(MAY_BE_SHORTENED) && parts.some((part) => isCut(part, element))) faults.add(`cut off: ${place}`);
    }
  }
  return [...faults];
}
