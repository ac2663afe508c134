// Turns an SVG of plain paths into calls on a canvas. As an image, each SVG is a whole document to the webview,
// with styles and a layout of its own, which takes several times as long to load and to draw for the first time.

/** @typedef {(ctx: CanvasRenderingContext2D) => void} Step */
/** @typedef {(ctx: CanvasRenderingContext2D, x: number, y: number, size: number) => void} Drawing Fills a square, from its corner. */

/** @type {Record<string, string[] | undefined>} The elements that are understood here, with their attributes. */
const UNDERSTOOD = {
  svg: ["xmlns", "id", "x", "y", "width", "height", "viewBox", "stroke-linecap", "stroke-linejoin"],
  g: ["transform", "clip-path"],
  clipPath: ["id"],
  path: ["d", "transform", "fill", "fill-rule", "stroke", "stroke-width", "opacity"],
};

/** @type {(element: Element, name: string) => string | null} */
function colour(element, name) {
  const value = element.getAttribute(name) ?? (name === "fill" ? "#000" : "none");
  return value === "none" ? null : value;
}

/** @param {Element} element */
function isUnderstood(element) {
  const { localName, children } = element;
  const known = UNDERSTOOD[localName];
  if (!known || !element.getAttributeNames().every((name) => known.includes(name))) return false;
  if (localName === "clipPath")
    return children.length === 1 && String(children[0].getAttributeNames()) === "d";
  // A translucent outline would show the fill beneath it, which in SVG it hides.
  if (element.hasAttribute("opacity") && colour(element, "fill") && colour(element, "stroke")) return false;
  return [...children].every(isUnderstood);
}

/** @param {Element | null | undefined} path */
const outlineOf = (path) => new Path2D(path?.getAttribute("d") ?? "");

/** @type {(path: Element) => Step} */
function pathStep(path) {
  const [outline, fill, stroke] = [outlineOf(path), colour(path, "fill"), colour(path, "stroke")];
  const [width, opacity] = ["stroke-width", "opacity"].map((name) => Number(path.getAttribute(name) ?? 1));
  const rule = path.getAttribute("fill-rule") === "evenodd" ? "evenodd" : "nonzero";
  return (ctx) => {
    const alpha = ctx.globalAlpha;
    ctx.globalAlpha = alpha * opacity;
    if (fill) {
      ctx.fillStyle = fill;
      ctx.fill(outline, rule);
    }
    if (stroke && width > 0) {
      ctx.strokeStyle = stroke;
      ctx.lineWidth = width;
      ctx.stroke(outline);
    }
    ctx.globalAlpha = alpha;
  };
}

/** @type {(group: Element) => Step} */
function groupStep(group) {
  const steps = [...group.children].filter(({ localName }) => localName !== "clipPath").map(stepOf);
  return (ctx) => steps.forEach((step) => step(ctx));
}

/** @type {(element: Element) => Step} */
function stepOf(element) {
  const step = element.localName === "path" ? pathStep(element) : groupStep(element);
  const clipId = element.getAttribute("clip-path")?.slice("url(#".length, -1);
  const clip = clipId && outlineOf(element.ownerDocument.getElementById(clipId)?.firstElementChild);
  const { baseVal } = element.hasAttribute("transform") ? /** @type {SVGGElement} */ (element).transform : {};
  const matrix = baseVal?.consolidate()?.matrix;
  if (!clip && !matrix) return step;
  return (ctx) => {
    ctx.save();
    if (matrix) ctx.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
    if (clip) ctx.clip(clip);
    step(ctx);
    ctx.restore();
  };
}

/**
 * @param {SVGSVGElement} svg A square.
 * @returns {Drawing | null} Null if it uses more of SVG than is understood here.
 */
export function drawingOf(svg) {
  if (!isUnderstood(svg)) return null;
  const [left, top, side] = (svg.getAttribute("viewBox") ?? "").split(" ").map(Number);
  const lineCap = svg.getAttribute("stroke-linecap") ?? "butt";
  const lineJoin = svg.getAttribute("stroke-linejoin") ?? "miter";
  const step = groupStep(svg);
  return (ctx, x, y, size) => {
    const scale = size / side;
    ctx.save();
    ctx.transform(scale, 0, 0, scale, x - left * scale, y - top * scale);
    Object.assign(ctx, { lineCap, lineJoin, miterLimit: 4 });
    step(ctx);
    ctx.restore();
  };
}
