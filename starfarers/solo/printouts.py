"""The puzzles and the ratings as the command line prints them."""

from starfarers.language import _
from starfarers.match.standings import record_json, record_text
from starfarers.solo.puzzles import puzzles
from starfarers.solo.rating import curve, rating_after
from starfarers.storage import Result, record_of


def puzzles_json() -> list[dict[str, object]]:
    return [{"id": each.id, "grade": each.grade, "steps": each.steps, "solution": each.solution} for each in puzzles()]


def puzzles_text() -> str:
    """Without the solutions."""
    line = _("{id}  grade {grade}  {count} moves")
    return "\n".join(line.format(id=each.id, grade=each.grade, count=len(each.solution)) for each in puzzles())


def rated_record_json(results: list[Result]) -> list[dict[str, object]]:
    return [row | {"rating": rating_after(curve(results, str(row["name"])))} for row in record_json(results)]


def rated_record_text(results: list[Result]) -> str:
    curves = {name: curve(results, name) for name in record_of(results).by_name}
    lines = [f"  {name or _('No name')}: {rating_after(points)}" for name, points in curves.items() if points]
    return "\n".join([record_text(results), *[_("Rating")] * bool(lines), *lines])
