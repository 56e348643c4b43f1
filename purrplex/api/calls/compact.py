"""A device's `log`, made compact: its old results move into its totals."""

from purrplex.progress.results import compacted
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, object]:
    return compacted(args.get("log", dict))
