// Each kind of refusal: what went wrong, and what to do about it. The kinds that only one game gives are
// among its own words.

export default /** @satisfies {import("./translate.js").Words} */ ({
  "error.badArgument": ["That didn’t work, and nothing was changed.", "这个请求无法识别，没有做任何改动。"],
  "error.unsupported": ["This game cannot do that.", "这个游戏不支持此操作。"],
  "error.noRound": ["Open a game first.", "请先打开一个游戏。"],
  "error.wouldReplace": ["Another round is under way.", "还有一局没玩完。"],
  "error.badCell": ["That cell is not on the board.", "棋盘上没有这一格。"],
  "error.badTime": ["The clock gave a time that cannot be right.", "计时出了问题。"],
  "error.badLevel": ["There is no such level.", "没有这一关。"],
  "error.badDate": [
    "That date has no daily. Check the code, or your device’s clock.",
    "这一天没有题目，请检查口令或设备的日期。",
  ],
  "error.badSize": [
    "Change the size. A side is 1 to 30 cells in Link, 2 to 8 in Slide and 1 to 60 in Flip.",
    "请改一下尺寸：连连看每边 1 到 30 格，滑块拼图 2 到 8 格，蓝色拼图 1 到 60 格。",
  ],

  "error.codeTooLong": ["That is too much text. Paste just the code.", "文字太长了，请只粘贴口令。"],
  "error.codeMissing": [
    "There is no code in that text. It is the last line of a shared result or card, so copy all of it.",
    "这段文字里没有口令。口令在成绩或卡片的最后一行，请把整段复制全。",
  ],
  "error.codeWrongGame": ["That code is for another game.", "这是另一个游戏的口令。"],
  "error.codeShort": ["The code is cut short. Copy all of it.", "口令不完整，请把它复制全。"],
  "error.codeExtra": [
    "The code has more cells than its board. Copy it again, with a space before any words after it.",
    "口令的格子比棋盘多。请重新复制；后面若有文字，请用空格隔开。",
  ],
  "error.codeBadCell": [
    "The code has a cell that cannot be on its board. Copy it again.",
    "口令里有一格不对，请重新复制。",
  ],
  "error.codeUnsolvable": [
    "That position cannot be solved. Check the code for a slip.",
    "这个局面无解，请检查口令有没有抄错。",
  ],

  "error.saveDamaged": ["That save is damaged.", "这个存档损坏了。"],
  "error.saveNewer": [
    "That save comes from a newer Dim Sum. Update the app.",
    "这个存档来自更新的版本，请先更新点心。",
  ],
  "error.saveUnreadable": [
    "A save could not be read. Close Dim Sum and open it again.",
    "有存档读不出来，请关闭点心后重新打开。",
  ],
  "error.backupWrongFile": [
    "That file is not a Dim Sum backup. Nothing was changed.",
    "这不是点心的备份文件，没有做任何改动。",
  ],
  "error.backupDamaged": [
    "That backup is damaged or incomplete. Nothing was changed. Try copying it again.",
    "备份文件损坏或不完整，没有做任何改动。请重新复制一份再试。",
  ],
  "error.backupNewer": [
    "That backup comes from a newer Dim Sum. Update the app, then restore it.",
    "这个备份来自更新的版本，请先更新点心再恢复。",
  ],
  "error.backupTooLarge": [
    "That file is too large to be a backup. Nothing was changed.",
    "文件太大，不是点心的备份，没有做任何改动。",
  ],

  "error.disk": [
    "That could not be read or written. Check that the file is still there and that there is free space.",
    "读写失败。请确认文件还在，并且还有存储空间。",
  ],
  "error.internal": [
    "Something went wrong on our side. Your progress is safe.",
    "程序出了点问题，游戏进度不受影响。",
  ],
});
