"""Boards that other people made."""

from purrplex.cats.solving.rating import grade
from purrplex.cats.solving.solver import search
from purrplex.model.jobs import finish
from tests.cats.boards import board


def test_every_public_board_gets_its_verdict_and_the_rules_finish_the_unique_ones(public_boards):
    boards = public_boards("cats")
    assert len(boards) > 300
    for each in boards:
        read = board(each["rows"])
        found = finish(search(read))
        assert (found.verdict, read.is_connected()) == (each["verdict"], each["connected"]), each["id"]
        if each["verdict"] == "unique":
            assert found.solutions[0] == finish(grade(read)).solution == each["solution"], each["id"]
