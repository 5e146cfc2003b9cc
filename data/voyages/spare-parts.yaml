# Colony ships are dear and modules cheap.
based_on: standard

start: {colony_ships: 0}

costs:
  colony_ship: {ore: 2, fuel: 2, food: 2, science: 2}
  module_1: {ore: 1, carbon: 1}
  module_2: {ore: 1, food: 1, carbon: 1}
