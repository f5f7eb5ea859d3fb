"""Write the door's TypeScript types from its Python signatures: `make types`.

pydantic turns the annotations into JSON Schema, which json-schema-to-typescript reads.
"""

import inspect
import json
import operator
import re
import subprocess
from collections.abc import Callable, Mapping
from functools import cache, reduce
from types import UnionType
from typing import Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

import typing_extensions
from pydantic import TypeAdapter, with_config
from pydantic.json_schema import GenerateJsonSchema

from initlib.kit.data import OptionInfo, OptionValues
from initlib.lab.measure.estimates import Unit
from initlib.live.data import FieldValue
from initlib.web.door import OPERATIONS, Refusal, operation
from initlib.web.steps import STEPS
from tools.steps import DOCS, ROOT

TARGET = DOCS / "src" / "python" / "door.ts"
BANNER = "/** Made by `make types` from the signatures in initlib/web/. Do not edit. */"
ALIASES = {
    "FieldValue": FieldValue,
    "OptionInfo": OptionInfo,
    "OptionValues": OptionValues,
    "Unit": Unit,
}
"""An alias has no name at run time, so those that TypeScript wants by name are listed."""


def schema() -> dict[str, Any]:
    """JSON Schema for `Door`: each operation's `request` and `reply`, and a `refusal` of any."""
    operations = {
        op: _record(f"{_title(op)}Operation", {"request": _request(op), "reply": _reply(op)})
        for op in OPERATIONS
    }
    parts = {"operations": _record("Operations", operations), "refusal": _adapt(Refusal)}
    made = TypeAdapter(_record("Door", parts)).json_schema(schema_generator=_Generator)
    for key, definition in made["$defs"].items():
        # pydantic tells two classes of one name apart by their modules.
        if definition.get("title", key) != key:
            raise ValueError(f"Two of the door's types are called {definition['title']}.")
        if definition.get("properties") == {}:
            definition["tsType"] = "Record<string, never>"  # TypeScript's {} takes anything.
    return made


def typescript() -> str:
    types = _pipe(json.dumps(schema()), "json2ts", f"--bannerComment={BANNER}", "--no-format")
    return _pipe(types, "biome", "check", "--write", f"--stdin-file-path={TARGET}")


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # Each title would become a type of its own.


def _request(op: str) -> object:
    if op == "fight.step":
        return _alias("FightStepRequest", reduce(operator.or_, map(_step_request, STEPS)))
    return _record(f"{_title(op)}Request", _parameters(operation(op)))


def _reply(op: str) -> object:
    return _adapt(get_type_hints(operation(op))["return"])


def _step_request(step: str) -> Any:
    # A form sends what was typed for a number, so that Python can refuse it by name.
    _, *given = _parameters(STEPS[step], {int: int | str}).items()
    args = _record(f"{_title(step)}Args", dict(given))
    optional: Any = NotRequired
    literal: Any = Literal
    needed = any(get_origin(kind) is not NotRequired for _, kind in given)
    parts = {"save": str, "step": literal[step], "args": args if needed else optional[args]}
    return _record(f"{_title(step)}Request", parts)


def _parameters(
    function: Callable[..., object], widened: Mapping[object, object] | None = None
) -> dict[str, object]:
    hints = get_type_hints(function)
    optional: Any = NotRequired
    found = {}
    for name, parameter in inspect.signature(function).parameters.items():
        kind = _adapt((widened or {}).get(hints.get(name), hints.get(name)))
        found[name] = kind if parameter.default is parameter.empty else optional[kind]
    return found


@cache
def _adapt(kind: Any) -> Any:
    """The same type, made of `typing_extensions.TypedDict`, which pydantic needs before 3.12."""
    for name, aliased in ALIASES.items():
        if kind == aliased:
            return _alias(name, _adapt_parts(kind))
    if typing_extensions.is_typeddict(kind):
        hints = get_type_hints(kind, include_extras=True)
        return _record(kind.__name__, {k: _adapt(v) for k, v in hints.items()}, kind.__doc__)
    return _adapt_parts(kind)


def _adapt_parts(kind: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (None, Literal):
        return kind
    if origin in (Union, UnionType):
        return reduce(operator.or_, map(_adapt, parts))
    return origin[_adapt(parts[0]) if len(parts) == 1 else tuple(map(_adapt, parts))]


def _record(name: str, parts: Mapping[str, object], about: str | None = None) -> Any:
    make: Any = typing_extensions.TypedDict
    record = make(name, parts)
    record.__doc__ = about
    return with_config(extra="forbid")(record)


def _alias(name: str, kind: object) -> object:
    make: Any = typing_extensions.TypeAliasType
    return make(name, kind)


def _title(name: str) -> str:
    return "".join(word.capitalize() for word in re.split("[._]", name))


def _pipe(text: str, tool: str, *arguments: str) -> str:
    command = [str(ROOT / "node_modules" / ".bin" / tool), *arguments]
    return subprocess.check_output(command, input=text, cwd=ROOT, encoding="utf-8")


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
