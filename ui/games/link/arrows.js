// The arrows that show which way tiles drift: on the tray's rim, and in a badge above the board.

import { h, icon, keepFilled, styled } from "../../parts/dom.js";
import { t } from "./words.js";

/** @import { Place } from "../../board/facing.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Drift } from "../../types" */

/**
 * The rims on which each drift has arrows. They point `out` (1) or in (−1), and with `half` they take only the
 * first (0) or the second (1) half of the rim.
 * @type {Record<Drift, { rim: "top" | "bottom" | "left" | "right", out: number, half?: number }[]>}
 */
const ON_RIM = {
  none: [],
  down: [{ rim: "bottom", out: 1 }],
  left: [{ rim: "left", out: 1 }],
  "split-rows": [
    { rim: "top", out: 1 },
    { rim: "bottom", out: 1 },
  ],
  "split-cols": [
    { rim: "left", out: 1 },
    { rim: "right", out: 1 },
  ],
  "gather-rows": [
    { rim: "top", out: -1 },
    { rim: "bottom", out: -1 },
  ],
  "gather-cols": [
    { rim: "left", out: -1 },
    { rim: "right", out: -1 },
  ],
  "shear-rows": [
    { rim: "left", out: 1, half: 0 },
    { rim: "right", out: 1, half: 1 },
  ],
  "shear-cols": [
    { rim: "bottom", out: 1, half: 0 },
    { rim: "top", out: 1, half: 1 },
  ],
  get outward() {
    return [...this["split-rows"], ...this["split-cols"]];
  },
  get inward() {
    return [...this["gather-rows"], ...this["gather-cols"]];
  },
};

/**
 * @param {Scene} scene
 * @param {Drift} drift
 * @param {number} margin
 */
export function drawDriftArrows(scene, drift, margin) {
  const { unit, cols, rows } = scene;
  for (const { rim, out, half } of ON_RIM[drift]) {
    const flat = rim === "top" || rim === "bottom";
    const side = rim === "top" || rim === "left" ? -1 : 1;
    const [count, depth] = flat ? [cols, rows] : [rows, cols];
    const across = (depth - 1) / 2 + side * (depth / 2 + margin / 2);
    /** @type {(along: number, off: number) => Place} */
    const placeAt = (along, off) => (flat ? { x: along, y: across + off } : { x: across + off, y: along });
    const tip = side * out * 0.05;
    const draw = () => {
      const { ctx } = scene;
      ctx.beginPath();
      for (let along = 0; along < count; along++) {
        if (half !== undefined && half !== Number(along >= count / 2)) continue;
        const places = [placeAt(along - 0.11, -tip), placeAt(along, tip), placeAt(along + 0.11, -tip)];
        const [start, ...rest] = places.map((place) => scene.middle(place));
        ctx.moveTo(start.x, start.y);
        for (const { x, y } of rest) ctx.lineTo(x, y);
      }
      Object.assign(ctx, {
        lineWidth: unit * 0.045,
        lineCap: "round",
        lineJoin: "round",
        strokeStyle: "#9FD0B4",
      });
      ctx.stroke();
    };
    scene.part(scene.near([placeAt(0, 0), placeAt(count - 1, 0)], unit * 0.15 + 1), draw, "arrows");
  }
}

/** @typedef {Drift | "up"} SeenDrift */

/** @type {Partial<Record<Drift, SeenDrift>>} The drifts that look different on a board turned clockwise. */
const WHEN_TURNED = {
  down: "left",
  left: "up",
  "split-rows": "split-cols",
  "split-cols": "split-rows",
  "gather-rows": "gather-cols",
  "gather-cols": "gather-rows",
  "shear-rows": "shear-cols",
  "shear-cols": "shear-rows",
};

/** @type {(drift: Drift, turned: boolean) => SeenDrift} */
export const seenDrift = (drift, turned) => (turned && WHEN_TURNED[drift]) || drift;

/** @type {Record<SeenDrift, number[]>} Each drift's arrows, in quarter turns clockwise from down. */
const IN_BADGE = {
  none: [],
  down: [0],
  left: [1],
  up: [2],
  "split-rows": [2, 0],
  "split-cols": [1, 3],
  "gather-rows": [0, 2],
  "gather-cols": [3, 1],
  "shear-rows": [1, 3],
  "shear-cols": [0, 2],
  outward: [1.5, 3.5],
  inward: [3.5, 1.5],
};

export function driftBadge() {
  const root = h("span", "drift");
  const show = keepFilled(root, (/** @type {SeenDrift} */ drift) => [
    t(`drift.${drift}`),
    h(
      "span",
      { "data-drift": drift },
      IN_BADGE[drift].map((turns) => styled(icon("down"), { turns })),
    ),
  ]);
  return { root, show };
}
