# The first nine missions each score a point, and level II modules are dear.
based_on: standard

costs:
  module_2: {ore: 2, food: 2, carbon: 2, science: 3}

missions:
  - {id: merchant_gift, pay: {ore: 1}, reward: {vp: 1, picks: 1}}
  - {id: diplomat_gift, pay: {fuel: 1}, reward: {vp: 1, picks: 1}}
  - {id: pollution, reward: {vp: 1, picks: 1}}
  - {id: pirate_nest, reward: {vp: 1, picks: 1}}
  - {id: small_order, reward: {vp: 1, picks: 1}}
  - {id: famine, reward: {vp: 1, picks: 1}}
  - {id: summit, reward: {vp: 1, picks: 1}}
  - {id: rescue, reward: {vp: 1, picks: 1}}
