# A better Sensor, for a game without the star chart.
based_on: standard

modules:
  sensor: [0, 3, 3]
