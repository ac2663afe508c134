// Photographs the page at the sizes that the stores ask for, for `scripts/screenshots --stores`.

import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { launch } from "../tests/support/chromium.js";
import { root } from "../tests/support/paths.js";
import { SCREENS, configure, nearlyWon, round, seedSeasons, settled } from "../tests/support/screens.js";

const folder = process.argv[2];

const LANGUAGES = [
  { language: "en", google: "en-US", apple: "en-US" },
  { language: "zh", google: "zh-CN", apple: "zh-Hans" },
  { language: "zh-Hant", google: "zh-TW", apple: "zh-Hant" },
];

const SHOTS = {
  home: SCREENS.home,
  link: (app) => nearlyWon(app, "link", { level: 48 }, 74),
  slide: (app) => nearlyWon(app, "slide", { level: 34 }, 14),
  flip: (app) => nearlyWon(app, "flip", { level: 42, pack: "puzzles" }, 8),
  async guard(app) {
    await round(app, "guard", { custom: { walkers: 12 } });
    // The mice need time to walk in.
    await sleep(5000);
  },
  records: SCREENS.records,
};

const playImages = ({ google }) => `${folder}/metadata/android/${google}/images`;
const appleFile = (device) => (locale, shot) => `${folder}/screenshots/${locale.apple}/${device}-${shot}.jpg`;

/** Apple's two are its 6.9-inch iPhone and 13-inch iPad. The last is the banner of Google Play. */
const DEVICES = [
  { size: [440, 956, 3], file: appleFile("iphone") },
  { size: [1032, 1376, 2], file: appleFile("ipad") },
  { size: [405, 720, 8 / 3], file: (locale, shot) => `${playImages(locale)}/phoneScreenshots/${shot}.jpg` },
  { size: [1024, 500, 1], file: (locale) => `${playImages(locale)}/featureGraphic.jpg`, shots: ["home"] },
];

for (const { size, file, shots = Object.keys(SHOTS) } of DEVICES) {
  const [width, height, deviceScaleFactor] = size;
  const app = await launch({ viewport: { width, height }, deviceScaleFactor, prepare: seedSeasons });
  try {
    await app.page.locator("main").waitFor();
    for (const locale of LANGUAGES) {
      await configure(app, { language: locale.language });
      for (const [at, name] of shots.entries()) {
        await SHOTS[name](app);
        await settled(app);
        // The stores refuse an alpha channel, which a JPEG never has.
        await app.page.screenshot({ path: file(locale, `${at + 1}-${name}`), quality: 92 });
      }
    }
  } finally {
    await app.close();
  }
}

for (const locale of LANGUAGES)
  cpSync(`${root}/src-tauri/icons/512x512.png`, `${playImages(locale)}/icon.png`);

// Google lists Hong Kong apart from Taiwan.
cpSync(playImages({ google: "zh-TW" }), playImages({ google: "zh-HK" }), { recursive: true });
