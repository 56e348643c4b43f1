"""Checks JSON values against type annotations.

A tuple is a list of that length. A TypedDict may have further keys. `Annotated[held, shape]` is checked as
`shape`, for what Python holds in a looser type.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from math import isfinite
from operator import call
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from purrplex.model.words import Refusal

Test: TypeAlias = Callable[[Any], bool]

_WIDEST_INTEGER = 64  # bits


class Field(NamedTuple):
    annotation: Any
    is_required: bool


@cache
def fields_of(record: Any) -> dict[str, Field]:
    """The keys of a TypedDict, or the keyword-only parameters of a function."""
    hints = get_type_hints(record, include_extras=True)
    hints.pop("return", None)
    if is_typeddict(record):
        required = record.__required_keys__
    else:
        required = hints.keys() - (record.__kwdefaults__ or {}).keys()
    return {name: Field(hint, name in required) for name, hint in hints.items()}


def checked(fields: Mapping[str, Field], values: Mapping[str, Any]) -> dict[str, Any]:
    """The values of these fields. A null counts as absent. Raises a Refusal that names the faulty one."""
    present = {}
    for name, (annotation, is_required) in fields.items():
        if (value := values.get(name)) is None:
            if is_required:
                raise Refusal("refused.missing", name=name)
        elif _test_for(annotation)(value):
            present[name] = value
        elif isinstance(value, str) and (known := _choices_of(annotation)):
            raise Refusal("refused.choice", name=name, value=value[:40], known=known)
        else:
            raise Refusal("refused.argument", name=name)
    return present


def _choices_of(annotation: Any) -> Collection[object]:
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    is_union = get_origin(annotation) in (Union, UnionType)
    return [choice for part in get_args(annotation) if is_union for choice in _choices_of(part)]


def _is_integer(value: Any) -> bool:
    return type(value) is int and value.bit_length() <= _WIDEST_INTEGER


_PLAIN: dict[Any, Test] = {
    Any: lambda value: True,
    NoneType: lambda value: value is None,
    bool: lambda value: type(value) is bool,
    bytes: lambda value: type(value) is bytes,
    str: lambda value: type(value) is str,
    int: _is_integer,
    float: lambda value: _is_integer(value) or (type(value) is float and isfinite(value)),
}


@cache
def _test_for(annotation: Any) -> Test:
    if annotation in _PLAIN:
        return _PLAIN[annotation]
    if is_typeddict(annotation):
        return _record_test(annotation)
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return lambda value: type(value) is str and value in parts
    if origin in (Annotated, NotRequired):
        return _test_for(parts[-1])
    tests = [*map(_test_for, parts)]
    if origin in (Union, UnionType):
        return lambda value: any(test(value) for test in tests)
    if origin is list:
        return lambda value: type(value) is list and all(map(tests[0], value))
    if origin is tuple:
        return lambda value: (
            type(value) in (list, tuple) and len(value) == len(tests) and all(map(call, tests, value))
        )
    if origin is dict:
        return lambda value: (
            type(value) is dict and all(map(tests[0], value)) and all(map(tests[1], value.values()))
        )
    raise TypeError(f"No JSON value is a {annotation}")


def _record_test(record: type) -> Test:
    tests = [
        (name, _test_for(field.annotation), field.is_required) for name, field in fields_of(record).items()
    ]
    return lambda value: (
        type(value) is dict
        and all(test(value[name]) if name in value else not is_required for name, test, is_required in tests)
    )
