# Ore is dear everywhere, to buy and to sell.
based_on: standard

cards:
  - {id: market_ore_1, price: 7}
  - {id: market_ore_2, price: 7}
  - {id: market_ore_3, price: 8}
  - {id: market_ore_4, price: 9}
  - {id: market_ore_5, price: 9}
