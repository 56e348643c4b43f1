"""Puts the built site and the libraries into the wheel."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = TemporaryDirectory()
        # An editable install builds the site when it is asked for.
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        # When the `build` tool is what runs us, its package has our name.
        sys.modules.pop("build", None)
        from build.site import build_site
        from build.steps import BuildError, install_node_packages
        from purrplex.cli.publishing import publish

        install_node_packages()
        site = build_site()
        if site.faults:
            raise BuildError("\n".join(site.faults))
        publish(site.files, Path(self._site.name))
        build_data["force_include"] |= {self._site.name: "purrplex/site", "libraries": "purrplex/libraries"}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._site.cleanup()
