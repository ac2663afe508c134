// Rush's words, which are part of Link's.

export const RUSH_WORDS = /** @satisfies {import("../../../words/translate.js").Words} */ ({
  "rush.title": ["Rush", "冲刺"],
  "rush.about": ["One clock, board after board", "一个时钟，一盘接一盘"],
  "rush.board": ["Board {n}", "第 {n} 盘"],
  "rush.boards": ["Boards", "盘数"],
  "rush.points": ["{n} points", "{n} 分"],
  "rush.added": ["+{time} s", "+{time} 秒"],
  "rush.firecracker": ["Firecracker", "鞭炮"],
  "rush.held": ["{n} held", "有 {n} 个"],
  "rush.aim": ["Tap a tile to clear its whole kind.", "点一个图块，同款全部炸掉。"],
  "rush.none": ["A combo of {n} links earns a firecracker.", "连击 {n} 次，得一个鞭炮。"],
  "rush.new": ["New run", "重新开始"],
  "rush.replaced": [
    "Starting another ends “{name}”. Its score counts as it stands.",
    "开新局会结束“{name}”，成绩按现在的分数计。",
  ],
  "rush.again": ["Again", "再来"],
  "rush.bests": ["Top ten", "前十"],
  "rush.bestsTitle": ["Best runs", "最好成绩"],
  "rush.first": ["Your first score to beat.", "第一个成绩，下次来超过它。"],
  "rush.place": ["No. {place} of your runs. Best {n}", "排第 {place} 名，最高 {n}"],

  "rush.how": ["How Rush works", "冲刺玩法"],
  "rush.how.time": ["Links and cleared boards add time.", "连一对、清一盘，都能加时间。"],
  "rush.how.earn": ["Keep a combo going to earn a firecracker.", "连击不断，就能得到鞭炮。"],
  "rush.how.spend": ["Light it and tap a tile. Its whole kind goes.", "点燃后点图块，同款全炸掉。"],
  "rush.go": ["Go!", "开始！"],
  "help.link.rush": [
    "In Rush, links and cleared boards add time to one clock. A long combo earns a firecracker, which clears one kind.",
    "冲刺模式只有一个时钟，连一对、清一盘都能加时间。连击够长可得鞭炮，能炸掉一种图块。",
  ],

  "say.rush.cleared": ["Cleared. Board {n}: {drift}.", "清盘。第 {n} 盘：{drift}。"],
  "say.rush.awarded": ["You have earned a firecracker.", "得到一个鞭炮。"],
  "say.rush.putOut": ["Firecracker put out.", "鞭炮已熄灭。"],
  "say.rush.blasted": ["The firecracker cleared {n} tiles.", "鞭炮炸掉了 {n} 块。"],
});
