// Flip's words, each as a pair: English, then Simplified Chinese.

import { translatorWith } from "../../words/index.js";

export const WORDS = /** @satisfies {import("../../words/translate.js").Words} */ ({
  "game.flip": ["Flip", "蓝色拼图"],
  "pack.puzzles": ["Puzzles", "谜题"],

  "chapter.climb": ["The Climb", "登山"],
  "chapter.beyond": ["Above the Clouds", "云端之上"],
  "chapter.dusk": ["Dusk", "黄昏"],
  "chapter.evening": ["Evening", "入夜"],
  "chapter.midnight": ["Midnight", "午夜"],
  "chapter.small-hours": ["The Small Hours", "凌晨"],

  "round.puzzle": ["Puzzle {n}", "第 {n} 题"],
  "round.left.flip": ["{n} {n|sun|suns} left", "剩 {n} 个太阳"],

  "custom.difficulty": ["Difficulty", "难度"],
  "custom.easy": ["Easy", "简单"],
  "custom.medium": ["Medium", "适中"],
  "custom.hard": ["Hard", "困难"],

  "tool.help": ["Rules", "玩法"],
  "left.flip": ["{n} {n|sun|suns} still awake", "还有 {n} 个太阳醒着"],

  "flip.aim": ["Turn them all blue", "全部翻成蓝色"],
  "flip.sun": ["Orange sun", "橙色太阳"],
  "flip.moon": ["Blue moon", "蓝色月亮"],
  "flip.reset": ["Reset level", "重置本关"],
  "flip.resetTitle": ["Reset this level?", "要重置本关吗？"],
  "flip.resetText": [
    "The board goes back to how it began. Undo brings your moves back.",
    "棋盘会回到开局的样子，按撤销还能找回来。",
  ],
  "flip.new": ["New game", "新游戏"],
  "flip.newTitle": ["Start a new game?", "要开始新游戏吗？"],
  "flip.newText": [
    "You go back to level 1. Your stars, records and open levels stay.",
    "将回到第 1 关。星星、战绩和已解锁的关卡都会保留。",
  ],
  "flip.newTextBegun": [
    "Your moves in {name} are discarded, and you go back to level 1. Your stars, records and open levels stay.",
    "{name}已走的步数会清掉，并回到第 1 关。星星、战绩和已解锁的关卡都会保留。",
  ],
  "flip.summit": ["You reached the summit!", "成功登顶！"],

  "help.flip.tap": [
    "A tap turns over that cell and the four beside it. Turn every sun into a moon.",
    "点一格，它和上下左右四格都会翻面。把太阳全部翻成月亮就赢了。",
  ],
  "help.flip.chase": [
    "Tap under each sun to chase the orange down, row by row. What is left at the bottom tells you what to tap at the top.",
    "点太阳正下方的格子，把橙色一行行往下赶。再看最后一行剩下什么，决定第一行点哪里。",
  ],
  "help.flip.stars": [
    "Par is the fewest taps that win. Match it without a hint for three stars.",
    "不用提示、以最少步数完成，可得三星。",
  ],
  "help.flip.keys": ["Arrows move, Enter turns a cell over.", "方向键移动，回车翻面。"],

  "lesson.flip.title": ["Chasing the sun", "追太阳"],
  "lesson.flip.chase": [
    "Find the highest sun, and tap the cell under it. That chases the orange down.",
    "找到最上面的太阳，点它正下方的格子，把橙色往下赶。",
  ],
  "lesson.flip.top": [
    "A sun is left at the bottom right. On this board, answer it at the top, on the opposite side.",
    "右下角还剩一个太阳。在这个棋盘上，要点第一行相反的一侧，也就是左上角。",
  ],
  "lesson.flip.again": [
    "Now chase down once more. This time nothing is left over.",
    "再往下赶一遍，这次一个都不会剩。",
  ],
  "lesson.flip.end": [
    "Chase, answer at the top, chase again. Every size has its own answers to discover.",
    "往下赶，点第一行，再往下赶。每种大小的棋盘都有自己的点法，等你发现。",
  ],

  "intro.flip.flip": ["Tap to turn suns into moons.", "点一下，把太阳翻成月亮。"],
  "intro.flip.neighbours": ["A tap turns its neighbours over too.", "点一格，相邻的格子也会翻面。"],
  "intro.flip.chase": ["Chase the orange downward. Rules shows how.", "把橙色往下赶，“玩法”里有教程。"],
  "intro.flip.summit": ["The summit. Few climb this far.", "这就是顶峰，能到这里的人不多。"],
});

/** Takes Flip's keys and the shared ones. */
export const t = translatorWith(WORDS);
