# The cards and numbers of Starfarers. docs/cards.md explains every key.
# To play with changes, put a copy in your cards folder, or start a short file with `based_on: standard`.
# `starfarers check FILE` lists whatever is wrong with it.
format: 1

rules:
  victory_points: 10
  title_threshold: 3   # friendship or fame needed for a title
  sector_size: 10
  open_missions: 3
  yellow_die: [1, 1, 2, 2, 3, 3]
  blue_die: [1, 2, 2, 3, 3, 4]
  lab_size: 4
  post_deals: 2        # trading posts used in a turn
  forced_price: 2      # Astro paid for a purchase with the Trade module

start:
  stock: {goods: 2, science: 1, astro: 25}
  colony_ships: 1
  trade_ships: 1
  boosters: 2
  cannons: 1
  moon_home: colony_carbon_1
  sun_home: colony_fuel_1

modules:               # [unbuilt, level I, level II]
  logistics: [2, 3, 4] # size of a bay
  command:   [2, 3, 4] # actions in a flight
  sensor:    [0, 2, 3] # cards seen
  trade:     [0, 1, 2] # forced purchases in a turn
  # These two list the faces of the yellow die on which they make one unit.
  science:    {makes: science, moon: [[], [2], [2, 3]], sun: [[], [3], [2, 3]]}
  production: {makes: goods,   moon: [[], [3], [2, 3]], sun: [[], [2], [2, 3]]}

costs:
  colony_ship: {ore: 1, fuel: 1, food: 1}
  trade_ship:  {ore: 1, fuel: 1, goods: 1}
  booster_1:   {fuel: 2}
  booster_2:   {fuel: 2, science: 1}
  cannon_1:    {carbon: 2}
  cannon_2:    {carbon: 2, science: 1}
  module_1:    {ore: 1, food: 1, carbon: 1}
  module_2:    {ore: 1, food: 2, carbon: 1}

# Tier 0 fills the four sectors, but for the two homes. Tiers 1 and up are the reserve, tier 1 on top.
cards:

  # Colonies make one unit when the yellow die shows their face.
  - {id: colony_ore_1,    type: colony, tier: 0, resource: ore,    face: 1,
     name: {en: Ferrum II, zh: 铁砧星II},
     flavour: {en: "The compasses all point down.", zh: "这里的指南针一律朝下。"}}
  - {id: colony_ore_2,    type: colony, tier: 0, resource: ore,    face: 2,
     name: {en: Mizar III, zh: 开阳星III},
     flavour: {en: "Dig anywhere. It is that sort of planet.", zh: "随便挖，这颗星球就是这么大方。"}}
  - {id: colony_ore_3,    type: colony, tier: 3, resource: ore,    face: 3,
     name: {en: Kochab V, zh: 小熊星V},
     flavour: {en: "The mountains rust a lovely red in autumn.", zh: "入秋后，群山锈得一片通红。"}}
  - {id: colony_fuel_1,   type: colony, tier: 0, resource: fuel,   face: 1,
     name: {en: Helios Prime, zh: 烈阳星},
     flavour: {en: "Home: two suns, and nobody owns a coat.", zh: "故乡有两个太阳，没人买过外套。"}}
  - {id: colony_fuel_2,   type: colony, tier: 3, resource: fuel,   face: 2,
     name: {en: Rigel VI, zh: 猎户星VI},
     flavour: {en: "Lightning strikes twice here, on schedule.", zh: "这里的雷总劈同一个地方，还很准时。"}}
  - {id: colony_fuel_3,   type: colony, tier: 0, resource: fuel,   face: 3,
     name: {en: Naos II, zh: 船尾星II},
     flavour: {en: "The lakes are scenic. Please do not smoke.", zh: "湖光迷人，严禁烟火。"}}
  - {id: colony_food_1,   type: colony, tier: 0, resource: food,   face: 1,
     name: {en: Spica III, zh: 麦穗星III},
     flavour: {en: "Drop a seed, then step back quickly.", zh: "撒下种子，请立刻后退。"}}
  - {id: colony_food_2,   type: colony, tier: 2, resource: food,   face: 2,
     name: {en: Alhena IV, zh: 甘泉星IV},
     flavour: {en: "Three harvests a year, and a year is a week.", zh: "一年三熟，而一年只有七天。"}}
  - {id: colony_food_3,   type: colony, tier: 0, resource: food,   face: 3,
     name: {en: Maia II, zh: 春神星II},
     flavour: {en: "The pumpkins have moons of their own.", zh: "这里的南瓜自带卫星。"}}
  - {id: colony_carbon_1, type: colony, tier: 0, resource: carbon, face: 1,
     name: {en: Selene Prime, zh: 银月星},
     flavour: {en: "Home: black sand, and diamonds in the gutters.", zh: "故乡遍地黑沙，水沟里滚着钻石。"}}
  - {id: colony_carbon_2, type: colony, tier: 0, resource: carbon, face: 2,
     name: {en: Algol IV, zh: 魔眼星IV},
     flavour: {en: "The snow is soot. The snowmen are pencils.", zh: "雪是炭做的，雪人能当铅笔用。"}}
  - {id: colony_carbon_3, type: colony, tier: 2, resource: carbon, face: 3,
     name: {en: Sabik III, zh: 先驱星III},
     flavour: {en: "Under great pressure, and all the better for it.", zh: "压力越大，成色越好。"}}

  # Trade planets. A market with friendship points can become a trading post.
  - {id: market_ore_1,    type: market, tier: 0, deal: both, wares: ore,    price: 1,
     name: {en: Altair IV, zh: 牛郎星IV},
     flavour: {en: "They will all but pay you to clear the drive.", zh: "只要肯把门口的矿石搬走，倒贴都行。"}}
  - {id: market_ore_2,    type: market, tier: 0, deal: both, wares: ore,    price: 2,
     name: {en: Dubhe II, zh: 天枢星II},
     flavour: {en: "Sold by the ton, weighed in low gravity.", zh: "论吨出售，在低重力下过秤。"}}
  - {id: market_ore_3,    type: market, tier: 0, deal: both, wares: ore,    price: 3, friendship: 1,
     name: {en: Merak V, zh: 天璇星V},
     flavour: {en: "An honest price, carved in honest stone.", zh: "价钱公道，而且刻在石头上。"}}
  - {id: market_ore_4,    type: market, tier: 0, deal: both, wares: ore,    price: 4,
     name: {en: Alkaid III, zh: 摇光星III},
     flavour: {en: "A city of towers, always one girder short.", zh: "满城高楼，永远差一根钢梁。"}}
  - {id: market_ore_5,    type: market, tier: 0, deal: both, wares: ore,    price: 5,
     name: {en: Nimbus IX, zh: 云海星IX},
     flavour: {en: "On a gas giant, a pebble is an heirloom.", zh: "在气态行星上，石子都是传家宝。"}}
  - {id: market_fuel_1,   type: market, tier: 0, deal: both, wares: fuel,   price: 1,
     name: {en: Sirius II, zh: 天狼星II},
     flavour: {en: "Fill the tank and they wash your portholes.", zh: "加满一箱，免费擦舷窗。"}}
  - {id: market_fuel_2,   type: market, tier: 0, deal: both, wares: fuel,   price: 2,
     name: {en: Castor VI, zh: 双子星VI},
     flavour: {en: "Six suns, and all of them working overtime.", zh: "六个太阳，个个都在加班。"}}
  - {id: market_fuel_3,   type: market, tier: 0, deal: both, wares: fuel,   price: 3, friendship: 1,
     name: {en: Pollux III, zh: 北河星III},
     flavour: {en: "The pump is slow, but the gossip is fresh.", zh: "油泵很慢，消息很快。"}}
  - {id: market_fuel_4,   type: market, tier: 0, deal: both, wares: fuel,   price: 4,
     name: {en: Deneb VII, zh: 天鹅星VII},
     flavour: {en: "Last fuel for ninety light years.", zh: "前方九十光年没有补给站。"}}
  - {id: market_fuel_5,   type: market, tier: 0, deal: both, wares: fuel,   price: 5,
     name: {en: Thule XII, zh: 极夜星XII},
     flavour: {en: "The sun went out. The heating bill did not.", zh: "太阳熄了，暖气费照收。"}}
  - {id: market_food_1,   type: market, tier: 0, deal: both, wares: food,   price: 1,
     name: {en: Capella II, zh: 御夫星II},
     flavour: {en: "Take the courgettes. Please. Take them all.", zh: "西葫芦请拿走，求你全拿走。"}}
  - {id: market_food_2,   type: market, tier: 0, deal: both, wares: food,   price: 2,
     name: {en: Mira IV, zh: 鲸鱼星IV},
     flavour: {en: "Every crater is a soup bowl to somebody.", zh: "每座环形山都是一口汤锅。"}}
  - {id: market_food_3,   type: market, tier: 0, deal: both, wares: food,   price: 3, friendship: 1,
     name: {en: Vega III, zh: 织女星III},
     flavour: {en: "No haggling before lunch, and lunch is all day.", zh: "吃完午饭再谈价，午饭要吃一整天。"}}
  - {id: market_food_4,   type: market, tier: 0, deal: both, wares: food,   price: 4,
     name: {en: Hamal V, zh: 白羊星V},
     flavour: {en: "Nine billion critics and not one cook.", zh: "九十亿美食家，没有一个厨子。"}}
  - {id: market_food_5,   type: market, tier: 0, deal: both, wares: food,   price: 5,
     name: {en: Antares VIII, zh: 天蝎星VIII},
     flavour: {en: "They still talk about last year's sandwich.", zh: "去年那块三明治，至今传为佳话。"}}
  - {id: market_carbon_1, type: market, tier: 0, deal: both, wares: carbon, price: 1,
     name: {en: Alcor II, zh: 微光星II},
     flavour: {en: "Sweep the porch and you have a cargo.", zh: "扫一扫门廊，就够装一船。"}}
  - {id: market_carbon_2, type: market, tier: 0, deal: both, wares: carbon, price: 2,
     name: {en: Izar IV, zh: 玉带星IV},
     flavour: {en: "The forests turned to coal while the forms cleared.", zh: "批文下来时，森林已经成了煤。"}}
  - {id: market_carbon_3, type: market, tier: 0, deal: both, wares: carbon, price: 3, friendship: 1,
     name: {en: Mirach III, zh: 仙女星III},
     flavour: {en: "All deals in black and white. Mostly black.", zh: "买卖讲究白纸黑字，以黑为主。"}}
  - {id: market_carbon_4, type: market, tier: 0, deal: both, wares: carbon, price: 4,
     name: {en: Shaula VI, zh: 毒刺星VI},
     flavour: {en: "They are building a lift to their moon.", zh: "他们正在修一部直通卫星的电梯。"}}
  - {id: market_carbon_5, type: market, tier: 0, deal: both, wares: carbon, price: 5,
     name: {en: Achernar X, zh: 波江星X},
     flavour: {en: "Silicon folk, who find carbon terribly exotic.", zh: "硅基居民觉得碳极具异域风情。"}}
  - {id: market_goods_1,  type: market, tier: 0, deal: both, wares: goods,  price: 1,
     name: {en: Procyon III, zh: 小犬星III},
     flavour: {en: "Nobody remembers where the off switch is.", zh: "没人记得工厂的开关在哪儿。"}}
  - {id: market_goods_2,  type: market, tier: 0, deal: both, wares: goods,  price: 2,
     name: {en: Alnair II, zh: 天鹤星II},
     flavour: {en: "Closing-down sale, now in its third century.", zh: "清仓甩卖，已进入第三个世纪。"}}
  - {id: market_goods_3,  type: market, tier: 0, deal: both, wares: goods,  price: 3, friendship: 1,
     name: {en: Canopus IV, zh: 老人星IV},
     flavour: {en: "If it exists, it is in aisle nine thousand.", zh: "想要什么，九千号货架上都有。"}}
  - {id: market_goods_4,  type: market, tier: 0, deal: both, wares: goods,  price: 4,
     name: {en: Regulus V, zh: 狮心星V},
     flavour: {en: "Fashions change with every orbit. It orbits fast.", zh: "每转一圈换一次潮流，它转得飞快。"}}
  - {id: market_goods_5,  type: market, tier: 0, deal: both, wares: goods,  price: 5,
     name: {en: Polaris VII, zh: 北极星VII},
     flavour: {en: "Anything is a luxury if it has come this far.", zh: "运到这么远，什么都成了奢侈品。"}}

  # The library and the outposts. `deal` is what the player may do; `any` means the five resources.
  - {id: library,    type: market, tier: 0, style: library, deal: both, wares: science, price: 3,
     name: {en: Galactic Library, zh: 银河图书馆},
     flavour: {en: "Kopernikus II: a whole planet, and all of it whispering.", zh: "哥白尼II：整颗星球都在轻声细语。"}}
  - {id: diplomat_a, type: market, tier: 0, style: outpost, deal: buy,  wares: any,     price: 3, limit: 1,
     name: {en: Diplomat Outpost, zh: 外交星人基地},
     flavour: {en: "They can get you anything, once.", zh: "什么都能替你弄到，仅此一件。"}}
  - {id: diplomat_b, type: market, tier: 0, style: outpost, deal: buy,  wares: any,     price: 3, limit: 1,
     name: {en: Diplomat Outpost, zh: 外交星人基地},
     flavour: {en: "The greeting takes longer than the voyage.", zh: "寒暄比航程还长。"}}
  - {id: diplomat_c, type: market, tier: 1, style: outpost, deal: buy,  wares: any,     price: 3, limit: 1, friendship: 1,
     name: {en: Diplomat Outpost, zh: 外交星人基地},
     flavour: {en: "They neither confirm nor deny that they like you.", zh: "是否喜欢你，他们不予置评。"}}
  - {id: gardeners,  type: market, tier: 1, style: outpost, deal: sell, wares: science, price: 4, limit: 1, friendship: 1,
     name: {en: Gardener Outpost, zh: 园丁星人基地},
     flavour: {en: "They pay well for any new idea about slugs.", zh: "凡是治鼻涕虫的新点子，一律高价收。"}}
  - {id: scientists, type: market, tier: 2, style: outpost, deal: buy,  wares: science, price: 2, limit: 1, friendship: 1,
     name: {en: Scientist Outpost, zh: 科学星人基地},
     flavour: {en: "Yesterday's breakthroughs, reduced to clear.", zh: "昨天的重大突破，今天特价处理。"}}
  - {id: merchants,  type: market, tier: 3, style: outpost, deal: sell, wares: any,     price: 3, limit: 2, friendship: 1,
     name: {en: Merchant Outpost, zh: 商业星人基地},
     flavour: {en: "Four hands, and they shake on it with all of them.", zh: "四只手，成交时每只都要握一遍。"}}
  - {id: median,     type: market, tier: 4, style: outpost, deal: none,                                     friendship: 2,
     name: {en: Median, zh: 中道星},
     flavour: {en: "Nothing for sale, but everyone stays for tea.", zh: "什么都不卖，但人人都留下喝茶。"}}

  # Mission planets.
  - {id: pallas,   type: mission_planet, tier: 0,
     name: {en: Pallas, zh: 智神星},
     flavour: {en: "Wise enough to let others do the hauling.", zh: "智者从不亲自搬货。"}}
  - {id: hades,    type: mission_planet, tier: 0,
     name: {en: Hades, zh: 死神星},
     flavour: {en: "Nicer than it sounds, though not by much.", zh: "没名字那么吓人，但也好不到哪儿去。"}}
  - {id: picasso,  type: mission_planet, tier: 0,
     name: {en: Picasso, zh: 毕加索星},
     flavour: {en: "Both its poles are on the same side.", zh: "它的南北两极都在同一侧。"}}
  - {id: poseidon, type: mission_planet, tier: 0,
     name: {en: Poseidon, zh: 海神星},
     flavour: {en: "Land is a rumour here.", zh: "在这里，陆地只是个传说。"}}

  # Pirates.
  - {id: pirate_2a, type: pirate, tier: 0, strength: 2, ransom: 3, damage: none,    reward: {fame: 1, picks: 1},
     name: {en: Ash Raider, zh: 灰烬劫掠者},
     flavour: {en: "His mother thinks he is in shipping.", zh: "他妈妈一直以为他是跑运输的。"}}
  - {id: pirate_3a, type: pirate, tier: 0, strength: 3, ransom: 3, damage: none,    reward: {fame: 1, picks: 1},
     name: {en: Red Corsair, zh: 赤红海盗},
     flavour: {en: "The red is mostly rust.", zh: "那一身红，多半是锈。"}}
  - {id: pirate_2b, type: pirate, tier: 1, strength: 2, ransom: 3, damage: none,    reward: {fame: 1, picks: 1},
     name: {en: Dust Jackal, zh: 星尘豺},
     flavour: {en: "Reads the threats from a little card.", zh: "放狠话还得照着小抄念。"}}
  - {id: pirate_3b, type: pirate, tier: 1, strength: 3, ransom: 3, damage: none,    reward: {fame: 1, picks: 1},
     name: {en: Tin Magpie, zh: 铁皮喜鹊},
     flavour: {en: "Wants whatever shines, your hull included.", zh: "亮晶晶的都想要，包括你的船壳。"}}
  - {id: pirate_4a, type: pirate, tier: 1, strength: 4, ransom: 3, damage: none,    reward: {fame: 1, astro: 4},
     name: {en: Gilded Shark, zh: 镀金鲨},
     flavour: {en: "Does not trust banks, having met so many.", zh: "抢过太多银行，所以从不存钱。"}}
  - {id: pirate_4b, type: pirate, tier: 2, strength: 4, ransom: 5, damage: cannon,  reward: {fame: 1, picks: 1},
     name: {en: Iron Viper, zh: 铁蝰蛇},
     flavour: {en: "Collects cannons. Yours would finish the set.", zh: "收藏加农炮，就差你这一门。"}}
  - {id: pirate_5a, type: pirate, tier: 2, strength: 5, ransom: 5, damage: module,  reward: {fame: 1, picks: 1},
     name: {en: Night Reaver, zh: 暗夜掠夺者},
     flavour: {en: "Knocks once, with a torpedo.", zh: "只敲一次门，用的是鱼雷。"}}
  - {id: pirate_5b, type: pirate, tier: 3, strength: 5, ransom: 5, damage: booster, reward: {fame: 1, picks: 1},
     name: {en: Comet Hound, zh: 彗星猎犬},
     flavour: {en: "Chases anything with a tail, and bites it.", zh: "见尾巴就追，追上就咬。"}}
  - {id: pirate_6a, type: pirate, tier: 3, strength: 6, ransom: 5, damage: module,  reward: {fame: 1, picks: 1},
     name: {en: Black Widow, zh: 黑寡妇},
     flavour: {en: "Her ship is made of other people's.", zh: "她的船是用别人的船拼成的。"}}
  - {id: pirate_6b, type: pirate, tier: 4, strength: 6, ransom: 5, damage: module,  reward: {fame: 1, picks: 1},
     name: {en: Storm Baron, zh: 风暴男爵},
     flavour: {en: "The forecast says to stay at home.", zh: "天气预报建议您不要出门。"}}
  - {id: pirate_7a, type: pirate, tier: 4, strength: 7, ransom: 5, damage: module,  reward: {fame: 1, picks: 1},
     name: {en: Dread Queen, zh: 恐惧女王},
     flavour: {en: "That is no eclipse.", zh: "那可不是日食。"}}

  # Lost planets do nothing. They keep the sectors full as other cards are taken.
  - {id: void_1,  type: lost_planet, tier: 1,
     name: {en: Old Flame, zh: 残焰星},
     flavour: {en: "It was lovely, a billion years ago.", zh: "十亿年前，这里风景很好。"}}
  - {id: void_2,  type: lost_planet, tier: 1,
     name: {en: Hush, zh: 寂静星},
     flavour: {en: "Even the echo has moved away.", zh: "连回声都搬走了。"}}
  - {id: void_3,  type: lost_planet, tier: 2,
     name: {en: Erratum, zh: 勘误星},
     flavour: {en: "The chart regrets the error.", zh: "星图有误，特此致歉。"}}
  - {id: void_4,  type: lost_planet, tier: 2,
     name: {en: Tumbleweed, zh: 风滚草星},
     flavour: {en: "Population: you, briefly.", zh: "常住人口为零，暂住人口是你。"}}
  - {id: void_5,  type: lost_planet, tier: 3,
     name: {en: Mirage, zh: 蜃楼星},
     flavour: {en: "It looked better from a distance.", zh: "还是远看比较好。"}}
  - {id: void_6,  type: lost_planet, tier: 3,
     name: {en: Hoarfrost, zh: 寒霜星},
     flavour: {en: "Spring has been postponed again.", zh: "春天再度延期。"}}
  - {id: void_7,  type: lost_planet, tier: 4,
     name: {en: Husk, zh: 空壳星},
     flavour: {en: "Somebody has already had the middle.", zh: "里面早被人掏空了。"}}
  - {id: void_8,  type: lost_planet, tier: 4,
     name: {en: Last Orders, zh: 打烊星},
     flavour: {en: "The lights are on, but only the northern ones.", zh: "还亮着的只有极光。"}}
  - {id: void_9,  type: lost_planet, tier: 4,
     name: {en: Nevermind, zh: 罢了星},
     flavour: {en: "Named by its discoverer, on landing.", zh: "发现者一着陆，就起了这个名字。"}}
  - {id: void_10, type: lost_planet, tier: 4,
     name: {en: Driftwood, zh: 浮木星},
     flavour: {en: "Mislaid its sun and is too proud to ask.", zh: "弄丢了太阳，又不好意思问路。"}}
  - {id: void_11, type: lost_planet, tier: 5,
     name: {en: Footnote, zh: 脚注星},
     flavour: {en: "See elsewhere.", zh: "详见别处。"}}
  - {id: void_12, type: lost_planet, tier: 5,
     name: {en: Dead Letter, zh: 死信星},
     flavour: {en: "All the galaxy's lost post ends up here.", zh: "全银河寄丢的信都在这儿。"}}
  - {id: void_13, type: lost_planet, tier: 5,
     name: {en: Full Stop, zh: 句号星},
     flavour: {en: "Beyond this point the chart is just paper.", zh: "再往前，星图就只是一张白纸。"}}

# The council deck, lowest tier on top. `pay` is spent; `have` counts booster or cannon points and spends nothing.
missions:
  - {id: merchant_gift, tier: 1, planet: pallas,                             reward: {picks: 1},
     name: {en: Merchants' Gift, zh: 商人的礼物},
     flavour: {en: "The first one is always free.", zh: "头一件总是免费的。"}}
  - {id: diplomat_gift, tier: 1, planet: picasso,                            reward: {picks: 1},
     name: {en: Diplomats' Gift, zh: 外交官的礼物},
     flavour: {en: "To refuse it would cause an incident.", zh: "拒收会引发外交风波。"}}
  - {id: pollution,     tier: 1, planet: poseidon, pay: {science: 1},        reward: {astro: 3, picks: 1},
     name: {en: Pollution, zh: 环境污染},
     flavour: {en: "The sea is not meant to be that colour.", zh: "海水本来不是这个颜色。"}}
  - {id: pirate_nest,   tier: 2, planet: hades,    have: {cannon: 3},        reward: {astro: 3, picks: 1},
     name: {en: Pirate Nest, zh: 海盗巢穴},
     flavour: {en: "Serve the eviction notice. Loudly.", zh: "去送搬迁通知，动静要大。"}}
  - {id: small_order,   tier: 2, planet: pallas,   pay: {goods: 1},          reward: {fame: 1, picks: 1, barred: goods},
     name: {en: Small Order, zh: 小额订单},
     flavour: {en: "One crate, urgent since last spring.", zh: "就一箱货，从去年春天急到现在。"}}
  - {id: famine,        tier: 2, planet: picasso,  pay: {food: 1},           reward: {fame: 1, picks: 1},
     name: {en: Famine, zh: 饥荒},
     flavour: {en: "They have eaten the last still life.", zh: "连静物画里的水果都吃光了。"}}
  - {id: plague,        tier: 3, planet: hades,    pay: {science: 2},        reward: {vp: 1},
     name: {en: Plague, zh: 瘟疫},
     flavour: {en: "Help Hades not to live up to its name.", zh: "别让死神星名副其实。"}}
  - {id: summit,        tier: 3, planet: poseidon, pay: {astro: 6},          reward: {fame: 1, picks: 2},
     name: {en: Summit, zh: 星际峰会},
     flavour: {en: "Peace is in sight, if someone pays for lunch.", zh: "和平在望，只差有人付午餐钱。"}}
  - {id: rescue,        tier: 3, planet: picasso,  have: {booster: 4},       reward: {fame: 1, picks: 1},
     name: {en: Rescue, zh: 紧急救援},
     flavour: {en: "A liner is getting too good a view of the sun.", zh: "一艘邮轮观赏太阳，凑得太近了。"}}
  - {id: rebuilding,    tier: 4, planet: hades,    pay: {astro: 10},         reward: {fame: 2},
     name: {en: Rebuilding, zh: 重建家园},
     flavour: {en: "This time, not on the volcano.", zh: "这回别再建在火山口上了。"}}
  - {id: monument,      tier: 4, planet: pallas,   pay: {ore: 2, carbon: 1}, reward: {vp: 1},
     name: {en: Monument, zh: 纪念碑},
     flavour: {en: "A tribute to modesty, visible from orbit.", zh: "为谦逊立碑，在轨道上都看得见。"}}
  - {id: large_order,   tier: 4, planet: poseidon, pay: {goods: 2},          reward: {fame: 1, picks: 2},
     name: {en: Large Order, zh: 大宗订单},
     flavour: {en: "Two of everything, and all of it waterproof.", zh: "每样来两份，都要防水的。"}}
