# The yellow die mostly shows 1, and boosters cost less.
based_on: standard

rules:
  yellow_die: [1, 1, 1, 1, 2, 3]

start: {boosters: 1}

costs:
  booster_1: {fuel: 1}
  booster_2: {fuel: 1, science: 1}
