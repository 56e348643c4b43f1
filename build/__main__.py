"""Build the static site into a folder."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from build.site import ENTRY, build_site
from build.steps import BuildError
from purrplex.cli.publishing import publish
from purrplex.model.words import Message, Refusal


def main() -> int:
    parser = ArgumentParser(prog="python -m build", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--lenient", action="store_true", help="only report a missed budget or an outside address"
    )
    parser.add_argument("--entry", type=Path, default=ENTRY, help="another script in place of the shell")
    options = parser.parse_args()
    try:
        site = build_site(options.entry.resolve())
    except BuildError as error:
        sys.exit(str(error))
    print(*site.measures, *site.faults, sep="\n", file=sys.stderr)
    if site.faults and not options.lenient:
        return 1
    try:
        if kept := publish(site.files, options.folder, prune=True):
            print(Message("site.kept", files=kept).words(), file=sys.stderr)
    except (Refusal, OSError) as error:
        sys.exit(str(error))
    return 0


sys.exit(main())
