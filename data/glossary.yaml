# The Chinese terms of Starfarers: the translator's guide, and what tests/wording/test_glossary.py holds every text to.
#
# Where the English says `en`, the Chinese says `zh` or one of its `short` forms. No line breaks inside either.
# `en` and `refused` are regular expressions; `en` matches whole words, plurals too, and a capital only a capital.
# A `loose` term's English has everyday meanings as well, so a text may do without it. No text has a `refused` form.

style:
  - rule: Points and money take no measure word, as in 获得1胜利点数 and 支付5星际币.
    refused: '[\d}一两三四五六七八九十][个点枚](胜利点数|声望点数|友好点数|科学点数|星际币)'
  - rule: A price for each unit is 单价, as in 以单价5星际币收购.
    refused: '每个(出价|售价)?(\d|\{price)'
  - rule: The score counts in 分. Dice, 火力, 推力, fame and friendship count in 点.
    refused: '(?<![再])[得值]\d+点|点者胜'
  - rule: The level comes first, as in II级贸易模块, and is a Roman numeral.
    refused: '[一二12]级(模块|推进器|加农炮)|(模块|推进器|加农炮)I'
  - rule: Ask the player, as in 请你选择. Do not report who is to choose.
    refused: '由(\{name\}|月亮|太阳|其主人)选择'
  - rule: A planet has a plain name and one number, as in 天狼星II.
    refused: '[一二三四五六七八九十·][IVX]+(?![级IVXA-Za-z])'
  - rule: Punctuation is full-width, and an ellipsis is two characters.
    refused: '[一-龥][,.;:!?()"]|(?<!…)…(?!…)'
  - rule: No space stands between hanzi. The window sets a thin one beside digits and Latin letters by itself.
    refused: '[一-龥] +[一-龥]'

terms:
  # The table
  - {en: Moon, zh: 月亮, refused: 月亮号}
  - {en: '(?<!/)Sun', zh: 太阳, refused: 太阳号}
  - {en: mothership, zh: 母舰}
  - {en: table, zh: 牌桌, loose: true, refused: '桌面(?!版)', note: 桌面 is the computer's desktop.}
  - {en: mouse|pointer, zh: 鼠标, loose: true, refused: '指针移|移动指针|光标', note: 指针 is a dial's needle.}
  - {en: dial, zh: 转盘}
  - {en: yellow die, zh: 黄骰, refused: 黄色骰}
  - {en: blue die|blue dice, zh: 蓝骰, refused: 蓝色骰}
  - {en: roll, zh: 掷骰, short: [掷出], loose: true}
  - {en: number rolled, zh: 骰点, short: [点数], loose: true}
  - {en: turn, zh: 回合, loose: true}
  - {en: opponent|other player, zh: 对手, loose: true, note: 对方 is the person at the other computer.}
  - {en: rival, zh: 电脑对手, loose: true}

  # Points and stock
  - {en: victory point, zh: 胜利点数, refused: '胜利点(?!数)|胜利分', note: A plain "point" of the score is 分.}
  - {en: fame, zh: 声望点数, short: [声望]}
  - {en: friendship, zh: 友好点数, refused: 友谊|友好度}
  - {en: title, zh: 称号, loose: true, refused: 头衔}
  - {en: Friend of the People, zh: 人类的朋友}
  - {en: Hero of the People, zh: 人类的英雄}
  - {en: Astro, zh: 星际币}
  - {en: resource, zh: 资源}
  - {en: ore, zh: 矿石}
  - {en: fuel, zh: 能源, refused: 燃料}
  - {en: food, zh: 食物}
  - {en: carbon, zh: 碳}
  - {en: goods, zh: 商品}
  - {en: science, zh: 科学点数, short: [科学], refused: '科学点(?!数)|科技'}
  - {en: pick, zh: 自选资源, loose: true, refused: 任选一种资源}
  - {en: cargo bay, zh: 货舱}
  - {en: lab, zh: 实验室}

  # The turn
  - {en: production phase, zh: 生产阶段}
  - {en: produce, zh: 产出, short: [生产], loose: true}
  - {en: flight phase, zh: 航行阶段}
  - {en: trade and build, zh: 交易和建造, loose: true}
  - {en: flight, zh: 航行, short: [航程, 返航], loose: true, refused: 飞行|启航|起飞}
  - {en: flight row, zh: 航行队列}
  - {en: speed, zh: 航行速度, loose: true}
  - {en: action, zh: 行动}
  - {en: sector, zh: 分区}
  - {en: sector card, zh: 分区卡}
  - {en: reserve, zh: 后备牌堆, short: [后备牌]}
  - {en: star chart, zh: 星图}
  - {en: deal, zh: 交易, loose: true}
  - {en: buy, zh: 买入, loose: true}
  - {en: sell, zh: 卖出, loose: true}
  - {en: price, zh: 单价, loose: true}
  - {en: build, zh: 建造, loose: true}
  - {en: upgrade, zh: 升级}
  - {en: offer, zh: 提议, loose: true}
  - {en: swap, zh: 交换, loose: true}
  - {en: forced purchase, zh: 强购, refused: 强制购买|强买}
  - {en: scrap, zh: 拆解}

  # The mothership
  - {en: booster, zh: 推进器, short: [推力], refused: 台推进器}
  - {en: booster point, zh: 推力, refused: '点推进器|推进器点数|推进器达到'}
  - {en: cannon, zh: 加农炮, short: [火力]}
  - {en: 'cannon point|Combat(?!:)', zh: 火力, refused: '点加农炮|加农炮点数|加农炮达到'}
  - {en: hangar, zh: 机库}
  - {en: berth, zh: 泊位}
  - {en: colony ship, zh: 殖民飞船, refused: 殖民船}
  - {en: trade ship, zh: 贸易飞船, refused: 贸易船}
  - {en: module, zh: 机舱模块, short: [模块], loose: true, note: A module's name ends in 模块. Only its bay on the ship does without.}
  - {en: level I module, zh: I级模块}
  - {en: level II module, zh: II级模块}
  - {en: Logistics, zh: 后勤补给模块, refused: '后勤(?!补给模块)'}
  - {en: Command, zh: 指挥舱模块, refused: '指挥舱(?!模块)|指挥模块'}
  - {en: Sensor, zh: 传感器模块, short: [传感器], refused: '级传感器(?!模块)', note: The short form is for using it.}
  - {en: Trade module, zh: 贸易模块}
  - {en: Science module, zh: 科学模块}
  - {en: Production module, zh: 生产模块}
  - {en: Analysis, zh: 分析模块}
  - {en: passenger module, zh: 客舱模块, refused: '客舱(?!模块)'}
  - {en: Entertainment, zh: 娱乐模块}
  - {en: workshop, zh: 工坊}

  # Cards
  - {en: colony|colonies, zh: 殖民地, short: [殖民]}
  - {en: home colony, zh: 母星}
  - {en: trading post, zh: 贸易站, refused: 个贸易站}
  - {en: planet, zh: 行星, loose: true}
  - {en: trade planet, zh: 贸易行星}
  - {en: mission planet, zh: 冒险行星, refused: 任务行星}
  - {en: lost planet, zh: 荒芜行星, refused: 失落行星|荒芜的行星|荒芜的星球}
  - {en: reward|prize, zh: 奖励, loose: true}
  - {en: damage, zh: 损伤, short: [受损], loose: true}
  - {en: pirate, zh: 海盗}
  - {en: ransom, zh: 赎金, refused: 交赎金}
  - {en: strength, zh: 战力, loose: true, note: A pirate's. The player's is 火力.}
  - {en: fight, zh: 迎战, loose: true}
  - {en: Galactic Council, zh: 银河议会}
  - {en: council's deck|council deck, zh: 议会牌堆}
  - {en: mission, zh: 任务, short: [冒险行星], refused: 项任务}
  - {en: Pallas, zh: 智神星}
  - {en: Hades, zh: 死神星}
  - {en: Picasso, zh: 毕加索星}
  - {en: Poseidon, zh: 海神星}
  - {en: Kopernikus II, zh: 哥白尼II}
  - {en: Galactic Library, zh: 银河图书馆}
  - {en: Diplomat Outpost, zh: 外交星人基地}
  - {en: Aurora, zh: 极光}
  - {en: Cinder, zh: 余烬}
  - {en: Drift, zh: 星潮}
  - {en: Veil, zh: 幽纱}

  # Scenarios
  - {en: scenario, zh: 剧本}
  - {en: Space Amoeba, zh: 太空变形虫}
  - {en: creature, zh: 变形虫, loose: true, refused: 巨兽|怪物}
  - {en: trace, zh: 踪迹}
  - {en: asteroid, zh: 小行星}
  - {en: refugee, zh: 难民, refused: 登船, note: A group is 一批难民 and goes 上船 or 下船.}
  - {en: call, zh: 求救, loose: true}
  - {en: haven, zh: 避难所, loose: true}
  - {en: Diplomatic Station, zh: 外交空间站}
  - {en: station part, zh: 部件}
  - {en: stage, zh: 阶段}

  # Around the game
  - {en: standard game, zh: 标准游戏, refused: 标准对局}
  - {en: head start, zh: 开局优势, refused: 让子}
  - {en: voyage, zh: 远航}
  - {en: daily game, zh: 每日对局, refused: 每日一局}
  - {en: puzzle, zh: 谜题, short: [题]}
  - {en: medal, zh: 奖章}
  - {en: rating, zh: 等级分}
  - {en: accuracy, zh: 准确率, refused: 准确度}
  - {en: win chance, zh: 胜率}
  - {en: review, zh: 复盘}
  - {en: hint, zh: 提示}
  - {en: assisted, zh: 有辅助, short: [辅助]}
  - {en: undo, zh: 撤销}
  - {en: take back|take-back, zh: 悔棋, loose: true}
  - {en: seed, zh: 种子}
  - {en: host, zh: 房主, loose: true}
  - {en: invitation, zh: 邀请}
