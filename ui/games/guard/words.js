// Guard's words, each as a pair: English, then Simplified Chinese.

import { translatorWith } from "../../words/index.js";
import { FEAST_WORDS } from "./feast-words.js";

export const WORDS = /** @satisfies {import("../../words/translate.js").Words} */ ({
  ...FEAST_WORDS,
  "game.guard": ["Guard", "保卫包子"],
  "pack.feast": ["Feast", "盛宴"],
  "round.practice": ["Practice", "练习"],
  "records.wave": ["Wave {n}", "第 {n} 波"],
  "settings.dragAnywhere": ["Drag from anywhere", "随处拖动"],
  "settings.dragAnywhereDetail": [
    "In Guard, the shiba copies your finger’s movement",
    "保卫包子时，柴犬跟着手指的动作走",
  ],
  "pause.modes": ["Modes", "模式"],

  "guard.about.feast": [
    "Waves of mice, treats to choose, and three bosses to topple.",
    "老鼠一波接一波，有法宝可挑，还有三个头目。",
  ],
  "guard.about.classic": [
    "One kind of mouse, ever more and ever faster.",
    "只有一种老鼠，越来越多，越来越快。",
  ],
  "guard.about.practice": [
    "From 1 to 1,000 mice, and nothing to lose.",
    "1 到 1,000 只老鼠随你挑，不会输，也不计成绩。",
  ],
  "guard.playFeast": ["Play Feast", "开席"],
  "guard.resumeFeast": ["Resume Feast", "继续盛宴"],
  "guard.packBest": ["{name}: {n}", "{name}最高 {n}"],
  "guard.startsAt": ["From wave {n}", "从第 {n} 波开始"],
  "guard.demo": ["Show me", "看演示"],
  "guard.startFrom": ["Start from wave", "从第几波开始"],
  "guard.fromWave": ["Start from wave {n}", "从第 {n} 波开始"],
  "guard.nextStart": ["Clear wave {boss} to start from wave {n}.", "守住第 {boss} 波，就能从第 {n} 波开始。"],
  "guard.otherModes": ["Other modes", "其他模式"],
  "guard.mice": ["Mice", "老鼠数量"],
  "guard.someMice": ["{n} {n|mouse|mice}", "{n} 只老鼠"],
  "guard.field": ["The table, with the dumpling in the middle", "餐桌，包子在正中间"],
  "guard.life": ["Life", "生命"],
  "guard.waveOf": ["Wave {n}/{all}", "第 {n}/{all} 波"],
  "guard.multiplier": ["Points times {n}", "得分 {n} 倍"],
  "guard.starAt": ["{n} {n|star|stars}: {goal}", "{n} 颗星：{goal}"],
  "guard.finish": ["Win", "通关"],
  "guard.coach.title": ["Guard the dumpling", "保卫包子"],
  "guard.coach.line": ["Drag the shiba into the mice.", "拖动柴犬，把老鼠撞飞。"],
  "guard.meet.mouse": ["Bump the mice, but never the chick.", "只撞老鼠，别撞小鸡。"],
  "guard.meet.dash": ["Sprinters are quick. Meet them early.", "飞毛腿跑得快，要早点拦住。"],
  "guard.meet.pot": ["A teacup helmet takes two hits.", "顶着茶杯的，要撞两下。"],
  "guard.meet.weave": ["Skaters swerve. Cut them off.", "溜冰鼠左摇右摆，要抄近路。"],
  "guard.meet.stack": ["A stack scatters into pups.", "叠罗汉一撞就散成小老鼠。"],
  "guard.meet.pup": ["Pups are small, but they bite.", "小老鼠个头小，照样咬包子。"],
  "guard.pickup.heal": ["Heal", "回血"],
  "guard.pickup.big": ["Big spin", "大旋风"],
  "guard.pickup.slow": ["Slow", "减速"],
  "guard.pickup.gong": ["Gong", "铜锣"],
  "guard.chain": ["Chain {n}", "{n} 连撞"],
  "guard.friendHit": ["Not the chick!", "别撞小鸡！"],
  "guard.cleared": ["Cleared!", "守住了！"],
  "guard.perfect": ["Perfect!", "毫发无伤！"],
  "guard.restartTitle": ["Start this run again?", "要重新开始吗？"],
  "guard.restartText": [
    "This run ends here. Your stars and records stay.",
    "这一局到此为止，星星和战绩都会保留。",
  ],
  "guard.won": ["The dumpling is safe!", "包子保住了！"],
  "guard.lost": ["Gobbled up!", "包子被吃光了！"],
  "guard.nextStar": [
    "{n} more {n|point|points} for {stars} {stars|star|stars}.",
    "再得 {n} 分就有 {stars} 颗星。",
  ],
  "guard.nextWin": ["Hold out to the end for a star.", "守到最后就有星星。"],
  "guard.best": ["Best", "最高"],
  "guard.wave": ["Wave", "波次"],
  "guard.again": ["Again", "再来"],

  "help.guard.spin": [
    "Drag the spinning shiba into the mice before they reach the dumpling. A pin at the edge shows where the next one comes in.",
    "拖动旋转的柴犬，赶在老鼠咬到包子之前把它们撞飞。桌边的标记会提示下一只从哪里来。",
  ],
  "help.guard.chain": [
    "In Feast, knock one mouse into another for a chain. Hits raise your multiplier, until the dumpling is hurt.",
    "在盛宴里，把老鼠撞到别的老鼠身上就是连撞。撞得越多，得分倍数越高，包子一受伤就得重新攒。",
  ],
  "help.guard.friend": ["The chick is a friend. Hitting it costs life.", "小鸡是自己人，撞到它会扣生命。"],
  "help.guard.pickups": [
    "Tea heals, chilli widens the spin, honey slows the mice, and the gong clears the table.",
    "热茶回血，辣椒让旋风变大，蜂蜜让老鼠变慢，铜锣能震飞满桌的老鼠。",
  ],
  "help.guard.keys": [
    "The mouse, the arrows or WASD steer, and Esc pauses.",
    "用鼠标、方向键或 WASD 移动，Esc 暂停。",
  ],

  "error.badWalkers": ["Choose from 1 to 1,000 mice.", "老鼠的数量要在 1 到 1,000 之间。"],
});

/** Takes Guard's keys and the shared ones. */
export const t = translatorWith(WORDS);
