"""The Pulumi program of the project tf-string-escapes."""

import pulumi

import terraform as tf

config = pulumi.Config()

# Template escapes yield literal text, and target-language metacharacters stay inert.
name = config.get("name", "app")

pulumi.export("dollar_brace", f"${{HOME}}/{name}")
pulumi.export("percent_brace", f"%{{if}} {name} 100%")
pulumi.export("dollars_without_brace", f"{name}:$LATEST $$ %% %s %d")
pulumi.export("dollar_before_value", f"${name}")
pulumi.export("braces", f"{{{name}}} {{{{x}}}} {{0}}")
pulumi.export("backticks", f"`{name}` \\`")
pulumi.export("backslashes", f"C:\\new\\{name}\\")
pulumi.export("quotes", f'"{name}" \'{name}\' """')
pulumi.export("controls", f"a\tb\r\n{name}é🚀")
pulumi.export("quote_inside_call", "<" + tf.join('"\n', [name, "}"]) + ">")
pulumi.export("arm_lookalike", [f"[{name}]", "[literal]", "[open"])
pulumi.export("yaml_lookalike", [name, "no", "null", "1e3", "010", "~", "a: b", "# c"])
