import json
import re
from pathlib import Path
from typing import Any

import pulumi

from .values import T


def table_path(table: str) -> Path:
    return Path("from-terraform", f"{pulumi.get_stack()}.{table}.json")


def type_and_name(urn: str) -> tuple[str, str]:
    _, _, types, name = urn.split("::", 3)
    return types.split("$")[-1], name


def argument_name(wire_name: str) -> str:
    return re.sub("([A-Z])", r"_\1", wire_name).lower()


def apply_table(table: str) -> dict[tuple[str, str], Any]:
    """Reads one of the stack's tables, and applies it to the resources that are created later."""
    rows: dict[tuple[str, str], Any] = {}
    for urn, row in json.loads(table_path(table).read_bytes()).items():
        if "todo" in row:
            where = f"{table_path(table)} is not finished, at {row['address']}"
            raise pulumi.RunError(f"{where}: {row['todo']}")
        for name in row.get("secrets", []):
            row.setdefault("values", {})[name] = kept_secret(urn, row["address"], name)
        rows[type_and_name(urn)] = row

    def transform(args: pulumi.ResourceTransformationArgs) -> Any:
        row = rows.get((args.type_, args.name))
        if row is None:
            return None
        props = dict(args.props)
        for key, value in row.get("defaults", {}).items():
            if props.get(argument_name(key)) is None:
                props[argument_name(key)] = value
        for key in row.get("omit", []):
            props[argument_name(key)] = None
        existing_id = row.get("import") or row.get("values", {}).get("import")
        # Protection turns a replacement, which an import must never lead to, into an error.
        options = pulumi.ResourceOptions(
            import_=existing_id,
            protect=True if existing_id else None,
            ignore_changes=row.get("ignoreChanges"),
        )
        return pulumi.ResourceTransformationResult(props, args.opts.merge(options))

    pulumi.runtime.register_stack_transformation(transform)
    return rows


def kept_secret(urn: str, address: str, name: str) -> Any:
    path = table_path("secrets")
    text = path.read_bytes() if path.exists() else pulumi.Config().get("terraform_kept_secrets")
    try:
        return json.loads(text or "")[urn][name]
    except (ValueError, LookupError):
        raise pulumi.RunError(
            f"{address} needs its secret from {path}, or from the config key terraform_kept_secrets"
        ) from None


kept_rows: dict[tuple[str, str], Any] = {}


def use_kept_values() -> None:
    """Pins the names and values that Terraform had generated for this stack, if there are any."""
    if table_path("kept").exists():
        kept_rows.update(apply_table("kept"))


def import_from_terraform() -> None:
    """Has resources imported, and not created."""
    if not table_path("imports").exists():
        raise pulumi.RunError(
            f"there is no {table_path('imports')}, so this stack would create everything anew:"
            " if it should, write {} to that file"
        )
    apply_table("imports")


def kept_value(resource: pulumi.Resource, name: str, own: pulumi.Output[T]) -> pulumi.Output[T]:
    """The value that an attribute had in Terraform if that is kept, or else the resource's own."""

    def choose(urn: str) -> Any:
        row = kept_rows.get(type_and_name(urn), {})
        value = row.get("values", {}).get(name, own)
        return pulumi.Output.secret(value) if name in row.get("secrets", []) else value

    return resource.urn.apply(choose)
