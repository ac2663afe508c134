// What each of the Shapes looks like once it is won. The engine has the boards, and a test checks that they agree.

/** @type {Record<string, string | undefined>} */
const COLOURS = {
  r: "#e5483c", // red
  o: "#f28c38", // orange
  y: "#ffd04a", // yellow
  g: "#6cc257", // green
  G: "#2a9478", // dark green
  b: "#55b0ea", // blue
  w: "#fff8ea", // white
  k: "#55506b", // black
  p: "#ffa8b8", // pink
  n: "#a5693f", // brown
  t: "#e8c08c", // tan
  s: "#b4b8cc", // stone
};

/** In the order of the levels. A letter is a colour, and a dot is a hole. */
const DRAWINGS = {
  heart: `
    .r.r.
    rprrr
    rrrrr
    .rrr.
    ..r..`,
  cup: `
    .wwwww..
    .wwwwwww
    .bbbbb.w
    .wwwwwww
    ..www...
    bbbbbbb.`,
  mushroom: `
    ..rrr..
    .rwrrr.
    rrrrwrr
    rwrrrrw
    ..ttt..
    ..ttt..`,
  fish: `
    ..ooo...r
    .ooyoo.rr
    oo.yooor.
    .ooyoo.rr
    ..ooo...r`,
  carrot: `
    gg.gg
    .ggg.
    ooooo
    yyooo
    .ooo.
    .oyy.
    ..o..
    ..o..`,
  apple: `
    ...ngg.
    ...n...
    .rrnrr.
    rprrrrr
    rprrrrr
    rrrrrrr
    .rr.rr.`,
  "ice-pop": `
    .ppp.
    pwppp
    pwppp
    ppppp
    yyyyy
    ggggg
    ..t..
    ..t..
    ..t..`,
  cherries: `
    ....ggg.
    ..ggg.gg
    ..g.g...
    .gg.gg..
    .g...g..
    rrr.rrr.
    prr.prr.
    rrr.rrr.`,
  bao: `
    ....r....
    ...www...
    ..wwwww..
    .wwwwwww.
    .ww.w.ww.
    .wpwwwpw.
    ttttttttt
    .nnnnnnn.`,
  teapot: `
    ....b....
    ...www...
    w.wwwwwbb
    w.wwbww.b
    wwwbwbw.b
    .wwwbwwbb
    ..wwwww..
    ...bbb...`,
  duck: `
    .yyy....
    .y.y....
    oyyy...y
    ..yyyyyy
    .yyyooyy
    .yyyyyy.
    ..yyyy..`,
  turtle: `
    ..GGG....
    .GgGgG.tt
    GgGgGgGtt
    GGGGGGGt.
    .tt..tt..`,
  rabbit: `
    .ww.ww.
    .wp.pw.
    .wp.pw.
    .wwwww.
    wwwwwww
    ww.w.ww
    wpwpwpw
    .wwwww.`,
  whale: `
    .w.w.....
    .www..b.b
    ..w...bbb
    .bbbb..b.
    bbbbbb.b.
    b.bbbbbb.
    bbbbbbbb.
    .wwwwww..`,
  cat: `
    o...o...
    ooooo...
    o.o.o..w
    oopoo..o
    .www...o
    .owoo..o
    .owooo.o
    .ooooooo
    .w.woo..`,
  crab: `
    r.r...r.r
    rrr...rrr
    .r.k.k.r.
    .rrrrrrr.
    ..rrrrr..
    rrrooorrr
    ..rrrrr..
    .rr...rr.`,
  butterfly: `
    bb.....bb
    bbbb.bbbb
    bybbkbbyb
    bbbbkbbbb
    ..bbkbb..
    .pppkppp.
    .pypkpyp.
    .pp...pp.`,
  elephant: `
    .sss.....
    sssksrrs.
    s.sksrrss
    ssskssyss
    s.wssssss
    s..ssssss
    ss.ss..ss
    ...ss..ss`,
  shiba: `
    .o.....o.
    .oo...oo.
    .ooooooo.
    oowooowoo
    oo.ooo.oo
    wwwwkwwww
    .www.www.
    ..wwpww..
    ...rrr...`,
  panda: `
    kk.....kk
    kkwwwwwkk
    .wwwwwww.
    wwkkwkkww
    wk.kwk.kw
    wkkwwwkkw
    wwwwkwwww
    .wwwwwww.
    ..wwwww..`,
  key: `
    .yyy.
    yy.yy
    y...y
    yy.yy
    .yoy.
    ..y..
    ..yyy
    ..y..
    ..yyy`,
  moon: `
    ...yyy...
    .yyyy....
    .yyy.....
    yyy......
    ywy......
    yyyy....y
    .yyyy..yy
    .oyyyyyy.
    ...oooo..`,
  umbrella: `
    ...rwr...
    .rrwwwrr.
    rrrwwwrrr
    rrwwwwwrr
    r...n...r
    ....n....
    ....n....
    ..n.n....
    ..nnn....`,
  boat: `
    ....n....
    ...rnr...
    ..rrnrr..
    .rrrnrr..
    rrrrnrrr.
    ....n....
    nnnnnnnnn
    .nwnwnwn.
    ..nnnnn..`,
  rocket: `
    ...r...
    ..rrr..
    .wwwww.
    .ww.ww.
    .wwwww.
    .wwbww.
    rrwbwrr
    r.ooo.r
    ...y...`,
  anchor: `
    ...bbb...
    ...b.b...
    ...bbb...
    ....b....
    ..ttttt..
    b...b...b
    bb..b..bb
    .bbbbbbb.
    ...bbb...`,
  lantern: `
    ...yyy...
    .rrrorrr.
    rrorororr
    rroryrorr
    rrorororr
    .rrrorrr.
    ...yyy...
    ....r....
    ...rrr...`,
  castle: `
    r.r...r.r
    sss...sss
    s.s.s.s.s
    sssssssss
    stsssssts
    ssss.ssss
    sss...sss
    sts...sts`,
  coin: `
    ..yyyyy..
    .yyynyyy.
    yyoooooyy
    yyo...oyy
    yno...ony
    yyo...oyy
    yyoooooyy
    .yyynyyy.
    ..yyyyy..`,
  trophy: `
    ..yyyyy..
    ooywyyyoo
    o.ywyyy.o
    o.yyyyy.o
    ooyyyyyoo
    ...yyy...
    ....o....
    ...yyy...
    ..nnnnn..`,
};

/**
 * @typedef {object} Picture
 * @property {keyof typeof DRAWINGS} name
 * @property {number} cols
 * @property {(string | undefined)[]} colours By cell. A hole has none.
 */

/** @type {Picture[]} */
export const PICTURES = Object.entries(DRAWINGS).map(([name, drawing]) => {
  const rows = drawing.trim().split(/\s+/);
  const colours = [...rows.join("")].map((letter) => COLOURS[letter]);
  return { name: /** @type {Picture["name"]} */ (name), cols: rows[0].length, colours };
});

/** @type {(pack: import("../../types").Pack | null, level: number | null) => Picture | undefined} */
export const pictureOf = (pack, level) => (pack === "shapes" && level ? PICTURES[level - 1] : undefined);
