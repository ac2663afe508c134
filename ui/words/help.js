// The How to play sheet and its lessons.

export default /** @satisfies {import("./translate.js").Words} */ ({
  "help.title": ["How to play", "玩法"],
  "help.short": ["Rules", "玩法"],
  "help.game": ["Game", "游戏"],
  "help.keys": [
    "Z undoes, Y redoes, H gives a hint and then shows its taps, B gives the shortest move and Esc pauses. On a large board, + and − zoom, and Shift with an arrow pans.",
    "Z 撤销，Y 重做，H 提示（再按是演示），B 最短走法，Esc 暂停。大棋盘可用 + 和 − 缩放，Shift 加方向键平移。",
  ],

  "lesson.try": ["Try it: {name}", "试一试：{name}"],
  "lesson.again": ["Once more", "再来一遍"],
  "lesson.done": ["Got it", "学会了"],
});
