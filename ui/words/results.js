// What a result says: its praise, the reason for its stars, its best, and the dish that it brings.

export default /** @satisfies {import("./translate.js").Words} */ ({
  // A heading is chosen from those of one list, which a bar divides.
  "praise.1": ["Finished!|Got there!|Seen through!", "完成！|总算成了！|坚持到底！"],
  "praise.2": [
    "Nicely done!|Tasty work!|Well played!|A good helping!",
    "真不错！|有滋有味！|好身手！|火候到了！",
  ],
  "praise.3": [
    "Delicious!|Piping hot!|Done to a turn!|Not a crumb left!|Chef’s special!|Fresh and fine!|Second helpings?",
    "太棒了！|热腾腾出笼！|恰到好处！|一点不剩！|招牌手艺！|又鲜又香！|再来一笼？",
  ],
  "praise.par": ["Right on par!|Not a move wasted!|The shortest way!", "一步不多！|步步到位！|最短的走法！"],

  "why.inMoves": ["3 stars for {n} {n|move|moves or fewer}.", "{n} 步以内，得 3 颗星。"],
  "why.inTime": ["3 stars for {time} or less.", "{time} 以内，得 3 颗星。"],
  "why.noShuffle": ["3 stars for a win with no shuffle.", "全程没洗牌，得 3 颗星。"],
  "why.moves": [
    "{by} {by|move|moves} too many: {stars} stars take {n} or fewer.",
    "多了 {by} 步，{n} 步以内可得 {stars} 颗星。",
  ],
  "why.time": ["{by} over. 3 stars take {time} or less.", "慢了 {by}，{time} 以内可得 3 颗星。"],
  "why.overtime": ["The time bar ran out. Beat it for 2 stars.", "时间条用完了，赶在它之前可得 2 颗星。"],
  "why.shuffle": ["3 stars take a win with no shuffle.", "全程不洗牌可得 3 颗星。"],
  "why.help": ["Help caps it at 2 stars. Replay for 3.", "用过帮助最多 2 颗星，重玩可争取 3 颗。"],
  "why.helpMoves": [
    "Help caps it at 2 stars. Replay in {n} {n|move|moves} for 3.",
    "用过帮助最多 2 颗星，{n} 步内重玩可得 3 颗。",
  ],
  "why.helpTime": [
    "Help caps it at 2 stars. Replay in {time} for 3.",
    "用过帮助最多 2 颗星，{time} 内重玩可得 3 颗。",
  ],

  "result.seconds": ["{n} s", "{n} 秒"],
  "gain.score": ["Up {n} {n|point|points}", "多了 {n} 分"],
  "gain.moves": ["{n} {n|move|moves} fewer", "少了 {n} 步"],
  "gain.time": ["{time} faster", "快了 {time}"],
  "gain.stars": ["{n} more {n|star|stars}", "多了 {n} 颗星"],
  "result.picture": ["New in your album", "已收进画册"],
  "result.starsOf": ["{n} of {all} stars", "{n} 颗星，满分 {all} 颗"],
  "result.allLevels": ["All {n} levels", "全部 {n} 关"],
  "result.last": ["Result of {name}", "{name}的成绩"],
  "result.served": ["Now serving: {name}", "上点心：{name}"],
  "result.nextDish": ["{n} more {n|star|stars} for {name}", "再得 {n} 颗星，就上{name}"],

  "dishLine.tea": [
    "Tap two fingers on the table to thank whoever pours.",
    "有人斟茶，就用两指轻叩桌面道谢。",
  ],
  "dishLine.har-gow": ["A skin so thin that the prawn blushes through.", "皮薄得藏不住虾仁的脸红。"],
  "dishLine.siu-mai": [
    "It wears its collar open, to show off the roe.",
    "从不收口，好让人看见顶上那点蟹籽。",
  ],
  "dishLine.char-siu-bao": ["Steamed until it bursts out laughing.", "蒸着蒸着，就笑开了口。"],
  "dishLine.egg-tart": ["Small suns, which leave crumbs as evidence.", "酥皮里盛着小太阳，偷吃准会掉渣。"],
  "dishLine.spring-roll": ["The whole table hears who took the first.", "谁先咬了一口，满桌都听得见。"],
  "dishLine.rice-roll": ["Smooth as silk, and a test for any chopsticks.", "滑得像绸子，最考筷子功夫。"],
  "dishLine.turnip-cake": ["Crisp outside, soft within, and lucky all year.", "外焦里软，吃了一年步步高。"],
  "dishLine.sesame-ball": ["Mostly air, and nobody has ever complained.", "里头多半是空的，却从没人抱怨。"],
  "dishLine.lotus-rice": ["Unwrap it slowly. It smells of summer ponds.", "慢慢拆开，是一池夏天的荷香。"],
  "dishLine.soup-dumpling": [
    "There is soup inside. The hasty learn that once.",
    "里面有汤，心急的人烫一回就记住了。",
  ],
  "dishLine.mango-pudding": [
    "The last dish, still wobbling. Your table is full!",
    "最后一道，还在轻轻晃。点心上齐了！",
  ],
});
