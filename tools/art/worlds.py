"""The recipe of every planet, by card id."""

from tools.art.planets import CRESCENT, DUSK, World

COLD_FIRE = "#000000 #0c3070 #38a0f0 #d8f8ff"
VIOLET_FIRE = "#000000 #381060 #9040d8 #f0c8ff"
TROPICS = "#04305c #086c98 #14b4b8 #90f0d8"
WINE = "#120838 #28126c #4c2ca8 #9c70e8"

# fmt: off
COLONIES = {
    "colony_ore_1": World("#4a1c14 #8e3a22 #c8683a #e8a068 #f8dcb0", "#ff9a6b", 101,
        relief=0.7, canyons=0.8, craters=30, caps=0.35, cities=0.5, moons="#a89080"),
    "colony_ore_2": World("#7c2c20 #b85838 #702824 #d88858 #f0c8a0", "#ffb090", 102,
        relief=0.8, mountains=0.8, sea=0.36, water="#082830 #0c5058 #30a090", clouds=0.15, cities=0.5,
        moons="#c0b0a0 #906858"),
    "colony_ore_3": World("#2c1418 #6c2428 #b04038 #d87860 #f0c0a8", "#ff7c6c", 103,
        relief=0.8, terraces=7, grain=1.4, cities=0.6, rubble=60),
    "colony_fuel_1": World("#7c3410 #c87020 #f0a840 #ffd888 #fff0c8", "#ffc060", 104,
        relief=0.4, mountains=0.5, sea=0.38, water="#200c08 #48200c #a05414", clouds=0.45, cloud="#ffe0a8", storms=1,
        cities=0.6, moons="#e0b078"),
    "colony_fuel_2": World("#201010 #503020 #946028 #d8a040 #f8e088", "#ff9838", 105,
        relief=0.8, lava=0.55, craters=20, grain=2.3, moons="#80685c #d0a060"),
    "colony_fuel_3": World("#8c3c10 #e08420 #ffc860 #fff0c0 #e89c38", "#ffcc70", 106,
        bands=1.6, storms=2, grain=1.2, tilt=-0.25, ring="#a86830 #ffe0a8"),
    "colony_food_1": World("#c8c080 #5ca040 #2c7430 #1c5428 #7c8448 #f0ecdc", "#7fd4ff", 107,
        sea=0.44, mountains=0.7, clouds=0.5, storms=1, caps=0.3, cities=0.6, moons="#a8b8c8"),
    "colony_food_2": World("#f0e4a8 #68b848 #208040 #145c34", "#78f0e8", 108,
        sea=0.56, water=TROPICS, grain=3.4, clouds=0.35, cities=0.6, moons="#d8d0b8 #88a8a0"),
    "colony_food_3": World("#2c7830 #68a838 #c0c050 #e0c868 #788838", "#b0f0a8", 109,
        sea=0.3, canyons=0.9, relief=0.3, clouds=0.3, cities=0.6, grain=1.5, tilt=-0.3),
    "colony_carbon_1": World("#141c2c #38485c #70849c #b8c8dc #ffffff", "#b4d8ff", 110,
        relief=0.7, mountains=0.8, caps=0.7, cities=0.6, lamps="#a0e0ff", moons="#c8d4e4"),
    "colony_carbon_2": World("#9cb8d0 #e0ecf8 #b8cce0 #ffffff", "#c8e8ff", 111,
        sea=0.46, water="#060a14 #101c30 #386080", canyons=0.8, clouds=0.2, cities=0.6, moons="#606878 #b0c0d8"),
    "colony_carbon_3": World("#1c2438 #485878 #90a8cc #e0f0ff", "#a8c8ff", 112,
        facets=240, cities=0.4, lamps="#a0e0ff"),
    "any_colony": World("#b8b078 #588c48 #386038 #908060 #e8e0d0", "#88c8ff", 113, sea=0.5, clouds=0.5, cities=0.5),
}

MARKETS = {
    "market_ore_1": World("#3a1414 #7e2c1e #bf5630 #e08e55 #f6d2a0", "#ff9a6b", 5, craters=150, haze=0.6, rubble=90),
    "market_ore_2": World("#401c18 #7c3020 #c05c34 #dc8450 #e8b080", "#ffa078", 202,
        canyons=1, caps=0.5, craters=20, grain=1.3, moons="#988078 #b09888"),
    "market_ore_3": World("#581c18 #c86038 #80302c #f0a870 #a84430 #ffe0b8", "#ff9070", 203,
        terraces=9, relief=0.7, grain=1.5, cities=0.4),
    "market_ore_4": World("#1c1418 #3c282c #84342c #c8543c #f0a080", "#ff6c5c", 204,
        mountains=1, relief=0.8, ring="#603830 #c88068", tilt=-0.35),
    "market_ore_5": World("#300c14 #781c28 #c83c40 #f88878 #ffd8c8", "#ff7078", 205,
        facets=110, relief=0.7, moons="#c07868"),
    "market_fuel_1": World("#a06428 #e0a850 #fce4a8 #e8bc70 #fff4d8", "#ffd890", 211,
        bands=0.35, grain=2.4, tilt=0.12, moons="#d09050 #b8c8d8 #f0e0c0"),
    "market_fuel_2": World("#8c280c #c85818 #f09838 #fff0d0 #d87828 #783418", "#ffa858", 212,
        bands=1.3, storms=3, tilt=-0.2, moons="#e8d070"),
    "market_fuel_3": World("#5a2214 #b4501e #f09a3c #ffe2ac #d06a26 #fff0d0", "#ffb866", 2,
        bands=0.9, storms=1, ring="#b08858 #f8dcac #d8b080"),
    "market_fuel_4": World("#180c08 #382014 #684020 #a87030", "#ff9c30", 214,
        lava=1, relief=0.9, grain=1.2, fire="#000000 #b04004 #ffa018 #fff0a0"),
    "market_fuel_5": World("#ffe070 #f09018 #a03c10 #401410 #c86018", "#ff9c40", 215,
        bands=2.2, storms=2, grain=1.3, tilt=-0.42, ring="#ffd070 #d06828 #ffc890"),
    "market_food_1": World("#d0c890 #3c8c40 #246030 #889060", "#5cb8ff", 221,
        sea=0.6, grain=2.6, clouds=0.6, storms=2, caps=0.4),
    "market_food_2": World("#4c9c34 #1c6c2c #0c4424 #387834 #a8c078", "#90f0b0", 222,
        sea=0.3, water=TROPICS, canyons=1, mountains=0.6, clouds=0.55, moons="#b0b8a0"),
    "market_food_3": World("#48983c #80b040 #d0c068 #c89c58 #f8f0d8", "#90d8ff", 223,
        sea=0.47, grain=1.3, mountains=0.6, clouds=0.3, cities=0.7, ring="#88b898 #e0f0d0", tilt=0.4),
    "market_food_4": World("#f8f0c0 #88d050 #309848 #187040", "#80ffe0", 224,
        sea=0.62, grain=4.2, water="#065060 #0c9898 #30d8c0 #c0ffe8", clouds=0.2, moons="#e8d8b0 #78b0a0"),
    "market_food_5": World("#0a3438 #16786c #62c880 #e4f6b4 #2a9468 #c8f0cc", "#8cffc0", 14,
        bands=1.5, storms=2, tilt=-0.3),
    "market_carbon_1": World("#0c1018 #282e3c #545e70 #98a4b8 #e8f0f8", "#a8c0e8", 231,
        mountains=1, relief=0.9, canyons=0.5, moons="#d0e0f0"),
    "market_carbon_2": World("#1c3c60 #5888b0 #b0cce0 #e4eef8 #ffffff", "#b4e0ff", 232,
        canyons=1.3, relief=0.3, craters=14, grain=2.2),
    "market_carbon_3": World("#202838 #586884 #b8c8dc #f4f8ff #788cac", "#c0d8ff", 233,
        bands=0.8, storms=1, tilt=-0.3, ring="#7888a8 #f0f8ff #a8c0e0"),
    "market_carbon_4": World("#101218 #242830 #484e5c #8890a0", "#88b8e8", 234,
        haze=0.6, lava=0.7, fire=COLD_FIRE, relief=0.8, grain=1.4, rubble=40),
    "market_carbon_5": World("#30507c #70a4d0 #c0e4f8 #ffffff", "#d0f0ff", 235,
        facets=70, relief=0.15, moons="#8898b8 #e0f0ff"),
    "market_goods_1": World("#c898d8 #8c50b8 #60308c #b878c0 #ffe0ec", "#d08cff", 241, DUSK,
        sea=0.45, water=WINE, clouds=0.35, cities=0.8, moons="#c8a8d8"),
    "market_goods_2": World("#28145c #6030a8 #b078e0 #f8d8f8 #8848c0", "#d8a0ff", 242,
        bands=1.2, storms=2, moons="#f0c8a0 #9080c8"),
    "market_goods_3": World("#20143c #48307c #8060b8 #c8a8e8", "#c090ff", 243, DUSK,
        terraces=6, mountains=0.5, clouds=0.25, cloud="#f0d8ff", cities=0.9, ring="#7850c0 #ffd8a0 #c898f0", tilt=0.22),
    "market_goods_4": World("#ffd0e0 #e070b8 #a03c98 #602878", "#ff98e8", 244, DUSK,
        sea=0.5, grain=3, water=WINE, clouds=0.3, cloud="#ffd8f4", storms=1, cities=1, lamps="#70f0ff"),
    "market_goods_5": World("#1c0c44 #4c2098 #9858e0 #e8c0ff", "#c883ff", 245, DUSK,
        facets=150, cities=1.1, moons="#e8c070"),
    "any_market": World("#183858 #3878a0 #88c0d0 #f0ecd8 #5898b8", "#90d0ff", 246, bands=0.7, grain=1.4),
}

# Planets with no trade to show.
QUIET_PLANETS = {
    "median": World("#10205c #2450b0 #5c9ce8 #d4ecff #3c74d0", "#7cc4ff", 25,
        bands=0.9, storms=1, ring="#88a8f0 #e0ecff #c8a0f0", moons="#ff9cc8 #8ff0dc"),
}

MISSION_PLANETS = {
    "pallas": World("#483820 #94784c #d8bc84 #f8ecc8 #fffcf0", "#ffe0a0", 17,
        terraces=5, craters=40, cities=1, clouds=0.1),
    "hades": World("#120a0c #2c1a1a #4a302c #70504a", "#ff4a22", 9, relief=1, mountains=0.6, lava=1, grain=2.2),
    "picasso": World("#1c2c8c #18a8b8 #ffe08a #ff7a48 #d42c80 #fff0e0", "#ff9ad0", 21, bands=2, storms=3, grain=1.5),
    "poseidon": World("#d8d0a0 #3c8448 #246038", "#5cb8ff", 3,
        sea=0.78, grain=2.4, clouds=0.6, storms=3, water="#062468 #0c50a8 #1888c8 #58e0e0"),
    "teldur": World("#34205c #6c4cb0 #b498e0 #e8dcf8 #ffffff", "#c8b0ff", 33, tilt=0.42,
        sea=0.42, water="#04282c #086058 #18a890 #a0f8d8", mountains=0.9, caps=0.7, clouds=0.2, cities=0.9),
    "any_planet": World("#385868 #70988c #c8c098 #f0e4c8", "#c0e8e0", 301, mountains=0.6, clouds=0.4),
}

LOST_PLANETS = {
    "void_1": World("#101014 #28262c #48444c #706c74", "#785048", 409, DUSK,
        mountains=1, relief=1, lava=0.3, fire="#000000 #400c04 #902810 #c05820", haze=0.4),
    "void_2": World("#202838 #485468 #8894a8", "#a0c0ff", 406, CRESCENT, craters=90, haze=1.1),
    "void_3": World("#1c1a1c #403c3c #706864 #988c84", "#786860", 403, craters=50, shattered=1, haze=0.1, rubble=70),
    "void_4": World("#181a22 #383c48 #626674 #90949e", "#59627a", 4, craters=220, haze=0.3, rubble=50),
    "void_5": World("#14161e #2c3240 #586074 #848ca0 #383e50", "#68789c", 404, bands=1.2, storms=2, haze=0.6),
    "void_6": World("#141c28 #30445c #64809c #a0b4c4", "#6888b0", 402, canyons=1.4, caps=0.6, haze=0.5),
    "void_7": World("#182028 #3c4c5c #708498 #a8b8c8", "#587898", 410,
        canyons=0.7, shattered=0.7, fire=COLD_FIRE, haze=0.1),
    "void_8": World("#181c20 #384044 #687074 #909898", "#607078", 407,
        craters=90, haze=0.3, ring="#404850 #889098", tilt=-0.4),
    "void_9": World("#141c18 #303c30 #586850 #889478", "#708c68", 408,
        mountains=0.8, clouds=0.8, cloud="#88947c", storms=2, haze=0.6),
    "void_10": World("#241e18 #54483c #887860 #b0a488", "#988868", 405,
        terraces=8, craters=20, haze=0.4, moons="#686058 #504c48"),
    "void_11": World("#686460 #98948c #78746c #c0bcb4", "#888890", 411,
        sea=0.45, water="#101014 #1c1c22 #34343c", craters=70, grain=1.4, haze=0.3, moons="#787880"),
    "void_12": World("#0c0c14 #242434 #484860 #787894", "#606088", 412,
        facets=50, relief=0.8, haze=0.4, rubble=110, tilt=-0.3),
    "void_13": World("#181424 #383048 #60547c #9088a8", "#785ca8", 413,
        craters=60, shattered=1.1, fire=VIOLET_FIRE, haze=0.1, rubble=40, tilt=-0.5),
    "any_lost": World("#1c1e26 #3c404c #666a78 #8c909a", "#505a74", 414, craters=80, mountains=0.4, haze=0.3),
}

HAVEN = World("#d8d890 #68b048 #2c8844 #88a850 #fff8e8", "#90f0e0", 58,
    sea=0.46, water=TROPICS, grain=2.6, mountains=0.4, clouds=0.3, cities=1, ring="#50c8b8 #fff0c0 #68d8e8")

# The planets that stations stand before.
STATION_PLANETS = {
    "library": World("#b8a8e0 #6c58b0 #48388c #e0d8f8", "#80e0ff", 501,
        sea=0.5, water=TROPICS, clouds=0.4, cities=0.9, lamps="#80f0ff"),
    "diplomat_a": World("#10205c #2450b0 #5c9ce8 #c4e0ff #3c74d0", "#7cc4ff", 502, bands=0.9, storms=1),
    "diplomat_b": World("#481838 #983c68 #e08898 #ffd8c8 #b85878", "#ffa0c0", 503, bands=1.3, tilt=-0.3),
    "diplomat_c": World("#b090d0 #7048a8 #482880 #d8b8e8", "#c898ff", 504, sea=0.5, water=WINE, clouds=0.4, cities=0.9),
    "gardeners": World("#90b858 #348038 #185430 #709060", "#88f0c8", 505,
        sea=0.45, water=TROPICS, clouds=0.5, storms=1),
    "scientists": World("#102c4c #306890 #78b0d0 #d0e8f4", "#80d8ff", 506, canyons=1, craters=20),
    "merchants": World("#4c1c14 #984024 #d07840 #f0b878", "#ffa868", 507, terraces=6, cities=0.6),
    "any_outpost": World("#241c50 #504898 #9890d0 #d8d0f0", "#b0a0ff", 508, bands=0.6),
}
# fmt: on

WORLDS = COLONIES | MARKETS | QUIET_PLANETS | MISSION_PLANETS | LOST_PLANETS
