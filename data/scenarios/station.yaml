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
  - {id: part_1,  type: station_part, tier: 1, stages: 4, pay: {ore: 1}, name: {en: Part 1, zh: 部件1}}
  - {id: part_2,  type: station_part, tier: 1, stages: 4, pay: {fuel: 1}, name: {en: Part 2, zh: 部件2}}
  - {id: part_3,  type: station_part, tier: 1, stages: 4, pay: {carbon: 1}, name: {en: Part 3, zh: 部件3}}
  - {id: part_4,  type: station_part, tier: 2, stages: 4, pay: {ore: 1, fuel: 1}, name: {en: Part 4, zh: 部件4}}
  - {id: part_5,  type: station_part, tier: 2, stages: 4, pay: {ore: 1, science: 1}, name: {en: Part 5, zh: 部件5}}
  - {id: part_6,  type: station_part, tier: 2, stages: 4, pay: {fuel: 1, carbon: 1}, name: {en: Part 6, zh: 部件6}}
  - {id: part_7,  type: station_part, tier: 3, stages: 4, pay: {fuel: 1, science: 1}, name: {en: Part 7, zh: 部件7}}
  - {id: part_8,  type: station_part, tier: 3, stages: 4, pay: {carbon: 1, science: 1}, name: {en: Part 8, zh: 部件8}}
  - {id: part_9,  type: station_part, tier: 3, stages: 4, pay: {ore: 1, carbon: 1}, name: {en: Part 9, zh: 部件9}}
  - {id: part_10, type: station_part, tier: 4, stages: 4, pay: {ore: 1, science: 1}, name: {en: Part 10, zh: 部件10}}
  - {id: part_11, type: station_part, tier: 4, stages: 4, pay: {fuel: 1, science: 1}, name: {en: Part 11, zh: 部件11}}
  - {id: part_12, type: station_part, tier: 4, stages: 4, pay: {ore: 1, carbon: 1}, name: {en: Part 12, zh: 部件12}}
