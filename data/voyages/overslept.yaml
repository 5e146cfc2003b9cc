# The prize that the rival takes in the opening.
based_on: standard

cards:
  - {id: pirate_2a, reward: {fame: 1, vp: 1}}
