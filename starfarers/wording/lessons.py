"""The tutorial: three guided turns with the standard cards, as Moon against Easy."""

from functools import cache
from typing import NamedTuple

from starfarers.engine.notation import Step, parse
from starfarers.language import N_

SEED = 2001


class Lesson(NamedTuple):
    """`steps` are the player's move and all that follows up to their next. Without them, it is only read."""

    title: str
    text: str
    marks: str = ""
    steps: str = ""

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
            "Every turn opens with the yellow die. Colonies that show its number make a resource, for both players. "
            "Your home makes carbon on a 1. Roll."
        ),
        "roll",
        "roll 1",
    ),
    Lesson(
        N_("Dials"),
        N_(
            "A 1! Your carbon dial has flipped over and points up, at 1. Each further unit turns it a quarter. A "
            "padlock marks what the bay cannot hold."
        ),
        "moon carbon dial",
    ),
    Lesson(
        N_("Speed"),
        N_("Now you fly. The same die, plus your two boosters, is your speed: this flight may turn up 3 cards."),
        "speed",
    ),
    Lesson(
        N_("Actions"),
        N_(
            "You may act at only 2 of those cards. Looking is free, but there is no going back to a card that you have "
            "passed."
        ),
        "actions",
    ),
    Lesson(
        N_("Sectors"),
        N_(
            "Space is four piles of 10 cards. Each is shuffled after a flight but keeps its cards, so it pays to learn "
            "what lies where. Fly to Aurora."
        ),
        steps="fly 1 / draw market_goods_5",
    ),
    Lesson(
        N_("Sell high"),
        N_(
            "Prices run from 1 to 5 Astro, and this planet pays 5 for goods. A deal of any size is one action, so sell "
            "both of yours."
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
        N_("Ore for 5 is far too dear, and you have none to sell. Keep your action and fly on."),
        steps="next / draw colony_food_1",
    ),
    Lesson(
        N_("A colony"),
        N_(
            "A card marked C is a colony: 1 victory point, and here food whenever a 1 is rolled. It takes the colony "
            "ship from your hangar. Settle it."
        ),
        steps="colonize / refill void_1",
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
        N_(
            "You can build nothing yet. End your turn, and watch which cards the computer turns up: they stay in that "
            "sector."
        ),
        steps="done / roll 2 / fly 2 / draw market_fuel_1 / buy 1 fuel / next / draw colony_ore_2 / "
        "colonize / refill void_2 / build booster / done",
    ),
    Lesson(
        N_("Your second turn"), N_("The line under the die sums up the computer's turn. Roll again."), "roll", "roll 1"
    ),
    Lesson(
        N_("One colony a roll"),
        N_("Both of your colonies show a 1, but only one may produce. You have carbon already, so take food."),
        steps="produce food",
    ),
    Lesson(
        N_("The star chart"),
        N_(
            "The chart remembers every card that has been seen, and lights up those of use to you. You need ore, and "
            "have seen none cheap. Try Drift."
        ),
        steps="fly 3 / draw market_ore_1",
    ),
    Lesson(
        N_("Buy low"),
        N_("Ore for 1 Astro! Point at an amount to see what it does to your dial and what it lets you build. Buy 2."),
        steps="buy 2 ore",
    ),
    Lesson(N_("Fly on"), N_("One action and two cards are left."), steps="next / draw market_food_3"),
    Lesson(
        N_("A trading post"),
        N_(
            "A card marked T can become your post, for your trade ship. It gives friendship, and its deal is yours "
            "after every flight. Found it."
        ),
        steps="found / refill pirate_2b",
    ),
    Lesson(
        N_("Use your post"),
        N_("You may deal at two of your posts each turn, for no action. Do that first, and then build. Buy 2 food."),
        steps="post market_food_3 buy 2 food",
    ),
    Lesson(
        N_("Build a module"),
        N_("Now you have ore, food and carbon. Build Command: it gives you a third action in every flight."),
        steps="build command",
    ),
    Lesson(
        N_("End the turn"),
        N_("A slip can be taken back with Undo, until a die is rolled or a card is seen. End your turn."),
        steps="done / roll 3 / fly 4 / draw market_carbon_2 / buy 2 carbon / next / draw market_goods_4 / "
        "sell 2 goods / build cannon / done",
    ),
    Lesson(N_("Your third turn"), N_("A high roll makes for a long flight. Roll."), "roll", "roll 3"),
    Lesson(
        N_("Go back for a bargain"),
        N_("The chart shows fuel for 1 Astro in Cinder, and fuel builds boosters. Fly there."),
        steps="fly 2 / draw pirate_2a",
    ),
    Lesson(
        N_("Pirates!"),
        N_(
            "You see only the ransom. Pay it, or fight: a blue die and your cannons against a blue die and their "
            "strength. Early pirates are weak, so fight."
        ),
        steps="fight / combat 3 2",
    ),
    Lesson(
        N_("Fame"),
        N_(
            "A tie goes to you. You win 1 fame and a resource of your choice; had you lost, the flight would have "
            "ended. Take carbon."
        ),
        steps="take carbon / refill diplomat_c",
    ),
    Lesson(
        N_("Fly on"),
        N_("A card that leaves a sector is replaced from the reserve. The fight cost you no action."),
        steps="next / draw pallas",
    ),
    Lesson(
        N_("Missions"),
        N_(
            "The Galactic Council always has three missions open, each for one planet. They give Astro, resources, fame"
            " and even victory points."
        ),
        "council diplomat_gift / council merchant_gift / council pollution",
    ),
    Lesson(
        N_("A mission"),
        N_("This is Pallas, and its mission asks for nothing but an action. Complete it."),
        steps="mission merchant_gift",
    ),
    Lesson(N_("Your reward"), N_("Take fuel. A new mission is then turned up."), steps="take fuel / council famine"),
    Lesson(N_("Fly on"), N_("The cheap fuel is somewhere in this pile."), steps="next / draw market_fuel_1"),
    Lesson(N_("Buy low"), N_("There it is. Fill the bay."), steps="buy 2 fuel"),
    Lesson(
        N_("End the flight"), N_("You may end a flight whenever you like. You have what you came for."), steps="end"
    ),
    Lesson(
        N_("Level II"),
        N_(
            "A level II module is worth a victory point, and there is only one of each: whoever builds it first has it."
            " Upgrade Command."
        ),
        steps="upgrade command",
    ),
    Lesson(N_("Boosters"), N_("A third booster makes every flight one card longer. Build it."), steps="build booster"),
    Lesson(
        N_("Titles"),
        N_(
            "With at least 3 fame, and more than your rival, you are Hero of the People. Friendship makes you Friend of"
            " the People in the same way. Each title is a point."
        ),
        "moon hero / moon friend",
    ),
    Lesson(
        N_("The ways to 10"),
        N_(
            "Colonies, level II modules, titles and a few missions: those are all the victory points there are. Point "
            "at anything to have it explained."
        ),
        "moon victory",
    ),
    Lesson(
        N_("You have the helm"),
        N_(
            "End your turn, and finish the game on your own. If you are unsure, Hint at the top shows a good move and "
            "its reason. Good luck!"
        ),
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
    """The lessons given after that many steps. The last of them asks for the next move."""
    lessons, taken = [], 0
    for lesson in LESSONS:
        if taken == step_count:
            lessons.append(lesson)
        taken += len(_steps(lesson))
    return lessons
