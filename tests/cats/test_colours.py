from itertools import combinations

import pytest

from purrplex.cats.colours import LOOKALIKES, region_colours
from purrplex.cats.game import GAME
from purrplex.model.palette import PALETTE
from purrplex.model.words import LANGUAGES, dictionary
from tests.cats.positions import shipped
from tests.cats.vision import ciede2000, contrast, least_distance

STATED_DISTANCE = 10
INK = "#2b2430"
TOO_CLOSE = {
    frozenset((first["name"], second["name"]))
    for first, second in combinations(PALETTE, 2)
    if least_distance(first, second) < STATED_DISTANCE
}


def names_on(rows):
    return [PALETTE[index]["name"] for index in region_colours(GAME.classic.parse(rows, []))]


def touching_lookalikes(rows):
    name = dict(zip(sorted(set("".join(rows))), names_on(rows), strict=True))
    lines = [*rows, *zip(*rows, strict=True)]
    return {
        frozenset((name[line[i]], name[line[i + 1]])) for line in lines for i in range(len(rows) - 1)
    } & TOO_CLOSE


def test_the_distance_formula_matches_published_pairs():
    assert ciede2000((50, 2.6772, -79.7751), (50, 0, -82.7485)) == pytest.approx(2.0425, abs=1e-4)
    assert ciede2000((50, 2.5, 0), (73, 25, -18)) == pytest.approx(27.1492, abs=1e-4)


def test_the_lookalikes_are_exactly_the_pairs_under_the_stated_distance():
    listed = {frozenset((name, other)) for name, others in LOOKALIKES.items() for other in others.split()}
    assert listed == TOO_CLOSE


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("opacity", [1, 0.7])
def test_cats_and_xs_stand_out_on_every_fill(theme, opacity):
    assert min(contrast(INK, colour[theme], opacity) for colour in PALETTE) >= 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_colour_has_a_name_of_its_own(language):
    assert len({dictionary(language)[f"colour.{colour['name']}"] for colour in PALETTE}) == 20


def test_no_shipped_board_has_touching_lookalikes():
    for puzzle in shipped("campaign") + shipped("daily") + shipped("fallback"):
        assert not touching_lookalikes(puzzle["rows"]), puzzle["rows"]


def test_public_boards_get_different_colours_and_connected_ones_no_touching_lookalikes(public_boards):
    for board in public_boards("cats"):
        assert len(set(names_on(board["rows"]))) == len(board["rows"])
        assert not (board["connected"] and touching_lookalikes(board["rows"])), board["id"]


def test_a_small_board_takes_only_the_plainest_names():
    plain = {"red", "orange", "yellow", "green", "blue", "purple", "pink", "grey", "brown"}
    assert all(set(names_on(p["rows"])) <= plain for p in shipped("campaign") if len(p["rows"]) <= 7)


def test_twenty_regions_that_all_touch_still_get_twenty_colours():
    rows = ["".join(chr(65 + (row * column + row) % 20) for column in range(20)) for row in range(20)]
    assert len(set(names_on(rows))) == 20
