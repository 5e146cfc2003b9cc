# Food is rationed at every market.
based_on: standard

cards:
  - {id: market_food_1, price: 4, limit: 1}
  - {id: market_food_2, price: 4, limit: 1}
  - {id: market_food_3, price: 5, limit: 1}
  - {id: market_food_4, price: 5, limit: 1}
  - {id: market_food_5, price: 6, limit: 1}
