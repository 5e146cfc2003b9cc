# A shorter game, with a richer start, one new pirate and one new mission.
based_on: standard

rules:
  victory_points: 7

start:
  stock: {goods: 2, science: 1, astro: 35}

remove: [pirate_3a]

cards:
  # A standard id changes that card, in the keys given.
  - {id: library, price: 2}
  # A new id adds a card. This one takes the removed pirate's place in the sectors.
  - {id: tax_collector, type: pirate, tier: 0, strength: 3, ransom: 6, reward: {fame: 1, astro: 5},
     name: Tax Collector, flavour: "Worse than a pirate: he gives you a receipt."}

missions:
  - {id: regatta, tier: 2, planet: poseidon, have: {booster: 3}, reward: {fame: 1, astro: 2},
     name: {en: Regatta, zh: 帆船赛}}
