// What there is in assets.

import { existsSync, readFileSync, readdirSync } from "node:fs";

import { root } from "./paths.js";

/** The names of the art in a folder, or on a sheet that stands for one. */
export function artIn(folder) {
  const place = `${root}/assets/${folder}`;
  if (existsSync(place)) return readdirSync(place).map((file) => file.replace(".svg", ""));
  return [...readFileSync(`${place}.svg`, "utf8").matchAll(/<svg id="(.+?)"/g)].map(([, id]) => id);
}
