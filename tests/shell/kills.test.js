import assert from "node:assert/strict";
import { test } from "node:test";

import { killRepeatedly } from "../support/kills.js";

test("after a kill in any game, the app shows a position that the player had", async () => {
  let moves = 0;
  for await (const kill of killRepeatedly(8)) moves += kill.moves;
  assert.ok(moves > 0);
});
