"""The rulebook's chapters. Its numbers are those of the standard cards."""

from typing import NamedTuple

from starfarers.language import N_


class Chapter(NamedTuple):
    id: str
    title: str
    paragraphs: tuple[str, ...]


CHAPTERS = (
    Chapter(
        "goal",
        N_("The goal"),
        (
            N_(
                "Two motherships, Moon and Sun, take turns. Moon begins. Whoever has 10 victory points on their own "
                "turn wins at once, even in mid-flight."
            ),
            N_(
                "You get 1 point for each colony, each level II module and each title, and from two of the council's "
                "missions."
            ),
            N_(
                "A turn has three phases: both players produce, you fly through a sector, and then you trade and build."
            ),
            N_(
                "You start with 25 Astro, 2 goods, 1 science, a colony ship, a trade ship, two boosters, a cannon, your"
                " home colony and one module of your choice."
            ),
        ),
    ),
    Chapter(
        "cargo",
        N_("Cargo and production"),
        (
            N_(
                "There are five resources: ore, fuel, food, carbon and goods. Each has a bay that holds 2, until "
                "Logistics makes it larger. Science is not a resource; the lab holds 4. Astro is money, and has no "
                "limit."
            ),
            N_(
                "A dial lies face down at 0. The first unit flips it to point up, and each further one turns it a "
                "quarter. What finds no room is lost."
            ),
            N_(
                "A turn opens with the yellow die, which shows 1, 2 or 3. Both players' Science and Production modules "
                "that show the number make one unit. Then one colony of each player that shows it makes its resource; "
                "if several could, that player chooses."
            ),
        ),
    ),
    Chapter(
        "flight",
        N_("The flight"),
        (
            N_(
                "Choose one of the four sectors and turn up its cards one by one. Your speed, the yellow die plus your "
                "booster points, is the most that you may turn up. There is no going back."
            ),
            N_(
                "You have 2 actions, or more with Command. A deal, a colony, a trading post and a mission each take "
                "one. The flight ends when the last is spent, when a pirate beats you, or when you choose."
            ),
            N_(
                "A card that you take is replaced from the reserve. The replacement cannot be used in this flight, and "
                "a pirate among them does not attack."
            ),
            N_(
                "Afterwards the sector is shuffled, but it keeps its 10 cards. Remember what lies where, or let the "
                "star chart do it."
            ),
        ),
    ),
    Chapter(
        "markets",
        N_("Markets"),
        (
            N_(
                "At a trade planet, buy or sell its resource at its price: any amount that your money, stock and room "
                "allow is one deal. Prices run from 1 to 5, so buy low and sell high."
            ),
            N_(
                "The Galactic Library trades science in the same way. Outposts only buy or only sell, and limit the "
                "amount. Their cards say the most that you may buy or sell, and the price of each."
            ),
        ),
    ),
    Chapter(
        "sites",
        N_("Colonies and posts"),
        (
            N_(
                "At a card marked C, give up a colony ship to take it as a colony. It is worth 1 victory point, and "
                "produces when its number is rolled."
            ),
            N_(
                "At a card marked T, you may give up a trade ship in place of a deal, and take it as a trading post. It"
                " brings friendship."
            ),
            N_(
                "After each flight you may make one deal at each of two different posts, on the card's own terms. Make "
                "them in one go: once you build after a post deal, the posts are closed for the turn."
            ),
        ),
    ),
    Chapter(
        "missions",
        N_("Missions"),
        (
            N_(
                "Three missions of the Galactic Council lie face up, each for one of four planets. Reach that planet "
                "and spend an action to complete one. Some ask you to pay; others only to have enough booster or cannon"
                " points."
            ),
            N_(
                "A completed mission is replaced from the council's deck. A new one for the same planet must wait for a"
                " later flight."
            ),
            N_("A ring with a question mark is a resource of your choice, never science. It needs room in its bay."),
        ),
    ),
    Chapter(
        "pirates",
        N_("Pirates"),
        (
            N_(
                "A pirate arrives face down, and you learn only the ransom. Pay it or fight; if you cannot pay, you "
                "must fight. Neither takes an action."
            ),
            N_(
                "Each side rolls a blue die, whose faces are 1, 2, 2, 3, 3 and 4. You add your cannon points and the "
                "pirate adds its strength. A tie goes to you."
            ),
            N_(
                "If you win, take the card for 1 fame and its reward, and fly on. If you lose, the flight ends, though "
                "you still trade and build. The stronger pirates also cost you a level of a booster, a cannon or a "
                "module."
            ),
        ),
    ),
    Chapter(
        "building",
        N_("Building"),
        (
            N_("After the flight, build as much as you can pay for. Whatever you build works at once."),
            N_(
                "The hangar holds two ships. There are three slots each for boosters and cannons; once all three are "
                "filled, they can be upgraded to level II, which counts 2."
            ),
            N_(
                "You may offer the other player any swap of resources, science and Astro, which they accept or decline."
            ),
            N_("When no sector holds a site for a kind of ship any more, you may scrap one to free its berth."),
        ),
    ),
    Chapter(
        "modules",
        N_("Modules"),
        (
            N_(
                "Each player can build all six modules at level I. Level II is worth 1 victory point, and there is only"
                " one of each."
            ),
            N_(
                "With a Sensor, you look at the top cards of a sector in private before you fly, and put each back on "
                "top or at the bottom."
            ),
            N_(
                "With the Trade module, you may buy a resource from the other player for 2 Astro after your flight. "
                "They cannot refuse."
            ),
        ),
    ),
    Chapter(
        "titles",
        N_("Titles"),
        (
            N_(
                "Hero of the People goes to whoever has at least 3 fame and more than the other player. Fame comes from"
                " pirates and missions."
            ),
            N_(
                "Friend of the People goes to whoever has at least 3 friendship and more than the other player. "
                "Friendship comes from trading posts."
            ),
            N_("Each title is worth 1 victory point for as long as you hold it. On a tie, nobody does."),
        ),
    ),
    Chapter(
        "keys",
        N_("Keys"),
        (
            N_(
                "The whole game can be played by keyboard. Tab goes through what you can do, the arrow keys reach "
                "everything on the table, and Enter uses it."
            ),
            N_(
                "As soon as you press a key, each button shows its shortcut. Space rolls, flies on and skips an "
                "animation, but never ends your turn."
            ),
        ),
    ),
)
