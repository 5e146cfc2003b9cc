# The Asteroid: how its cards and numbers differ from those of the card file in play. docs/cards.md explains the keys.
rules: {open_missions: 2}

bays:
  omit: 3
  free_module: 1
  modules:
    passenger: {copies: 3, kept: 1, levels: 1}

remove: [pirate_2a]

cards:
  - {id: teldur, type: mission_planet, tier: 0,
     name: {en: Teldur, zh: 泰尔杜星},
     flavour: {en: "Nobody had heard of it until it needed help.", zh: "要不是它求救，谁也没听说过它。"}}

cabin_size: 2          # groups in a passenger module
haven:                 # where they are saved; it makes no deals
  id: library
  name: {en: Kopernikus II, zh: 哥白尼II}
  flavour: {en: "The Galactic Library has moved its shelves to make room for beds.", zh: "银河图书馆挪开书架，腾出了床位。"}
landmarks: [pallas, hades, picasso, poseidon]    # one starts in each sector, known to both players

# These cards of the reserve keep their tiers, and those of `last` come last. All the rest lie between.
reserve:
  keep: [pirate_2b, pirate_3b, pirate_4b, pirate_5a, pirate_5b, pirate_6a, pirate_6b, pirate_7a,
         colony_food_2, colony_carbon_3, scientists]
  rest_tier: 5
  last: [void_11, void_12, void_13]
  last_tier: 6

council:
  - {id: rescue_teldur_2,   type: call, tier: 1, planet: teldur,   groups: 2,
     name: {en: Stargazers, zh: 观星者},
     flavour: {en: "They saw it first, and packed first.", zh: "他们最先看见，也最先收拾好行李。"}}
  - {id: rescue_picasso_2,  type: call, tier: 1, planet: picasso,  groups: 2,
     name: {en: Painters, zh: 画家},
     flavour: {en: "One more minute. The light is wonderful.", zh: "再等一分钟，这光线太美了。"}}
  - {id: rescue_poseidon_2, type: call, tier: 2, planet: poseidon, groups: 2,
     name: {en: Pearl Divers, zh: 采珠人},
     flavour: {en: "They ask whether the cabins can be flooded.", zh: "他们问船舱里能不能灌满水。"}}
  - {id: rescue_pallas_3,   type: call, tier: 2, planet: pallas,   groups: 3,
     name: {en: Scholars, zh: 学者},
     flavour: {en: "They have checked the sums, and wish to leave.", zh: "他们验算完毕，决定马上离开。"}}
  - {id: rescue_hades_3,    type: call, tier: 2, planet: hades,    groups: 3,
     name: {en: Miners, zh: 矿工},
     flavour: {en: "At last, a rock too big even for them.", zh: "终于有块石头连他们也嫌大。"}}
  - {id: rescue_teldur_3,   type: call, tier: 3, planet: teldur,   groups: 3,
     name: {en: Herders, zh: 牧民},
     flavour: {en: "The goats count as luggage.", zh: "山羊按行李算。"}}
  - {id: rescue_poseidon_4, type: call, tier: 3, planet: poseidon, groups: 4,
     name: {en: Raft Towns, zh: 浮筏镇民},
     flavour: {en: "They know what a big splash means.", zh: "他们知道巨浪意味着什么。"}}
  - {id: rescue_picasso_4,  type: call, tier: 3, planet: picasso,  groups: 4,
     name: {en: The Orchestra, zh: 交响乐团},
     flavour: {en: "They played on for as long as was decent.", zh: "他们演奏得够久了，现在走也不失体面。"}}
  - {id: rescue_pallas_4,   type: call, tier: 3, planet: pallas,   groups: 4,
     name: {en: The School, zh: 全校师生},
     flavour: {en: "Two by two, and no running.", zh: "两人一排，不许乱跑。"}}
  - {id: rescue_teldur_4,   type: call, tier: 4, planet: teldur,   groups: 4,
     name: {en: The Doubters, zh: 怀疑者},
     flavour: {en: "It does look larger now, they admit.", zh: "他们承认，它现在看着是大了些。"}}
  - {id: rescue_hades_4,    type: call, tier: 4, planet: hades,    groups: 4,
     name: {en: Night Shift, zh: 夜班工人},
     flavour: {en: "Nobody had thought to tell them.", zh: "谁也没想起来通知他们。"}}
  - {id: impact, type: impact, tier: 4,
     name: {en: Impact, zh: 撞击},
     flavour: {en: "Whoever is aboard is all there will be.", zh: "没上船的，再也上不了船了。"}}
