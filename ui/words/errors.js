// Each kind of refusal: what went wrong, and what to do about it.

export default /** @satisfies {import("./index.js").Words} */ ({
  "error.badArgument": ["That didn’t work, and nothing was changed.", "这个请求无法识别，没有做任何改动。"],
  "error.unsupported": ["This game cannot do that.", "这个游戏不支持此操作。"],
  "error.noRound": ["Open a game first.", "请先打开一个游戏。"],
  "error.wouldReplace": ["Another round is under way.", "还有一局没玩完。"],
  "error.badCell": ["That cell is not on the board.", "棋盘上没有这一格。"],
  "error.badTime": ["The clock gave a time that cannot be right.", "计时出了问题。"],
  "error.badLevel": ["There is no such level.", "没有这一关。"],
  "error.badDate": [
    "That date has no daily. Check your device’s clock.",
    "这一天没有题目，请检查设备的日期。",
  ],
  "error.badSize": [
    "Change the size. A side is 1 to 30 cells in Link, 2 to 8 in Slide and 1 to 60 in Flip.",
    "请改一下尺寸：连连看每边 1 到 30 格，滑块拼图 2 到 8 格，蓝色拼图 1 到 60 格。",
  ],
  "error.oddCells": [
    "Tiles come in pairs. Make the columns or the rows an even number.",
    "图块要成对出现，请把列数或行数改成双数。",
  ],
  "error.badKinds": [
    "Choose 1 to 30 kinds, and no more than the board has pairs. Use fewer kinds or a larger board.",
    "种类要在 1 到 30 之间，且不能多于棋盘上的对数。请减少种类或加大棋盘。",
  ],
  "error.badWalkers": ["Choose from 1 to 1,000 mice.", "老鼠的数量要在 1 到 1,000 之间。"],

  "error.codeTooLong": ["That is too much text. Paste just the code.", "文字太长了，请只粘贴口令。"],
  "error.codeMissing": [
    "There is no code in that text. A code begins like “flip:3x3:”.",
    "这段文字里没有口令。口令的开头像这样：“flip:3x3:”。",
  ],
  "error.codeWrongGame": ["That code is for another game.", "这是另一个游戏的口令。"],
  "error.codeBadDrift": [
    "That Link code names no drift that we know. Copy it again.",
    "认不出口令里的移动方式，请重新复制。",
  ],
  "error.codeShort": ["The code is cut short. Copy all of it.", "口令不完整，请把它复制全。"],
  "error.codeExtra": [
    "The code has more cells than its board. Copy it again, with a space before any words after it.",
    "口令的格子比棋盘多。请重新复制；后面若有文字，请用空格隔开。",
  ],
  "error.codeBadCell": [
    "The code has a cell that cannot be on its board. Copy it again.",
    "口令里有一格不对，请重新复制。",
  ],
  "error.codeOddKind": [
    "A tile in that code has no partner. Copy it again.",
    "口令里有图块配不成对，请重新复制。",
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

  "error.photoEmpty": [
    "That file is empty. If it is still downloading, wait and pick it again.",
    "这个文件是空的。如果还在下载，请稍后再选一次。",
  ],
  "error.photoNotAPicture": [
    "That file is not a picture. Pick a photo, such as a JPEG or PNG.",
    "这个文件不是图片，请选一张 JPEG 或 PNG 之类的照片。",
  ],
  "error.photoTruncated": [
    "That picture is cut short or damaged. Download or copy it again, or pick another.",
    "这张图片不完整或已损坏，请重新下载，或换一张。",
  ],
  "error.photoUnsupported": [
    "This device cannot open that kind of picture, such as HEIC. Save it as a JPEG, or take a screenshot of it.",
    "这台设备打不开这种格式（如 HEIC）。请另存为 JPEG，或截个图再试。",
  ],
  "error.photoTooLarge": [
    "That file is over 64 MB. Pick a smaller copy.",
    "文件超过了 64 MB，请选小一点的。",
  ],
  "error.photoTooManyPixels": [
    "That picture is over 120 megapixels. Pick a smaller copy.",
    "图片超过了 1.2 亿像素，请选小一点的。",
  ],
  "error.photoShelfFull": [
    "Your shelf of photos is full. Delete one first.",
    "保存的照片已满，请先删掉一张。",
  ],
  "error.photoMissing": ["That photo is no longer on this device.", "这张照片已不在设备上。"],

  "error.disk": [
    "That could not be read or written. Check that there is free space, and try again.",
    "读写失败，请确认还有存储空间，再试一次。",
  ],
  "error.internal": [
    "Something went wrong on our side. Your progress is safe.",
    "程序出了点问题，游戏进度不受影响。",
  ],
});
