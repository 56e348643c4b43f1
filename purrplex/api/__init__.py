"""The one door: named calls with JSON in and out, for the worker and the command line alike.

Any call takes `lang`, the language of the sentences in its result.
"""

import json
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from time import perf_counter
from types import GeneratorType, ModuleType
from typing import Any

from purrplex.model.jobs import Job, finish
from purrplex.model.words import LANGUAGES, Refusal
from purrplex.reading.arguments import Arguments

CALLS = sorted({file.stem for file in (Path(__file__).parent / "calls").glob("[!_]*.py*")})


def module_of(name: str) -> ModuleType:
    if name not in CALLS:
        raise Refusal("refused.call", name=name)
    return import_module(f"purrplex.api.calls.{name}")


def call(name: str, args: Mapping[str, object]) -> Any:
    """Run a call to its end. Raises Refusal."""
    return json.loads(_encode(finish(_job(name, args)), args))


class Task:
    """A call that the worker advances a slice at a time. Raw `payload` bytes become the argument `bytes`."""

    def __init__(self, name: str, args_json: str, payload: bytes | None = None) -> None:
        self._args = json.loads(args_json)
        if payload is not None:
            self._args["bytes"] = payload
        self._job = _job(name, self._args)

    def advance(self, milliseconds: float) -> str:
        """Work for about this long. The JSON reply has `progress`, and at the end `result` or `error`."""
        deadline = perf_counter() + milliseconds / 1000
        progress: list[object] = []
        reply: dict[str, object] = {"progress": progress}
        try:
            while True:
                if (report := next(self._job)) is not None:
                    progress.append(report)
                if perf_counter() >= deadline:
                    break
        except StopIteration as end:
            reply["result"] = end.value
        except Refusal as refusal:
            reply["error"] = {"code": refusal.message.key, "message": refusal.message}
        return _encode(reply, self._args)


def _job(name: str, args: object) -> Job[object]:
    result = module_of(name).run(Arguments(args))
    return (yield from result) if isinstance(result, GeneratorType) else result


def _encode(value: object, args: object) -> str:
    asked = args.get("lang") if isinstance(args, Mapping) else None
    language = asked if asked in LANGUAGES else LANGUAGES[0]
    return json.dumps(value, default=lambda message: message.words(language), separators=(",", ":"))
