"""The licence and the third-party notices, as one text that ships inside the app."""

from build.steps import ROOT

BUNDLED_PACKAGES = (
    "preact",
    "@preact/signals",
    "@preact/signals-core",
    "idb-keyval",
    "valibot",
    "@fontsource-variable/nunito",
)


def notices() -> str:
    files = {"Purrplex": ROOT / "LICENSE"}
    files |= {file.stem: file for file in sorted((ROOT / "licenses").glob("*.txt"))}
    files |= {name: next((ROOT / "node_modules" / name).glob("LICEN[CS]E*")) for name in BUNDLED_PACKAGES}
    return "\n\n\n".join(
        f"{name}\n{'=' * len(name)}\n\n{file.read_text(encoding='utf-8').strip()}"
        for name, file in files.items()
    )
