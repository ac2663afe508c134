// The day's basket and its card, stamps, plates and the album.

export default /** @satisfies {import("./translate.js").Words} */ ({
  "basket.today": ["Today’s basket", "今日一笼"],
  "basket.of": ["{date} basket", "{date}的一笼"],
  "basket.short": ["Basket", "看这一笼"],
  "basket.next": ["Next: {name}", "下一题：{name}"],
  "basket.empty": [
    "One daily from each game, the same for everyone. All four give the day a stamp.",
    "每个游戏一题，人人相同。四题全过，就给这一天盖个章。",
  ],
  "basket.part": [
    "{n} of {all} in the basket. All four give the day a stamp.",
    "已完成 {n} / {all} 题。四题全过，就给这一天盖个章。",
  ],
  "basket.full": ["A full basket! The day has its stamp.", "满满一笼！这一天盖上章了。"],
  "basket.stamped": ["A full basket!", "满满一笼！"],
  "basket.early": ["This day counts once it has come.", "这一天还没到，到了才算数。"],
  "daily.firstTry": ["First try, no help", "一次过关，没用提示"],

  "card.title": ["The day’s card", "分享卡片"],
  "card.share": ["Share the day", "分享这一天"],
  "card.early": [
    "That card is for {date}, which has not begun here yet. Paste it again then.",
    "这是{date}的卡片，你这里还没到那天。到时候再粘贴吧。",
  ],

  "plate.blue": ["Blue plate", "青花盘"],
  "plate.gold": ["Gold plate", "描金盘"],
  "plate.earned": ["For {n} days", "满 {n} 天"],
  "plate.waiting": ["{won} of {n} days", "{won} / {n} 天"],
  "plate.new": ["{name}: {n} days!", "满 {n} 天，得{name}！"],
  "month.stamps": ["{n} {n|stamp|stamps}", "{n} 个章"],
  "month.stampsFor": ["For all four", "四题全过"],
  "calendar.stamped": ["stamped", "已盖章"],
  "calendar.plateRule": [
    "All four give the day a stamp. Any one counts the day towards its month’s plates, whenever it is played.",
    "四题全过就盖章。完成任意一题，这一天就算进当月的盘子，补做也算。",
  ],

  "records.bests": ["Your bests", "最佳成绩"],
  "records.firstTries": ["{n} at the first try", "{n} 题一次过关"],
  "records.allMonths": [
    "In all months: {stamps} {stamps|stamp|stamps} and {plates} {plates|plate|plates}",
    "累计 {stamps} 个章，{plates} 只盘子",
  ],
  "album.title": ["Album", "画册"],
  "album.count": ["{n} of {all} pictures", "{n} / {all} 幅"],
  "album.rule": [
    "Each picture that you solve in {name} is kept here.",
    "在{name}里拼好的每幅画，都收在这里。",
  ],
});
