// Photos and codes that are dropped or pasted on the page, by Chromium's own drags and clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { scratch } from "../support/paths.js";
import { UPRIGHT, file, framedColours, heic, png } from "../support/pictures.js";
import { newPlayerApp, screenOf } from "../support/player.js";
import { go, round } from "../support/screens.js";
import { centreOf, eventually, expectView, viewOf } from "../support/touch.js";
import { WORDS } from "../support/words.js";

const app = newPlayerApp();
const screen = screenOf(app);
const PHOTO = png(300, 300);
const CODE = "slide:3x3:8,6,7,2,0,4,3,5,1";

const told = (key) => app.page.locator(".toast", { hasText: WORDS.en[key] }).waitFor();
const cropping = () => app.page.locator(".crop").waitFor();

/** Drops `files`, or `text` of some type, on the middle of an element. */
async function drop({ files = [], text, type = "text/plain" }, selector = "main") {
  const session = await app.page.context().newCDPSession(app.page);
  const data = { files, items: text ? [{ mimeType: type, data: text }] : [], dragOperationsMask: 1 };
  const at = await centreOf(app.page.locator(selector));
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, data, ...at });
}

/** Pastes text, or the bytes of a PNG. */
async function paste(what) {
  const [type, part] = typeof what === "string" ? ["text/plain", what] : ["image/png", [...what]];
  await app.page.evaluate(
    ([type, part]) => {
      const blob = new Blob([Array.isArray(part) ? Uint8Array.from(part) : part], { type });
      return navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    },
    [type, part],
  );
  await app.page.keyboard.press("Control+v");
}

test("a photo that is dropped or pasted on any screen is cropped and played", async () => {
  await drop({ files: [file("notes.txt", "words"), file("photo.png", PHOTO)] });
  await cropping();
  await eventually(async () => assert.deepEqual(await framedColours(app.page), UPRIGHT));
  await screen.tap("Play");
  await app.page.getByRole("grid").waitFor();
  assert.deepEqual([(await viewOf(app, "slide")).picture], await app.invoke("photos"));

  for (const give of [() => paste(PHOTO), () => drop({ files: [heic("single")] })]) {
    await go(app, "settings");
    await give();
    await cropping();
  }
});

test("a code that is pasted or dropped on the home screen is played", async () => {
  await paste(`Try this one!\n${CODE}`);
  await app.page.getByRole("grid").waitFor();
  await expectView(app, "slide", { code: CODE });
  await go(app, "home");
  await drop({ text: "flip:level:1" });
  await app.page.locator("main[data-game=flip]").waitFor();
});

test("neither a photo nor a code discards a round without asking", async () => {
  await round(app, "slide", { custom: { cols: 4, rows: 4 } }, 2);
  const { id, cells } = await viewOf(app, "slide");
  await paste(CODE);
  await told("paste.notHere");
  await paste(PHOTO);
  await cropping();
  await screen.tap("Play");
  await screen.heading(WORDS.en["replace.title"]);
  await screen.tap("Cancel");
  await go(app, "home");
  await paste(CODE);
  await screen.heading(WORDS.en["replace.title"]);
  await screen.tap("Cancel");
  await expectView(app, "slide", { id, cells });
});

test("anything else says what it is not, and the page stays", async () => {
  const url = app.page.url();
  for (const [give, key] of [
    [() => paste("Buy milk"), "paste.neither"],
    [() => paste(CODE.slice(0, -4)), "error.codeShort"],
    [() => drop({ text: `${url}privacy`, type: "text/uri-list" }), "paste.neither"],
    [
      () => drop({ files: [file("page.html", "<p>Some words, and no picture at all</p>")] }),
      "error.photoNotAPicture",
    ],
    [() => drop({ files: [scratch()] }), "paste.neither"],
    [() => drop({ files: [heic("chroma-444")] }), "error.photoUnsupported"],
  ]) {
    await give();
    await told(key);
    assert.deepEqual([app.page.url(), await screen.count(".home")], [url, 1]);
  }
  assert.equal(app.page.context().pages().length, 1);
});

test("a text field keeps what is pasted or dropped in it, and a file dropped there never replaces the page", async () => {
  await app.page.evaluate(async () => (await import("/screens/code.js")).openCode());
  const field = app.page.getByRole("textbox");
  await paste(CODE);
  await paste(PHOTO);
  await drop({ text: " again" }, "textarea");
  await drop({ files: [file("page.html", "<p>Some words, and no picture at all</p>")] }, "textarea");
  await told("error.photoNotAPicture");
  assert.equal(await field.inputValue(), `${CODE} again`);
  assert.equal(await screen.count(".home"), 1);
});
