import assert from "node:assert/strict";
import { test } from "node:test";

import { killClocks, killMigrations, killPhotos, killRestores } from "../support/kills-of-tasks.js";
import { killRepeatedly } from "../support/kills.js";

test("after a kill in any game, the app shows a position that the player had", async () => {
  let kept = 0;
  for await (const kill of killRepeatedly(8)) kept += kill.kept;
  assert.ok(kept > 0, "some play was saved unasked");
});

test("a kill during a restore gives all of it, none of it, or a notice", () => killRestores(10));
test("a kill during the migration loses nothing", () => killMigrations(10));
test("a kill while a photo is added leaves nothing over", () => killPhotos(10));
test("a kill gives back little of a timed round's clock, and never undoes a loss", () => killClocks(2));
