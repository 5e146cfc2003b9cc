# The Diplomatic Station: how its cards and numbers differ from those of the card file in play.
# docs/cards.md explains the keys.
rules: {victory_points: 6, open_missions: 3}

bays:
  omit: 2
  free_module: 0       # the sixth bay holds the workshop
  modules:
    entertainment: {copies: 1, levels: 2}

entertainment: [[], [1], [1, 2]]    # [unbuilt, level I, level II]: the yellow faces on which colonies produce twice
extra_picks: 1                      # for a beaten pirate

# `pay` is the cost of each stage.
council:
  - {id: part_1,  type: station_part, tier: 1, stages: 4, pay: {ore: 1},
     name: {en: Docking Ring, zh: 对接环},
     flavour: {en: "Every guest arrives here, and most of them complain.", zh: "每位来宾都从这里进站，多半还要抱怨几句。"}}
  - {id: part_2,  type: station_part, tier: 1, stages: 4, pay: {fuel: 1},
     name: {en: Fuel Depot, zh: 能源库},
     flavour: {en: "No candles at the opening ceremony.", zh: "开幕典礼上禁止点蜡烛。"}}
  - {id: part_3,  type: station_part, tier: 1, stages: 4, pay: {carbon: 1},
     name: {en: Gardens, zh: 花园},
     flavour: {en: "Two of the shrubs turned out to be delegates.", zh: "后来才发现，有两丛灌木是与会代表。"}}
  - {id: part_4,  type: station_part, tier: 2, stages: 4, pay: {ore: 1, fuel: 1},
     name: {en: Dry Dock, zh: 维修坞},
     flavour: {en: "For the dents that diplomacy leaves.", zh: "专修外交留下的凹痕。"}}
  - {id: part_5,  type: station_part, tier: 2, stages: 4, pay: {ore: 1, science: 1},
     name: {en: Observatory, zh: 天文台},
     flavour: {en: "From here, everybody's home looks small.", zh: "从这里看，谁的家乡都很小。"}}
  - {id: part_6,  type: station_part, tier: 2, stages: 4, pay: {fuel: 1, carbon: 1},
     name: {en: Solar Wings, zh: 太阳翼},
     flavour: {en: "The only wing of the house that agrees with the other.", zh: "全站只有这两翼意见一致。"}}
  - {id: part_7,  type: station_part, tier: 3, stages: 4, pay: {fuel: 1, science: 1},
     name: {en: Reactor, zh: 反应堆},
     flavour: {en: "Runs cooler than the debates.", zh: "温度比辩论会场还低些。"}}
  - {id: part_8,  type: station_part, tier: 3, stages: 4, pay: {carbon: 1, science: 1},
     name: {en: Archive, zh: 档案馆},
     flavour: {en: "Every promise ever made, in triplicate.", zh: "所有许下的诺言，一式三份。"}}
  - {id: part_9,  type: station_part, tier: 3, stages: 4, pay: {ore: 1, carbon: 1},
     name: {en: Embassies, zh: 使馆区},
     flavour: {en: "Forty kinds of air, and one lift.", zh: "四十种空气，一部电梯。"}}
  - {id: part_10, type: station_part, tier: 4, stages: 4, pay: {ore: 1, science: 1},
     name: {en: Antenna, zh: 天线},
     flavour: {en: "Says no comment in nine thousand tongues.", zh: "能用九千种语言说“无可奉告”。"}}
  - {id: part_11, type: station_part, tier: 4, stages: 4, pay: {fuel: 1, science: 1},
     name: {en: Jump Gate, zh: 跃迁门},
     flavour: {en: "For walking out of talks in style.", zh: "退出谈判也要有排场。"}}
  - {id: part_12, type: station_part, tier: 4, stages: 4, pay: {ore: 1, carbon: 1},
     name: {en: Assembly Hall, zh: 议事大厅},
     flavour: {en: "Every seat is at the head of the table.", zh: "每个座位都是上座。"}}
