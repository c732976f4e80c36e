"""The Pulumi program of the project main."""

import pulumi

config = pulumi.Config()

service = config.get("service", "web")

pulumi.export(
    "all_indented",
    f"""  one\r
  {service}\r
""",
)
pulumi.export(
    "escapes",
    f"""echo ${{HOME}} %{{x}} \\d C:\\new
  {service}
""",
)
pulumi.export(
    "holds_delimiters",
    f"""cat <<EOF
{service}
EOF
EOT
""",
)
pulumi.export(
    "no_final_newline",
    f"""rule "{service}" {{
  allow = ["read"]
}}""",
)
