import os
from enum import Enum
from typing import Any

import pulumi

from .encoding import parse_any
from .outputs import apply, output
from .values import T, fail, is_map


def dependencies(*values: Any) -> list[Any]:
    """What `depends_on` needs to wait for the resources and outputs within some values."""
    found: list[Any] = []
    for value in values:
        if isinstance(value, list) or is_map(value):
            found += dependencies(*(value if isinstance(value, list) else value.values()))
        elif isinstance(value, pulumi.Resource):
            found.append(value)
        elif isinstance(value, pulumi.Output):
            # This keeps the resources that the output comes from, be its value unknown or secret.
            found.append(pulumi.Output.unsecret(value.apply(lambda _: None, True)))
    return found


def wait_for(value: object, *others: object) -> pulumi.Output[Any]:
    """An output of a value, which also depends on the resources and outputs within the others."""
    waits = [d.urn if isinstance(d, pulumi.Resource) else d for d in dependencies(*others)]
    return apply([value, waits], lambda resolved, _: resolved)


def checked(test: object, message: object, is_fatal: bool) -> pulumi.Output[bool]:
    """An output of true, which reports the message unless the test holds."""
    pending = output(message)

    async def report(holds: bool) -> bool:
        if not holds:
            text = None if await pending.is_secret() else await pending.future()
            text = text or "A condition does not hold. Its message is secret or not yet known."
            if is_fatal:
                raise pulumi.RunError(text)
            pulumi.log.warn(text)
        return True

    return pulumi.Output.unsecret(output(test).apply(report))


def ensure(test: object, message: object) -> pulumi.Output[bool]:
    """Stops the program unless the test holds. What depends on the result waits for the test."""
    return checked(test, message, is_fatal=True)


def advise(test: object, message: object) -> pulumi.Output[bool]:
    """Logs a warning unless the test holds."""
    return checked(test, message, is_fatal=False)


def configured(resource: object, value: T) -> T:
    """What an attribute of a resource was set to. Fails if there is no such resource."""
    return fail("the resource does not exist") if resource is None else value


def delete_before_replacing() -> None:
    """Has resources deleted before they are replaced, unless their options say otherwise."""

    def transform(args: pulumi.ResourceTransformationArgs) -> pulumi.ResourceTransformationResult:
        is_provider = isinstance(args.resource, pulumi.ProviderResource)
        is_managed = isinstance(args.resource, pulumi.CustomResource) and not is_provider
        first = pulumi.ResourceOptions(delete_before_replace=is_managed or None)
        return pulumi.ResourceTransformationResult(args.props, first.merge(args.opts))

    pulumi.runtime.register_stack_transformation(transform)


def adopt(token: str, name: str, existing_id: str | None) -> None:
    """Has the resource of this type and name imported, and not created."""

    def transform(args: pulumi.ResourceTransformationArgs) -> pulumi.ResourceTransformationResult:
        is_wanted = (args.type_, args.name) == (token, name)
        imported = pulumi.ResourceOptions(import_=existing_id if is_wanted else None)
        return pulumi.ResourceTransformationResult(args.props, args.opts.merge(imported))

    pulumi.runtime.register_stack_transformation(transform)


def timeouts(limits: Any) -> pulumi.CustomTimeouts | None:
    """The resource option for a `timeouts` block, which may be null."""
    return None if limits is None else pulumi.CustomTimeouts(**limits)


def path_asset(path: str) -> Any:
    """An archive of a folder, or an asset of a file."""
    return pulumi.FileArchive(path) if os.path.isdir(path) else pulumi.FileAsset(path)


def parse_secret(text: pulumi.Output[str] | None) -> Any:
    """Like `parse_any`, for a secret that may not be set."""
    return None if text is None else text.apply(parse_any)


def to_enum(kind: Any, value: object) -> Any:
    """Passes strings where an SDK declares an enum.

    The SDK would fail on reading back one that the provider knows and the enum lacks,
    so from here on the enum takes any string.
    """

    def unlisted(cls: Any, text: str) -> Any:
        member = str.__new__(cls, text)
        member._name_ = member._value_ = text
        return member

    kind._missing_ = classmethod(unlisted)
    return value


def from_enum(value: Any) -> Any:
    """The strings for what an SDK gives as members of an enum, which print as their names."""
    if isinstance(value, list):
        return [from_enum(item) for item in value]
    return value.value if isinstance(value, Enum) else value
