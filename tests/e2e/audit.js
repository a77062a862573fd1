// Lists what is wrong with the screen as it stands: its fit, its touch targets, its labels and its contrast.
() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((it) => it.checkVisibility() && !it.closest(".unseen, .sprites"));
  const named = (it) => `${it.tagName}.${it.getAttribute("class")} "${it.textContent.slice(0, 30)}"`;
  const faults = [];

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
  for (const it of shown("#screen, .page, .sheet-body, .dock, .key, .caption, .idle > p, .drafting p, .steering p, .hud, .cards, .slates, .sum, .unit, .asking")) {
    const mayScroll = it.matches(".page, :not(.stage) > .sheet-body, .cards, .slates");
    if (it.scrollWidth > it.clientWidth + 1 || (!mayScroll && it.scrollHeight > it.clientHeight + 1)) {
      faults.push(`overflows: ${named(it)}`);
    }
  }

  for (const it of shown("button, summary, a, input, textarea, [role=application]")) {
    const { width, height, top, bottom } = it.getBoundingClientRect();
    if (Math.min(width, height) < 43.99) faults.push(`small target ${width}×${height}: ${named(it)}`);
    if (!(it.ariaLabel || it.textContent.trim())) faults.push(`no label: ${named(it)}`);
    if (it.closest(".hud, .dock, .foot, .transport") && (top < 0 || bottom > innerHeight)) faults.push(`off screen: ${named(it)}`);
  }

  const channels = (colour) => [...colour.match(/[\d.]+/g).map(Number), 1].slice(0, 4);
  const over = (top, under) => under.map((part, index) => top[index] * top[3] + part * (1 - top[3]));
  const behind = (it) => (it ? over(channels(getComputedStyle(it).backgroundColor), behind(it.parentElement)) : [255, 255, 255]);
  const linear = (part) => (part <= 10.31 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  for (const it of shown(":not(svg *), .rulers text")) {
    const text = [...it.childNodes].filter((node) => node instanceof Text).map((node) => node.data).join("");
    if (!text.trim()) continue;
    if (/app-[a-z]|\{\w+\}|undefined|NaN|\[object/.test(text)) faults.push(`not words: ${named(it)}`);
    const style = getComputedStyle(it);
    const ground = behind(it);
    const ink = over(channels(it instanceof SVGElement ? style.fill : style.color), ground);
    const [darker, lighter] = [ink, ground].map(luminance).sort((one, other) => one - other);
    const contrast = (lighter + 0.05) / (darker + 0.05);
    if (contrast < 4.5) faults.push(`contrast ${contrast.toFixed(2)}: ${named(it)}`);
  }
  return faults;
}
