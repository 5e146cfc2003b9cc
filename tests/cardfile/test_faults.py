import pytest

from starfarers.engine.cardfile import CardFileError, cards_from_data, load_cards, standard_cards
from tests.cardfile.files import STANDARD, changing, edited, faults_of, line_with


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("ransom: 3,", "ransum: 3,", 'pirate_2a has the unknown key "ransum"; did you mean "ransom"?'),
        ("type: colony", "type: colny", 'did you mean "colony"?'),
        ("type: pirate", "type: pirat", 'did you mean "pirate"?'),
        ("planet: hades", "planet: hadez", 'there is no mission planet "hadez"; did you mean "hades"?'),
        ("id: void_2, ", "id: pallas, ", 'the id "pallas" is used twice'),
        ("id: famine,", "id: median ,", 'the id "median" is used twice'),
        ("post_deals: 2", "post_deals: 2\n  Lab_size: 3", 'the key "lab_size" is already on line 13'),
        ("lab_size: 4", "lab_size: four", 'lab_size must be a whole number from 1 to 4, not "four"'),
        ("lab_size: 4", "lab_size: 5", "from 1 to 4"),
        ("lab_size: 4", "lab_size: 2.5", "whole number"),
        ("lab_size: 4", "lab_size: [4]", "not a list"),
        ("{fuel: 2}", "{fuel:2}", "a plain colon and a plain space"),
        ('"See elsewhere."', "See, elsewhere", "text with a comma in it needs quotes"),
        ("Footnote", "A Footnote That Runs On", "room for 20 letters or 10 hanzi"),
        ("脚注", "脚注" * 6, "room for 20 letters or 10 hanzi"),
        ("Footnote", '"Foot\\0note"', "control character"),
        ("Footnote", '"Foot\\u202enote"', "control character"),
        ("id: void_2, ", "id: void 2, ", "letters a to z, digits or _"),
        ("lab_size: 4", "lab_size: !!python/object/apply:os.getcwd 4", "no use for YAML tags"),
        ("  lab_size", "\tlab_size", "tabs"),
        ("  lab_size: 4", "  lab_size：4", "plain colon"),
        ("rules:", "rules:\xa0", "no-break"),
        ("format: 1", "```yaml", "backticks"),
        ("format: 1", "format: 2", "newer release"),
    ],
)
def test_one_slip_gives_one_fault_on_its_line(tmp_path, old, new, cause):
    text = edited((old, new))
    (fault,) = faults_of(tmp_path, text)
    assert cause in fault.cause
    assert fault.line == line_with(STANDARD, old) + new.count("\n")
    assert str(fault) == f"{tmp_path / 'mine.yaml'}:{fault.line}: {fault.cause}"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("remove: library", "need 42 cards of tier 0, but there are 41"),
        ("remove: void_13", "the reserve could run out: 31 cards can be taken, but only 30"),
        ("remove: [void_14]", 'no standard card or mission "void_14" to remove; did you mean'),
        ("cards: [{id: libary, price: 2}]", 'did you mean "library"?'),
        ("cards: [{id: library, price: 2}, {id: library, price: 1}]", '"library" is used twice'),
        ("rules: {victory_points: 12}", "victory_points can be 11 at most"),
        ("rules: {victory_points: 1}", "from 2 to 20"),
        ("rules: {sector_size: 9}", "above the greatest speed, 9"),
        ("rules: {yellow_die: [1, 4]}", "from 1 to 3"),
        ("rules: {blue_die: []}", "from 2 to 12 values"),
        ("rules: {open_missions: 4}", "from 1 to 3"),
        ("start: {stock: {ore: 3}}", "asks for 3 ore, but the mothership has room for only 2"),
        ("start: {colony_ships: 2}", "2 ships in all"),
        ("start: {boosters: 4}", "from 0 to 3"),
        ("start: {sun_home: colony_carbon_1}", "cannot share a home"),
        ("start: {sun_home: library}", 'no colony "library"'),
        ("start: {sun_home: colony_ore_3}", "must be of tier 0"),
        ("modules: {logistics: [3, 2, 4]}", "must not fall"),
        ("modules: {sensor: [1, 2, 3]}", "unbuilt Sensor"),
        ("modules: {command: [2, 3]}", "must list 3 values, not 2"),
        ("costs: {module_1: {ore: 3}}", "room for only 2"),
        ("costs: {trade_ship: {}}", "from 1 to 4 kinds"),
        ("cards: [{id: library, deal: sell}]", "building takes science, but no market of tier 0 offers it"),
        ("cards: [{id: merchants, limit: ~}]", "several kinds, so it needs a limit"),
        ("cards: [{id: median, deal: buy}]", 'median lacks the key "price"'),
        ("cards: [{id: median, friendship: 0}]", "neither a deal nor friendship"),
        ("missions: [{id: famine, reward: {picks: 1, barred: [ore, fuel, food, carbon, goods]}}]", "bars every"),
        ("missions: [{id: famine, reward: {picks: 1, astro: 1, fame: 1, vp: 1}}]", "3 kinds of reward"),
        ("missions: [{id: famine, pay: {ore: 1, fuel: 1, food: 1}, have: {cannon: 1}}]", "3 things to pay or have"),
    ],
)
def test_a_game_that_could_not_be_played_or_drawn_is_refused(tmp_path, change, cause):
    faults = faults_of(tmp_path, changing(change))
    assert any(cause in fault.cause for fault in faults), faults
    assert {fault.line for fault in faults} <= {1, 2}


def test_all_faults_come_in_one_run_in_the_order_of_their_lines(tmp_path):
    slips = [
        ("lab_size: 4", "lab_size: 44"),
        ("type: colony", "type: colny"),
        ("ransom: 5", "ransom: lots"),
        ("tier: 5", "tier: 0"),
        ("planet: hades", "planet: hadez"),
    ]
    lines = [fault.line for fault in faults_of(tmp_path, edited(*slips))]
    expected = ["lab_size", "cards:", "type: colony", "ransom: 5", "planet: hades"]
    assert lines == [line_with(STANDARD, piece) for piece in expected]


def test_changes_alone_are_told_what_they_lack(tmp_path):
    assert "based_on: standard" in faults_of(tmp_path, "rules: {victory_points: 7}")[0].cause


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("# nothing\n", "empty"),
        ("hello", "must be a set of keys"),
        ("a: 1\n---\nb: 2", "second YAML document"),
        ("a: [1, 2\nb: 3", "from line 1 on"),
        ("a: &a [*a]", "no finished anchor"),
        ("a: 1\nb: 星际".encode("gbk"), "save the file as UTF-8"),
        ("#" * 1_000_001, "larger than 1 MB"),
        ("\n" * 20_001, "more than 20000 lines"),
        ("[" * 50, "nested more than 10 deep"),
        ("[" * 500_000, " nest"),
        ("[" + "1," * 400_000 + "]", "more than 30000 values"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)), "use of an alias"),
        ("".join(f"%TAG !t{n}! x\n" for n in range(99)) + "--- {}", "no use for YAML tags"),
        ("rules: !%C0%80 {}", "no use for YAML tags"),
        (
            changing("cards:", *[f"- {{id: c{n}, type: lost_planet, tier: 5}}" for n in range(428)]),
            "500 values, not 501",
        ),
        ("".join(f"k{n}: 1\n" for n in range(999)), "stopped after 200 faults"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_file_that_cannot_be_read_names_the_cause(tmp_path, content, cause):
    assert cause in faults_of(tmp_path, content)[-1].cause


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("slip", "cause"), [("\tlab_size: 3", "tabs"), ("  lab_size: \a", "control characters")])
def test_a_slip_is_found_on_its_line_however_the_file_is_saved(tmp_path, encoding, line_end, slip, cause):
    text = changing("rules:  # 上上", slip).replace("\n", line_end)
    [fault] = faults_of(tmp_path, text.encode(encoding))
    assert fault.line == 3
    assert cause in fault.cause


def test_a_missing_file_or_a_folder_is_a_fault(tmp_path):
    for path in (tmp_path / "absent.yaml", tmp_path):
        with pytest.raises(CardFileError, match="cannot be read"):
            load_cards(path)


def test_the_cards_of_a_save_pass_the_same_checks():
    data = standard_cards().data
    with pytest.raises(CardFileError, match="could run out"):
        cards_from_data({**data, "cards": data["cards"][:-1]})
    endless = []
    endless.append(endless)
    with pytest.raises(CardFileError, match="nested"):
        cards_from_data(endless)
