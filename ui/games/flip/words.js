// Flip's words, each as a pair: English, then Simplified Chinese.

import { translatorWith } from "../../words/index.js";

export const WORDS = /** @satisfies {import("../../words/translate.js").Words} */ ({
  "game.flip": ["Flip", "蓝色拼图"],
  "pack.puzzles": ["Puzzles", "谜题"],
  "pack.shapes": ["Shapes", "图形"],

  "chapter.climb": ["The Climb", "登山"],
  "chapter.beyond": ["Above the Clouds", "云端之上"],
  "chapter.dusk": ["Dusk", "黄昏"],
  "chapter.evening": ["Evening", "入夜"],
  "chapter.midnight": ["Midnight", "午夜"],
  "chapter.small-hours": ["The Small Hours", "凌晨"],
  "chapter.supper": ["Supper", "宵夜"],
  "chapter.creatures": ["Sleepy Creatures", "瞌睡的动物"],
  "chapter.dreams": ["Dreams", "梦乡"],

  "shape.heart": ["Heart", "爱心"],
  "shape.cup": ["Cup", "茶杯"],
  "shape.mushroom": ["Mushroom", "蘑菇"],
  "shape.fish": ["Fish", "鱼"],
  "shape.carrot": ["Carrot", "胡萝卜"],
  "shape.apple": ["Apple", "苹果"],
  "shape.ice-pop": ["Ice Pop", "冰棍"],
  "shape.cherries": ["Cherries", "樱桃"],
  "shape.bao": ["Bao", "包子"],
  "shape.teapot": ["Teapot", "茶壶"],
  "shape.duck": ["Duck", "鸭子"],
  "shape.turtle": ["Turtle", "乌龟"],
  "shape.rabbit": ["Rabbit", "兔子"],
  "shape.whale": ["Whale", "鲸鱼"],
  "shape.cat": ["Cat", "猫"],
  "shape.crab": ["Crab", "螃蟹"],
  "shape.butterfly": ["Butterfly", "蝴蝶"],
  "shape.elephant": ["Elephant", "大象"],
  "shape.shiba": ["Shiba", "柴犬"],
  "shape.panda": ["Panda", "熊猫"],
  "shape.key": ["Key", "钥匙"],
  "shape.moon": ["Moon", "月亮"],
  "shape.umbrella": ["Umbrella", "雨伞"],
  "shape.boat": ["Boat", "帆船"],
  "shape.rocket": ["Rocket", "火箭"],
  "shape.anchor": ["Anchor", "船锚"],
  "shape.lantern": ["Lantern", "灯笼"],
  "shape.castle": ["Castle", "城堡"],
  "shape.coin": ["Coin", "铜钱"],
  "shape.trophy": ["Trophy", "奖杯"],

  // The heading and the line that close each chapter, and that end each pack.
  "closing.climb": ["You reached the summit!", "成功登顶！"],
  "closing.climb.line": [
    "A hundred suns asleep. Above here is only sky.",
    "一百个太阳都睡了，再往上只有天空。",
  ],
  "closing.dusk": ["The sun is down!", "太阳下山了！"],
  "closing.dusk.line": ["The first stars are out, and the lamps are lit.", "星星露了头，街灯也亮了。"],
  "closing.evening": ["Lights out!", "熄灯啦！"],
  "closing.evening.line": [
    "The street is asleep, but for a few stubborn suns.",
    "整条街都睡了，只剩几个倔强的太阳。",
  ],
  "closing.midnight": ["The clock strikes twelve!", "钟敲十二下！"],
  "closing.midnight.line": [
    "Tiptoe on. The lightest sleepers are still ahead.",
    "踮起脚走，最难哄的还在后头。",
  ],
  "closing.supper": ["Supper is over!", "宵夜吃完啦！"],
  "closing.supper.line": [
    "The teapot is empty, and outside someone yawns.",
    "茶壶见了底，窗外有谁打了个哈欠。",
  ],
  "closing.creatures": ["All tucked in!", "都哄睡啦！"],
  "closing.creatures.line": ["Even the panda snores. On to their dreams.", "熊猫都打呼噜了，去梦里看看吧。"],
  "ending.shapes": ["Sweet dreams!", "做个好梦！"],
  "ending.shapes.line": [
    "The last dream was of a trophy, and it is yours.",
    "最后一个梦里有座奖杯，它是你的了。",
  ],
  "ending.puzzles": ["Good night, all!", "大家晚安！"],
  "ending.puzzles.line": [
    "The last sun has nodded off, just before dawn. You have earned a nap too.",
    "天快亮时，最后一个太阳也睡着了。你也该歇歇了。",
  ],
  "ending.classic": ["The whole sky sleeps!", "整片天都睡了！"],
  "ending.classic.line": [
    "Three thousand six hundred suns, and not one awake. There is no higher to climb.",
    "三千六百个太阳，没有一个醒着。再没有更高处了。",
  ],

  "round.puzzle": ["Puzzle {n}", "第 {n} 题"],
  "round.shape": ["{n}. {name}", "{n}. {name}"],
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
  "flip.hole": ["Hole", "空洞"],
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

  "help.flip.tap": [
    "A tap turns over that cell and the four beside it. Turn every sun into a moon.",
    "点一格，它和上下左右四格都会翻面。把太阳全部翻成月亮就赢了。",
  ],
  "help.flip.chase": [
    "Look for crosses, and tap their middles. Or chase: tap under each sun, row by row. Leftovers at the bottom need taps in the top row, and another chase.",
    "看得出十字，就点它的中心。看不出就往下赶：一行行点太阳正下方的格子。最后一行还剩太阳，就点第一行，再赶一遍。",
  ],
  "help.flip.holes": [
    "Shapes have holes. A hole never turns, and no tap reaches across it.",
    "“图形”里有空洞。空洞不会翻面，隔着空洞的格子也不受影响。",
  ],
  "help.flip.stars": [
    "Par is the fewest taps that win. Match it without Show me for three stars.",
    "不用“演示”、以最少步数完成，可得三星。",
  ],
  "help.flip.keys": ["Arrows move, Enter turns a cell over.", "方向键移动，回车翻面。"],

  "advice.flip.chase": [
    "Chase row {row}: tap the cell just under each marked sun.",
    "把第 {row} 行往下赶：点每个圈出的太阳正下方那一格。",
  ],
  "advice.flip.top": [
    "To clear these leftovers, tap {columns} in the top row. Then chase again.",
    "要消掉剩下的太阳，先点第一行的{columns}，再往下赶。",
  ],
  "advice.flip.topRest": [
    "In the top row, tap {columns} before you chase again.",
    "第一行还要点{columns}，点完再往下赶。",
  ],
  "advice.flip.column": ["column {last}", "第 {last} 格"],
  "advice.flip.columns": ["columns {others} and {last}", "第 {others}、{last} 格"],
  "advice.flip.comma": [", ", "、"],
  "advice.flip.marked": ["the {n} marked cells", " {n} 个圈出的格子"],
  "advice.flip.cross": [
    "These five suns make a cross. One tap in its middle clears it.",
    "这五个太阳是一个十字，点正中间就能消掉。",
  ],
  "advice.flip.edge": [
    "The edge cuts this cross short. Tap where its arms meet.",
    "这个十字被边切掉了一截，点它的交叉处。",
  ],
  "advice.flip.corner": [
    "The corner cuts this cross short. Tap the corner itself.",
    "这个十字被角切掉了一半，点角上那一格。",
  ],
  "advice.flip.overlap": [
    "Two crosses overlap here, blue where they meet. Tap the middle of each.",
    "这里两个十字重叠，重叠处是蓝的。各点一下它们的中心。",
  ],
  "advice.flip.buried": [
    "Other crosses hide part of the marked one. Tap where its arms meet.",
    "圈出的十字被别的十字盖住了一部分，点它的交叉处。",
  ],
  "advice.flip.cut": [
    "Holes cut this cross short. Tap the sun that touches all the others.",
    "这个十字被空洞切掉了一截，点和其余太阳都相邻的那个。",
  ],
  "advice.flip.stub": [
    "This cross has only one arm left. Tap the sun at the dead end.",
    "这个十字只剩一条臂，点尽头的那个太阳。",
  ],
  "advice.flip.lone": ["Nothing touches this sun. Tap it.", "这个太阳四周都是空的，点它就行。"],
  "advice.flip.region": [
    "Tap {n} of the marked cells. If this count goes up, undo and try another.",
    "圈出的格子里要点 {n} 格。要是这个数变大了，就撤销再换一格。",
  ],

  "lesson.flip.holes": ["Holes", "空洞"],
  "lesson.flip.holes.across": [
    "No tap turns a hole, or reaches across one. Try the sun above it.",
    "空洞不会翻面，隔着它的格子也不会。点空洞上面那一格看看。",
  ],
  "lesson.flip.holes.end": [
    "A chase stops at a hole, so read the crosses. Start at the dead ends.",
    "往下赶会被空洞挡住，要靠认十字。先从尽头看起。",
  ],

  "lesson.flip.chase": ["Chasing the sun", "追太阳"],
  "lesson.flip.chase.1": [
    "Chase row 1: tap the cell just under each of its suns.",
    "把第 1 行往下赶：点这一行每个太阳正下方那一格。",
  ],
  "lesson.flip.chase.2": [
    "Row 1 is blue, and stays so. Chase row 2 the same way.",
    "第 1 行全蓝了，不会再变。照样把第 2 行往下赶。",
  ],
  "lesson.flip.chase.3": ["Now chase row 3.", "再把第 3 行往下赶。"],
  "lesson.flip.chase.end": [
    "One chase won this board. Most leave suns in the bottom row, and those leftovers need taps in the top row.",
    "这一盘赶一遍就赢了。多数棋盘的最后一行会剩下太阳，那就要去点第一行。",
  ],

  "lesson.flip.top": ["Leftovers and the top row", "剩下的太阳和第一行"],
  "lesson.flip.top.try": [
    "A chase has left suns in columns 1 and 3. To see what a top tap does to them, try column 1.",
    "赶完后，最后一行剩下第 1、3 格。点第一行会怎样？先试试第 1 格。",
  ],
  "lesson.flip.top.chase": ["Chase again, and watch the bottom row.", "再往下赶一遍，留意最后一行。"],
  "lesson.flip.top.mirror": [
    "That turned over bottom cells 2 and 3. Now 1 and 2 are left: the mirror image. So tap the mirror, column 3.",
    "最后一行的第 2、3 格翻了面。现在剩下第 1、2 格，正好对称，那就点第一行对称的第 3 格。",
  ],
  "lesson.flip.top.again": ["Chase once more.", "再往下赶一遍。"],
  "lesson.flip.top.end": [
    "Each size has its own top taps. Find them by trying, or ask for a nudge at the leftovers: it names them, free.",
    "棋盘大小不同，第一行的点法也不同。可以这样试出来，也可以赶到底后要个提示，它会告诉你点哪几格，不扣星。",
  ],

  "lesson.flip.crosses": ["Reading crosses", "认十字"],
  "lesson.flip.crosses.end": [
    "Every board is made of crosses. Tap each one once, in any order, and you win.",
    "每个棋盘都是十字叠出来的。每个十字点一次，不分先后，就能过关。",
  ],

  "flip.dots": ["Dot my taps", "标出点过的格子"],
  "flip.dotsDetail": ["A second tap takes a dot away", "再点一次，圆点就消失"],
  "flip.dotted": ["{name}, dotted", "{name}，有圆点"],
  "flip.dotsWin": [
    "The {n|dot is|dots are} a whole solution: {n} {n|tap|taps}, in any order.",
    "圆点就是完整的解法：只点这 {n} 格，不分先后。",
  ],
  "flip.invite": ["Too steep?", "觉得太难？"],
  "flip.tryPuzzles": ["Try Puzzles", "试试谜题"],

  "intro.flip.flip": ["Tap to turn suns into moons.", "点一下，把太阳翻成月亮。"],
  "intro.flip.neighbours": ["A tap turns its neighbours over too.", "点一格，相邻的格子也会翻面。"],
  "intro.flip.chase": ["Chase the orange downward. Lesson shows how.", "把橙色往下赶，点“教程”看怎么赶。"],
  "intro.flip.shapes": ["Turn the shape blue to see its true colours.", "把图形全部翻蓝，看看它本来的颜色。"],
  "intro.flip.holes": ["Holes cut crosses short. See Lesson.", "空洞会把十字切短，点“教程”看看。"],
  "intro.flip.tangle": ["Some crosses hide. A nudge is free.", "这里的十字互相遮挡，要个提示不扣星。"],
  "intro.flip.summit": ["The summit. Few climb this far.", "这就是顶峰，能到这里的人不多。"],

  "error.codeAllHoles": [
    "That board is all holes, so there is nothing to tap. Check the code.",
    "这个棋盘全是空洞，没有可点的格子。请检查口令。",
  ],
});

/** Takes Flip's keys and the shared ones. */
export const t = translatorWith(WORDS);
