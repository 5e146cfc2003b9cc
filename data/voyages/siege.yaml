# Pirates have taken five markets, and each one beaten scores.
based_on: standard

remove: [market_ore_5, market_fuel_5, market_food_5, market_goods_1, market_goods_2]

cards:
  - {id: siege_scout, type: pirate, tier: 0, strength: 3, ransom: 4, reward: {fame: 1, vp: 1},
     name: {en: The Early Bird, zh: 早起的鸟},
     flavour: {en: "Came for the worm. Stayed for the cargo.", zh: "本为虫子而来，却为货物留下。"}}
  - {id: siege_cook, type: pirate, tier: 0, strength: 3, ransom: 4, reward: {fame: 1, vp: 1},
     name: {en: The Ship's Cook, zh: 随船厨子},
     flavour: {en: "Feared above all by his own side.", zh: "最怕他的是自己人。"}}
  - {id: siege_twins, type: pirate, tier: 0, strength: 4, ransom: 4, reward: {fame: 1, vp: 1},
     name: {en: The Twins, zh: 双胞胎},
     flavour: {en: "One asks nicely. It is never that one.", zh: "有一个很客气，但来的总不是他。"}}
  - {id: siege_aunt, type: pirate, tier: 0, strength: 5, ransom: 4, reward: {fame: 1, vp: 1},
     name: {en: Auntie Broadside, zh: 舷炮姨妈},
     flavour: {en: "My, how your hold has grown.", zh: "哎呀，你的货舱都长这么大了。"}}
  - {id: siege_admiral, type: pirate, tier: 0, strength: 6, ransom: 4, reward: {fame: 1, vp: 1},
     name: {en: The Admiral, zh: 自封上将},
     flavour: {en: "Promoted by a unanimous vote of one.", zh: "全票当选，总共一票。"}}
  - {id: wreck_1, type: lost_planet, tier: 5, name: {en: Wreckage, zh: 残骸}}
  - {id: wreck_2, type: lost_planet, tier: 5, name: {en: Wreckage, zh: 残骸}}
  - {id: wreck_3, type: lost_planet, tier: 5, name: {en: Wreckage, zh: 残骸}}
  - {id: wreck_4, type: lost_planet, tier: 5, name: {en: Wreckage, zh: 残骸}}
  - {id: wreck_5, type: lost_planet, tier: 5, name: {en: Wreckage, zh: 残骸}}
