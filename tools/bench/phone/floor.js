// The floor of a visit: a page of one file, which draws a ready picture of each step's screen. For a step that lasts
// a while, it draws one patch of the picture in each frame, and for Guard all of it.

import { once } from "node:events";
import { createServer } from "node:http";

import { VIEWPORT } from "./device.js";

/** Runs in the page. */
function drawPictures() {
  const ctx = document.querySelector("canvas").getContext("2d");
  const image = new Image();
  window.show = (nth) => {
    image.src = `/${nth}.png`;
    image.onload = () => {
      ctx.drawImage(image, 0, 0);
      document.body.className = `step-${nth}`;
    };
  };
  window.move = async (ms, isWhole) => {
    const [width, height] = isWhole ? [image.width, image.height] : [160, 160];
    for (const end = performance.now() + ms; performance.now() < end;) {
      await new Promise(requestAnimationFrame);
      ctx.drawImage(image, 0, 0, width, height, 0, 0, width, height);
    }
  };
  window.show(0);
}

const PAGE = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0"><canvas data-cell="0" width="${2 * VIEWPORT.width}" height="${2 * VIEWPORT.height}"
style="display: block; width: 100%; touch-action: none"></canvas><script>(${drawPictures})()</script>`;

/**
 * @param {import("./device.js").Step[]} steps
 * @param {Buffer[]} pictures A PNG for each.
 */
export async function serveFloor(steps, pictures) {
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url === "/" ? "text/html" : "image/png");
    response.end(url === "/" ? PAGE : pictures[parseInt(url.slice(1))]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const floorOf = ({ name, taps, ms }, nth) => {
    if (nth > 0 && !name) return {};
    if (ms) return { taps: taps?.map(() => 0), script: `move(${ms}, ${!taps})`, ms };
    return { script: `show(${nth})`, until: `.step-${nth}` };
  };
  return {
    server,
    url: `http://127.0.0.1:${server.address().port}/`,
    steps: steps.map((step, nth) => ({ ...floorOf(step, nth), restMs: 50 })),
  };
}
