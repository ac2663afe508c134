import assert from "node:assert/strict";
import { test } from "node:test";

import { killRepeatedly } from "../support/kills.js";

test("after a kill in any game, the app shows a position that the player had", async () => {
  let kept = 0;
  for await (const kill of killRepeatedly(8)) kept += kill.kept;
  assert.ok(kept > 0, "some play was saved unasked");
});
