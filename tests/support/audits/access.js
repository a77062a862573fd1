// Lists what axe-core finds in each theme, and measures the contrast that it leaves undecided.
async (themes) => {
  const channels = (colour) => [...colour.match(/[\d.]+/g).map(Number), 1].slice(0, 4);
  const over = (top, under) => under.map((part, index) => top[index] * top[3] + part * (1 - top[3]));
  const behind = (element) =>
    element ? over(channels(getComputedStyle(element).backgroundColor), behind(element.parentElement)) : [255, 255, 255];
  const linear = (part) => (part <= 10.31 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);

  function contrast(element) {
    const style = getComputedStyle(element);
    const ground = behind(element);
    const ink = over(channels(element instanceof SVGElement ? style.fill : style.color), ground);
    const [darker, lighter] = [ink, ground].map(luminance).sort((one, other) => one - other);
    return (lighter + 0.05) / (darker + 0.05);
  }

  const faults = [];
  // Only contrast depends on the theme, so every other rule runs once.
  let rules = {};
  for (const theme_params of themes) {
    window.Telegram?.WebView.receiveEvent("theme_changed", { theme_params });
    const options = { ...rules, elementRef: true, selectors: false, preload: false, resultTypes: ["violations", "incomplete"] };
    const { violations, incomplete } = await axe.run({ exclude: [".sprites"] }, options);
    for (const { id, nodes } of violations)
      for (const { html, failureSummary } of nodes) faults.push(`${id}: ${html.slice(0, 120)} ${failureSummary.split("\n")[1]}`);
    for (const { element, html } of incomplete.find(({ id }) => id === "color-contrast")?.nodes ?? []) {
      // What lies behind a piece's lettering is a drawing, whose colour no style tells.
      if (element.matches(":not(svg *), .rulers text") && contrast(element) < 4.5)
        faults.push(`color-contrast: ${html.slice(0, 120)} has ${contrast(element).toFixed(2)}`);
    }
    rules = { runOnly: ["color-contrast"] };
  }
  return faults;
}
