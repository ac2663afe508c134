// Art that the page paints on a canvas by itself looks as the webview would draw its SVG.

import assert from "node:assert/strict";
import { test } from "node:test";

import { artIn } from "../support/art.js";
import { sharedApp } from "../support/touch.js";

const app = sharedApp();

/** Runs in the page: the share of a piece's inked pixels in which `drawArt` and an image clearly differ. */
async function compare([names, size]) {
  const { drawArt, loadArt, loadImage } = await import("/canvas/sprites.js");
  const { drawingOf } = await import("/canvas/drawing.js");
  const { svgOf, urlOf } = await import("/parts/svg-files.js");
  const pixelsOf = (draw) => {
    const ctx = new OffscreenCanvas(size, size).getContext("2d");
    ctx.fillStyle = "#888";
    ctx.fillRect(0, 0, size, size);
    draw(ctx);
    return ctx.getImageData(0, 0, size, size).data;
  };
  await loadArt(names);
  const pieces = names.map(async (name) => {
    const svg = await svgOf(name);
    const image = await loadImage(urlOf(svg));
    const theirs = pixelsOf((ctx) => ctx.drawImage(image, 0, 0, size, size));
    const ours = pixelsOf((ctx) => drawArt(ctx, name, size / 2, size / 2, size));
    let [inked, apart] = [0, 0];
    for (let at = 0; at < ours.length; at++) {
      inked += at % 4 < 3 && theirs[at] !== 0x88;
      apart += Math.abs(ours[at] - theirs[at]) > 24;
    }
    return { name, apart: apart / inked, isPlain: Boolean(drawingOf(svg)) };
  });
  return Promise.all(pieces);
}

for (const folder of ["tiles", "tea-tiles", "characters", "guard", "treats", "covers", "flip"]) {
  test(`the art of ${folder} is drawn as its SVG says, at a tablet's size`, async () => {
    const names = artIn(folder).map((name) => `${folder}/${name}`);
    const pieces = await app.page.evaluate(compare, [names, 208]);
    assert.ok(pieces.length > 1);
    assert.deepEqual(
      pieces.filter(({ apart }) => !(apart < 0.005)),
      [],
    );
    // A board shows thirty tiles at once, so none of them may take the slow way.
    if (folder.endsWith("tiles")) assert.ok(pieces.every(({ isPlain }) => isPlain));
  });
}
