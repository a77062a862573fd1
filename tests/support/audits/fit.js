// Lists what is wrong with the screen as it stands: its fit, its 44 px touch targets and its unfilled words.
() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility() && !element.closest(".unseen, .sprites"));
  const named = (element) => `${element.tagName}.${element.getAttribute("class")} "${element.textContent.slice(0, 30)}"`;
  const faults = [];

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
  for (const element of shown("#screen, .page, .sheet-body, .dock, .key, .caption, .idle > p, .drafting p, .steering p, .hud, .cards, .slates, .sum, .unit, .asking")) {
    const mayScroll = element.matches(".page, :not(.stage) > .sheet-body, .cards, .slates");
    if (element.scrollWidth > element.clientWidth + 1 || (!mayScroll && element.scrollHeight > element.clientHeight + 1)) {
      faults.push(`overflows: ${named(element)}`);
    }
  }

  for (const element of shown("button, summary, a, input, textarea, [role=application]")) {
    const { width, height, top, bottom } = element.getBoundingClientRect();
    if (Math.min(width, height) < 43.99) faults.push(`small target ${width}×${height}: ${named(element)}`);
    if (element.closest(".hud, .dock, .foot, .transport") && (top < 0 || bottom > innerHeight)) faults.push(`off screen: ${named(element)}`);
  }

  for (const element of shown(":not(svg *), .rulers text")) {
    const text = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data).join("");
    if (/app-[a-z]|\{\w+\}|undefined|NaN|\[object/.test(text)) faults.push(`not words: ${named(element)}`);
  }
  return faults;
}
