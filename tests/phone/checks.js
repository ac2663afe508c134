// What a build for a phone must do on its first launch. The checks see only what a player would: the screen's
// pixels, and what a screen reader is told. tests/touch/phone-checks.test.js tries them in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { PNG } from "pngjs";

import { root } from "../support/paths.js";
import { GAME_FOLDERS } from "../support/words.js";

/**
 * @typedef {object} Phone It is in English and the light theme, with a new install of the app open.
 * @property {() => Buffer | Promise<Buffer>} screenshot A PNG.
 * @property {() => Label[] | Promise<Label[]>} labels
 * @property {(label: Label) => unknown} tap
 * @property {() => unknown} killAndOpen
 */
/** @typedef {{ text: string, x: number, y: number }} Label Something on screen that has a name, and its middle. */

/** A game's card covers about 5% of a phone's screen with its tint. */
const LEAST_SHARE = 0.01;
/** A screenshot may have passed through another colour space. */
const COLOUR_TOLERANCE = 6;
/** A first launch in an emulator is slow. */
const PATIENCE_MS = 120_000;
/** A move is written just after it is shown, and an emulator's disk is slow. */
const SAVE_MS = 2000;

async function patiently(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(500);
    }
  }
}

function tintOf(game) {
  const [, hex] = readFileSync(`${root}/ui/games/${game}/style.css`, "utf8").match(/--tint: #(\w{6})/);
  return [...Buffer.from(hex, "hex")];
}

/** The games whose cards a screenshot lacks. Only the home screen has them all. */
export function gamesNotDrawn(screenshot) {
  const { data, width, height } = PNG.sync.read(screenshot);
  return GAME_FOLDERS.filter((game) => {
    const tint = tintOf(game);
    let tinted = 0;
    for (let at = 0; at < data.length; at += 4) {
      if (tint.every((value, channel) => Math.abs(data[at + channel] - value) <= COLOUR_TOLERANCE)) tinted++;
    }
    return tinted < LEAST_SHARE * width * height;
  });
}

/** @param {Pick<Phone, "screenshot">} phone */
export const drawsHome = (phone) =>
  patiently(async () => assert.deepEqual(gamesNotDrawn(await phone.screenshot()), [], "Home is not drawn."));

/**
 * It plays Flip, whose screen has no clock. Android reads a screen's labels only while it is still.
 * @param {Phone} phone
 */
export async function keepsAMove(phone) {
  const find = (pattern) =>
    patiently(async () => {
      const labels = await phone.labels();
      const found = labels.find(({ text }) => pattern.test(text));
      assert.ok(found, `${pattern} is not among: ${labels.map(({ text }) => text).join(" | ")}`);
      return found;
    });
  async function press(pattern) {
    await find(pattern);
    // The page ignores a tap that comes at once after a change of screen, and the screen may still be moving.
    await sleep(1000);
    await phone.tap(await find(pattern));
  }

  await press(/^Flip\s*Level 1/);
  await press(/^Level 3/);
  // The rules are new to a player who has skipped the first two levels.
  await press(/^Play$/);
  await press(/^Orange sun.*row 2, column 2$/);
  await find(/^Blue moon.*row 2, column 2$/);
  await sleep(SAVE_MS);
  await phone.killAndOpen();
  await find(/^Blue moon.*row 2, column 2$/);
}
