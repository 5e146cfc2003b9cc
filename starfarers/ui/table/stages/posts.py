"""The player's trading posts. With many, some are open and the others are a line each."""

from functools import partial
from itertools import accumulate

from starfarers.engine.model.cards import Market
from starfarers.engine.rules.commerce import post_closed, post_deals_left, post_moves
from starfarers.language import _, ngettext
from starfarers.ui.cardfaces import card_tip, thumb
from starfarers.ui.kit import CENTRE, RIGHT, Box, Control, Frame, Tip
from starfarers.ui.kit.buttons import QUIET, Look, button, jump_key, surface
from starfarers.ui.kit.fonts import LABEL, SMALL, TEXT, bold
from starfarers.ui.kit.palette import GO, INK, MAIN, OFF, SECOND
from starfarers.ui.kit.plates import PANEL, READY, TILE, Plate
from starfarers.ui.table import deals, layout
from starfarers.ui.table.state import Table
from starfarers.ui.table.widgets import heading
from starfarers.wording import keys
from starfarers.wording.advice import best_purchase
from starfarers.wording.card_text import text_of
from starfarers.wording.markup import coloured, glyph

_LIST = layout.POSTS.part(10, 44, 312, 438)
_HEAD, _GAP, _LINES = 38, 4, 10


def _open_height(table: Table, post: Market) -> float:
    return _HEAD + deals.post_height(table, post.terms) + 2


def draw_posts(ui: Frame, table: Table) -> None:
    position, box = table.position, layout.POSTS
    posts = position.player.posts
    ui.plate(box, PANEL)
    heading(ui, box, _("Posts"), 150)
    if not posts:
        ui.icon("glyph-post", box.cx, box.y + 170, 72, "#34466e")
        words = _(
            "Take a trade ship to a card marked T to found a post. Its deal is then open to you after every flight."
        )
        ui.paragraph(words, box.part(28, 230, box.w - 56, 190), TEXT, OFF, CENTRE)
        return
    left = min(post_deals_left(position), sum(bool(post.terms) and not post_closed(position, post) for post in posts))
    count = ngettext("{count} deal left", "{count} deals left", left).format(count=left)
    state = _("Closed this turn") if position.posts_closed else count
    label = ui.text(state, box.right - 16, box.y + 25, LABEL, GO if left else OFF, RIGHT)
    rule = _("A build after a post deal closes your posts for this turn.")
    ui.add(Control("deals left", label.inset(-6, -2), tip=partial(Tip, state, rule)))

    posts, opened = _page(table), table.unfolded[1]
    if len(posts) < len(owned := position.player.posts):
        turn = partial(setattr, table, "open_post", owned[(owned.index(posts[-1]) + 1) % len(owned)].id)
        button(ui, Control("more posts", box.part(160, 8, 56, 32), turn, glyph("right")), QUIET)
    spare = _LIST.h + _GAP - sum(_open_height(table, post) + _GAP for post in opened)
    line = min(spare / max(len(posts) - len(opened), 1) - _GAP, _HEAD + 2)
    y = _LIST.y
    for post in posts:
        row = Box(_LIST.x, y, _LIST.w, _open_height(table, post) if post in opened else line)
        _draw_post(ui, table, post, row, post in opened)
        y = row.bottom + _GAP
    jump_key(ui, keys.POSTS, [id_ for id_ in ui.controls if id_.startswith(("post ", "basket "))])
    if _LIST.bottom - y > 48 and table.numbers.post_deals > 1:
        ui.paragraph(rule, Box(_LIST.x + 6, _LIST.bottom - 48, 300, 48), SMALL, SECOND, CENTRE, 1)


def _opened(table: Table, posts: tuple[Market, ...]) -> list[Market]:
    """The one that the player asked for, and then as many as fit, those that can still deal first."""
    position = table.position
    trading = [post for post in posts if post.terms]
    usable = {move.subject for move in post_moves(position)}
    trading.sort(key=lambda post: (post.id != table.open_post, post.id not in usable))
    room = _LIST.h + _GAP - len(posts) * (_HEAD + _GAP)
    heights = accumulate(_open_height(table, post) - _HEAD for post in trading)
    return trading[: max(sum(height <= room for height in heights), 1)]


def unfold_posts(table: Table) -> None:
    posts = _page(table)
    if table.unfolded[0] != (occasion := (table.position.turn, posts, table.open_post)):
        table.unfolded = occasion, tuple(_opened(table, posts))


def _page(table: Table) -> tuple[Market, ...]:
    """The page with the open post. Only an edited card file has enough posts for several."""
    posts = table.position.player.posts
    first = next((index for index, post in enumerate(posts) if post.id == table.open_post), 0) // _LINES * _LINES
    return posts[first : first + _LINES]


def _draw_post(ui: Frame, table: Table, post: Market, row: Box, opened: bool) -> None:
    advice = best_purchase(table.position, post, at_post=True) if table.reckons else ""
    head = row._replace(h=min(row.h, _HEAD))
    tip = partial(card_tip, post, coloured(advice, GO) if advice else "", table.stakes)
    if opened or not post.terms:
        ui.plate(row, READY if advice else TILE)
        ui.add(Control(f"post {post.id}", head, tip=tip))
    else:
        surface(
            ui,
            Control(f"post {post.id}", row, partial(setattr, table, "open_post", post.id), tip=tip),
            Look(READY if advice else TILE),
        )
    closed = post_closed(table.position, post) or not post.terms
    thumb(ui, post, head.x + 23, head.cy + 1, min(head.h - 6, 28))
    if post.id in table.position.posts_used:
        ui.plate(Box.around(head.x + 23, head.cy + 1, 24, 24), Plate(GO, GO, radius=12))
        ui.icon("glyph-check", head.x + 23, head.cy + 1, 18, INK)
    if folded := post.terms and not opened:
        ui.icon("glyph-down", head.right - 13, head.cy + 1, 16, SECOND)
    signs = ui.text(
        text_of(post, table.stakes).short_formula,
        head.right - (22 if folded else 8),
        head.cy + 1,
        LABEL,
        MAIN,
        RIGHT,
        112,
    )
    room = round(signs.x - head.x) - 44
    ui.text(str(post.name), head.x + 42, head.cy + 1, bold(20), OFF if closed else MAIN, width=room)
    if opened:
        deals.draw_deals(ui, table, post, row.part(8, _HEAD, row.w - 13, 0), at_post=True)
