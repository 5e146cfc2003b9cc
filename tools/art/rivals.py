"""The portraits of the computer's rivals."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from tools.art.canvas import blend, save, scale
from tools.art.nebula import add_stars, gas_light, opaque, radiance
from tools.art.relief import INK, SIDE, Relief, Stuff, line, oval, pair, placed, slab

GOLD = Stuff("#ffe08c #d89430", 0.9, metal=1)
STEEL = Stuff("#c8d4e8 #78849c", 0.8, metal=1)
RUBBER = Stuff("#383c50 #20222f", 0.35)
LEATHER = Stuff("#845030 #4c2818", 0.3, "skin")
IVORY = Stuff("#fff8e4 #d8c098", 0.55)
SHOULDERS = pair("M0,70 C14,70 20,77 31,80 C42,83 45,92 46,102 H0Z")
LEAF = "M0,0 C-9,-7 -7,-19 0,-28 C7,-19 9,-7 0,0Z"
STAR = "M0,-5 L1.4,-1.6 L5,-1.5 L2.2,0.9 L3.1,4.4 L0,2.4 L-3.1,4.4 L-2.2,0.9 L-5,-1.5 L-1.4,-1.6Z"
SPARK = "M0,-5 Q0.5,-0.5 5,0 Q0.5,0.5 0,5 Q-0.5,0.5 -5,0 Q-0.5,-0.5 0,-5Z"


def _cloth(colours: str) -> Stuff:
    return Stuff(colours, 0.08, "cloth")


def _gem(colours: str) -> Stuff:
    return Stuff(colours, 1, glow=0.45)


def _eyes(
    bust: Relief, x: float, y: float, radius: float, iris: str, lids: Stuff, shut: float, slant: float = 0
) -> None:
    for side in (-x, x):
        bust.eye(side, y, radius, iris)
        bust.lid(side, y, radius, lids, shut, slant)


def _brooch(bust: Relief, x: float, y: float, radius: float, colours: str) -> None:
    bust.form(oval(x, y, 1.35 * radius), GOLD, 0.8)
    bust.form(oval(x, y, radius), _gem(colours))


def _dots(*dots: tuple[float, float, float]) -> str:
    return "".join(oval(*dot) for dot in dots)


def _leaf(bust: Relief, stuff: Stuff, x: float, y: float, tilt: float, size: float) -> None:
    bust.form(placed(LEAF, x, y, tilt, size), stuff, 2)
    veins = "M0,-1 V-24" + "".join(f" M-3.6,{-at - 4} L0,{-at} L3.6,{-at - 4}" for at in (5, 10, 15))
    bust.swell(placed(line(veins, 0.7), x, y, tilt, size), -0.6, 0.35)


def _feather(bust: Relief, stuff: Stuff, x: float, y: float, tilt: float, size: float) -> None:
    bust.form(placed("M0,2 C-8,-6 -5,-19 0,-31 C5,-19 8,-6 0,2Z", x, y, tilt, size), replace(stuff, grain="fur"))


def pip(bust: Relief) -> None:
    shell, orange = Stuff("#ffffff #c8d4e8", 0.8), Stuff("#ffa040 #f06820", 0.7)
    bust.form(line("M-20,90 L-39,76 L-36,60", 5.5), STEEL)
    bust.form(oval(-39, 76, 4.4), orange)
    bust.form(slab(0, 98, 46, 40, 17), shell)
    bust.form(pair(oval(23, 89, 7)), orange)
    bust.form(slab(0, 77, 17, 9, 3), RUBBER)
    bust.form("M-15,78 Q0,84 15,78 Q16,86 0,92 Q-16,86 -15,78Z", _cloth("#4890ff #2450c0"))
    bust.form(placed(STAR, 0, 90, 0, 1.1), GOLD)
    bust.turn(7)
    bust.form(line("M0,28 Q-1,18 4,13", 1.8), STEEL)
    bust.form(oval(4.5, 12, 4.4), Stuff("#fff080 #ff9820", 1, glow=0.9))
    bust.form(pair(slab(30, 51, 10, 20, 4.5)), orange)
    bust.form(slab(0, 50, 60, 50, 23), shell)
    bust.paint(slab(0, 26, 11, 20, 0), "#ff8830", clip=slab(0, 50, 60, 50, 23))
    bust.turn(7, 1.5)
    bust.form(slab(0, 53, 50, 34, 15), STEEL, 1)
    bust.form(slab(0, 53, 47, 31, 14), Stuff("#182c58 #080c20", 0.6), 3)
    bust.shine(pair(oval(11, 50, 5.6, 7.4)) + "<path d='M-6,60 H6 Q5,65.5 0,65.5 Q-5,65.5 -6,60Z'/>", "#40e0ff", 0.2)
    bust.shine(_dots((-12.6, 47, 2), (9.4, 47, 2)), "#ffffff")
    bust.shine(pair(oval(17, 60.5, 3.2, 1.6)), "#ff6090", 0.6, 0.8)
    bust.turn(0)
    bust.form(oval(-36, 58, 4), orange)
    bust.form(oval(-30, 48, 4.4, 10, 34) + oval(-29, 55, 2, 4, 70), shell)


def mossback(bust: Relief) -> None:
    skin, moss = Stuff("#b8c070 #88944c", 0.2, "scales"), Stuff("#98d048 #387828", 0, "fur")
    bust.form(oval(0, 78, 49, 58), Stuff("#986838 #4c2c18", 0.4, "skin"))
    bust.cut(pair("M0,32 L14,30 L20,24 M14,30 L28,44 L38,41 M28,44 L34,64 L47,66 M34,64 L32,86"), 1.1, "#28140c")
    bust.form(_dots((-22, 31, 9), (-9, 24, 8), (5, 23, 7), (-33, 42, 6), (30, 35, 6), (38, 47, 4.5)), moss)
    for x, y, size in ((-20, 19, 1), (-31, 28, 0.65)):
        bust.form(placed(slab(0, 4, 3.4, 11, 1.5), x, y, -18, size), IVORY)
        bust.form(placed("M-8,1 C-7,-9 7,-9 8,1 Q0,4 -8,1Z", x, y, -18, size), Stuff("#ff6848 #d02828", 0.6))
        bust.paint(placed(_dots((-3.5, -2, 1.2), (1, -4, 1), (4, -0.6, 1)), x, y, -18, size), "#fff8e8")
    for x, y in ((15, 22), (22, 25), (18, 17)):
        bust.form(oval(x, y, 4.4, 3.6, 25), GOLD, 0.6)
        bust.swell(placed(SPARK, x, y, 20, 0.55), -0.6, 0.2)
    bust.form(oval(0, 92, 33, 30), Stuff("#e0b868 #a87838", 0.3, "skin"), 3)
    bust.form(oval(0, 90, 25, 23), Stuff("#201408", 0))
    for y, width in ((94, 21), (87, 19), (80, 18)):
        bust.form(oval(0, y, width, 10), skin)
    bust.turn(-6)
    bust.form(pair("M0,33 C15,33 23,41 25,53 C31,62 27,80 0,81Z"), skin)
    bust.turn(-6, 2)
    bust.form(oval(0, 72, 19, 9), Stuff("#d8d090 #b8ac70", 0.2, "skin"))
    bust.form(pair("M0,52 C10,52 21,59 23,67 Q12,72 4,71 L0,74Z"), Stuff("#b0b870 #c8c888", 0.3, "skin"), fuse=2.5)
    bust.cut(pair("M0,74 L4,71 Q14,72.5 22,66"), 0.8)
    bust.paint(pair(oval(3, 62, 0.9, 1.3, -20)), INK, 0.15)
    bust.form(pair(oval(13, 54.5, 8, 6.5)), Stuff("#8c945c", 0.2, "skin"))
    _eyes(bust, 13, 51, 6.4, "#c88020", Stuff("#b8bc78 #909858", 0.3, "skin"), 0.52, -9)
    bust.form(pair("M5,41 C10,35 22,37 28,52 C21,45 14,43 5,43Z"), Stuff("#ffffff #d0d8c8", 0, "fur"))


def zizi(bust: Relief) -> None:
    skin = Stuff("#ffb058 #f07840", 0.35, "skin")
    bust.form(placed(SHOULDERS, 0, 14, 0, 0.88), _cloth("#a040c0 #582080"))
    bust.form(slab(0, 79, 15, 20, 6), skin)
    bust.form(pair("M0,89 Q9,86 11,76 L19,81 Q16,96 0,101Z"), _cloth("#30d0c0 #148088"))
    for x, y in ((-15, 87), (15, 87), (-8, 93), (8, 93), (0, 95)):
        bust.form(oval(x, y, 3.2), GOLD, 0.6)
    bust.turn(-7)
    bust.form(pair("M17,44 C21,28 32,19 42,17 C48,36 43,62 19,63Z"), skin, 2.5)
    hollow = pair("M22,47 C25,35 32,26 39.4,22.5 C43,38 39,55 23,58Z")
    bust.swell(hollow, -3, 1.2)
    bust.paint(hollow, "#e84870", 1)
    bust.shine(hollow, "#ff4050", 2, 0.15)
    bust.form(line(oval(35, 59.5, 4.4) + oval(-36, 56.5, 3) + oval(-30, 62, 3), 1.4), GOLD)
    bust.form(pair("M0,26 C15,26 23,37 24,52 C25,66 12,78 0,78Z"), skin)
    bust.form("M-11,29 L-8,13 Q0,10 8,13 L11,29 Q0,32 -11,29Z", _cloth("#b048d0 #702898"), 4)
    bust.form(line("M-10.5,28 Q0,31 10.5,28", 2.4) + line("M0,12 Q11,9 13,18", 0.9) + oval(13.4, 21, 1.8, 3.6), GOLD)
    bust.turn(-7, 1.5)
    bust.paint(pair(oval(17, 60, 4.5, 3)), "#ff4860", 2, 0.6)
    _eyes(bust, 6.5, 38.5, 3.8, "#20c8a0", skin, 0.15)
    for x, shut in ((-11, 0.12), (11, 0.34)):
        bust.eye(x, 50, 6.6, "#20c8a0")
        bust.lid(x, 50, 6.6, skin, shut, 6)
    grin = "M-14,62 Q0,67 15,60 Q11,74 0,73.5 Q-10,73 -14,62Z"
    bust.swell(grin, -1.5, 0.8)
    bust.paint(grin, "#400c20")
    bust.form(oval(1, 74, 6.5, 4), Stuff("#ff7088", 0.5), clip=grin)
    for x in range(-10, 14, 4):
        bust.form(
            slab(x, 64.5 - 0.014 * x * x - 0.06 * x, 3.8, 7, 1.4), GOLD if x == 6 else Stuff("#ffffff"), 0.6, clip=grin
        )
    bust.form(oval(0, 58, 3.6, 2.6), Stuff("#ff8058 #e85048", 0.6))


def brakka(bust: Relief) -> None:
    hide, horn = Stuff("#d84830 #8c2420", 0.4, "scales"), Stuff("#fff4d8 #d0b080 #685038", 0.45, "skin")
    iron = Stuff("#8890a8 #404858", 0.6, "skin", 0.9)
    bust.form(SHOULDERS, LEATHER)
    bust.form(pair("M0,52 H21 L26,84 L0,98Z"), hide)
    for y in (93, 87, 81):
        bust.form(oval(0, y, 13, 5), Stuff("#e8b070 #b07840", 0.3, "skin"))
    bust.form(pair("M33,82 L43,66 L44,86Z"), horn)
    bust.form(pair("M17,102 C15,80 30,74 49,85 V102Z"), iron)
    bust.form(pair(_dots((23, 94, 1.3), (26, 86, 1.3), (34, 84, 1.3))), GOLD)
    bust.turn(4)
    bust.form(pair("M13,31 C25,29 31,22 28,7 C42,18 41,38 21,44Z"), horn)
    bust.swell(pair(line("M25,28 L31,39 M28,24 L36,31 M30,19 L37,21", 0.7)), -0.8, 0.3)
    bust.form(pair("M21,46 L37,49 L24,55 L33,62 L20,65Z"), horn)
    bust.form(pair("M0,22 C13,22 23,30 25,44 C28,58 24,70 0,78Z"), hide)
    bust.turn(4, 2)
    for y, size in ((24, 1), (31, 0.8), (37, 0.55)):
        bust.form(placed("M-4,2 L0,-10 L4,2 Q0,4 -4,2Z", 0, y, 0, size), horn)
    bust.eye(-13, 46, 5.2, "#ffb010", "#ffd860", 0.35)
    bust.eye(13, 46, 5.2, "#a8d0e0", "#d8e8f0", 0.2)
    bust.form(pair("M3,46 C4,38 16,33 24,37 L23,42 Q14,40 5,48Z"), hide, fuse=0.8)
    bust.form(pair("M0,62 H21 C22,74 12,82 0,82Z"), Stuff("#b83828 #e09860", 0.3, "scales"))
    bust.form(pair("M0,44 C6,44 8,52 15,55 C22,58 23,66 20,69 Q10,65 0,68Z"), hide, fuse=1.6)
    bust.cut(pair("M0,68 Q10,65 20.5,69.5"), 1)
    bust.swell(pair(oval(6, 57, 3.4)), 2, 0.9)
    bust.paint(pair(oval(6, 58, 2.2, 1.2, -35)), INK, 0.2)
    bust.form(pair("M13,70 Q13,63 17,58 Q19.5,65 18,71Z M5,68 L7,63 L9,67.6Z"), IVORY)
    bust.cut("M18,29 L15,39 M12.4,52.5 L11,55 M14,32 L20,34 M13,36 L18.5,37.6", 1.1, "#ffc0a8")


def fern(bust: Relief) -> None:
    skin, young = Stuff("#d8f098 #98d070", 0.25, "skin"), Stuff("#a8e050 #389040", 0.45)
    dark = Stuff("#38b070 #106044", 0.4)
    bust.form(placed(SHOULDERS, 0, 20, 0, 0.8), dark)
    bust.form(slab(0, 80, 12, 28, 5), skin)
    for tilt in (-100, 100, -62, 62):
        _leaf(bust, young, 0, 96, tilt, 1.1)
    bust.turn(6)
    for tilt in (-140, 140, -108, 108, -76, 76, -46, 46, -16, 16):
        _leaf(bust, dark, 16 * np.sin(np.radians(tilt)), 48 - 14 * np.cos(np.radians(tilt)), tilt, 1.02)
    bust.form(line("M-2,30 C-6,18 -4,8 4,7 C11,7 12,16 6,16.5 C3,16.5 3,12.5 5.5,12.5", 2.6), young)
    bust.form(pair("M0,27 C14,27 22,37 22,51 C22,65 9,76 0,76Z"), skin)
    bust.turn(6, -1)
    bust.paint(pair(oval(14, 61, 4.5, 3)), "#ff8878", 1.8, 0.7)
    for x in (-10, 10):
        bust.eye(x, 52.5, 5.4, "#c88020", "#402810")
    bust.cut(pair("M6,44 Q10.5,42 15,44.6 M15,50 L17.4,48.4"), 0.6, "#305020")
    bust.swell(oval(0, 59.5, 2, 1.8), 1.8, 0.9)
    bust.cut("M-5.5,65 Q0,69.5 5.5,65", 0.8, "#305020")
    bust.paint(pair(_dots((12, 61, 0.4), (15, 60, 0.4), (14.5, 63, 0.4))), "#688030")
    for tilt, size in ((122, 0.95), (-112, 0.9), (-146, 0.7), (158, 0.56)):
        _leaf(bust, young, -2, 28, tilt, size)
    for tilt in range(10, 370, 72):
        bust.form(placed(oval(0, -5.4, 3.8, 5.4), 20, 31, tilt), Stuff("#ffe0ec #ff80b0"))
    bust.form(oval(20, 31, 3), Stuff("#fff080 #ffa820", glow=0.4))
    bust.shine(_dots((-38, 20, 0.8), (38, 72, 0.7), (-41, 68, 0.6)), "#f0ff90", power=3)


def sprocket(bust: Relief) -> None:
    fur, pink = Stuff("#b89888 #886868", 0.05, "fur"), Stuff("#ffb0b0 #f06880", 0.7, "skin")
    bust.form(line("M33,98 L38,62", 4.6) + line("M35,49 A6.4,6.4 0 1 0 43,50", 4.4), STEEL, 1)
    bust.form(SHOULDERS, _cloth("#f09030 #b85018"))
    bust.form(pair(line("M19,78 L16,100", 6)) + slab(0, 100, 36, 18, 2), _cloth("#4070c0 #284888"), 1)
    bust.form(pair(oval(16.5, 92, 2.3)), GOLD)
    for x, y in ((35.5, 78), (35, 83), (34.4, 88)):
        bust.form(oval(x, y, 6, 2.8, 8), pink)
    bust.turn(-5)
    bust.form(pair(oval(27, 42, 5)), pink)
    bust.form(pair("M0,22 C17,22 25,34 27,48 C35,66 22,83 0,83Z"), fur)
    hat = Stuff("#ffe050 #f0a018", 0.8)
    bust.form("M-25,35 C-25,6 25,6 25,35 Q0,28 -25,35Z", hat)
    bust.form(line("M-27,35.5 Q0,27 27,35.5", 4), hat)
    bust.turn(-5, -1.5)
    bust.form(oval(0, 21, 6.4), STEEL, 1)
    bust.form(oval(0, 21, 4.4), Stuff("#ffffff #ffe090", 1, glow=1.3))
    bust.form(line("M-26,48 Q0,43 28,48", 5), LEATHER, 1)
    bust.form(oval(0, 67, 16, 12), Stuff("#e8d0b8 #c0a088", 0, "fur"))
    for x in (-11.5, 11.5):
        bust.form(oval(x, 47, 9.6), Stuff("#58c8d8 #b8f8f0", 0.9, glow=0.2))
        bust.eye(x * 0.92, 47.5, 4.4, "#784828", "#402820")
        bust.form(line(oval(x, 47, 9.8), 3), GOLD)
        bust.shine(line(f"M{x - 6},45 A6.6,6.6 0 0 1 {x - 1},40.6", 1), "#ffffff", 0.2, 0.7)
    bust.paint("M-9,69 Q0,72 9,69 Q6,77 0,77 Q-6,77 -9,69Z", "#381018")
    bust.form(pair(slab(2.1, 72, 3.8, 7, 1)), IVORY, 0.7)
    bust.form(pair(oval(6, 66, 7.4, 4.8, -8)), Stuff("#f8e8d0 #d8b8a0", 0.1, "skin"), fuse=1)
    bust.form(oval(0, 60.5, 6.6, 5), pink)
    bust.paint(pair(oval(2.6, 62, 1.1, 1.3)), "#601828", 0.2)
    bust.form(pair(line("M10,65 Q20,61 30,63 M10,67 Q20,66 29,70", 0.4)), Stuff("#ffffff", glow=0.2))


def lumen(bust: Relief) -> None:
    for x, sway in ((27, 11), (20, -5), (13, 9), (6, -4)):
        thread = pair(line(f"M{x},56 q{sway},11 {sway / 3},22 t{sway / 2},24", 1.3))
        bust.form(thread, Stuff("#a0f8ff #4878f0", 0.5, glow=0.8))
    for x, tilt in ((-15, 14), (15, -14), (-5, 3), (6, -5)):
        frill = "".join(oval(2.6 * np.sin(n * 0.8 + x), 2.4 * n, 5 - 0.17 * n, 2.2) for n in range(19))
        bust.form(placed(frill, x, 58, tilt), Stuff("#ffa8f0 #b060f0 #4838c0", 0.5, glow=0.4))
    bust.turn(-6)
    hem = "".join(oval(x, 63 - 0.006 * x * x, 5.4, 5) for x in range(-32, 33, 8))
    bust.form(hem, Stuff("#60c0ff #f0b0ff", 0.7, glow=0.55))
    bell = pair("M0,13 C22,13 35,30 35,50 C35,59 18,62 0,62Z")
    bust.form(bell, Stuff("#5838c8 #2878e0 #38c8e8", 0.9, glow=0.35))
    bust.shine(line(bell.replace("Z", ""), 4), "#80e8ff", 2, 1.5, bell)
    bust.shine(pair(line("M3,15 Q14,22 16,36 M7,15 Q27,25 29,54", 0.8)), "#90e0ff", 0.4, 0.7)
    bust.shine("".join(placed(oval(0, -4.6, 2.4, 4), 0, 27, tilt) for tilt in range(0, 360, 60)), "#ff80d8", 0.7, 1.2)
    bust.shine(oval(0, 50, 20, 8), "#80f8ff", 4, 0.45)
    bust.shine(pair(_dots((22, 31, 1), (24, 38, 0.8), (18, 24, 0.7), (25, 45, 0.6))), "#ffffff", 0.2, 2)
    for x in (-12, 12):
        bust.eye(x, 46, 5.2, "#7050e0", "#181858")
    bust.cut(pair("M7,38.5 Q12,36 17,39.5"), 0.6, "#182870")
    bust.cut("M-5,53.5 Q0,58 5,53.5", 0.9, "#102060")
    bust.shine(pair(oval(20, 53, 3.4, 2)), "#ff50a0", 1, 0.9)
    _brooch(bust, 0, 68, 3.2, "#ffffff #60f0d0")
    bust.shine(line(_dots((-40, 26, 2), (41, 74, 2.4), (38, 20, 1.3), (-41, 76, 1.4)), 0.4), "#a0e8ff")


def tally(bust: Relief) -> None:
    skin = Stuff("#c860c8 #e05898", 0.6, "skin")

    def arm(start: complex, heading: float, length: float, curl: float) -> None:
        along = np.linspace(0, 1, 70)
        turn = np.exp(1j * (np.radians(heading) + curl * along**2.4))
        path, girth = start + np.cumsum(turn) * length / 70, 5.6 - 4.4 * along
        bust.form(_dots(*zip(path.real, path.imag, girth, strict=True)), skin, fuse=1.4)
        cups = (path - np.sign(curl) * 0.55j * turn * girth)[20::6]
        bust.form(line(_dots(*zip(cups.real, cups.imag, 0.26 * girth[20::6], strict=True)), 0.9), Stuff("#ffd8d8"))

    bust.form(SHOULDERS, _cloth("#188878 #0c4848"))
    bust.form("M-14,74 H14 L0,104Z", IVORY, 1)
    bust.form(pair(line("M17,76 L3,102", 1.6)), GOLD)
    bust.form(pair("M0,92 L9,87 V97Z") + oval(0, 92, 2), _cloth("#ffc840 #e08820"))
    bust.turn(5)
    bust.form(pair("M0,9 C20,9 30,22 28,37 C27,46 22,50 23,60 Q20,70 0,70Z"), skin)
    bust.paint(
        _dots((-14, 22, 3), (-5, 16, 2), (-20, 31, 1.8), (13, 19, 2.4), (20, 28, 1.6), (3, 23, 1.3)),
        "#ffb0e0",
        0.3,
        0.7,
    )
    for side in (-1, 1):
        arm(complex(16 * side, 60), 90 - 48 * side, 52, -5.6 * side)
    for side in (-1, 1):
        arm(complex(9 * side, 61), 90 - 14 * side, 44, -5.4 * side)
    bust.form(oval(0, 58, 17, 11), replace(skin, colours="#dc5ca4"), fuse=2.5)
    bust.cut("M-8,61 Q1,66.5 10,59.5", 0.9, "#481038")
    for x, shut in ((-12, 0.45), (12, 0.14)):
        bust.eye(x, 47, 6.6, "#f0a818")
        bust.lid(x, 47, 6.6, skin, shut)
    bust.form(line("M-19,38 Q-12,36 -6,39 M6,35 Q12,30 20,35", 2.2), Stuff("#883090"))
    bust.form(line(oval(12, 47, 9), 1.8) + line("M21,49 Q31,56 27,80", 0.7), GOLD)
    bust.shine(line("M9,53 L18,43", 2.4), "#c0f0ff", 0.4, 0.25)
    bust.form(oval(-38, 53, 6), GOLD, 0.7)
    bust.swell(placed(SPARK, -38, 53, 0, 0.85), -0.8, 0.25)


def talon(bust: Relief) -> None:
    slate, white = Stuff("#7088b8 #344068", 0.2, "fur"), Stuff("#ffffff #d8d0c8", 0.1, "fur")
    bust.form(SHOULDERS, _cloth("#303c60 #181c34"))
    bust.form(pair("M26,81 Q40,78 48,92 L32,92Z"), GOLD, 1)
    for x, y in ((-15, 70), (15, 70), (-8, 73), (8, 73), (0, 75)):
        _feather(bust, Stuff("#e8e0d8 #ffffff", 0.1), x, y - 6, 180 - x, 0.95)
    bust.form(pair("M12,86 L25,66 L31,81 L14,102Z"), _cloth("#d83830 #801820"), 1.5)
    bust.turn(-4)
    for x, y, tilt, size in (
        (15, 54, 128, 0.8),
        (15, 50, 104, 0.75),
        (12, 42, 60, 1.05),
        (11, 39, 42, 1.3),
        (4, 32, 12, 0.75),
        (0, 32, 0, 0.9),
    ):
        for side in (-1, 1):
            _feather(bust, Stuff("#88a0d0 #384470", 0.3), side * x, y, side * tilt, size)
    bust.form(pair("M0,22 C15,22 24,32 25,48 C26,64 14,76 0,80Z"), white)
    bust.turn(-4, 1)
    bust.form(pair("M0,21 C16,21 26,32 26,48 L21,68 L16,54 L6,50 H0Z"), slate)
    bust.eye(-12.5, 46, 5.8, "#ffa010", "#ffd040")
    bust.form(pair("M1,48 C4,38 17,33 28,32 Q25,40 19,41 Q11,42 4,50Z"), Stuff("#ffffff #b8c4e0", 0.1, "fur"))
    bust.form(line("M20,46 L27,42", 4), RUBBER)
    bust.form(slab(27, 44, 6, 13, 2) + line("M28,40 L31,26", 0.9), STEEL, 1)
    bust.form(oval(13.5, 47, 8.6), STEEL, 1)
    bust.form(oval(13.5, 47, 6), Stuff("#a00818 #ff3828", 1, glow=0.6))
    bust.shine(line(oval(13.5, 47, 3), 0.4) + line("M8,47 H19 M13.5,41.5 V52.5", 0.3) + oval(13.5, 47, 1), "#ffd0a0")
    bust.turn(-4, 2)
    bust.form(pair("M0,58 H11 Q7,70 0,71Z"), Stuff("#d89020 #a86010", 0.5))
    bust.cut(pair("M4,64 Q9,60 13.5,62"), 0.8)
    bust.form(pair("M0,46 C5,46 8,52 10,59 C5,62 3,69 0,77Z"), Stuff("#ffe060 #ffb020 #e89018 #383040", 0.8))
    bust.paint(pair(oval(3.4, 53.5, 0.8, 1.4, -20)), INK, 0.15)


def basalt(bust: Relief) -> None:
    stone = Stuff("#908c9c #504c60", 0.12, "stone")

    def seams(shape: str) -> None:
        bust.cut(shape, 1.3, "#401008")
        bust.shine(line(shape, 2.6), "#ff4810", 1, 0.9)
        bust.shine(line(shape, 0.6), "#ffb040", 0.1, 2)

    bust.form(pair("M0,58 H24 L36,102 H0Z"), Stuff("#ffb030 #a01804", grain="stone", glow=1.1))
    bust.form(pair("M1,82 L20,74 L31,88 L28,104 H1Z"), stone, 2)
    bust.form(pair("M22,66 L34,57 L48,64 L54,84 L48,102 L31,103 L33,87Z"), stone, 3)
    seams("M-46,72 L-39,77 L-40,86 M37,66 L42,75 L39,82")
    bust.turn(2)
    bust.form("M-24,28 L-14,17 L9,15 L23,25 L27,50 L23,70 H-23 L-27,48Z", stone, 4)
    seams("M5,17 L2,24 L7,29 L4,35 M-25,53 L-18,56 L-16,62 M25,51 L19,57")
    bust.paint(pair(oval(12, 45, 8, 5)), "#180808", 1)
    bust.shine(pair(oval(12, 46, 6, 4)), "#ff5810", 1.3, 1.2)
    bust.shine(pair(oval(12, 46, 3.6, 2.8)), "#ffd870", 0.3, 3)
    bust.form(pair("M0,35 L9,32 L24,35 L27,43 L14,41.5 L0,43Z"), stone, 1.6)
    bust.form("M-3.5,41 H3.5 L7.5,55 L3,58 H-3 L-7.5,55Z", stone, 2)
    bust.form("M-19,60 L-9,63 H9 L19,60 L16,70 H-16Z", Stuff("#ffc050 #ff5010", glow=1.2))
    bust.form("M-26,59 L-18,62 L-9,65.6 H9 L18,62 L26,59 L24,74 L13,83 H-11 L-24,75Z", stone, 2.6)
    seams("M-6,82 L-4,76 L-8,72")
    bust.form(_dots((-15, 21, 5), (-8, 18, 4), (-21, 27, 3.4)), Stuff("#a0d850 #408830", 0, "fur"))
    for tilt in (-50, 35):
        _leaf(bust, Stuff("#c0f060 #48a840", 0.4), -12, 18, tilt, 0.42)


def dynamo(bust: Relief) -> None:
    brass, copper = Stuff("#ffd880 #c08830", 0.8, "skin", 1), Stuff("#f8a070 #a84828", 0.8, metal=1)
    bust.form(pair(line("M31,88 V66 Q31,61 36,60", 5)), copper)
    bust.form(pair(slab(31, 72, 7.4, 2.6, 1) + oval(37, 60, 2, 4.2, -10)), GOLD)
    bust.form(slab(0, 76, 15, 22, 2), RUBBER)
    bust.form(pair(line("M10,68 L13,86", 2)) + line("M-6,76 H6 M-6,80 H6", 2), STEEL)
    bust.form(pair("M0,85 L14,82 L30,84 L34,104 H0Z"), brass, 3)
    bust.form(pair(oval(36, 94, 12, 13)), copper)
    _brooch(bust, 0, 94, 4.6, "#e0ffff #20c0f0")
    for x in (-19, 19):
        cog = oval(0, 0, 9) + "".join(placed(slab(0, 0, 3.6, 23, 0.6), 0, 0, tilt) for tilt in range(0, 180, 36))
        bust.form(placed(cog, x, 45), copper, 0.7)
    bust.form(slab(0, 13, 13, 20, 6.5), Stuff("#184870 #30a8d8", 1, glow=0.6))
    bust.shine(line("M1,6 L-2.5,10.5 L2.5,12 L-1,18", 1), "#d0ffff", 0.15, 3)
    bust.form(slab(0, 20, 19, 5, 1.5), copper, 1)
    bust.form(pair("M0,20 C13,20 19,26 19,36 V58 L13,72 H0Z"), brass)
    bust.cut("M-18.6,32 Q0,28 18.6,32 M0,21 V30", 0.45, "#482808")
    bust.form(pair(_dots((4, 27.4, 0.8), (10, 28, 0.8), (15, 29.4, 0.8))), copper)
    bust.form(pair("M0,60 H11 L19,54 L18,66 L10,76 H0Z"), copper, 2)
    bust.form(slab(0, 66, 19, 7.4, 2.6), RUBBER, 0.5)
    bust.shine("".join(slab(x, 66, 1.3, 5 - abs(x) / 3, 0.6) for x in range(-6, 7, 3)), "#50e0ff", power=1.6)
    for side, radius in ((-9.4, 6.4), (9.4, 7.8)):
        bust.form(oval(side, 43, radius + 1.6), STEEL, 0.8)
        bust.form(oval(side, 43, radius - 0.3), Stuff("#082038 #105878", 1))
        bust.shine(line(oval(side, 43, radius / 2), 1.8), "#40d8ff", 0.3, 2)
        bust.shine(oval(side, 43, 1.1), "#ffffff")
    bust.form("M-1.4,44 H1.4 L3.4,55 H-3.4Z", brass, 1)
    bust.form(pair("M0,56 C5,53 9,59 16,55 C15,62 5,63 0,59Z"), Stuff("#788098 #383c50", 0.8, metal=1))


def vesper(bust: Relief) -> None:
    ermine, face = Stuff("#ffffff #d8c8e0", 0, "fur"), Stuff("#fff4fc #ecd8f8", 0.2, "skin")
    wings = pair("M6,76 C10,48 30,28 49,27 C54,48 48,66 38,74 C50,80 50,96 44,104 H6Z")
    bust.form(wings, Stuff("#b058d8 #5828a0 #301868", 0.15, "cloth"), 1.5)
    bust.cut(pair("M14,70 Q28,42 47,30 M16,74 Q36,66 48,56 M18,78 L38,74"), 0.4, "#e8b860")
    bust.paint(pair(line("M49,27 C54,48 48,66 38,74 C50,80 50,96 44,104", 4)), "#ffd070", clip=wings)
    for radius, colour in ((7.4, "#201040"), (6, "#ffc858"), (4.2, "#18a8b8"), (2.2, "#100828")):
        bust.paint(pair(oval(37, 51, radius, 1.25 * radius, 20)), colour, 0.2)
    bust.form(placed(SHOULDERS, 0, 22, 0, 0.8), _cloth("#482890 #281458"))
    bust.form(pair(_dots((20, 74, 9), (12, 80, 11), (0, 83, 12))), ermine)
    _brooch(bust, 0, 86, 3.4, "#a0fff0 #1090b0")
    along = np.linspace(0.12, 1, 15)
    barbs = "".join(
        placed(
            line(f"M{-w},{-0.7 * w} L0,0 L{w},{-0.7 * w}", 0.9),
            6 + 8 * t + 16 * t * t,
            31 - 36 * t + 14 * t * t,
            12 + 62 * t,
        )
        for t, w in zip(along, 1 + 4.6 * np.sin(along * 2.9), strict=True)
    )
    bust.form(pair(barbs + line("M6,31 Q10,13 30,9", 1.2)), Stuff("#fff0c0 #e8b050", glow=0.25))
    bust.form(oval(0, 46, 23, 22), ermine)
    bust.form(pair("M0,30 C12,30 20,37 20,49 C20,61 7,73 0,73Z"), face)
    almond = pair("M4,54 C4,46 12,42 21,43 C21,53 14,58 4,54Z")
    bust.form(almond, Stuff("#100830 #282070", 1))
    bust.shine(pair(oval(12, 54, 6, 2.6, -22)), "#20d0e0", 1, 1.1, almond)
    bust.shine(_dots((-13.6, 47.6, 1.4), (10, 48.4, 1.4)), "#ffffff")
    bust.cut(pair("M4,53 C5,46 12,42 23,42"), 0.9)
    bust.swell(oval(0, 58, 1.3, 2.6), 1.3, 0.8)
    bust.form(pair("M0,64.2 Q2,63 4.6,64 Q2.6,67.2 0,67.2Z"), Stuff("#a84898", 0.5))
    bust.cut("M-5,63.8 Q0,66 5,63.8", 0.35)
    bust.form(pair("M0,17 L4,28 L9,23 L11,31 L17,29 L16,37 Q8,34 0,39Z"), GOLD, 1)
    bust.form(oval(0, 31, 2.2, 3.2), _gem("#a0fff0 #1090b0"))


def quartz(bust: Relief) -> None:
    ice, amethyst = (
        Stuff("#ffffff #90e0f8 #5878e0 #482ca0", 0.5, glow=0.2),
        Stuff("#ffd8f8 #c080f0 #6838c0 #281870", 0.5, glow=0.2),
    )

    def face(corners: str, stuff: Stuff, across: float, down: float) -> None:
        for side in (1, -1):
            outline = f'<path transform="scale({side} 1)" d="M{corners}Z"/>'
            bust.facet(outline, stuff, (side * across, down))
            bust.shine(line(outline, 0.2), "#d0f0ff", power=0.45)

    def shard(x: float, y: float, tilt: float, length: float, stuff: Stuff) -> None:
        lean = np.exp(1j * np.radians(tilt))
        for side in (-1, 1):
            for corners, slope in (
                ((0, 3.4, 5 - 0.72j * length, -0.66j * length), 0.6),
                ((-0.66j * length, 5 - 0.72j * length, -1j * length), 0.4 - 0.6j),
            ):
                points = [complex(x, y) + complex(side * c.real, c.imag) * lean for c in corners]
                tipped = complex(side * slope.real, slope.imag) * lean
                face(" ".join(f"{p.real:.1f},{p.imag:.1f}" for p in points), stuff, tipped.real, tipped.imag)

    bust.shine(line(oval(0, 46, 39), 0.5) + line(oval(0, 46, 42), 0.25), "#ffd890", power=0.9)
    bust.shine("".join(placed(line("M0,-39 V-42", 0.4), 0, 46, tilt) for tilt in range(0, 360, 10)), "#ffd890")
    for place in ((32, 94, 32, 27), (22, 90, 16, 25), (15, 44, 56, 24), (11, 36, 30, 29)):
        shard(*place, amethyst)
    shard(0, 32, 0, 30, ice)
    face("0,68 9,66 11,82 0,90", amethyst, 0.5, 0.5)
    face("0,90 11,80 28,85 16,101 0,101", ice, 0.2, -0.1)
    face("28,85 44,93 46,101 16,101", ice, 0.7, 0)
    for corners, across, down in (
        ("0,22 13,25 9,38 0,42", 0.2, -0.5), ("13,25 22,36 9,38", 0.55, -0.65),
        ("0,42 9,38 22,36 23,46 5,46", 0.3, -0.1),
        ("5,46 23,46 14,55 4,52", 0.2, 0.6), ("23,46 20,61 14,55", 0.9, 0.1), ("4,52 14,55 9,66 0,61 5,58", 0.3, -0.25),
        ("14,55 20,61 8,76 9,66", 0.75, 0.45), ("0,61 9,66 0,67", 0.1, 0.1), ("0,67 9,66 8,76 0,79", 0.25, 0.35),
        ("0,42 5,46 4,52 5,58 0,59", 0.7, -0.3), ("0,59 5,58 0,62", 0.2, 0.9),
    ):  # fmt: skip
        face(corners, ice, across, down)
    bust.paint(pair("M4.5,49 L11,43.6 L21,44.4 L15,52Z"), "#180c48")
    bust.shine(pair("M7,48.6 L11.6,45.2 L18,45.6 L14.4,50.4Z"), "#ffe080", 0.2, 2.2)
    bust.cut("M-7,65.4 L0,67 L7,65.4", 0.7, "#201868")
    bust.shine(
        placed(SPARK, 0, 33, 0, 1.1) + placed(SPARK, -22, 36, 0, 0.8) + placed(SPARK, 0, 92), "#fff0c0", power=2.5
    )


def meridian(bust: Relief) -> None:
    robe = _cloth("#5048b0 #241c60")
    rays = "".join(placed(line(f"M0,-40 V{-44 - 3 * (tilt % 30 == 0)}", 0.5), 0, 48, tilt) for tilt in range(0, 360, 6))
    bust.shine(line(oval(0, 48, 38), 1) + rays, "#ffc860", power=1.4)
    bust.form(SHOULDERS, robe)
    bust.form(pair("M0,12 C16,12 26,22 28,40 C29,56 34,68 41,78 L20,90 H0Z"), robe)
    bust.swell(pair(line("M12,17 Q25,28 25,48 M28,58 Q30,70 35,78", 1.2)), -2, 1)
    opening = "M0,35 L13,30 C22,38 22,58 26,80"
    void = pair(f"{opening} H0Z")
    bust.form(void, Stuff("#020208", 0))
    bust.shine(pair("M0,34 H15 C19,54 14,70 0,76Z"), "#3830c0", 1.6, 0.55, void)
    bust.shine(oval(5, 62, 9, 4, -35), "#e04898", 3, 0.6, void)
    stars = np.random.default_rng(2).random((150, 3))
    bust.shine(
        _dots(*((42 * x - 21, 24 + 58 * y, 0.04 + 0.32 * size**4) for x, y, size in stars)), "#d8e4ff", 0, 1.4, void
    )
    smile = ((-7, 67), (-2.5, 68.2), (2.5, 68.2), (7, 67))
    bust.shine(line("M" + " ".join(f"{x},{y}" for x, y in smile), 0.25), "#90c0ff")
    bust.shine(pair(line("M16,44 L9,42 L3,45 L0,59", 0.2)), "#90c0ff", power=0.7)
    bust.shine(
        _dots(*((x, y, 0.6) for x, y in smile)) + pair(_dots((16, 44, 0.4), (9, 42, 0.5), (0, 59, 0.5))), "#ffffff"
    )
    bust.shine(pair(oval(9.4, 51, 3.4)), "#40b0ff", 1.6, 2.4)
    bust.shine(pair(placed(SPARK, 9.4, 51, 0, 1.3)), "#e0f8ff", power=3)
    bust.form(pair(line(opening, 2.2)), GOLD)
    bust.form(pair("M0,81 Q16,80 28,73 L49,77 Q44,83 46,91 Q20,90 0,99Z"), GOLD, 1.2)
    bust.form(pair("M0,84 Q16,83 28.5,76.4 L44,79.4 Q41.4,84 42.4,88 Q20,87 0,95.4Z"), robe, 1)
    bust.shine(pair(_dots((12, 87, 1.3), (21, 84.4, 1.1), (29, 82.6, 0.9), (36, 83, 0.7))), "#ffe0a0", 0.1)
    _brooch(bust, 0, 89, 4, "#ffffff #40a0ff")
    bust.form(placed(SPARK, 0, 23, 0, 1.5), GOLD)


def dash(bust: Relief) -> None:
    fur, cream = Stuff("#e8b878 #b07840", 0.05, "fur"), Stuff("#fff8e8 #e8d4b0", 0, "fur")
    scarf = _cloth("#ff5040 #b81828")
    bust.shine(line("M30,30 H48 M34,40 H50 M-50,56 H-36 M36,66 H50", 0.7), "#ffffff", 0.3, 0.7)
    bust.form("M-8,78 C-22,66 -32,80 -50,66 L-45,75 L-51,81 C-34,92 -24,78 -8,88Z", scarf, 2.5)
    bust.form(placed(SHOULDERS, 0, 16, 0, 0.86), LEATHER)
    bust.form(line("M1,88 V102", 1.2), STEEL)
    bust.form(line("M-15,80 Q0,89 15,80", 9), scarf)
    bust.turn(8)
    for x, tilt in ((6, -36), (-8, -66)):
        bust.form(placed("M-4,2 C-10,-12 -6,-29 0,-35 C6,-29 10,-12 4,2Z", x, 33, tilt), fur, 2.5)
        bust.paint(placed("M-1,-5 C-5,-14 -3,-25 0,-29 C3,-25 5,-14 1,-5Z", x, 33, tilt), "#ff8898", 0.6)
    bust.form(pair("M0,28 C13,28 19,38 20,50 C30,62 19,79 0,79Z"), fur)
    bust.form(pair("M0,25 C14,25 22,35 22,54 L18,55 Q18,40 0,38Z"), LEATHER, 2)
    bust.turn(8, 2)
    for x in (-8, 8):
        bust.form(oval(x, 33, 6.4, 5), Stuff("#38a8e0 #c0f4ff", 1, glow=0.25))
        bust.form(line(oval(x, 33, 6.6, 5.2), 2), GOLD)
    for x in (-9.5, 9.5):
        bust.eye(x, 50, 6, "#38a048")
    bust.form(oval(0, 70, 13, 8), cream)
    bust.paint("M-10,66 Q0,70 10,66 Q7,76 0,76 Q-7,76 -10,66Z", "#481020")
    bust.form(pair(slab(2, 70, 3.7, 7, 1)), Stuff("#ffffff"), 0.7)
    bust.form(pair(oval(6, 63.5, 7.4, 4.8, -14)), cream, fuse=1)
    bust.form("M-3.6,57.6 Q0,56 3.6,57.6 Q2,61.6 0,62 Q-2,61.6 -3.6,57.6Z", Stuff("#ff98a8 #e86080", 0.7))
    bust.form(pair(line("M11,62 Q20,58 29,59 M11,64.5 Q20,64 28,67", 0.4)), Stuff("#ffffff", glow=0.2))


def hopper(bust: Relief) -> None:
    skin, serge = Stuff("#48d8b0 #189878", 0.7, "skin"), _cloth("#3858b8 #1c2c70")
    bust.form(SHOULDERS, serge)
    bust.form(line("M-27,78 L14,104", 6), LEATHER, 1)
    bust.form(_dots((5, 86, 1.6), (5, 93, 1.6)), GOLD)
    bust.turn(-5)
    bust.form(oval(0, 67, 23, 15), Stuff("#fff4b8 #e0d078", 0.5, "skin"))
    bust.form(pair("M0,34 C18,34 34,44 34,57 C34,66 18,70 0,70Z"), skin)
    bust.form(pair(oval(20, 38, 11)), skin, fuse=2)
    bust.form("M-11,34 L-14,19 Q0,12 14,19 L11,34Z", serge, 3)
    bust.form(line("M-11,30 Q0,28 11,30", 3), _cloth("#f04838 #b82020"), 1)
    bust.form("M-12,32 Q0,30 12,32 Q10,39 0,39 Q-10,39 -12,32Z", Stuff("#303450 #101020", 0.9), 1.5)
    bust.form(placed(STAR, 0, 22.5, 0, 0.9), GOLD)
    bust.turn(-5, 1)
    _eyes(bust, 21, 38, 7.6, "#f09018", skin, 0.14)
    bust.paint(pair(oval(26, 55, 4.5, 3)), "#ff8070", 1.6, 0.7)
    bust.paint(pair(oval(3.4, 50, 0.9, 1.2, -20)), INK, 0.15)
    bust.cut("M-24,56 Q0,70 24,56", 1.1, "#083828")
    bust.turn(0)
    bust.form(placed(slab(0, 0, 26, 17, 1), 30, 81, -16), IVORY, 0.6)
    bust.cut(placed("M-12.5,-8 L0,2 L12.5,-8", 30, 81, -16), 0.4, "#907040")
    bust.form(oval(30.5, 83, 3), Stuff("#f04038 #a01018", 0.7))
    bust.form(line("M36,101 L28,91 M36,101 L35,89 M36,101 L41,88", 3) + _dots((28, 91, 2.4), (35, 89, 2.4)), skin)


# Each rival's modeller, the colour of the sky behind and that of the rim light.
RIVALS: dict[str, tuple[Callable[[Relief], None], str, str]] = {
    model.__name__: (model, sky, rim)
    for model, sky, rim in (
        (pip, "#2888e8", "#90e0ff"),
        (mossback, "#60a0c8", "#98b860"),
        (zizi, "#1890a8", "#a0fff0"),
        (brakka, "#586878", "#ffc070"),
        (fern, "#b86858", "#fff0b0"),
        (sprocket, "#6858b0", "#a0e0ff"),
        (lumen, "#182c88", "#ffa0f0"),
        (tally, "#289868", "#ffe0a0"),
        (talon, "#d06028", "#ffc080"),
        (basalt, "#4080b8", "#ff9048"),
        (dynamo, "#147878", "#80f0ff"),
        (vesper, "#a83870", "#ffd0f0"),
        (quartz, "#302878", "#ffb0f0"),
        (meridian, "#38206c", "#ffd080"),
        (dash, "#38a0c0", "#fff0c0"),
        (hopper, "#d88838", "#fff0b0"),
    )
}


def bake(rival: str, assets: Path) -> None:
    model, sky, rim = RIVALS[rival]
    size, seed = (SIDE, SIDE), list(RIVALS).index(rival)
    light = gas_light(size, f"{sky} {blend(sky, INK, 0.3)}", seed, 0.7) + 1.7 * radiance(
        size, (SIDE / 2, SIDE * 0.42), sky, 250
    )
    add_stars(light, 90, seed, 0.6)
    bust = Relief(rim)
    model(bust)
    save(scale(bust.lit(opaque(light)), 0.5), assets / "art" / "sprites" / f"rival-{rival}.webp", quality=88, method=5)
