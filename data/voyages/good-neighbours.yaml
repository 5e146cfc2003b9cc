# Two trade ships, and more markets that can become posts.
based_on: standard

rules: {title_threshold: 2}

start: {colony_ships: 0, trade_ships: 2}

cards:
  - {id: diplomat_a, friendship: 1}
  - {id: diplomat_b, friendship: 1}
  - {id: void_14, type: lost_planet, tier: 5, name: {en: Nobody Home, zh: 无人在家}}
  - {id: void_15, type: lost_planet, tier: 5, name: {en: Gone to Lunch, zh: 外出用餐}}
