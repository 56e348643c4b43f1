"""The gate, with a board or a broken solver for each of its reasons."""

from functools import partial
from typing import get_args

import pytest

from purrplex.cats.board import Board
from purrplex.cats.game import GAME
from purrplex.cats.solving import logic, naive
from purrplex.making.gate import Reason, Rejection, admit
from purrplex.model.jobs import finish
from purrplex.model.puzzle import Draft, Grade
from tests.cats.boards import IMPOSSIBLE, STRIPES, board_of, puzzle

ANSWER, OTHER = [1, 3, 0, 2], [2, 0, 3, 1]
GOOD = Draft(STRIPES, [[0, 1]], ANSWER)
FINGERPRINT = GAME.classic.fingerprint(GAME.classic.parse(STRIPES, []))


def giving(result):
    def job(*_):
        yield None
        return result

    return job


FAULTS = [
    ("invalid-board", "It needs from 4 to 20", {"draft": Draft(STRIPES[:3], [], ANSWER)}),
    ("invalid-board", "is outside", {"draft": Draft(STRIPES, [[9, 9]], ANSWER)}),
    (
        "split-region",
        "more than one piece",
        {"draft": Draft(["AAAA", "BBAB", "CCCC", "DDDD"], [[0, 1]], ANSWER)},
    ),
    ("avoided", "avoid list", {"avoid": {FINGERPRINT}}),
    ("unproved", "budget", {"parts": {"search": partial(GAME.classic.search, budget=1)}}),
    ("not-unique", "more than one solution", {"draft": Draft(STRIPES, [], ANSWER)}),
    ("not-unique", "no solution", {"draft": Draft(IMPOSSIBLE, [], ANSWER)}),
    ("other-solution", "not the intended one", {"draft": Draft(STRIPES, [[0, 1]], OTHER)}),
    ("solvers-disagree", "disagree", {"patch": (naive, "solve", giving([]))}),
    ("solvers-disagree", "disagree", {"patch": (naive, "solve", giving([OTHER]))}),
    ("solvers-disagree", "disagree", {"patch": (naive, "solve", giving([ANSWER, OTHER]))}),
    ("solvers-disagree", "disagree", {"parts": {"grade": giving(Grade(3, "tutorial", OTHER, (), []))}}),
    ("logic-stuck", "cannot finish", {"patch": (logic, "hits", giving([]))}),
    ("wrong-metadata", "game is given as truth, but is cats", {"claims": {"game": "truth"}}),
    ("wrong-metadata", "size is given as 5, but is 4", {"claims": {"size": 5}}),
    ("wrong-metadata", "tier is given as hard, but is tutorial", {"claims": {"tier": "hard"}}),
    ("wrong-metadata", "score is given as 99", {"claims": {"score": 99}}),
    ("wrong-metadata", f"given as 0, but is {FINGERPRINT}", {"claims": {"fingerprint": "0"}}),
]


def test_a_good_draft_is_admitted_with_its_facts():
    made, grade = finish(admit(GAME.classic, GOOD, {"size": 4, "tier": "tutorial"}, avoid={"another"}))
    facts = {"game": "cats", "tier": "tutorial", "score": grade.score, "fingerprint": FINGERPRINT}
    assert made == facts | {"rows": GOOD.rows, "starters": GOOD.starters, "solution": GOOD.solution}
    plain = puzzle(5, "easy")
    assert finish(admit(GAME.classic, Draft(plain["rows"], [], plain["solution"]), plain))[0] == plain
    assert "starters" not in plain


@pytest.mark.parametrize(("reason", "words", "fault"), FAULTS)
def test_each_fault_is_rejected_for_its_own_reason(monkeypatch, reason, words, fault):
    if "patch" in fault:
        monkeypatch.setattr(*fault["patch"])
    variant = GAME.classic._replace(**fault.get("parts", {}))
    with pytest.raises(Rejection) as caught:
        finish(admit(variant, fault.get("draft", GOOD), fault.get("claims", {}), fault.get("avoid", ())))
    assert caught.value.reason == reason
    assert words in str(caught.value)


def test_every_reason_has_a_fault():
    assert {reason for reason, _, _ in FAULTS} == set(get_args(Reason))


def test_the_intended_answer_reaches_no_solver(monkeypatch):
    """Whatever the answer is said to be, each solver is handed the same: the board and its starter cats."""
    made, calls = puzzle(7, "medium", starters=1), []

    class Agreeable(list):
        """Equal to any solution, and empty, so that the gate runs to its end with nothing to leak."""

        def __eq__(self, other):
            return True

        def __ne__(self, other):
            return False

    def spy(owner, name):
        real = getattr(owner, name)

        def spying(*args, **options):
            calls.append((name, [vars(arg) if isinstance(arg, Board) else arg for arg in args], options))
            return real(*args, **options)

        return spying

    monkeypatch.setattr(naive, "solve", spy(naive, "solve"))
    spied = GAME.classic._replace(search=spy(GAME.classic, "search"), grade=spy(GAME.classic, "grade"))
    plain = vars(board_of(made))
    for intended in (made["solution"], Agreeable()):
        calls.clear()
        _, grade = finish(admit(spied, Draft(made["rows"], made["starters"], intended), {}))
        assert grade.solution == made["solution"]
        assert calls == [
            ("search", [plain], {}),
            ("solve", [made["rows"], made["starters"]], {}),
            ("grade", [plain], {}),
        ]
