"""`python -m build.declarations` writes the shell's types for the core's calls, from their annotations."""

from collections.abc import Generator, Iterable
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from build.steps import ROOT
from purrplex import api
from purrplex.model.shapes import Field, fields_of
from purrplex.model.tiers import TIERS, Tier
from purrplex.model.words import Message

FILE = ROOT / "web" / "engine" / "calls.d.ts"
HEAD = """\
// biome-ignore-all format: generated
// Written by `python -m build.declarations` from the annotations in purrplex/api/. Do not edit.
"""
PLAIN = {
    Any: "unknown",
    NoneType: "null",
    Message: "string",
    Tier: "Tier",
    bool: "boolean",
    bytes: "Uint8Array<ArrayBuffer>",
    float: "number",
    int: "number",
    str: "string",
}


def _either(words: Iterable[str]) -> str:
    return " | ".join(f'"{word}"' for word in words)


class _Writer:
    def __init__(self) -> None:
        self.records: dict[str, type] = {}
        self.declarations: list[str] = []

    def call(self, name: str) -> str:
        function = api.function_of(name)
        own = {"lang": Field(str, is_required=False)} | fields_of(function)
        puzzle = [self.spelled(own.pop("puzzle").annotation)] if "puzzle" in own else []
        args = " & ".join([*puzzle, f"{{ {' '.join(self.members(own))} }}"])
        result = get_type_hints(function, include_extras=True)["return"]
        if get_origin(result) is Generator:
            result = get_args(result)[-1]
        body = f"    args: {args};\n    result: {self.spelled(result)};\n"
        return f"  /** {function.__doc__} */\n  {name}: {{\n{body}  }};\n"

    def members(self, fields: dict[str, Field]) -> list[str]:
        return [
            f"{name}{'' if is_required else '?'}: {self.spelled(annotation)};"
            for name, (annotation, is_required) in fields.items()
        ]

    def record(self, record: type) -> str:
        name = record.__name__
        if name not in self.records:
            self.records[name] = record
            members = "".join(f"  {member}\n" for member in self.members(fields_of(record)))
            self.declarations.append(f"export type {name} = {{\n{members}}};\n")
        if self.records[name] is not record:
            raise TypeError(f"Two types are called {name}")
        return name

    def spelled(self, annotation: Any) -> str:
        origin, parts = get_origin(annotation), get_args(annotation)
        if annotation in PLAIN:
            return PLAIN[annotation]
        if is_typeddict(annotation):
            return self.record(annotation)
        if origin is Literal:
            return _either(parts)
        if origin in (Annotated, NotRequired):
            return self.spelled(parts[-1])
        items = [*map(self.spelled, parts)]
        if origin in (Union, UnionType):
            return " | ".join(items)
        if origin is list:
            return f"({items[0]})[]" if "|" in items[0] else f"{items[0]}[]"
        if origin is tuple:
            return f"[{', '.join(items)}]"
        if origin is dict:
            return f"Record<{', '.join(items)}>"
        raise TypeError(f"No JSON value is a {annotation}")


def declarations() -> str:
    writer = _Writer()
    calls = "".join(map(writer.call, api.CALLS))
    tier = f"export type Tier = {_either(TIERS)};\n"
    return "\n".join([HEAD, tier, f"export interface Calls {{\n{calls}}}\n", *sorted(writer.declarations)])


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
