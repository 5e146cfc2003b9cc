# The Space Amoeba: how its cards and numbers differ from those of the card file in play. docs/cards.md explains the keys.
rules: {victory_points: 6, open_missions: 3}

bays:
  omit: 1
  free_module: 1
  modules:
    analysis: {copies: 1, kept: 1, levels: 1}
    science:  {copies: 1, levels: 1}

remove: [pirate_2b, diplomat_c, gardeners, scientists, merchants, median]

analysis_science: 1    # gained for analysing a lost planet

council:
  - {id: trace_hades_1,    type: trace, tier: 1, planet: hades,    pay: {science: 2},
     name: {en: Cold Slime, zh: 冰冷的黏液},
     flavour: {en: "The only cool thing on the whole planet.", zh: "整颗星球上唯一凉快的东西。"}}
  - {id: trace_picasso_1,  type: trace, tier: 1, planet: picasso,  pay: {science: 2},
     name: {en: Green Smear, zh: 绿色污痕},
     flavour: {en: "Two critics had praised it before it moved.", zh: "它蠕动之前，已有两位评论家叫好。"}}
  - {id: trace_library_1,  type: trace, tier: 1, planet: library,  pay: {science: 2},
     name: {en: Old Report, zh: 旧报告},
     flavour: {en: "Filed under fiction, nine centuries ago.", zh: "九百年前，它被归入了小说类。"}}
  - {id: trace_pallas_2,   type: trace, tier: 2, planet: pallas,   pay: {science: 3},
     name: {en: Missing Moon, zh: 失踪的卫星},
     flavour: {en: "There were three of them on Tuesday.", zh: "星期二的时候还有三颗。"}}
  - {id: trace_poseidon_2, type: trace, tier: 2, planet: poseidon, pay: {science: 3},
     name: {en: Glowing Tide, zh: 发光的潮水},
     flavour: {en: "It comes in, and the fish go out.", zh: "潮水一来，鱼就全跑了。"}}
  - {id: trace_hades_2,    type: trace, tier: 2, planet: hades,    pay: {science: 3},
     name: {en: Dead Volcano, zh: 熄灭的火山},
     flavour: {en: "Something drank it.", zh: "有什么东西把它喝干了。"}}
  - {id: trace_picasso_3,  type: trace, tier: 3, planet: picasso,  pay: {science: 3},
     name: {en: Shed Membrane, zh: 蜕下的薄膜},
     flavour: {en: "It would wrap a continent. And it was too tight.", zh: "大得能裹住一块大陆，可它还嫌紧。"}}
  - {id: trace_library_3,  type: trace, tier: 3, planet: library,  pay: {science: 3},
     name: {en: Last Logbook, zh: 最后的日志},
     flavour: {en: "The final entry is damp.", zh: "最后一页是湿的。"}}
  - {id: amoeba, type: creature, tier: 3, planet: pallas, traces: 5, have: {cannon: 5},
     name: {en: The Amoeba, zh: 太空变形虫},
     flavour: {en: "One cell, one appetite, no manners.", zh: "一个细胞，一副好胃口，毫无教养。"}}
  - {id: trace_poseidon_4, type: trace, tier: 4, planet: poseidon, pay: {science: 3},
     name: {en: Drifting Spores, zh: 漂流的孢子},
     flavour: {en: "Please do not let it be a mother.", zh: "但愿它还没当上母亲。"}}
  - {id: trace_hades_4,    type: trace, tier: 4, planet: hades,    pay: {science: 3},
     name: {en: Hollow Hull, zh: 空空的船壳},
     flavour: {en: "It keeps the soft parts and returns the rest.", zh: "软的它留下，硬的还给你。"}}
  - {id: trace_picasso_4,  type: trace, tier: 4, planet: picasso,  pay: {science: 3},
     name: {en: Long Shadow, zh: 长长的阴影},
     flavour: {en: "No eclipse was due today.", zh: "今天本来没有日食。"}}
