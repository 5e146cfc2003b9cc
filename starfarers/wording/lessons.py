"""The tutorial: three guided turns with the standard cards, as Moon against the weakest rival."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from starfarers.engine.model.steps import Step, parse
from starfarers.language import N_

SEED = 2001


class Lesson(NamedTuple):
    """`steps` are the move that it is about and all that follows up to the next lesson."""

    title: str
    text: str
    marks: str = ""
    steps: str = ""
    watched: bool = False
    """The move is the computer's, which waits until the lesson has been read."""

    @property
    def asks(self) -> bool:
        """Whether it ends with a move of the player's, and not by being read."""
        return bool(self.steps) and not self.watched

    @property
    def points_at(self) -> list[str]:
        """Control ids: the ones marked, or else the move's own."""
        return self.marks.split(" / ") if self.marks else self.steps.split(" / ")[:1]


LESSONS = (
    Lesson(
        N_("Welcome aboard"),
        N_(
            "You command Moon, the mothership on the left. Explore, trade and build: the first to 10 victory points "
            "wins. Your home colony gives you the first."
        ),
        "moon victory",
    ),
    Lesson(
        N_("Your first module"),
        N_(
            "Modules make your ship better, and you start with one for free. Take Logistics: it lets each cargo bay "
            "hold 3 in place of 2."
        ),
        steps="start logistics / start science",
    ),
    Lesson(
        N_("Production"),
        N_(
            "Every turn opens with the yellow die, which shows 1, 2 or 3. A colony with that number makes a resource, "
            "for both players. Your home makes carbon on a 1. Roll."
        ),
        "roll",
        steps="roll 1",
    ),
    Lesson(
        N_("Dials"),
        N_(
            "A 1! Your carbon dial has flipped over and points up, at 1. Each further unit turns it a quarter. The "
            "fourth place is padlocked, as your bay holds only 3."
        ),
        "moon carbon dial",
    ),
    Lesson(
        N_("Science"),
        N_(
            "The first five dials are resources. The sixth is science, which pays for the best boosters and cannons, "
            "and for some missions."
        ),
        "moon science dial",
    ),
    Lesson(
        N_("Speed"),
        N_("Now you fly. The same die, plus your two boosters, is your speed: this flight may turn up 3 cards."),
        "speed",
    ),
    Lesson(
        N_("Actions"),
        N_(
            "You may act at only 2 of those cards. Looking is free, but there is no going back to a card that you "
            "have passed."
        ),
        "actions",
    ),
    Lesson(
        N_("Sectors"),
        N_(
            "Space is four piles of 10 cards. Each is shuffled after a flight but keeps its cards, so it pays to "
            "learn what lies where. Fly to Aurora."
        ),
        steps="fly 1 / draw market_goods_5",
    ),
    Lesson(
        N_("Sell high"),
        N_(
            "Prices run from 1 to 5 Astro, and this planet pays 5 for goods. A deal of any size is one action, so "
            "sell both of yours."
        ),
        steps="sell 2 goods",
    ),
    Lesson(
        N_("Fly on"),
        N_("The card is turned to show that an action was spent there. You have one left. Turn up the next card."),
        steps="next / draw market_ore_5",
    ),
    Lesson(
        N_("Know when to pass"),
        N_(
            "Ore for 5 is far too dear, and you have none to sell. You could end the flight here, but one more card "
            "is in reach. Fly on."
        ),
        steps="next / draw colony_food_1",
    ),
    Lesson(
        N_("The hangar"),
        N_(
            "Your hangar has two berths. You start with a colony ship and a trade ship, and each is used up when it "
            "lands."
        ),
        "moon berth 0 / moon berth 1",
    ),
    Lesson(
        N_("A colony"),
        N_(
            "A card marked C is a colony: 1 victory point, and here food whenever a 1 is rolled. Send your colony "
            "ship to settle it."
        ),
        steps="colonize / refill void_1",
    ),
    Lesson(
        N_("Yours for good"),
        N_("The colony's card now lies here, beside your home. Nobody can take it from you, and you have 2 points."),
        "chip colony_food_1",
    ),
    Lesson(
        N_("The reserve"),
        N_(
            "Taking that card left a gap in Aurora, so a new one was dealt into it from the reserve. A sector always "
            "has 10 cards."
        ),
        "reserve",
    ),
    Lesson(
        N_("Trade and build"),
        N_(
            "Your last action ended the flight. Now you may build. A dashed red ring marks what you still lack: a "
            "module takes ore, food and carbon."
        ),
        "build command",
    ),
    Lesson(
        N_("End the turn"),
        N_("You can build nothing yet. End your turn, and watch the computer fly."),
        steps="done / roll 2 / fly 2 / draw market_fuel_1",
    ),
    Lesson(
        N_("The computer's flight"),
        N_(
            "The computer has flown to Cinder and found fuel for 1 Astro. It will buy some, but the planet stays in "
            "that sector, so you can come for cheap fuel too."
        ),
        "row 0",
        steps="buy 1 fuel / next / draw colony_ore_2",
        watched=True,
    ),
    Lesson(
        N_("First come, first served"),
        N_("Its second card is a colony. The computer will settle it with its last action, and then build a booster."),
        "row 1",
        steps="colonize / refill void_2 / build booster / done",
        watched=True,
    ),
    Lesson(
        N_("Your turn again"),
        N_("The line under the die sums up the computer's turn. Roll again."),
        "roll",
        steps="roll 1",
    ),
    Lesson(
        N_("Choose what to produce"),
        N_("Both of your colonies show a 1, but only one may produce. You have carbon already, so take food."),
        steps="produce food",
    ),
    Lesson(
        N_("The star chart"),
        N_(
            "The chart remembers the cards that either of you has turned up. Cinder's fuel can wait: a module takes "
            "ore, and you have seen none that is cheap. Explore Drift."
        ),
        steps="fly 3 / draw market_ore_1",
    ),
    Lesson(
        N_("Buy low"),
        N_(
            "Ore for 1 Astro! Point at an amount to see what it does to your dial and what it lets you build. Then "
            "fill the bay."
        ),
        steps="buy 3 ore",
    ),
    Lesson(N_("Fly on"), N_("One action and two cards are left."), steps="next / draw market_food_3"),
    Lesson(
        N_("A trading post"),
        N_(
            "At a card marked T, you can give up your trade ship to set up a trading post. It gives friendship, and "
            "its deal is yours after every flight. Do so."
        ),
        steps="found / refill pirate_2b",
    ),
    Lesson(
        N_("Use your post"),
        N_(
            "You may deal at two of your posts each turn, for no action. Logistics II takes 2 food and you have 1, so"
            " buy one more."
        ),
        steps="post market_food_3 buy 1 food",
    ),
    Lesson(
        N_("Level II"),
        N_(
            "A level II module is worth a victory point, and there is only one of each: whoever builds it first has "
            "it. Upgrade Logistics."
        ),
        steps="upgrade logistics",
    ),
    Lesson(
        N_("Deal in one go"),
        N_(
            "You built after a post deal, which closes your posts for the rest of this turn. So make all your post "
            "deals together. The posts open again next turn."
        ),
        "deals left",
    ),
    Lesson(
        N_("Offers"),
        N_(
            "You may also offer the other player any swap, which they accept or decline. Whoever has a Trade module "
            "can even force the other to sell, for 2 Astro."
        ),
        "bargain",
    ),
    Lesson(
        N_("End the turn"),
        N_("You have 3 points now. End your turn. From here on, the computer plays without waiting for you."),
        steps="done / roll 3 / fly 4 / draw market_carbon_2 / buy 2 carbon / next / draw market_goods_4 / sell 2 "
        "goods / build cannon / done",
    ),
    Lesson(
        N_("Too quick?"),
        N_("This button shows the last flight again, card by card. The settings can slow the computer down."),
        "look again",
    ),
    Lesson(N_("Your turn again"), N_("A high roll makes for a long flight. Roll."), "roll", steps="roll 3"),
    Lesson(
        N_("Missions"),
        N_(
            "The Galactic Council has three missions open, each at one planet, which you must find. The ring with a "
            "question mark is a resource of your choice."
        ),
        "council diplomat_gift / council merchant_gift / council pollution",
    ),
    Lesson(
        N_("Go back for a bargain"),
        N_(
            "The chart lights up the cards that you could use now. Your hangar is empty and a new ship takes fuel, so "
            "fly to Cinder, where it costs 1 Astro."
        ),
        steps="fly 2 / draw pirate_2a",
    ),
    Lesson(
        N_("Pirates!"),
        N_(
            "Pay the ransom, or fight: a blue die and your cannons against a blue die and their hidden strength. With"
            " one cannon the odds are poor, but try it this once."
        ),
        steps="fight / combat 3 2",
    ),
    Lesson(
        N_("Fame"),
        N_(
            "Lucky: a tie goes to you. You win 1 fame and a resource of your choice; had you lost, the flight would "
            "have ended. Take food, for a colony ship."
        ),
        steps="take food / refill diplomat_c",
    ),
    Lesson(
        N_("Fly on"),
        N_(
            "The pirate's place is filled from the reserve, but a replacement cannot be used until a later flight. "
            "The fight cost you no action."
        ),
        steps="next / draw pallas",
    ),
    Lesson(
        N_("A mission"),
        N_(
            "This is Pallas, and its mission asks for nothing but an action. Later ones cost more, and give fame or "
            "even victory points. Complete it."
        ),
        steps="mission merchant_gift",
    ),
    Lesson(
        N_("Your reward"),
        N_("Take carbon, for your next module. A new mission is then turned up."),
        steps="take carbon / council famine",
    ),
    Lesson(N_("Fly on"), N_("The cheap fuel is somewhere in this pile."), steps="next / draw market_fuel_1"),
    Lesson(N_("Buy low"), N_("There it is. Fill the bay."), steps="buy 4 fuel"),
    Lesson(
        N_("A new ship"),
        N_("Every colony takes a ship, so keep one in the hangar. Build a colony ship."),
        steps="build colony_ship",
    ),
    Lesson(N_("Boosters"), N_("A third booster makes every flight one card longer. Build it."), steps="build booster"),
    Lesson(
        N_("Titles"),
        N_(
            "With at least 3 fame, and more than your rival, you are Hero of the People. Friendship makes you Friend "
            "of the People in the same way. Each title is a point."
        ),
        "moon hero / moon friend",
    ),
    Lesson(
        N_("The ways to 10"),
        N_(
            "Colonies, level II modules, titles and a few missions: those are all the victory points there are. Point"
            " at anything to have it explained."
        ),
        "moon victory",
    ),
    Lesson(
        N_("You have the helm"),
        N_(
            "Trade and build some more, or end your turn: the game is yours now. Hint shows a good move and its "
            "reason, and Undo takes back a slip. Good luck!"
        ),
        "hint",
        steps="done",
    ),
)


def _steps(lesson: Lesson) -> list[Step]:
    return [parse(text) for text in lesson.steps.split(" / ") if text]


@cache
def script() -> tuple[Step, ...]:
    return tuple(step for lesson in LESSONS for step in _steps(lesson))


@cache
def lessons_at(step_count: int) -> list[Lesson]:
    """The lessons given after that many steps. The last of them is about the next move."""
    lessons, taken = [], 0
    for lesson in LESSONS:
        if taken == step_count:
            lessons.append(lesson)
        taken += len(_steps(lesson))
    return lessons


def is_handed_over(step_count: int) -> bool:
    """Whether the tutorial has come to its last move, which is the player's own choice."""
    return LESSONS[-1] in lessons_at(step_count)


def scripted_steps(steps: Sequence[Step]) -> int:
    """How many of a game's first steps are the tutorial's."""
    return sum(1 for _same in takewhile(bool, map(eq, steps, script())))
