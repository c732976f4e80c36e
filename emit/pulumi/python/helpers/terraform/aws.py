from typing import Any

from .values import fail


def arn_parse(arn: str) -> Any:
    """The parts of an ARN."""
    scheme, *parts = arn.split(":", 5)
    if scheme != "arn" or len(parts) != 5:
        fail("the text is not an ARN")
    return dict(
        zip(("partition", "service", "region", "account_id", "resource"), parts, strict=True)
    )


def arn_build(partition: str, service: str, region: str, account_id: str, resource: str) -> str:
    """An ARN from its parts."""
    return f"arn:{partition}:{service}:{region}:{account_id}:{resource}"


def trim_iam_role_path(arn: str) -> str:
    """The ARN of an IAM role without the role's path."""
    parts = arn_parse(arn)
    if parts["service"] != "iam" or parts["region"] or not parts["resource"].startswith("role/"):
        fail("the ARN is not that of an IAM role")
    return arn_build(**parts | {"resource": "role/" + parts["resource"].rpartition("/")[2]})
