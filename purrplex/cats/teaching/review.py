"""A finished game replayed against the logic engine: its first mistake, its leaps and its slow spots."""

from collections import Counter
from typing import NamedTuple, TypeAlias, TypedDict

from purrplex.cats.board import CAT, CROSS, EMPTY, Board, Position
from purrplex.cats.grid import Mask
from purrplex.cats.solving.chains import Trial, essential, trial_of, trials
from purrplex.cats.solving.logic import TRIAL, after
from purrplex.cats.solving.rules import RULES, clearings, confinements, direct_hits, last_cells
from purrplex.cats.teaching.hints import Advice, best, holding
from purrplex.cats.teaching.wording import Narrator
from purrplex.model.jobs import Job
from purrplex.model.puzzle import Cells, Frame, Mark
from purrplex.model.words import Message

DOUBLE_TAP_MS = 700

Log: TypeAlias = list[tuple[int, list[Mark]]]  # the timer's milliseconds, and the changes made then


class Moment(TypedDict):
    """A move worth a second look, with the reasoning that settles its cell."""

    time: int
    cell: int
    text: Message
    cells: Cells  # the board before the move, without mistakes and with every cat's Xs
    frames: list[Frame]  # their marks add up
    rule: str | None  # the hardest in the frames


class Stretch(Moment):
    """The way from one cat to the next, reasoned from where it began."""

    spent: int


class Review(TypedDict):
    mistake: Moment | None
    leaps: list[Moment]
    stretches: list[Stretch]
    lesson: str | None


class _Move(NamedTuple):
    time: int
    cell: int
    value: int
    wrong: bool
    before: Position


def review(board: Board, answer: Cells, log: Log) -> Job[Review]:
    reasoner = _Reasoner(board)
    mistake, cats = _replay(board, answer, log)
    result = Review(mistake=None, leaps=[], stretches=[], lesson=None)
    if mistake:
        key = "review.mistake.cat" if mistake.value == CAT else "review.mistake.cross"
        result["mistake"] = yield from reasoner.moment(mistake, key)
    since, position = 0, board.position(cats[0].before.cats if cats else 0)
    for move in cats:
        if not _simply_forced(board, move.before, move.cell):
            result["leaps"].append((yield from reasoner.moment(move, "review.leap")))
        way = yield from reasoner.moment(move._replace(before=position), "review.stretch")
        result["stretches"].append(Stretch(**way, spent=move.time - since))
        since = move.time
        position = board.position(move.before.cats | 1 << move.cell, ~(move.before.open | move.before.cats))
    result["lesson"] = _most_helpful(result)
    return result


def _replay(board: Board, answer: Cells, log: Log) -> tuple[_Move | None, list[_Move]]:
    """The first wrong move, and the first placing of each right cat."""
    solution = holding(answer, CAT)
    cats, crosses, found = board.starters, 0, board.starters
    mistake, placings = None, []
    for number, (time, changes) in enumerate(log):
        # Several cats in one change were not placed by hand: they came with an imported board.
        by_hand = sum(value == CAT for _, value in changes) <= 1
        meant = not _is_passing(log, number, crosses)
        for cell, value in changes:
            bit = 1 << cell
            cats, crosses = cats & ~bit | board.starters, crosses & ~bit
            wrong = value not in (EMPTY, answer[cell])
            new_cat = value == CAT and bit & solution & ~found
            if meant and ((wrong and not mistake) or new_cat):
                move = _Move(time, cell, value, wrong, board.position(cats & solution, crosses & ~solution))
                if wrong:
                    mistake = move
                else:
                    found |= bit
                    if by_hand:
                        placings.append(move)
            cats |= bit * (value == CAT)
            crosses |= bit * (value == CROSS)
    return mistake, placings


def _is_passing(log: Log, number: int, crosses: Mask) -> bool:
    """Whether a change was only on the way round the tap cycle: an X before a cat, or a cat before empty."""
    time, changes = log[number]
    if len(changes) != 1 or number + 1 == len(log):
        return False
    [(cell, value)], (next_time, next_changes) = changes, log[number + 1]
    if value == CROSS:
        return next_changes == [(cell, CAT)]
    earlier_time, earlier = log[max(number - 1, 0)]
    double_tap = earlier == [(cell, CROSS)] and time - earlier_time <= DOUBLE_TAP_MS
    rubbed_out = crosses >> cell & 1 and next_changes == [(cell, EMPTY)] and next_time - time <= DOUBLE_TAP_MS
    return bool(rubbed_out) and not double_tap


def _simply_forced(board: Board, position: Position, cell: int) -> bool:
    """Whether rules of ranks 0 and 1 put a cat on this cell with no other cat placed first."""
    while not any(hit.placed == 1 << cell for hit in last_cells(board, position)):
        if not (found := confinements(board, position.open)):
            return False
        position = after(board, position, found)
    return True


class _Reasoner:
    """Follows the rules from a position until they settle a cell, and keeps only the steps that it needed."""

    def __init__(self, board: Board) -> None:
        self._board, self._narrator = board, Narrator(board)
        self._trials: dict[Position, list[Trial]] = {}

    def moment(self, move: _Move, key: str) -> Job[Moment]:
        board, narrator = self._board, self._narrator
        proof = yield from self._proof(move.before, 1 << move.cell)
        frames = [trial.summary(narrator) if trial else narrator.frame(hit) for hit, trial in proof]
        hardest = max((hit for hit, _ in proof), key=lambda hit: hit.rank, default=None)
        # A wrong cat is often quicker to play out than to rule out.
        if move.wrong and move.value == CAT and move.before.open >> move.cell & 1:
            trial = yield from trial_of(board, move.before, move.cell)
            if trial and len(trial.links) < len(frames):
                frames = trial.frames(narrator)
        return Moment(
            time=move.time,
            cell=move.cell,
            text=Message(key, place=narrator.place(move.cell)),
            cells=board.cells(move.before),
            frames=frames or [Frame(text=Message("hint.stuck"), areas=[], evidence=[], marks=[])],
            rule=hardest.rule if hardest else None,
        )

    def _proof(self, start: Position, goal: Mask) -> Job[list[Advice]]:
        board, position = self._board, start
        if not goal & start.open:
            return [Advice(hit) for hit in clearings(board, Position(goal, start.cats))[:1]]
        steps: list[Advice] = []
        while position.open & goal:
            onward = yield from self._next(position, goal)
            if not onward:
                return []
            steps += onward
            position = after(board, position, [hit for hit, _ in onward])
            yield None
        played = {hit.evidence: trial for hit, trial in steps if trial}
        links = essential(board, start.open, [hit for hit, _ in steps], goal)
        return [Advice(hit, played[hit.evidence] if hit.rank == TRIAL else None) for hit in links]

    def _next(self, position: Position, goal: Mask) -> Job[list[Advice]]:
        """The next step towards the goal, or else every trial at once: the needless ones are cut later."""
        board = self._board
        if found := direct_hits(board, position):
            settling = [hit for hit in found if (hit.placed | hit.cleared) & goal]
            return [Advice(best(board, position, settling or found))]
        if position not in self._trials:
            self._trials[position] = yield from trials(board, position)
        return [Advice(trial.hit(board), trial) for trial in self._trials[position]]


def _most_helpful(result: Review) -> str | None:
    """The rule that cost most: its stretches' time, and an average stretch for each leap or mistake."""
    costs: Counter[str] = Counter()
    stretches = result["stretches"]
    average = sum(stretch["spent"] for stretch in stretches) // max(len(stretches), 1)
    slips = [moment for moment in (result["mistake"], *result["leaps"]) if moment]
    for moment, cost in [(each, each["spent"]) for each in stretches] + [(each, average) for each in slips]:
        if moment["rule"]:
            costs[moment["rule"]] += cost
    # Last cells come up in every game, so their time says little once a harder rule was needed.
    return max(costs, key=lambda rule: (RULES[rule] > 0, costs[rule]), default=None)
