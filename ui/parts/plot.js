// A small plot of results in the order that they came: a dot for each, and a line for how they are going.

import { h } from "./dom.js";

/** The plot is drawn in a square of this side, which is stretched to its place. Its strokes keep their width. */
const SIDE = 100;
/** A result this many times the line's highest is drawn at the top, so that one odd day flattens nothing. */
const HEADROOM = 2;

/**
 * @param {object} plot
 * @param {string} plot.title
 * @param {string} plot.gist What a screen reader says in its place.
 * @param {number[]} plot.dots At least two, the oldest first.
 * @param {number[]} plot.line One for each dot.
 * @param {(value: number) => string} plot.write
 * @param {[first: string, last: string]} plot.ends What stands under the first dot, and under the last.
 */
export function plot({ title, gist, dots, line, write, ends }) {
  const least = Math.min(...dots);
  const most = Math.min(Math.max(...dots), HEADROOM * Math.max(...line));
  /** @type {(value: number, at: number) => string} */
  function point(value, at) {
    const height = most > least ? Math.min(1, (value - least) / (most - least)) : 0.5;
    return `${((SIDE * at) / (dots.length - 1)).toFixed(1)} ${(SIDE * (1 - height)).toFixed(1)}`;
  }
  const picture = svg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" });
  picture.append(
    svg("path", { class: "plot-dots", d: dots.map((value, at) => `M${point(value, at)}h.01`).join("") }),
    svg("path", { class: "plot-line", d: `M${line.map(point).join(" ")}` }),
  );
  const labels = (/** @type {string[]} */ texts) => texts.map((text) => h("span", "", text));
  return h(
    "div",
    { class: "plot", role: "img", "aria-label": gist },
    h("b", "", title),
    h("div", "plot-scale", labels([...new Set([most, least])].map(write))),
    picture,
    h("div", "plot-ends", labels(ends)),
  );
}

/** @type {(tag: string, attributes: Record<string, string>) => SVGElement} */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
