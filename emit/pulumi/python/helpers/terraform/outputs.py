import asyncio
from collections.abc import Callable, Sequence
from typing import Any

import pulumi
from pulumi.runtime.sync_await import _sync_await

from .values import GapError, is_map


def outputs_in(value: Any) -> list[pulumi.Output[Any]]:
    """The outputs within a value, outside of resources."""
    if isinstance(value, list) or is_map(value):
        items = value if isinstance(value, list) else value.values()
        return [found for item in items for found in outputs_in(item)]
    return [value] if isinstance(value, pulumi.Output) else []


def output(value: object) -> pulumi.Output[Any]:
    """One output of a value with every output within it resolved.

    `Output.all` would turn the SDKs' objects into bare dicts and sets into lists, so each value
    passes through it inside a function.
    """
    if isinstance(value, pulumi.Output):
        return value

    def rebuild(part: Any, resolved: list[Callable[[], Any]]) -> Any:
        if isinstance(part, list):
            return type(part)(rebuild(item, resolved) for item in part)
        if is_map(part):
            return {key: rebuild(item, resolved) for key, item in part.items()}
        return resolved.pop()() if isinstance(part, pulumi.Output) else part

    wrapped = [found.apply(lambda result: lambda: result) for found in outputs_in(value)]
    return pulumi.Output.all(*wrapped).apply(lambda resolved: rebuild(value, resolved[::-1]))


def apply(sources: Sequence[object], function: Callable[..., object]) -> pulumi.Output[Any]:
    """Calls a function with the values of the sources, once all of them are known."""
    return output(list(sources)).apply(lambda resolved: function(*resolved))


def secret(value: object) -> pulumi.Output[Any]:
    """Like `output`, and marked as a secret."""
    return apply([value, pulumi.Output.secret(True)], lambda resolved, _: resolved)


def is_secret(value: object) -> pulumi.Output[bool]:
    """Whether a value is marked as a secret."""
    return pulumi.Output.from_input(asyncio.ensure_future(output(value).is_secret()))


def known(value: object, what: str) -> Any:
    """Waits for a value that decides which resources there are. A preview may not know it yet."""
    pending = output(value)
    if not _sync_await(pending.is_known()):
        raise GapError(
            f"{what} depends on a value that is not known until a resource has been created:"
            " create that resource first, with `pulumi up --target`"
        )
    return _sync_await(pending.future())


def known_keys(value: object, what: str) -> Any:
    """Like `known`, for the keys of a loop. A preview that does not know them goes on with none."""
    pending = output(value)
    if _sync_await(pending.is_known()):
        return _sync_await(pending.future())
    pulumi.log.warn(
        f"{what} is not known yet, so this preview leaves out its resources. The update has them."
    )
    return []
