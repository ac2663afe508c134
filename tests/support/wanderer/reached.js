// Names what a step reached, so that a run can show that it did more than open menus.

import { has } from "./wording.js";

const kindOf = ({ type, daily, locked, pack, custom, runSetup }) =>
  runSetup
    ? "run"
    : daily
      ? "daily"
      : locked
        ? "locked level"
        : pack
          ? "level"
          : type === "swap"
            ? type
            : custom
              ? "custom"
              : "code";

export function reachedIn(step, { sight, screen, view, calls }) {
  const things = [`screen: ${screen}`];
  if (/^(turn|pass|switch|kill|go back|follow)/.test(step.name))
    things.push(`step: ${step.name.split(",")[0]}`);
  if (step.hurried) things.push("step: two things at once");
  if (view) things.push(`round: ${view.game} ${kindOf(view)}`);
  if (view && sight.main.result) things.push(`${view.status}: ${view.game} ${kindOf(view)}`);
  if (sight.main.showsBestWay) things.push(`best way: ${view.game}`);
  if (view?.earned?.newBest) things.push(`new best: ${view.game}`);
  if (calls.some(({ command }) => command === "dish_seen")) things.push("a dish served");
  if (sight.sheets.some((sheet) => has(sheet, "replace.title"))) things.push("question: replace");
  for (const { command, args, value } of calls) {
    if (command === "start" && args.setup.code && value) things.push("command: start by code");
    if (/^(rewind|untimed|retry|shuffle|finish_restore)$/.test(command)) things.push(`command: ${command}`);
    if (value?.status === "won" && value.autoNext) things.push(`won: ${value.game} ${kindOf(value)}`);
    if (value?.outcome === "restored") things.push("command: restore");
  }
  return things;
}
