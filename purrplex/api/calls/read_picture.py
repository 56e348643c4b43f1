"""The cats board in a picture of `width` by `height` RGBA `bytes`, with the player's marks."""

from purrplex.cats.picture.pixels import LONGEST_SIDE, Picture
from purrplex.cats.picture.reading import PictureReading, read
from purrplex.model.jobs import Job
from purrplex.model.words import Refusal
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> Job[PictureReading]:
    width, height, rgba = args.get("width", int), args.get("height", int), args.get("bytes", bytes)
    for name, side in (("width", width), ("height", height)):
        if not 0 < side <= LONGEST_SIDE:
            raise Refusal("refused.argument", name=name)
    if len(rgba) != 4 * width * height:
        raise Refusal("refused.argument", name="bytes")
    return read(Picture(width, height, rgba))
