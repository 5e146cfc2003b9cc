# The star map: regions and their voyages, easiest first. docs/solo.md explains the keys.
# After a change, run `python -m tools.solo.proving`, which measures the voyages and records a game for each medal.
- id: harbour
  name: {en: The Harbour Lights, zh: 港湾灯火}
  at: [0.22, 0.975]
  voyages:
    - id: first-landfall
      name: {en: First Landfall, zh: 初次登陆}
      story:
        en: "The academy has given you a licence, a ship and a flag. The flag is no use until it is stuck in something. Pip has one too."
        zh: "学院发给你一张执照、一艘母舰和一面旗子。旗子得插在什么地方才算数。皮皮也领到了一面。"
      twist: {en: "A race to 4 points. Each colony is one.", zh: "先得4分者胜，每个殖民地算1分。"}
      at: [0.06, 0.86]
      picture: colony_food_1
      rival: pip
      steps: [target 4]
      goals: [{colonies: 3}, {turns: 4}]
    - id: market-day
      name: {en: Market Day, zh: 赶集日}
      story:
        en: "The flag was not included in the fees. You have five Astro left, and two crates that somebody, somewhere, wants far too much."
        zh: "原来旗子要另外收费。你只剩5星际币和两箱商品，好在总有人愿意为它们出高价。"
      twist: {en: "Both start with 5 Astro: buy low, sell high. To 5 points.", zh: "双方开局只有5星际币，要低买高卖。先得5分者胜。"}
      at: [0.14, 0.76]
      picture: market_goods_3
      rival: pip
      steps: [target 5, begin moon astro 5, begin sun astro 5]
      goals: [{sales: 35}, {astro: 20}]
    - id: toll-road
      name: {en: The Toll Road, zh: 买路钱}
      story:
        en: "The local pirates have put their prices up and let their gunnery go. Mossback pays, and asks for a receipt. You have two cannons."
        zh: "本地海盗涨了价，炮术却荒废了。苔背照付不误，还要了收据。而你有两门加农炮。"
      twist: {en: "Four weak pirates ask 7 Astro each. To 5 points.", zh: "四个弱小的海盗各要7星际币赎金。先得5分者胜。"}
      at: [0.23, 0.85]
      picture: pirate_3a
      rival: mossback
      card_file: toll-road.yaml
      steps: [target 5, begin moon cannons 2]
      goals: [{pirates: 3}, {pirates: 4, defeats: 0}]
    - id: good-neighbours
      name: {en: Good Neighbours, zh: 睦邻友好}
      story:
        en: "Out here, a friend is anyone who keeps a shop open for you. Zizi is making friends at a tremendous rate, and at a discount."
        zh: "在这一带，肯为你留着店门的就是朋友。吱吱交朋友的速度惊人，而且还能打折。"
      twist:
        en: "Two trade ships and no colony ship each. The diplomats' markets can become posts, and 2 fame or friendship win a title. To 5 points."
        zh: "双方各有两艘贸易飞船，没有殖民飞船。外交星人基地可建贸易站，声望点数或友好点数达到2点即可获得称号。先得5分者胜。"
      at: [0.31, 0.75]
      picture: diplomat_a
      rival: zizi
      card_file: good-neighbours.yaml
      steps: [target 5]
      goals: [{posts: 3}, {titles: 2}]

- id: yards
  name: {en: The Tinkers' Belt, zh: 工匠星带}
  at: [0.54, 0.975]
  voyages:
    - id: spare-parts
      name: {en: Spare Parts, zh: 备用零件}
      story:
        en: "The shipwrights are on holiday and the scrapyard is having a sale. If you cannot have a new world, have a nicer ship."
        zh: "造船工全去度假了，废料场却在大甩卖。既然得不到新星球，那就把母舰收拾得漂亮些。"
      twist:
        en: "Nobody starts with a colony ship. They are dear, and modules cheap. Each level II is a point. To 5 points."
        zh: "开局没有殖民飞船。殖民飞船很贵，模块很便宜，每个II级模块算1分。先得5分者胜。"
      at: [0.43, 0.84]
      picture: market_carbon_3
      rival: brakka
      card_file: spare-parts.yaml
      steps: [target 5]
      goals: [{upgrades: 4}, {turns: 6}]
    - id: errands
      name: {en: Errands of State, zh: 奉命跑腿}
      story:
        en: "It is an election year, and the Council will pin a medal on anyone who delivers anything. Learn where its four planets are."
        zh: "今年是选举年，不管谁送来什么，议会都肯发奖章。先弄清那四颗冒险行星在哪里。"
      twist:
        en: "The first nine missions each score a point, and level II modules are dear. To 6 points."
        zh: "前九个任务各得1分，II级模块则很贵。先得6分者胜。"
      at: [0.54, 0.77]
      picture: picasso
      rival: fern
      card_file: errands.yaml
      steps: [target 6]
      goals: [{missions: 3}, {missions: 4, margin: 3}]
    - id: pea-soup
      name: {en: Pea Soup, zh: 迷雾重重}
      story:
        en: "The nebula is so thick that the navigator has lost the chart, and then the chart table. The Sensor has never been happier."
        zh: "星云太浓，领航员先是找不到星图，后来连桌子也找不到了。传感器倒是从没这么开心过。"
      twist: {en: "No star chart, but Sensor I sees 3 cards. To 6 points.", zh: "没有星图，但I级传感器模块能看3张牌。先得6分者胜。"}
      at: [0.66, 0.85]
      picture: market_food_5
      rival: sprocket
      card_file: pea-soup.yaml
      star_chart: false
      steps: [target 6]
      goals: [{sifted: 10}, {margin: 4}]

- id: reach
  name: {en: The Lean Reach, zh: 荒瘠星域}
  at: [0.86, 0.915]
  voyages:
    - id: something-ate-it
      name: {en: Something Ate It, zh: 被什么吃掉了}
      story:
        en: "A moon is missing, and there is slime on its orbit. Lumen hopes to open talks. Bring science, and then bring cannons."
        zh: "一颗卫星不见了，轨道上还留着黏液。流明希望展开对话。先带上科学，再带上加农炮。"
      twist: {en: "The Space Amoeba: five traces, then the creature.", zh: "太空变形虫：先找到五条踪迹，再消灭它。"}
      at: [0.79, 0.78]
      picture: amoeba
      rival: lumen
      steps: [scenario amoeba]
      goals: [{analyses: 3}, {turns: 15}]
    - id: lean-year
      name: {en: The Lean Year, zh: 荒年}
      story:
        en: "The harvest has failed on five worlds, and turnips are sold singly, in velvet boxes. Whoever owns a farm will be very popular."
        zh: "五颗星球同时歉收，萝卜装在丝绒盒里论个卖。这时候谁有农场，谁就人见人爱。"
      twist: {en: "Food costs 4 to 6, one unit a deal. To 7 points.", zh: "食物单价为4到6星际币，每笔交易限1个。先得7分者胜。"}
      at: [0.91, 0.7]
      picture: pallas
      rival: lumen
      card_file: lean-year.yaml
      steps: [target 7]
      goals: [{colonies: 4}, {titles: 2}]
    - id: last-ferry
      name: {en: The Last Ferry, zh: 末班渡船}
      story:
        en: "The astronomers have good news about the size of their new asteroid, and bad news about its direction. Tally is selling window seats."
        zh: "天文学家带来一好一坏两个消息：新发现的小行星个头很大，方向也很准。算盘已经开始卖靠窗的座位了。"
      twist: {en: "The Asteroid: ferry refugees until the impact.", zh: "小行星：在撞击之前运送难民。"}
      at: [0.84, 0.57]
      picture: impact
      rival: tally
      steps: [scenario asteroid]
      goals: [{saved: 16}, {saved: 24}]

- id: marches
  name: {en: The Pirate Marches, zh: 海盗边境}
  at: [0.585, 0.405]
  voyages:
    - id: bare-hull
      name: {en: The Bare Hull, zh: 光杆母舰}
      story:
        en: "You left the ship with Sprocket for a quick polish. It gleams. The boosters and the cannon are in a box somewhere, so you get a refund."
        zh: "你把母舰交给链轮抛个光。现在它锃亮无比，推进器和加农炮却不知装进了哪个箱子，所以工钱退给了你。"
      twist: {en: "No booster and no cannon, but 20 more Astro. To 7 points.", zh: "你没有推进器和加农炮，但多20星际币。先得7分者胜。"}
      at: [0.71, 0.5]
      picture: colony_carbon_2
      rival: sprocket
      steps: [target 7, begin moon boosters 0, begin moon cannons 0, begin moon astro 45]
      goals: [{boosters: 2}, {turns: 10}]
    - id: siege
      name: {en: The Siege, zh: 围城}
      story:
        en: "The pirates are holding their annual conference, in your markets. There is a price on every delegate, and Talon has the guest list."
        zh: "海盗年会开幕了，会场就是你的市场。每位代表的人头都有悬赏，而利爪已经拿到了来宾名单。"
      twist: {en: "Five more pirates, each worth a point. To 8 points.", zh: "多出五个海盗，每击败一个得1分。先得8分者胜。"}
      at: [0.59, 0.55]
      picture: pirate_6a
      rival: talon
      card_file: siege.yaml
      steps: [target 8]
      goals: [{cannons: 4}, {pirates: 5, ransoms: 0}]
    - id: ore-rush
      name: {en: The Ore Rush, zh: 淘矿热}
      story:
        en: "Somebody told somebody that ore was going up, and now it has. Everything you build needs it. Everything you dig is a fortune."
        zh: "有人听说矿石要涨，于是它真的涨了。造什么都少不了它，挖到一块就是一笔横财。"
      twist: {en: "Ore is bought and sold at 7 to 9. To 8 points.", zh: "矿石单价为7到9星际币。先得8分者胜。"}
      at: [0.46, 0.49]
      picture: market_ore_3
      rival: tally
      side: sun
      card_file: ore-rush.yaml
      steps: [target 8]
      goals: [{price: 5}, {sales: 55}]

- id: courts
  name: {en: The Old Courts, zh: 古老王庭}
  at: [0.28, 0.405]
  voyages:
    - id: grand-opening
      name: {en: The Grand Opening, zh: 开幕典礼}
      story:
        en: "The ambassadors arrive on Tuesday. The ribbon is ready, and so are the scissors. All that is missing is the station."
        zh: "各族大使周二就到。彩带备好了，剪刀也备好了，现在只差空间站。"
      twist: {en: "The Diplomatic Station: build six parts first.", zh: "外交空间站：率先建成六个部件。"}
      at: [0.33, 0.54]
      picture: merchants
      rival: basalt
      steps: [scenario station]
      goals: [{sales: 100}, {behind: 0, margin: 4}]
    - id: work-to-rule
      name: {en: Work to Rule, zh: 照章办事}
      story:
        en: "The crew have read their contract, and it says one thing a day. Dynamo has no crew, but has stopped out of sympathy."
        zh: "船员们读了合同，上面写着一天只干一件事。电枢没有船员，但也跟着怠工以示声援。"
      twist: {en: "Every flight has one action fewer. To 7 points.", zh: "每次航行少一次行动。先得7分者胜。"}
      at: [0.2, 0.5]
      picture: diplomat_c
      rival: dynamo
      card_file: work-to-rule.yaml
      steps: [target 7]
      goals: [{post_deals: 9}, {margin: 4}]
    - id: overslept
      name: {en: Overslept, zh: 睡过头了}
      story:
        en: "The regatta began at dawn. You were told which dawn, but not which planet's. Basalt, who is a rock, is two points ahead."
        zh: "比赛在黎明开始，可没人告诉你是哪颗星球的黎明。连玄武这块石头都领先你2分了。"
      twist:
        en: "You join at 1 point to 3, but with more Astro, three boosters and Trade I. To 7 points."
        zh: "你开局以1比3落后，但星际币更多，还有三个推进器和I级贸易模块。先得7分者胜。"
      at: [0.08, 0.41]
      picture: median
      rival: basalt
      side: sun
      card_file: overslept.yaml
      steps: [target 7, begin moon astro 15, begin sun astro 35, begin sun boosters 3,
              start logistics, start trade, roll 2, fly 1, draw pirate_2a, fight, combat 3 2, refill void_1,
              next, draw colony_food_3, colonize, refill void_2, end, done]
      goals: [{upgrades: 3}, {margin: 3}]
    - id: open-house
      name: {en: Open House, zh: 夜不闭户}
      story:
        en: "At Vesper's court it is rude to lock a cargo bay, and ruder to refuse a guest. Spend what you have before somebody admires it."
        zh: "在暮蛾的宫廷里，锁货舱是失礼的，拒绝客人更失礼。趁还没人夸你的货，赶紧用掉。"
      twist:
        en: "Both have one more forced purchase a turn, at 1 Astro. To 8 points."
        zh: "双方每回合多一次强购，每次只需1星际币。先得8分者胜。"
      at: [0.17, 0.27]
      picture: gardeners
      rival: vesper
      card_file: open-house.yaml
      steps: [target 8]
      goals: [{forced: 16}, {margin: 4}]

- id: rim
  name: {en: The Far Rim, zh: 银河尽头}
  at: [0.62, 0.11]
  voyages:
    - id: long-night
      name: {en: The Long Night, zh: 漫漫长夜}
      story:
        en: "This far out, the solar wind is more of a sigh. Ships crawl, and only the hardiest colonies wake. Vesper, a moth, feels quite at home."
        zh: "到了这么远的地方，太阳风只剩一声叹息。母舰慢如蜗牛，殖民地大多在冬眠。暮蛾倒是如鱼得水。"
      twist:
        en: "The yellow die mostly shows 1. One booster each, but more are cheap. To 8 points."
        zh: "黄骰多半掷出1。双方各只有一个推进器，但加装很便宜。先得8分者胜。"
      at: [0.38, 0.2]
      picture: market_carbon_4
      rival: vesper
      side: sun
      card_file: long-night.yaml
      steps: [target 8]
      goals: [{boosters: 4}, {margin: 5}]
    - id: dead-reckoning
      name: {en: Dead Reckoning, zh: 航位推算}
      story:
        en: "No storm, no famine, no trick in the small print. Quartz has checked. There will be nothing whatever to blame."
        zh: "没有风暴，没有饥荒，条款里也没有陷阱，石英都核对过了。这回输了可什么都怪不了。"
      twist: {en: "The standard game, and Quartz flies first.", zh: "标准游戏，石英先手。"}
      at: [0.62, 0.25]
      picture: library
      rival: quartz
      side: sun
      goals: [{upgrades: 3}, {margin: 4, defeats: 0}]
    - id: last-light
      name: {en: The Last Light, zh: 最后一盏灯}
      story:
        en: "At the edge of the chart, Meridian keeps the last lighthouse, and has had a very long time to pack. Beyond it, the stars have no names yet."
        zh: "星图的尽头，子午守着最后一座灯塔，行装早已备齐。再往前，群星还没有名字。"
      twist:
        en: "Meridian starts with 30 Astro and two cannons. To 8 points."
        zh: "子午开局就有30星际币和两门加农炮。先得8分者胜。"
      at: [0.88, 0.15]
      picture: market_fuel_4
      rival: meridian
      steps: [target 8, begin sun astro 30, begin sun cannons 2]
      goals: [{upgrades: 3}, {margin: 2}]
