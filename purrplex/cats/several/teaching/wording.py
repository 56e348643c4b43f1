"""Puts deductions into words and drawings: first the count, then what follows from it."""

from collections.abc import Iterable, Sequence

from purrplex.cats.board import Position
from purrplex.cats.grid import Mask, cells_of
from purrplex.cats.several.board import Board
from purrplex.cats.several.solving.bands import Share, shares_of
from purrplex.cats.several.solving.neighbours import seatings_of, starved_by
from purrplex.cats.several.solving.rules import Hit
from purrplex.cats.several.teaching.accounts import Account, accounts
from purrplex.cats.teaching import wording as single
from purrplex.cats.teaching.wording import marks_of
from purrplex.model.bits import bits
from purrplex.model.puzzle import Frame
from purrplex.model.words import Message
from purrplex.teaching.trace import Deduction, Refutation

_MOST_WAYS_SHOWN = 6


def _frame(text: Message, areas: Iterable[Mask] = (), evidence: Mask = 0) -> Frame:
    return Frame(
        text=text, areas=[*map(cells_of, filter(None, areas))], evidence=cells_of(evidence), marks=[]
    )


def _cats(count: int) -> Message:
    return Message("several.cats", count=count)


def joined(frames: Sequence[Frame]) -> Frame:
    """All the sentences, over the last drawing."""
    text, *others = (frame["text"] for frame in frames)
    for other in others:
        text = Message("several.then", first=text, second=other)
    return {**frames[-1], "text": text, "marks": [mark for frame in frames for mark in frame["marks"]]}


class Narrator:
    def __init__(self, board: Board) -> None:
        self.board = board
        names = single.Narrator(board)
        self.name, self.place = names.name, names.place

    def nudge(self, hit: Hit) -> Frame:
        text = Message(f"several.nudge.{hit.rule}", units=self.name(hit.units))
        return _frame(text, [self.board.area(hit.units)])

    def frames(self, deduction: Deduction) -> list[Frame]:
        """The reasoning of any rule but "What if?". The frame that ends each account has its marks."""
        hit, position = deduction.hit
        shown = deduction.effect & deduction.before.open
        own = hit.placed | hit.cleared
        frames = self._count(hit, position)
        for account in accounts(self.board, position, hit, (shown & own) or own):
            frames += self._conclusion(hit, position, account)
            frames[-1]["marks"] = marks_of(hit.placed & account.decided, hit.cleared & account.decided)
        if hit.rule == "blocks" and "crowding" not in frames[1]["text"].key:
            frames[:2] = [joined(frames[:2])]
        frames[-1]["marks"] += marks_of(0, shown & ~own)  # in a trial, what its cats rule out
        return frames

    def _need(self, units: Sequence[int], position: Position) -> int:
        return self.board.quota * len(units) - (self.board.area(units) & position.cats).bit_count()

    def _count(self, hit: Hit, position: Position) -> list[Frame]:
        """How many cats there are to place, and where they must go."""
        board, name = self.board, self.name
        area, others, need = board.area(hit.units), board.area(hit.others), self._need(hit.units, position)
        words = {"units": name(hit.units), "others": hit.others and name(hit.others), "count": need}
        words |= {"place": self.place(hit.pen or hit.cleared), "quota": board.quota}
        if hit.rule in ("cat-neighbours", "full-unit", "just-enough-room", "confined"):
            outlined = [] if hit.rule == "cat-neighbours" else [area, others]
            return [_frame(Message(f"several.because.{hit.rule}", **words), outlined, hit.pen)]
        frames = [_frame(Message("several.need", **words), [area], area & position.open)]
        if hit.rule in ("band", "leftovers"):
            theirs = _cats(self._need(hit.others, position))
            text = Message(
                f"several.regions.{hit.form}", **words | {"cats": theirs, "count": len(hit.others)}
            )
            frames.append(_frame(text, [area], others & position.open))
            text = Message(f"several.{hit.rule}.{hit.form}", **words | {"cats": _cats(hit.due)})
            frames.append(_frame(text, [area], hit.pen or (others & area & position.open)))
        elif hit.rule == "squeeze" and hit.others:
            blocks = board.seating.blocks(area & position.open & ~others, need)
            text = Message("several.squeeze.region", **words | {"room": self._room(blocks)})
            frames += [_frame(text, blocks, area & position.open), self._share(hit, hit.others[0])]
        elif hit.rule.endswith("shares"):
            region = board.region_at[hit.pen.bit_length() - 1]
            shares = [share for share in shares_of(board, position, area) if share.region != region]
            frames += [*self._tally(shares, is_most=hit.form.startswith("gives")), self._share(hit, region)]
        elif hit.rule in ("filling", "band-crowding"):
            frames += self._crowded_out(hit, position)
        return frames

    def _room(self, blocks: Sequence[Mask]) -> Message:
        return Message("several.room", count=len(blocks)) if blocks else Message("several.no-room")

    def _share(self, hit: Hit, region: int) -> Frame:
        words = {"region": self.name([region]), "units": self.name(hit.units), "cats": _cats(hit.due)}
        return _frame(Message(f"several.share.{hit.form}", **words), [self.board.area(hit.units)], hit.pen)

    def _tally(self, shares: list[Share], *, is_most: bool) -> list[Frame]:
        """The most that some regions can give to a band, or the least that they must, with the blocks."""
        counts = [(share, share.most if is_most else share.least) for share in shares]
        counts = [(share, count) for share, count in counts if count]
        if not counts:
            return [_frame(Message("several.tally.none"))]
        parts = [
            (share.inside, count) if is_most else (share.outside, share.need - count)
            for share, count in counts
        ]
        blocks = [
            block
            for (share, _), (cells, room) in zip(counts, parts, strict=True)
            if room < share.need
            for block in self.board.seating.blocks(cells, room)
        ]
        regions: dict[int, list[int]] = {}
        for share, count in counts:
            regions.setdefault(count, []).append(share.region)
        items = [
            Message("several.tally.item", count=len(alike), share=count, regions=self.name(alike))
            for count, alike in sorted(regions.items(), reverse=True)
        ]
        side = "most" if is_most else "least"
        lit = sum(share.inside | (0 if is_most else share.outside) for share, _ in counts)
        reason = [_frame(Message(f"several.tally.{side}-blocks"), blocks, lit)] if blocks else []
        return [*reason, _frame(Message(f"several.tally.{side}", items=items), blocks, lit)]

    def _crowded_out(self, hit: Hit, position: Position) -> list[Frame]:
        board, place = self.board, self.place(hit.cleared)
        area, seated = board.area(hit.units), board.seated(position, hit.cleared)
        need = self._need(hit.units, seated)
        if hit.rule == "filling":
            full = [
                unit
                for unit in board.units_at(hit.cleared.bit_length() - 1)
                if not self._need([unit], seated)
            ]
            blocks = board.seating.blocks(area & seated.open, need)
            words = {
                "place": place,
                "units": self.name(hit.units),
                "room": self._room(blocks),
                "cats": _cats(need),
            }
            text = Message("several.filling", full=[self.name([unit]) for unit in full], **words)
            return [_frame(text, blocks or [area], (area & position.open) | hit.cleared)]
        supposed = _frame(
            Message("several.suppose", place=place, cats=_cats(need)), [area, hit.cleared], area & seated.open
        )
        tally = self._tally(shares_of(board, seated, area), is_most=hit.form == "short")
        return [
            supposed,
            *tally,
            _frame(Message(f"several.band-crowding.{hit.form}", place=place), [area], hit.cleared),
        ]

    def _conclusion(self, hit: Hit, position: Position, account: Account) -> list[Frame]:
        kind, decided, shapes = account
        if kind == "plain":
            return []
        if kind == "seatings":
            return self._seatings(hit, position, account)
        words = {"place": self.place(decided), "count": decided.bit_count()}
        if kind == "blocks":
            result = Message("several.blocks.cat" if decided & hit.placed else "several.blocks.out")
            text = Message("several.blocks", count=len(shapes), result=result)
        elif kind == "crowding":
            left = _cats(hit.due - bool(decided & hit.pen))
            text = Message("several.crowding", room=self._room(shapes), cats=left, **words)
        else:
            text = Message(f"several.{kind}", **words)
        return [_frame(text, shapes, hit.pen)]

    def _seatings(self, hit: Hit, position: Position, account: Account) -> list[Frame]:
        """Each seating that would spoil the conclusion, and the unit that it starves."""
        board, frames = self.board, []
        for cats in account.shapes:
            units = starved_by(board, position, board.seated(position, cats))
            text = Message("several.seatings.dropped", count=cats.bit_count(), units=self.name(units))
            frames.append(_frame(text, [1 << cat for cat in bits(cats)], board.area(units) & position.open))
        if not frames:  # nothing to drop, so the ways themselves are the reason
            ways = [seated.cats & hit.pen for seated in seatings_of(board, position, hit.pen, hit.due)]
            for number, cats in enumerate(ways if len(ways) <= _MOST_WAYS_SHOWN else (), 1):
                text = Message("several.seatings.way", number=number, ways=len(ways))
                cleared = position.open ^ board.seated(position, cats).open
                frames.append(_frame(text, [1 << cat for cat in bits(cats)], cleared))
        key = "several.seatings.cat" if account.decided & hit.placed else "several.seatings.out"
        text = Message(
            key,
            units=self.name(hit.units),
            place=self.place(account.decided),
            count=account.decided.bit_count(),
        )
        return [*frames, _frame(text, [board.area(hit.units)], hit.pen)]

    def trial_in_brief(self, refutation: Refutation, cat: Mask) -> Frame:
        links, unit, _ = refutation
        text = Message("several.trial", place=self.place(cat), units=self.name([unit]), count=len(links))
        return {**_frame(text, [self.board.units[unit]], cat), "marks": marks_of(0, cat)}

    def trial_in_full(self, refutation: Refutation, cat: Mask) -> list[Frame]:
        """The supposition, the frames of each link, and the dead end."""
        (supposition, *forced), unit, _ = refutation
        start = _frame(Message("cats.trial.start", place=self.place(cat)), evidence=cat)
        start["marks"] = marks_of(cat, supposition.effect & ~cat)
        frames = [start, *(frame for link in forced for frame in self.frames(link))]
        area = self.board.units[unit]
        cats = supposition.before.cats | sum(link.hit.hit.placed & link.effect for link in refutation.links)
        key = "several.trial.over" if (area & cats).bit_count() > self.board.quota else "several.trial.short"
        end = Message(key, units=self.name([unit]), place=self.place(cat), quota=self.board.quota)
        return [*frames, _frame(end, [area], area & supposition.before.open)]
