"""The colours of regions, each with a name that a hint can use."""

from typing import TypedDict


class Colour(TypedDict):
    name: str  # worded by the key `colour.<name>`
    light: str
    dark: str


# The plainest names come first, and a board goes no further down than it must.
# Both themes keep their fills light enough for dark ink: a darker yellow would be olive.
PALETTE = [
    Colour(name="red", light="#f28479", dark="#e77b74"),
    Colour(name="orange", light="#f8b065", dark="#e39446"),
    Colour(name="yellow", light="#ffee81", dark="#e7d568"),
    Colour(name="green", light="#a4dea3", dark="#88bf8a"),
    Colour(name="blue", light="#8eb8fa", dark="#67a1e7"),
    Colour(name="purple", light="#ba9ae9", dark="#ab88de"),
    Colour(name="pink", light="#fdc4e1", dark="#edacd1"),
    Colour(name="grey", light="#d2d3d5", dark="#b1b1b5"),
    Colour(name="brown", light="#b49475", dark="#ad8f73"),
    Colour(name="teal", light="#51b4aa", dark="#4ba6a0"),
    Colour(name="white", light="#fffffc", dark="#e8e5e2"),
    Colour(name="lime", light="#c7ec60", dark="#afd259"),
    Colour(name="sky", light="#b9e8fd", dark="#a0d5ee"),
    Colour(name="magenta", light="#e784d6", dark="#d474c6"),
    Colour(name="mint", light="#c7f8dd", dark="#a5dfc3"),
    Colour(name="olive", light="#a9ab61", dark="#9a9c55"),
    Colour(name="peach", light="#ffd8bd", dark="#f1c2a4"),
    Colour(name="lavender", light="#dfd5fb", dark="#c9bded"),
    Colour(name="gold", light="#e2b92c", dark="#cda525"),
    Colour(name="slate", light="#90a0b2", dark="#8397ac"),
]
