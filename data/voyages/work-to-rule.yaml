# One action fewer in every flight.
based_on: standard

modules:
  command: [1, 2, 3]
