"""A device's `log`, made compact: its old results move into its totals."""

from purrplex.arguments import Arguments
from purrplex.results import folded, read_log, stored_log


def run(args: Arguments) -> dict[str, object]:
    return stored_log(folded(read_log(args.get("log", dict))))
