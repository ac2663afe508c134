// How to play: the rules, the lessons, and the line that introduces each new thing.

export default /** @satisfies {import("./index.js").Words} */ ({
  "help.title": ["How to play", "玩法"],
  "help.short": ["Rules", "玩法"],
  "help.game": ["Game", "游戏"],
  "help.keys": [
    "Z undoes, Y redoes, H gives a hint and Esc pauses. On a large board, + and − zoom, and Shift with an arrow pans.",
    "Z 撤销，Y 重做，H 提示，Esc 暂停。大棋盘可用 + 和 − 缩放，Shift 加方向键平移。",
  ],
  "help.link.pairs": [
    "Tap two matching tiles. They vanish if a line with at most two turns can join them, even around the edge.",
    "点两个相同的图块。只要能用最多拐两个弯的线连起来，就会消除，线也可以从外圈绕。",
  ],
  "help.link.drifts": [
    "Stones block lines. On later boards, tiles drift the way that the arrows point.",
    "石头会挡住连线。后面的关卡里，图块还会顺着箭头移动。",
  ],
  "help.link.stars": [
    "Every deal can be won. Link quickly for combos, and beat the target without help for three stars.",
    "每一局都有解。连得快有连击，不用提示且达到目标可得三星。",
  ],
  "help.link.keys": ["Arrows move, Enter picks a tile, S shuffles.", "方向键移动，回车选择，S 洗牌。"],
  "help.slide.move": [
    "Tap or swipe a piece in the gap’s row or column to slide it, until the picture is whole.",
    "点一下或滑动与空格同行、同列的滑块，把图片拼完整。",
  ],
  "help.slide.rows": [
    "Finish one row at a time from the top. Do the last two rows together, from the left.",
    "从上往下，一行一行地拼。最后两行要一起拼，从左往右。",
  ],
  "help.slide.stars": [
    "Stay within the target for three stars. Par, the fewest moves there are, earns a crown.",
    "步数不超过目标可得三星，用最少步数完成还有皇冠。",
  ],
  "help.slide.keys": ["Arrows slide a piece, P shows the picture.", "方向键移动滑块，P 看原图。"],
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

  "lesson.try": ["Try it: {name}", "试一试：{name}"],
  "lesson.again": ["Once more", "再来一遍"],
  "lesson.done": ["Got it", "学会了"],
  "lesson.flip.title": ["Chasing the sun", "追太阳"],
  "lesson.flip.chase": [
    "Find the highest sun, and tap the cell under it. That chases the orange down.",
    "找到最上面的太阳，点它正下方的格子，把橙色往下赶。",
  ],
  "lesson.flip.top": [
    "A sun is left at the bottom right. On this board, answer it at the top, on the opposite side.",
    "右下角还剩一个太阳。在这个棋盘上，要到第一行点它的另一侧。",
  ],
  "lesson.flip.again": [
    "Now chase down once more. This time nothing is left over.",
    "再往下赶一遍，这次一个都不会剩。",
  ],
  "lesson.flip.end": [
    "Chase, answer at the top, chase again. Every size has its own answers to discover.",
    "往下赶，点第一行，再往下赶。每种大小的棋盘都有自己的点法，等你发现。",
  ],
  "lesson.row.title": ["Finishing a row", "拼好一行"],
  "lesson.row.park": [
    "The last two pieces of a row go in together. First park the 2 in the corner.",
    "一行的最后两块要一起放。先把 2 停到角上。",
  ],
  "lesson.row.bring": ["Leave it there, and bring the 3 beneath it.", "别动它，把 3 移到它的正下方。"],
  "lesson.slide.turn": ["Now turn both into place together.", "现在把两块一起转进去。"],
  "lesson.row.end": [
    "Finish each row that way, and never touch it again.",
    "每一行都这样收尾，拼好后就不用再动了。",
  ],
  "lesson.last.title": ["The last two rows", "最后两行"],
  "lesson.last.park": [
    "The last two rows go column by column. Park the 4 in the bottom corner.",
    "最后两行要一列一列地拼。先把 4 停到左下角。",
  ],
  "lesson.last.bring": ["Leave it there, and bring the 7 beside it.", "别动它，把 7 移到它旁边。"],
  "lesson.last.circle": ["The last three only need to circle home.", "最后三块转一圈就能归位。"],
  "lesson.last.end": ["The same two tricks solve a board of any size.", "再大的棋盘，也是靠这两招。"],
  "lesson.link.title": ["Lines", "连线"],
  "lesson.link.neighbours": [
    "Tap the two marked tiles. Neighbours always link.",
    "点有标记的两块。挨在一起的总能连上。",
  ],
  "lesson.link.straight": ["A line may cross empty cells.", "线可以穿过空格。"],
  "lesson.link.ring": ["It may leave the board, and turn twice.", "线也可以绕到外圈，最多拐两个弯。"],
  "lesson.link.opens": ["Each pair that goes opens a way for others.", "每消一对，就给别的图块让出了路。"],
  "lesson.link.turn": ["Now these two can meet, with one turn.", "现在这两块拐一个弯就能连上。"],
  "lesson.link.end": ["An empty board wins.", "全部消完就赢了。"],

  "intro.link.link": ["Tap two matching tiles to link them.", "点两个相同的图块，把它们连起来。"],
  "intro.link.turns": ["A line may turn twice, but cannot cross a tile.", "线最多拐两个弯，不能穿过图块。"],
  "intro.link.ring": ["Lines may run around the outside.", "线可以从棋盘外圈绕过去。"],
  "intro.link.combo": ["Link again within 3 seconds for a combo.", "3 秒内再连一对，就有连击。"],
  "intro.link.shapes": ["Gaps in a shape are short cuts for lines.", "图案里的空隙，是连线的近路。"],
  "intro.link.time": ["Mind the time bar. Each link adds a little.", "留意时间条，每连一对会加一点时间。"],
  "intro.link.stones": ["Stones block lines, and never move.", "石头会挡住连线，也不会移动。"],
  "intro.link.down": ["After each link, the tiles fall.", "每连一对，图块都会往下掉。"],
  "intro.link.left": ["After each link, the tiles slide left.", "每连一对，图块都会向左靠。"],
  "intro.link.split-rows": ["The top half rises, the bottom half falls.", "上半向上，下半向下。"],
  "intro.link.split-cols": ["The two halves part to the sides.", "左半向左，右半向右。"],
  "intro.link.gather-rows": ["Top and bottom close in on the middle.", "上下两半向中间靠拢。"],
  "intro.link.gather-cols": ["Left and right close in on the middle.", "左右两半向中间靠拢。"],
  "intro.link.shear-rows": ["The top slides left, the bottom right.", "上半向左，下半向右。"],
  "intro.link.shear-cols": ["The left half falls, the right half rises.", "左半向下，右半向上。"],
  "intro.link.outward": ["Tiles scatter to the four corners.", "图块向四个角散开。"],
  "intro.link.inward": ["Tiles huddle in the centre.", "图块向正中间聚拢。"],
  "intro.slide.slide": ["Tap a piece beside the gap to slide it.", "点空格旁边的滑块，它就会滑过去。"],
  "intro.slide.runs": ["Tap further along to slide a whole run.", "点远一些的滑块，可以整排滑动。"],
  "intro.slide.rows": [
    "Finish the top row first. Pause has a lesson.",
    "先拼好第一行。暂停里的“玩法”有教程。",
  ],
  "intro.flip.flip": ["Tap to turn suns into moons.", "点一下，把太阳翻成月亮。"],
  "intro.flip.neighbours": ["A tap turns its neighbours over too.", "点一格，相邻的格子也会翻面。"],
  "intro.flip.chase": ["Chase the orange downward. Help shows how.", "把橙色往下赶，“玩法”里有教程。"],
  "intro.flip.summit": ["The summit. Few climb this far.", "这就是顶峰，能到这里的人不多。"],
});
