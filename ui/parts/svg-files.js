// Reads SVG files as elements, each file once.

/** Each of these is one file that holds a whole set, so `tiles/apple` is the element `apple` of `tiles.svg`. */
const SHEETS = ["tiles", "tea-tiles", "flip", "dishes", "spring", "summer", "autumn", "winter"];

/** @type {Map<string, Promise<Document>>} */
const files = new Map();

/** @param {string} name */
export const isOnSheet = (name) => SHEETS.includes(name.split("/")[0]);

/** @param {string} file */
async function read(file) {
  const response = await fetch(`/${file}.svg`);
  const svg = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  // Tauri answers with the page for a file that it lacks.
  if (!response.ok || svg.documentElement.localName !== "svg") throw new Error(`cannot load ${file}.svg`);
  return svg;
}

/** @param {string} file Such as `icons`. After a failure, it is read again. */
export function readSvg(file) {
  const reading = files.get(file) ?? read(file);
  files.set(file, reading);
  reading.catch(() => files.delete(file));
  return reading;
}

/** @param {string} name Such as `tiles/apple` or `characters/bao`. */
export async function svgOf(name) {
  const [folder, id] = name.split("/");
  const svg = isOnSheet(name)
    ? (await readSvg(folder)).getElementById(id)
    : (await readSvg(name)).documentElement;
  if (!svg) throw new Error(`${folder}.svg has no ${id}`);
  return /** @type {SVGSVGElement} */ (/** @type {Element} */ (svg));
}

/** @param {SVGSVGElement} svg */
export const urlOf = (svg) =>
  `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
