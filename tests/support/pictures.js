// Makes the files that the photo tests pick, and reads colours back from what the app made of them.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { PNG } from "pngjs";

import { root, scratch } from "./paths.js";

const COLOURS = {
  red: [220, 30, 30],
  green: [30, 180, 30],
  blue: [30, 30, 220],
  yellow: [230, 220, 30],
  white: [255, 255, 255],
  ink: [59, 36, 32],
  black: [0, 0, 0],
};

/** The quarters of a picture that is the right way up, row by row. */
export const UPRIGHT = ["red", "green", "blue", "yellow"];

/** For each EXIF orientation, the quarters of `UPRIGHT` in the order that a camera stores them. */
const STORED_QUARTERS = {
  1: [0, 1, 2, 3],
  2: [1, 0, 3, 2],
  3: [3, 2, 1, 0],
  4: [2, 3, 0, 1],
  5: [0, 2, 1, 3],
  6: [1, 3, 0, 2],
  7: [3, 1, 2, 0],
  8: [2, 0, 3, 1],
};

const folder = scratch();

/** Writes a file to pick, and gives its path. */
export function file(name, bytes) {
  writeFileSync(path.join(folder, name), bytes);
  return path.join(folder, name);
}

/** The path of a HEIC in tests/photos, all of which are `UPRIGHT`. */
export const heic = (name) => path.join(root, "tests/photos", `${name}.heic`);

function bigEndian(length, ...values) {
  const bytes = Buffer.alloc(length * values.length);
  values.forEach((value, at) => bytes.writeUIntBE(value, at * length, length));
  return bytes;
}

const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** A PNG of equal blocks of `colours`, `cols` to a row. A null block is transparent. */
export function png(width, height, colours = UPRIGHT, cols = 2) {
  const data = Buffer.alloc(width * height * 4);
  for (let y = 0; y < height; y++) {
    const band = Math.floor((y / height) * (colours.length / cols));
    for (let col = 0; col < cols; col++) {
      const colour = COLOURS[colours[band * cols + col]];
      const [from, to] = [col, col + 1].map((edge) => 4 * (y * width + Math.round((edge * width) / cols)));
      if (colour) data.fill(Buffer.from([...colour, 255]), from, to);
    }
  }
  // Naming one filter saves pngjs from trying all five on every row.
  return PNG.sync.write({ width, height, data }, { filterType: 1 });
}

/** A PNG of one pixel, whose header claims this size. */
function pngClaiming(width, height) {
  const bytes = png(1, 1);
  bigEndian(4, width, height).copy(bytes, 16);
  // The header needs its CRC again. Node 18 has no `crc32`, but a gzip file ends with one.
  bytes.writeUInt32BE(gzipSync(bytes.subarray(12, 29)).subarray(-8).readUInt32LE(), 29);
  return bytes;
}

/** Has the page encode a PNG as a JPEG. It is given a grain, so that its data is as dense as a photo's. */
export async function jpeg(page, source) {
  const encode = async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const ctx = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    ctx.drawImage(image, 0, 0);
    const pixels = ctx.getImageData(0, 0, width, height);
    for (let at = 0; at < pixels.data.length; at += 4) pixels.data[at + 1] += (at ** 2 % 41) - 20;
    ctx.putImageData(pixels, 0, 0);
    return ctx.canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
  };
  return Buffer.from(await page.evaluate(encode, source.toString("base64")), "base64");
}

/** Adds EXIF to a JPEG, with its orientation as the only entry. */
function withExif(bytes, orientation) {
  const entry = join(bigEndian(2, 0x0112, 3), bigEndian(4, 1), bigEndian(2, orientation, 0));
  const exif = join("Exif\0\0MM\0*", bigEndian(4, 8), bigEndian(2, 1), entry, bigEndian(4, 0));
  return join(bytes.subarray(0, 2), bigEndian(2, 0xffe1, exif.length + 2), exif, bytes.subarray(2));
}

/** An oblong JPEG that is `UPRIGHT` only if its orientation is honoured. */
export async function turnedJpeg(page, orientation) {
  const quarters = STORED_QUARTERS[orientation].map((at) => UPRIGHT[at]);
  const [width, height] = orientation > 4 ? [120, 180] : [180, 120];
  return withExif(await jpeg(page, png(width, height, quarters)), orientation);
}

/** Puts over 1 MB of metadata before a JPEG's size, as a depth map does. `claim` replaces that size. */
export function withLongHead(bytes, claim) {
  const rest = Buffer.from(bytes.subarray(2));
  if (claim) bigEndian(2, claim.height, claim.width).copy(rest, rest.indexOf("ffc00011", "hex") + 5);
  const filler = join(bigEndian(2, 0xffe9, 60_002), Buffer.alloc(60_000));
  return join(bytes.subarray(0, 2), ...Array(20).fill(filler), rest);
}

/** Files that must be refused, each with the kind of its refusal. */
export async function badFiles(page) {
  const whole = await jpeg(page, png(400, 300));
  const tiled = readFileSync(heic("tiled-sideways"));
  const changed = (mark, offset, bytes) => {
    const at = tiled.indexOf(mark) + offset;
    return join(tiled.subarray(0, at), bytes, tiled.subarray(at + bytes.length));
  };
  return [
    [file("empty.jpg", ""), "photoEmpty"],
    [file("words.jpg", "These are only words."), "photoNotAPicture"],
    [file("half.jpg", whole.subarray(0, whole.length / 2)), "photoTruncated"],
    [file("half.heic", tiled.subarray(0, -200)), "photoTruncated"],
    [file("vast.heic", changed("ispe", 8, bigEndian(4, 12_000, 10_001))), "photoTooManyPixels"],
    [file("holed.heic", changed("mdat", 100, Buffer.alloc(300))), "photoTruncated"],
    [file("scan.tiff", join("II*\0", Buffer.alloc(200))), "photoUnsupported"],
    [file("half.png", png(400, 300).subarray(0, 200)), "photoTruncated"],
    [file("vast.png", pngClaiming(12_000, 10_001)), "photoTooManyPixels"],
    [file("vast.jpg", withLongHead(whole, { width: 12_000, height: 10_001 })), "photoTooManyPixels"],
    [file("hollow.png", pngClaiming(400, 300)), "photoTruncated"],
    [file("clear.png", png(400, 300, ["clear"], 1)), "photoBlank"],
    [file("drawing.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>'), "photoUnsupported"],
    [file("heavy.jpg", join(whole, Buffer.alloc(64 << 20))), "photoTooLarge"],
  ];
}

/** The name of the colour nearest to `rgb`. */
export function colourName(rgb) {
  const distance = (name) => Math.hypot(...COLOURS[name].map((value, at) => value - rgb[at]));
  return Object.keys(COLOURS).sort((a, b) => distance(a) - distance(b))[0];
}

/** The newest photo on the shelf: the length of its side, and the colours in the middle of its quarters. */
export async function newestPhoto(page) {
  const { side, quarters } = await page.evaluate(async () => {
    const { invoke } = window.__TAURI__.core;
    const [id] = await invoke("photos");
    const image = Object.assign(new Image(), { src: await invoke("photo", { id }) });
    await image.decode();
    const ctx = document.createElement("canvas").getContext("2d");
    ctx.drawImage(image, 0, 0, 100, 100);
    const quarters = [25, 75].flatMap((y) => [25, 75].map((x) => [...ctx.getImageData(x, y, 1, 1).data]));
    return { side: image.width, quarters };
  });
  return { side, quarters: quarters.map(colourName) };
}

/** The colours on the canvas of a 2×2 board, of pieces 1 to 3. `cells` says where they are. */
export async function pieceColours(page, cells) {
  const colours = await page.evaluate((cells) => {
    const canvas = document.querySelector(".board canvas");
    const corner = canvas.getBoundingClientRect();
    return [1, 2, 3].map((piece) => {
      const box = document.querySelectorAll("[role=gridcell]")[cells.indexOf(piece)].getBoundingClientRect();
      const middle = [box.x + box.width / 2 - corner.x, box.y + box.height / 2 - corner.y];
      return [
        ...canvas.getContext("2d").getImageData(...middle.map((at) => at * devicePixelRatio), 1, 1).data,
      ];
    });
  }, cells);
  return colours.map(colourName);
}

/** The colours in the crop screen's frame, just off its middle towards each corner. */
export async function framedColours(page) {
  const colours = await page.evaluate(() => {
    const canvas = document.querySelector(".viewfinder canvas");
    const at = (x, y) =>
      canvas.getContext("2d").getImageData(canvas.width / 2 + x, canvas.height / 2 + y, 1, 1);
    return [-12, 12].flatMap((y) => [-12, 12].map((x) => [...at(x, y).data]));
  });
  return colours.map(colourName);
}
