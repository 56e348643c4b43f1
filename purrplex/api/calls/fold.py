"""A device's `log`, made compact: its old results move into its totals."""

from purrplex.progress.results import folded, read_log, stored_log
from purrplex.reading.arguments import Arguments


def run(args: Arguments) -> dict[str, object]:
    return stored_log(folded(read_log(args.get("log", dict))))
