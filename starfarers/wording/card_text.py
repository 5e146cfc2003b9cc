"""What a card is and does: in signs for its face, and in plain words for its tip."""

from functools import lru_cache
from typing import NamedTuple

from starfarers.engine.model import cards
from starfarers.engine.model.cards import Card, Damage, Market, MarketStyle, Mission, Reward, Terms
from starfarers.engine.model.names import kind_name, listed, lots_name
from starfarers.engine.model.pieces import RESOURCES
from starfarers.language import _, current_language, ngettext, pgettext
from starfarers.wording.markup import amount, astro, glyph, lots, mark, prize, yellow_die


class CardText(NamedTuple):
    kind: str
    formula: str
    short_formula: str
    """For a small card or a place in the star chart."""
    caption: str
    explanation: str


def text_of(card: Card) -> CardText:
    return _text_in(current_language(), card)


@lru_cache(maxsize=256)
def _text_in(_language: str, card: Card) -> CardText:
    """Every frame's latest line of the log may ask for it."""
    match card:
        case cards.Colony(resource=kind, face=face):
            die, caption = yellow_die(face), _("Makes {kind} on a {face}").format(kind=kind_name(kind), face=face)
            words = _(
                "Give up a colony ship to settle it for 1 victory point. "
                "It can then make 1 {kind} whenever either player rolls a {face}."
            ).format(kind=kind_name(kind), face=face)
            return CardText(_("Colony"), f"{die} {glyph('arrow')} {mark(kind)}", f"{die} {mark(kind)}", caption, words)
        case cards.Market():
            return _market_text(card)
        case cards.MissionPlanet():
            words = _("Each face-up council mission for this planet can be completed here, for one action.")
            return CardText(_("Mission planet"), _("Missions"), _("Missions"), _("Serve the council here"), words)
        case cards.Pirate():
            words = _("Strength {strength}, ransom {ransom} Astro. Beat it to win {reward}.")
            words = words.format(strength=card.strength, ransom=card.ransom, reward=reward_in_words(card.reward))
            risk, strength = _risk(card.damage), f"{glyph('cannon')} {card.strength}"
            return CardText(_("Pirate"), prize(card.reward), strength, risk, f"{words}\n{risk}")
        case cards.LostPlanet():
            words = _("An empty world. It only takes up a move.")
            return CardText(_("Lost planet"), _("Fly on"), _("Empty"), _("Nothing to do here"), words)


def _market_text(market: Market) -> CardText:
    styles = {MarketStyle.LIBRARY: _("Galactic Library"), MarketStyle.OUTPOST: _("Outpost")}
    kind, terms = styles.get(market.style, _("Trade planet")), market.terms
    post = _("Give up a trade ship to make it your trading post, worth {points} friendship.")
    post = f"\n{post.format(points=market.friendship)}" if market.friendship else ""
    if terms:
        return CardText(kind, _formula(terms), _short_terms(terms), _caption(terms), terms_in_words(terms) + post)
    worth = f"+{amount(market.friendship, 'friendship')}"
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


def demand(mission: Mission) -> tuple[str, str]:
    """A verb and its signs, such as "Pay" and two flasks."""
    points = [(mission.booster_points, "speed"), (mission.cannon_points, "cannon")]
    signs = " ".join([lots(mission.pay), *(f"{count}{glyph(name)}" for count, name in points if count)]).strip()
    return (_("Pay") if any(mission.pay) or not signs else _("Have")), signs or _("nothing")


def mission_explanation(mission: Mission) -> str:
    lines = [_("Reach {planet} in flight and spend an action.").format(planet=mission.planet.name)]
    if any(mission.pay):
        lines.append(_("Pay {lots}.").format(lots=lots_name(mission.pay)))
    if mission.booster_points:
        lines.append(_("Have {count} booster points.").format(count=mission.booster_points))
    if mission.cannon_points:
        lines.append(_("Have {count} cannon points.").format(count=mission.cannon_points))
    return "\n".join([*lines, _("Get {reward}.").format(reward=reward_in_words(mission.reward))])
