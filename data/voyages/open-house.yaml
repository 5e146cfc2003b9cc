# Everybody can make forced purchases, cheaply.
based_on: standard

rules: {forced_price: 1}

modules:
  trade: [1, 2, 3]
