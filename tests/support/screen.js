// What is really on an X screen, read from the file that Xvfb keeps its pixels in.

import { readFileSync } from "node:fs";

/** How many of a sample of the screen's pixels have the colour `0xRRGGBB`. */
export function countPixels(file, colour) {
  const dump = readFileSync(file);
  // An XWD file has a header, 12 bytes for each colour of a palette, and then the pixels.
  const first = dump.readUInt32BE(0) + 12 * dump.readUInt32BE(76);
  let count = 0;
  for (let at = first; at + 4 <= dump.length; at += 4 * 37) count += dump.readUIntLE(at, 3) === colour;
  return count;
}
