// The page uses nothing that the oldest webviews of docs/installing.md lack, unless it does well without.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { root, scratch, tauriConfig } from "../support/paths.js";
import { missingFeatures } from "../support/web-features.js";

/** Android's is the one that ui/old-webview.js asks for. The oldest macOS has the same WebKit as the oldest iOS. */
const OLDEST = { webview_android: "88", safari_ios: tauriConfig.bundle.iOS.minimumSystemVersion };

/** Features that may be missing, with why that does no harm. A name also covers those that begin with it. */
const OPTIONAL = {
  "api.PointerEvent.getCoalescedEvents": "It is called only where it exists.",
  "api.Navigator.share": "It is called only where it exists.",
  "api.Navigator.wakeLock": "It is called only where it exists.",
  "api.WakeLock": "It comes only from navigator.wakeLock.",
  "api.WakeLockSentinel": "It comes only from navigator.wakeLock.",
  "api.Element.wheel_event": "A phone pinches instead.",
  "api.Element.contextmenu_event": "It is heard only to stop a menu, which iOS does not open.",
  "api.Element.gesturestart_event": "It is heard only to stop the zoom of iOS.",
  "api.HTMLCanvasElement.contextrestored_event": "A webview without it has no way to tell of a lost canvas.",
  "html.global_attributes.inert": "guardBehindSheets does its work where it is missing.",
  "css.properties.container-type": "It is behind @supports.",
  "css.types.length.container_query_length_units": "They are behind @supports.",
  "css.properties.align-self.start": "MDN dates it by flex layout, and ours is in a grid.",
  "css.properties.align-content.end": "MDN dates it by flex layout, and ours is in a grid.",
  "css.properties.justify-content.safe": "Without it, a short home screen starts at the top.",
  "css.properties.overscroll-behavior": "Without it, a list bounces at its end.",
  "css.properties.content-visibility": "Without it, measuring a screen only takes longer.",
  "css.properties.text-wrap": "Without it, lines are less even.",
  "css.at-rules.media.forced-colors": "Only Windows forces colours, and its webview is kept up to date.",
  "css.properties.forced-color-adjust": "It applies only under forced colours.",
  "css.properties.cursor": "A phone has no pointer.",
  "css.properties.resize": "A phone has no handle to resize by.",
  "css.properties.-webkit-touch-callout": "Only iOS has a callout to turn off.",
  "css.selectors.-webkit-slider-thumb": "Without it, the slider has the system's thumb.",
};

test("the page runs in the oldest webviews", () => {
  const ui = path.join(root, "ui");
  const files = readdirSync(ui, { recursive: true }).map((file) => path.join(ui, file));
  const faults = missingFeatures(files, OLDEST)
    .filter(({ feature }) => !Object.keys(OPTIONAL).some((name) => `${feature}.`.startsWith(`${name}.`)))
    .map(({ file, feature }) => `${path.relative(root, file)}: ${feature}`);
  assert.deepEqual(faults, []);
});

test("a newer method, global, element, attribute, event, selector, function or unit is found", () => {
  const [script, stylesheet] = ["new.js", "new.css"].map((name) => path.join(scratch(), name));
  writeFileSync(
    script,
    `document.createElement("canvas").getContext("2d")?.roundRect(0, 0, 1, 1);
     document.body.replaceChildren(structuredClone([1].at(0)), Response.json(1));
     document.body.toggleAttribute("inert");
     document.body.addEventListener("scrollend", () => h("search", { popover: true, hidden: true }));`,
  );
  writeFileSync(stylesheet, "a:has(b):is(i) { inset: 1dvh; color: color-mix(in srgb, red, blue) }");
  assert.deepEqual(
    missingFeatures([script, stylesheet], OLDEST)
      .map(({ feature }) => feature)
      .sort(),
    [
      "api.CanvasRenderingContext2D.roundRect",
      "api.Element.scrollend_event",
      "api.Response.json_static",
      "api.structuredClone",
      "css.selectors.has",
      "css.types.color.color-mix",
      "css.types.length.viewport_percentage_units_dynamic",
      "html.elements.search",
      "html.global_attributes.inert",
      "html.global_attributes.popover",
      "javascript.builtins.Array.at",
    ],
  );
});
