"""What a card is and does: in signs for its face, and in plain words for its tip."""

from functools import lru_cache
from typing import NamedTuple

from starfarers.engine.model import cards
from starfarers.engine.model.cards import Card, Damage, Errand, Market, MarketStyle, Reward, Terms
from starfarers.engine.model.names import kind_name, listed
from starfarers.engine.model.pieces import RESOURCES, SCIENCE
from starfarers.language import _, current_language, ngettext, pgettext
from starfarers.wording.markup import amount, astro, glyph, mark, prize, yellow_die
from starfarers.wording.stakes import USUAL_STAKES, Stakes


class CardText(NamedTuple):
    kind: str
    formula: str
    short_formula: str
    """For a small card or a place in the star chart."""
    caption: str
    explanation: str


def short_name(card: Card) -> str:
    """For a place too narrow for the whole name: without its numeral or "Outpost", or else without its first word."""
    name = str(card.name)
    start, _space, last = name.rpartition(" ")
    if start:
        return start if last.isupper() or last == _("Outpost") else name.partition(" ")[2]
    return name.removesuffix(_("Outpost")) or name


def text_of(card: Card, stakes: Stakes = USUAL_STAKES) -> CardText:
    return _text_in(current_language(), card, stakes)


@lru_cache(maxsize=256)
def _text_in(_language: str, card: Card, stakes: Stakes) -> CardText:
    """Every frame's latest line of the log may ask for it."""
    match card:
        case cards.Colony(resource=kind, face=face):
            die, caption = yellow_die(face), _("Makes {kind} on a {face}").format(kind=kind_name(kind), face=face)
            words = _(
                "Give up a colony ship to settle it for 1 victory point. "
                "It can then make 1 {kind} whenever either player rolls a {face}."
            )
            if not stakes.holdings:
                words = _(
                    "Give up a colony ship to settle it. "
                    "It can then make 1 {kind} whenever either player rolls a {face}."
                )
            words = words.format(kind=kind_name(kind), face=face)
            return CardText(_("Colony"), f"{die} {glyph('arrow')} {mark(kind)}", f"{die} {mark(kind)}", caption, words)
        case cards.Market():
            return _market_text(card, stakes)
        case cards.MissionPlanet(errand=Errand.TRACES):
            words = _("Each face-up trace for this planet can be taken here, for one action.")
            return CardText(_("Planet"), _("Traces"), _("Traces"), _("Look for traces here"), words)
        case cards.MissionPlanet(errand=Errand.CALLS):
            words = _("While a call for this planet lies face up, a ship with room must take its groups aboard.")
            return CardText(_("Planet"), _("Calls"), _("Calls"), _("Refugees board here"), words)
        case cards.Anomaly(science=science):
            gain = f"{glyph('analyze')} {amount(science, SCIENCE)}"
            words = _("With the Analysis module, spend an action here to gain {count} science.").format(count=science)
            return CardText(_("Lost planet"), gain, gain, _("Needs Analysis"), words)
        case cards.Haven():
            signs = f"{mark('group')} {glyph('arrow')} {mark('saved')}"
            words = _("Spend an action here to save all the groups aboard. Nothing is traded.")
            return CardText(_("Haven"), signs, signs, _("Unload refugees here"), words)
        case cards.MissionPlanet():
            words = _("Each face-up council mission for this planet can be completed here, for one action.")
            return CardText(_("Mission planet"), _("Missions"), _("Missions"), _("Serve the council here"), words)
        case cards.Pirate():
            words = _("Strength {strength}, ransom {ransom} Astro. Beat it to win {reward}.")
            words = words.format(
                strength=card.strength, ransom=card.ransom, reward=reward_in_words(stakes.of(card.reward))
            )
            risk, strength = _risk(card.damage), f"{glyph('cannon')} {card.strength}"
            return CardText(_("Pirate"), prize(stakes.of(card.reward)), strength, risk, f"{words}\n{risk}")
        case cards.LostPlanet():
            words = _("An empty world. It only takes up a move.")
            return CardText(_("Lost planet"), _("Fly on"), _("Empty"), _("Nothing to do here"), words)


def _market_text(market: Market, stakes: Stakes) -> CardText:
    styles = {MarketStyle.LIBRARY: _("Galactic Library"), MarketStyle.OUTPOST: _("Outpost")}
    kind, terms = styles.get(market.style, _("Trade planet")), market.terms
    post = _("Give up a trade ship to make it your trading post, worth {points} friendship.")
    if not stakes.friendship:
        post = _("Give up a trade ship to make it your trading post.")
    post = f"\n{post.format(points=market.friendship)}" if market.friendship else ""
    if terms:
        return CardText(kind, _formula(terms), _short_terms(terms), _caption(terms), terms_in_words(terms) + post)
    worth = f"+{amount(market.friendship, 'friendship')}" if stakes.friendship else _("No deals")
    return CardText(kind, f"{glyph('post')} {worth}", worth, _("No trading here"), _("Nothing is traded here.") + post)


def wares_sprite(terms: Terms) -> str:
    return str(terms.kinds[0]) if len(terms.kinds) == 1 else "any-resource"


def _wares(terms: Terms) -> str:
    if terms.kinds == RESOURCES:
        return _("any resource")
    return _(" or ").join(map(kind_name, terms.kinds))


def direction(terms: Terms) -> str:
    """What the player may do, as short as a chip needs it."""
    if terms.buy and terms.sell:
        return glyph("trade")
    return pgettext("sign", "Buy") if terms.buy else pgettext("sign", "Sell")


def _short_terms(terms: Terms) -> str:
    wares, price = mark(wares_sprite(terms)), astro(terms.price)
    if terms.buy and terms.sell:
        return f"{direction(terms)}{terms.limit}{wares} {price}" if terms.limit else f"{wares} {price}"
    # Before the price of one, a larger limit would read as that many for the price.
    words = _("Buy {wares}{price}") if terms.buy else _("Sell {wares}{price}")
    return words.format(wares=f"1{wares}" if terms.limit == 1 else wares, price=price)


def _formula(terms: Terms) -> str:
    wares, price = mark(wares_sprite(terms)), astro(terms.price)
    if terms.buy and terms.sell:
        return f"{wares} {glyph('trade')} {price}"
    return f"{price} {glyph('arrow')} {wares}" if terms.buy else f"{wares} {glyph('arrow')} {price}"


def _caption(terms: Terms) -> str:
    if terms.buy and terms.sell:
        words = _("Buy or sell up to {limit}") if terms.limit else _("Buy or sell {wares}")
    elif terms.limit == 1 and len(terms.kinds) == 1:
        words = _("Buy 1 {wares}") if terms.buy else _("Sell 1 {wares}")
    elif terms.limit == 1:
        words = _("Buy 1 of {wares}") if terms.buy else _("Sell 1 of {wares}")
    elif terms.limit:
        words = _("Buy up to {limit}") if terms.buy else _("Sell up to {limit}")
    else:
        words = _("Buy {wares}") if terms.buy else _("Sell {wares}")
    return words.format(wares=_wares(terms) if len(terms.kinds) in (1, 5) else _("your choice"), limit=terms.limit)


def _risk(damage: Damage) -> str:
    return {
        Damage.NONE: _("Lose: your flight ends"),
        Damage.BOOSTER: _("Lose: flight and a booster"),
        Damage.CANNON: _("Lose: flight and a cannon"),
        Damage.MODULE: _("Lose: flight and a module"),
    }[damage]


def damage_name(damage: Damage) -> str:
    return {
        Damage.NONE: _("none"),
        Damage.BOOSTER: _("booster"),
        Damage.CANNON: _("cannon"),
        Damage.MODULE: _("module"),
    }[damage]


def terms_in_words(terms: Terms) -> str:
    if terms.buy and terms.sell:
        words = _("Buy or sell {wares} at {price} Astro each.")
    else:
        words = _("Buy {wares} at {price} Astro each.") if terms.buy else _("Sell {wares} at {price} Astro each.")
    limit = _("At most {limit} in a deal.").format(limit=terms.limit) if terms.limit else _("Any amount is one deal.")
    return f"{words.format(wares=_wares(terms), price=terms.price)}\n{limit}"


def reward_in_words(reward: Reward) -> str:
    parts = [
        ngettext("{count} victory point", "{count} victory points", reward.vp).format(count=reward.vp),
        _("{count} fame").format(count=reward.fame),
        _("{count} Astro").format(count=reward.astro),
        ngettext("{count} resource of your choice", "{count} resources of your choice", reward.picks).format(
            count=reward.picks
        ),
    ]
    counts = (reward.vp, reward.fame, reward.astro, reward.picks)
    words = listed([part for part, count in zip(parts, counts, strict=True) if count]) or _("nothing")
    if reward.barred:
        return _("{reward} (not {kinds})").format(reward=words, kinds=_(" or ").join(map(kind_name, reward.barred)))
    return words
