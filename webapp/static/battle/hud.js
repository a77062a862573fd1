// The top of the battle screen: whose turn it is, the clock, the order of play, and the player's own state.

import { h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { badgeArt, sideBadge, icon, itemArt, sideColour } from "../ui/art.js";
import { countdown } from "../ui/clock.js";
import { roundButton } from "../ui/controls.js";
import { dice } from "../ui/dice.js";
import { nameTag } from "../ui/names.js";
import { gauge } from "../ui/units.js";
/** @import {Place, Track, Unit, View} from "../view.js" */

const MOST_NAMES = 2;
const MOST_GAUGES = 3;
/** The letters that fit on one line of the narrowest phone. */
const LONGEST_HEADLINE = 23;

/** @param {Track} track */
function reading({ label, value, max }) {
  return `${label} ${value}${max === null ? "" : `/${max}`}`;
}

/** @param {View} view @param {() => void} [openMenu] @param {number} [watching] */
export function turnBar({ headline, order, tracks, clock, prompt, units }, openMenu, watching) {
  /** @param {Place} place */
  const place = ({ seat, name, side, active, out }) =>
    h(
      "li.place",
      { class: { out }, "aria-current": active, title: name },
      sideBadge(side),
      // What is known of a unit that is out of sight has no piece to be pinned to.
      units.flatMap((unit) => (unit.seat === seat && !unit.cell && unit.badges) || []).map(badgeArt),
      nameTag(name, { class: { unseen: order.length > MOST_NAMES || figures.length > 1 } }),
    );
  const figures = tracks.filter(({ side }) => side === null).map(reading);
  const unsaid = figures.filter((figure) => !headline.startsWith(`${figure} `));
  const sides = tracks.map(({ side }) => side).filter((side) => side !== null);
  const scored = sides.length > 0 && order.every(({ side, out }) => out || sides.includes(side));
  return h(
    "div.turn",
    { class: { yours: prompt } },
    h("h1", { class: { long: headline.length > LONGEST_HEADLINE } }, headline),
    h(
      "div.standing",
      {},
      h("span.tracks", {}, unsaid.join(" · ")),
      !scored &&
        h("ol.order", { "aria-label": t("app-order"), vars: { places: order.length } }, order.map(place)),
      watching ? watchers(watching) : null,
    ),
    clock && countdown(clock.deadline, clock.warning),
    openMenu && roundButton(t("app-menu"), "menu", openMenu),
  );
}

/** @param {number} count */
function watchers(count) {
  const label = t("app-watching", { count });
  return h("span.watchers", { role: "img", "aria-label": label, title: label }, icon("look_around"), count);
}

/** @param {Track} track */
function goalOf({ max }) {
  return max !== null && h("small", {}, `/${max}`);
}

/** Each side's figures, with a pip for each of its units that is filled until it has acted. @param {View} view */
export function scores({ tracks, order, units, board }) {
  const sides = [...new Set([...order, ...tracks].map(({ side }) => side))];
  const inCompanies = units.some(({ tag }) => tag);
  // Many lone fighters go by their badges, so that their scores take one line from the map.
  const brief = !inCompanies && tracks.filter(({ side }) => side !== null).length > MOST_NAMES;

  /** @param {number | null} side */
  function score(side) {
    const own = tracks.filter((track) => track.side === side);
    if (side === null || !own.length) return null;
    const places = order.filter((place) => place.side === side);
    const standing = units.filter((unit) => unit.side === side && !unit.out);
    const ready = standing.filter(({ spent }) => !spent).length;
    const label = t("app-yet-to-act", { ready, all: standing.length });
    return h(
      "span.score",
      {
        key: side,
        class: { own: units.some((unit) => unit.mine && unit.side === side) },
        "aria-current": places.some(({ active }) => active),
        vars: { side: sideColour(side) },
      },
      sideBadge(side),
      (places.length ? places.map(({ name }) => name) : [own[0].label]).map((name) =>
        nameTag(name, { class: { unseen: brief } }),
      ),
      own.map((track) =>
        h("b", { role: "img", "aria-label": reading(track), title: track.label }, track.value, !brief && goalOf(track)),
      ),
      board &&
        inCompanies &&
        h(
          "span.muster",
          { role: "img", "aria-label": label },
          standing.map(({ spent }) => h("i", { class: { acted: spent } })),
        ),
    );
  }

  const first = tracks.find(({ side }) => side !== null);
  return (
    first &&
    h(
      "div.scores",
      { role: "group", "aria-label": t("app-scores"), class: { brief } },
      first.caption && h("small", {}, brief && first.max ? t("app-first-to", { points: first.max }) : first.caption),
      sides.map(score),
    )
  );
}

/**
 * @param {View} view
 * @param {Unit} hero
 * @param {Record<string, number>} spent What the plan would take from each gauge.
 * @param {() => void} onclick
 */
export function ownGauges({ units }, hero, spent, onclick) {
  const held = hero.items.find((item) => item.in_hand);
  const gauges = Object.entries(hero.gauges).slice(0, MOST_GAUGES);
  const several = units.filter(({ mine }) => mine).length > 1;
  return h(
    "button.vitals",
    { onclick, title: t("app-fighters") },
    several && h("span.whose", {}, sideBadge(hero.side, hero.tag), nameTag(hero.name)),
    gauges.map(([id, each]) => gauge(id, each, spent[id])),
    several &&
      hero.figures.map(({ label, value, dice: thrown }) =>
        h("span.weapon", {}, dice(thrown) ?? h("b", {}, value ?? "?"), label),
      ),
    !several &&
      gauges.length < MOST_GAUGES &&
      hero.items.length > 0 &&
      h(
        "span.weapon",
        { class: { stowed: !held, empty: held?.charges?.value === 0 } },
        itemArt((held ?? hero.items[0]).icon),
        h("span.unseen", {}, held?.name),
        h("b", {}, held?.charges ? `${held.charges.value}/${held.charges.max}` : held ? "" : "—"),
      ),
  );
}
