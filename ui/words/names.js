// The names of the dishes, and of the pack of levels that every game has.

export default /** @satisfies {import("./translate.js").Words} */ ({
  "pack.classic": ["Classic", "经典"],

  "dish.tea": ["Jasmine tea", "茉莉花茶"],
  "dish.har-gow": ["Har gow", "虾饺"],
  "dish.siu-mai": ["Siu mai", "烧卖"],
  "dish.char-siu-bao": ["Char siu bao", "叉烧包"],
  "dish.egg-tart": ["Egg tarts", "蛋挞"],
  "dish.spring-roll": ["Spring rolls", "春卷"],
  "dish.rice-roll": ["Rice rolls", "肠粉"],
  "dish.turnip-cake": ["Turnip cake", "萝卜糕"],
  "dish.sesame-ball": ["Sesame balls", "煎堆"],
  "dish.lotus-rice": ["Lotus rice", "糯米鸡"],
  "dish.soup-dumpling": ["Soup dumplings", "小笼包"],
  "dish.mango-pudding": ["Mango pudding", "芒果布丁"],
});
