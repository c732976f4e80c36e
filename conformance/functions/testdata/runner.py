"""Runs the table of calls through the helpers on Python's path: runner.py TABLE [--floats]."""

import importlib
import json
import math
import re
import sys
from pathlib import Path
from typing import Any

tf: Any = importlib.import_module("terraform")


def revive(value: Any, kind: Any) -> Any:
    """A value as a program holds it, from its JSON and its type."""
    if value is None or isinstance(kind, str):
        return value
    form, inner = kind[:2]
    if form == "tuple":
        return [revive(item, member) for item, member in zip(value, inner, strict=True)]
    if form in ("list", "set"):
        return (tf.Set if form == "set" else tf.Uniform)(revive(item, inner) for item in value)
    # The table's keys are in order, and a program's need not be.
    return {k: revive(value[k], inner if form == "map" else inner[k]) for k in reversed(value)}


def with_floats(value: Any) -> Any:
    """A value with its numbers as floats, which is how config and providers give them."""
    if isinstance(value, list):
        return type(value)(with_floats(item) for item in value)
    if isinstance(value, dict):
        return {key: with_floats(item) for key, item in value.items()}
    return float(value) if type(value) is int and abs(value) < 2**53 else value


def constraint(kind: Any) -> Any:
    """The helpers' form of a type constraint."""
    if isinstance(kind, str):
        return getattr(tf, kind.replace("dynamic", "any").upper())
    form, inner = kind[:2]
    if form == "tuple":
        return tf.tuple_of(*map(constraint, inner))
    if form != "object":
        return getattr(tf, form + "_of")(constraint(inner))
    attributes = {name: constraint(member) for name, member in inner.items()}
    for name in kind[2] if len(kind) > 2 else []:
        attributes[name] = tf.optional(attributes[name], kind[3].get(name) if kind[3:] else None)
    return tf.object_of(attributes)


def outcome(case: dict[str, Any], args: list[Any]) -> dict[str, Any]:
    """What one call gives."""
    name = re.sub("[A-Z]", r"_\g<0>", case["function"]).lower()
    function = abs if name == "abs" else getattr(tf, name + "_", None) or getattr(tf, name)
    if "constraint" in case:
        args = [*args, constraint(case["constraint"])]
    try:
        result = function(*args)
    except tf.GapError as error:
        return {"unsupported": str(error)}
    except tf.FAILURES as error:
        return {"error": str(error)}
    return {"result": tf.tostring(result) if result in (math.inf, -math.inf) else result}


outcomes = []
for case in json.loads(Path(sys.argv[1]).read_bytes()):
    args = [revive(arg, kind) for arg, kind in zip(case["args"], case["types"], strict=True)]
    outcomes.append(outcome(case, with_floats(args) if "--floats" in sys.argv else args))
json.dump(outcomes, sys.stdout, allow_nan=False)
