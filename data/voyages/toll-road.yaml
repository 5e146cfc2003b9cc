# Weak pirates with dear ransoms: it pays to fight.
based_on: standard

remove: [market_goods_1, market_carbon_5]

cards:
  - {id: pirate_2a, ransom: 7}
  - {id: pirate_3a, ransom: 7}
  - {id: toll_keeper, type: pirate, tier: 0, strength: 2, ransom: 7, reward: {fame: 1, picks: 1},
     name: {en: Toll Keeper, zh: 收费员},
     flavour: {en: "The road is free. Leaving it is extra.", zh: "上路免费，下路另算。"}}
  - {id: toll_inspector, type: pirate, tier: 0, strength: 3, ransom: 7, reward: {fame: 1, picks: 1},
     name: {en: Toll Inspector, zh: 查票员},
     flavour: {en: "Checks that you were robbed correctly.", zh: "专查你被抢得合不合规。"}}
  - {id: void_14, type: lost_planet, tier: 5, name: {en: Empty Booth, zh: 空收费亭}}
  - {id: void_15, type: lost_planet, tier: 5, name: {en: Road Works, zh: 前方施工}}
