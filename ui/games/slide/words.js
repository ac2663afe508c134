// Slide's words, each as a pair: English, then Simplified Chinese.

import { translatorWith } from "../../words/index.js";
import { SPEED_WORDS } from "./speed/words.js";

export const WORDS = /** @satisfies {import("../../words/translate.js").Words} */ ({
  "game.slide": ["Slide", "滑块拼图"],
  ...SPEED_WORDS,

  "chapter.first-steps": ["First Steps", "初学"],
  "chapter.three-by-three": ["Three by Three", "九宫"],
  "chapter.four-by-four": ["Four by Four", "十六格"],
  "chapter.grand": ["Grand Pictures", "大画卷"],

  // The heading and the line that close each chapter, and that end each pack.
  "closing.first-steps": ["You have the knack!", "摸着门道了！"],
  "closing.first-steps.line": [
    "The gap goes where you send it. Now mix them well.",
    "空格已经听你的话，接下来要打得更乱。",
  ],
  "closing.three-by-three": ["Nine squares mastered!", "九宫难不倒你！"],
  "closing.three-by-three.line": [
    "This frame is getting small. Try one with sixteen.",
    "画框嫌小了，换个十六格的吧。",
  ],
  "closing.four-by-four": ["Sixteen in order!", "十六格齐整！"],
  "closing.four-by-four.line": [
    "Clear a wall. The largest pictures come next.",
    "腾出一面墙吧，大画卷要来了。",
  ],
  "ending.classic": ["The gallery is hung!", "画展开幕！"],
  "ending.classic.line": [
    "The last piece is home. Stand back and look, or bring a photo of your own.",
    "最后一块也归位了。退后一步看看，再拿自己的照片来拼吧。",
  ],

  "picture.red-sails": ["Red Sails", "红帆"],
  "picture.window-cat": ["Cat at the Window", "窗边的猫"],
  "picture.tea-house": ["Tea House", "茶楼"],
  "picture.panda-grove": ["Panda Grove", "竹林熊猫"],
  "picture.koi-pond": ["Koi Pond", "锦鲤池"],
  "picture.lantern-night": ["Lantern Night", "花灯夜"],
  "picture.dragon-boat": ["Dragon Boat", "赛龙舟"],
  "picture.moon-rabbit": ["Moon Rabbit", "玉兔"],
  "picture.rice-terraces": ["Rice Terraces", "金色梯田"],
  "picture.snow-temple": ["Temple in Snow", "雪中古寺"],
  "picture.lion-dance": ["Lion Dance", "舞狮"],
  "picture.goldfish": ["Goldfish", "金鱼"],
  "picture.spring-kites": ["Spring Kites", "放风筝"],
  "picture.peacock": ["Peacock and Peonies", "孔雀牡丹"],
  "picture.great-wall": ["The Great Wall", "长城秋色"],
  "picture.dumpling-night": ["Dumpling Night", "包饺子"],
  "picture.river-fisher": ["River Fisher", "漓江渔火"],
  "picture.harbour-tram": ["Night Tram", "叮叮车"],
  "picture.camel-train": ["Silk Road", "丝路驼铃"],
  "picture.opera-star": ["Opera Star", "刀马旦"],
  "picture.pine-cranes": ["Cranes and Pines", "松鹤图"],
  "picture.water-town": ["Water Town", "江南水乡"],
  "picture.monkey-king": ["Monkey King", "美猴王"],
  "picture.ice-castle": ["Ice Castle", "冰雪城堡"],

  "round.left.slide": ["{n} to place", "还差 {n} 块"],
  "settings.numbers": ["Numbers", "显示数字"],
  "settings.numbersDetail": ["On Slide’s pieces", "在滑块上标出序号"],
  "tool.preview": ["Preview", "看原图"],
  "tool.numbers": ["Numbers", "数字"],
  "left.slide": ["{n} of {all} in place", "已归位 {n} / {all}"],

  "slide.own": ["Your photo", "自选图片"],
  "slide.gap": ["Gap", "空格"],
  "slide.piece": ["Piece {n}", "{n} 号滑块"],
  "slide.pieceHome": ["Piece {n}, in place", "{n} 号滑块，已归位"],
  "slide.photoGone": [
    "That photo is no longer on this device, so another picture stands in.",
    "那张照片已不在设备上，先用别的图片代替。",
  ],

  "gallery.title": ["Pictures", "选图片"],
  "gallery.add": ["Add a photo", "添加照片"],
  "gallery.take": ["Take a photo", "拍照"],
  "gallery.addText": [
    "Make a puzzle of any photo. It stays on this device.",
    "把喜欢的照片做成拼图，照片只留在本机。",
  ],
  "gallery.yours": ["Your photos", "我的照片"],
  "gallery.ours": ["From the house", "本店招牌"],
  "gallery.lockedText": ["Win level {n} to open “{name}”.", "通过第 {n} 关，即可解锁“{name}”。"],
  "gallery.photo": ["Photo {n}", "照片 {n}"],
  "gallery.delete": ["Delete this photo", "删除这张照片"],
  "gallery.deleteTitle": ["Delete this photo?", "删除这张照片？"],
  "gallery.deleteText": [
    "Only Dim Sum’s copy is deleted. A round that uses it goes on with another picture.",
    "只删除点心里的这一份，原图不受影响。没拼完的那局会换一张图继续。",
  ],
  "gallery.deleteYes": ["Delete", "删除"],
  "gallery.deleted": ["Photo deleted.", "照片已删除。"],
  "gallery.sizes": ["Board size", "棋盘大小"],
  "gallery.size": ["{cols}×{rows}", "{cols}×{rows}"],
  "gallery.other": ["Other", "其他"],
  "gallery.otherText": [
    "From {least} to {most} each way. An oblong board shows only part of the picture.",
    "每边 {least} 到 {most} 格。长方形的棋盘只取图片的一部分。",
  ],

  "photo.opening": ["Opening your photo…", "正在打开照片…"],
  "photo.openingText": ["A large one takes a few seconds.", "照片较大时需要几秒钟。"],

  "crop.title": ["Crop your photo", "裁剪照片"],
  "crop.touch": ["Drag the frame, pinch to zoom", "拖动裁剪框，双指缩放"],
  "crop.mouse": ["Drag the frame, scroll to zoom", "拖动裁剪框，滚轮缩放"],
  "crop.keys": [
    "The frame to keep. Arrows move it, plus and minus zoom, T turns the photo.",
    "裁剪框。方向键移动，加号和减号缩放，T 键旋转照片。",
  ],
  "crop.zoom": ["Zoom", "缩放"],
  "crop.in": ["Zoom in", "放大"],
  "crop.out": ["Zoom out", "缩小"],
  "crop.turn": ["Turn", "旋转"],
  "crop.another": ["Another", "换一张"],

  "help.slide.move": [
    "Tap or swipe a piece in the gap’s row or column to slide it, until the picture is whole.",
    "点一下或滑动与空格同行、同列的滑块，把图片拼完整。",
  ],
  "help.slide.rows": [
    "Finish one row at a time from the top. Do the last two rows together, from the left.",
    "从上往下，一行一行地拼。最后两行要一起拼，从左往右。",
  ],
  "help.slide.stars": [
    "Stay within the target for three stars. In a level or a daily, par, the fewest moves known, earns a crown.",
    "步数不超过目标可得三星。关卡和每日一题里，用最少步数完成还有皇冠。",
  ],
  "help.slide.keys": ["Arrows slide a piece, P shows the picture.", "方向键移动滑块，P 看原图。"],

  "advice.slide.home": [
    "Bring {a} to the dashed cell: put the gap in front of it, slide it, and repeat.",
    "把 {a} 移到虚线格：空格绕到它前面，推一步，再绕。",
  ],
  "advice.slide.park": [
    "{a} and {b} go in together. First park {a} in the dashed corner.",
    "{a} 和 {b} 要一起放。先把 {a} 停到虚线的角上。",
  ],
  "advice.slide.parkColumn": [
    "The last two rows go by columns: {a} with {b}. Park {a} in the dashed corner.",
    "最后两行按列拼，{a} 和 {b} 一起放。先把 {a} 停到虚线的角上。",
  ],
  "advice.slide.fetch": [
    "Leave {a} parked, and bring {b} to the dashed cell.",
    "别动 {a}，把 {b} 移到虚线格。",
  ],
  "advice.slide.turnIn": [
    "Keep {a} and {b} together: put the gap in front of them, and slide both home.",
    "别拆开 {a} 和 {b}，把空格绕到它们前面，再把它们推回原位。",
  ],
  "advice.slide.free": [
    "{a} and {b} are trapped the wrong way round. Take {b} out to the dashed cell.",
    "{a} 和 {b} 顺序反了。先把 {b} 移出来，放到虚线格。",
  ],
  "advice.slide.lastThree": [
    "Turn {a}, {b} and {c} round their four cells until they are home.",
    "让 {a}、{b}、{c} 在这四格里转圈，直到归位。",
  ],

  "lesson.home.title": ["Moving one piece", "移动一块"],
  "lesson.home.end": [
    "A piece moves only into the gap, so the gap keeps going round to its front.",
    "滑块只能滑进空格，所以空格要一次次绕到它前面。",
  ],
  "lesson.row.title": ["Finishing a row", "拼好一行"],
  "lesson.row.end": [
    "Finish each row that way, and never touch it again. An arrow shows where the gap goes.",
    "每一行都这样收尾，拼好后就不用再动了。箭头画的是空格要走的路。",
  ],
  "lesson.free.title": ["A trapped piece", "卡住的一块"],
  "lesson.free.end": [
    "A pair in the wrong order cannot be turned in. Part them, and park again.",
    "顺序反了的两块转不进去。先分开，再重新停好。",
  ],
  "lesson.last.title": ["The last two rows", "最后两行"],
  "lesson.last.end": [
    "The last two rows go column by column, a pair at a time. That solves a board of any size.",
    "最后两行要一列一列、两块两块地拼。再大的棋盘也是这样。",
  ],

  "intro.slide.slide": ["Tap a piece beside the gap to slide it.", "点空格旁边的滑块，它就会滑过去。"],
  "intro.slide.runs": ["Tap further along to slide a whole run.", "点远一些的滑块，可以整排滑动。"],
  "intro.slide.rows": ["Top row first. The lesson shows how.", "先拼好第一行，看看“教程”。"],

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
    "That kind of picture, such as TIFF, SVG or ICO, cannot be opened here. Save it as a JPEG, or take a screenshot.",
    "这里打不开这种格式（如 TIFF、SVG、ICO）。请另存为 JPEG，或截个图再试。",
  ],
  "error.photoBlank": [
    "That picture is completely transparent, so there is nothing to put together. Pick another.",
    "这张图片是全透明的，没有可拼的内容，请换一张。",
  ],
  "error.photoTooLarge": [
    "That file is over 64 MB. Pick a smaller copy.",
    "文件超过了 64 MB，请选小一点的。",
  ],
  "error.photoTooManyPixels": [
    "That picture has too many pixels for this device. Pick a smaller copy.",
    "图片的像素太多，本机无法处理，请选小一点的。",
  ],
  "error.photoShelfFull": [
    "There is no room for another photo. Delete one first.",
    "保存的照片已满，请先删掉一张。",
  ],
  "error.photoMissing": [
    "That photo is damaged or gone. Pick another.",
    "这张照片已损坏或不在了，请换一张。",
  ],
});

/** Takes Slide's keys and the shared ones. */
export const t = translatorWith(WORDS);
