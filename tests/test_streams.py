from collections import Counter
from hashlib import blake2b

from purrplex.model.streams import Stream


def draws(stream, count=40):
    return [stream.below(1 << 32) for _ in range(count)]


def test_a_stream_is_blake2b_of_a_counter_and_the_seed():
    digests = b"".join(blake2b(b"%d:cat" % block).digest() for block in range(2))
    assert draws(Stream("cat"), 32) == [
        int.from_bytes(digests[at : at + 4], "little") for at in range(0, 128, 4)
    ]


def test_a_fork_depends_on_its_name_and_not_on_earlier_draws():
    used = Stream("cat")
    draws(used)
    assert draws(used.fork("regions")) == draws(Stream("cat").fork("regions"))
    assert draws(used.fork("regions")) != draws(used.fork("answer"))


def test_below_is_even_over_its_range():
    stream = Stream("even")
    counts = Counter(stream.below(6) for _ in range(6000))
    assert sorted(counts) == list(range(6))
    assert all(900 < count < 1100 for count in counts.values())


def test_shuffled_reaches_every_order_and_choice_every_item():
    stream = Stream("orders")
    assert len({"".join(stream.shuffled("abcd")) for _ in range(300)}) == 24
    assert {stream.choice("abc") for _ in range(50)} == set("abc")


def test_any_text_is_a_seed():
    assert len({draws(Stream(seed))[0] for seed in ("", "猫", "\ud800", "\0")}) == 4
