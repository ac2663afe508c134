// The banner that is shown over the field before each wave. Touches pass through it, and it
// makes way for pick-ups and treats.

import { art, h, keepFilled } from "../../../parts/dom.js";
import { asBoss } from "../draw/bosses.js";
import { CHICK, portraitOf } from "../draw/sprites.js";
import { t } from "../words.js";
import { say } from "./speech.js";
import { waveName } from "./status.js";

/** @import { GuardView, WalkerKind } from "../../../types" */
/** @import { Box } from "../draw/boxes.js" */
/** @typedef {Exclude<WalkerKind, "mouse" | "pup"> | "friend"} Newcomer */
/** @typedef {{ title: string, line?: string, portrait?: string }} Banner */

/** A banner with a line to read stays for this many steps of its wave, until the first walkers are in. */
const READING_STEPS = 80;

/** Opposite an offer, the banner keeps within this share of the field, which is clear of the shiba's start. */
const FAR_END = 0.2;

const WAVES_AT_A_TABLE = 5;

/** In CSS pixels: the banner's lip, and a little air. */
const CLEARANCE = 6;

export function banners() {
  const root = h("div", "banners");
  let until = -1;
  /** @type {{ banner: Element | null, key: string, box?: Box }} What its place was last chosen for, and that place. */
  let placed = { banner: null, key: "" };

  const show = keepFilled(root, (/** @type {Banner | null} */ banner) => {
    if (!banner) return null;
    const { title, line, portrait } = banner;
    say(title, line);
    return h("div", "banner", portrait && art(portrait), h("p", "", h("b", "", title), line));
  });

  /** @param {GuardView | null} view Null puts the banner away. */
  function update(view) {
    // Most of a run has no banner, and its ticks need not word one.
    if (!view || (!view.wave?.rest && view.step >= until)) return void (root.firstChild && show(null));
    const banner = bannerOf(view);
    if (view.wave?.rest) until = view.step + view.wave.rest + (banner.line ? READING_STEPS : 0);
    show(view.step < until ? banner : null);
  }

  /**
   * Moves the banner up or down, as little as will clear the pick-ups and treats, and if it can a chick that is
   * being introduced, the dumpling and the shiba. With no room anywhere, it is not shown.
   * @param {{ pickups: Box[], treats: Box[], ward: Box, hero: Box, friend: Box[] }} things
   */
  function avoid({ pickups, treats, ward, hero, friend }) {
    const boxes = [...pickups, ...treats];
    const banner = /** @type {HTMLElement | null} */ (root.firstElementChild);
    const key = JSON.stringify([boxes, ward]);
    if (!banner || (banner === placed.banner && key === placed.key)) return;
    placed = { banner, key };
    standBeside(treats);
    banner.style.marginTop = "";
    const { offsetLeft: left, offsetWidth: width, offsetHeight: height } = banner;
    const now = topOpposite(treats, height) ?? banner.offsetTop;
    /** @param {Box[]} others */
    const nearestClearOf = (others) => {
      const inLine = [...boxes, ...others].filter((box) => box.right > left && box.left < left + width);
      return [now, ...inLine.flatMap((box) => [box.top - height - CLEARANCE, box.bottom + CLEARANCE])]
        .filter((top) => top === now || (top >= 0 && top + height <= root.clientHeight))
        .filter((top) => inLine.every((box) => box.bottom <= top || box.top >= top + height))
        .sort((a, b) => Math.abs(a - now) - Math.abs(b - now))[0];
    };
    const top =
      nearestClearOf([ward, hero, ...friend]) ??
      nearestClearOf([ward, ...friend]) ??
      nearestClearOf(friend) ??
      nearestClearOf([]);
    Object.assign(banner.style, {
      marginTop: `${top ?? now}px`,
      visibility: top === undefined ? "hidden" : "",
    });
    placed.box = { left, right: left + width, top: top ?? now, bottom: (top ?? now) + height };
  }

  /**
   * Lets the shiba or a warning be seen through the banner while it is underneath.
   * @param {Box[]} boxes
   */
  function reveal(boxes) {
    const { banner, box } = placed;
    if (!banner || !box) return;
    const covers = boxes.some(
      ({ left, right, top, bottom }) =>
        right > box.left && left < box.right && bottom > box.top && top < box.bottom,
    );
    banner.classList.toggle("see-through", covers);
  }

  /**
   * With treats in a row, the banner belongs at the other end, where it hides neither the way to them nor the chick.
   * @param {Box[]} treats
   * @param {number} height The banner's.
   */
  function topOpposite([first, second], height) {
    if (!second || first.top !== second.top) return null;
    const room = root.clientHeight;
    const margin = Math.max(CLEARANCE, room * FAR_END - height);
    return first.top < room / 2 ? room - margin - height : margin;
  }

  /**
   * On a field that lies on its side, the treats stand in a column that the banner cannot pass above or below.
   * @param {Box[]} treats
   */
  function standBeside([first, second]) {
    const width = root.clientWidth;
    const inColumn = second && first.left === second.left;
    root.style.paddingLeft = inColumn && first.left < width / 2 ? `${first.right}px` : "";
    root.style.paddingRight = inColumn && first.left >= width / 2 ? `${width - first.left}px` : "";
  }
  return { root, show, update, avoid, reveal };
}

/**
 * @param {GuardView} view
 * @returns {Banner}
 */
function bannerOf(view) {
  const { wave, table, treats } = view;
  if (treats.waiting) {
    const line = treats.owed > 0 ? t("guard.owed", { n: treats.owed }) : undefined;
    return { title: t("guard.takeOne"), line };
  }
  const name = waveName(view);
  const who = /** @type {Newcomer | null | undefined} */ (wave?.intro ?? wave?.bossKind);
  if (who === "friend") return { title: name, line: t("guard.meet.friend"), portrait: CHICK.steps[0] };
  if (who && who === wave?.bossKind)
    return { title: t(`guard.boss.${asBoss(who)}`), line: t(`guard.meet.${who}`), portrait: portraitOf(who) };
  const isNewTable = wave && wave.number > 1 && wave.number % WAVES_AT_A_TABLE === 1;
  const title = isNewTable ? t(`guard.table.${table}`) : name;
  return who ? { title, line: t(`guard.meet.${who}`), portrait: portraitOf(who) } : { title };
}
