"""The Pulumi program of the project tf-regex-dialect."""

import pulumi

import terraform as tf

config = pulumi.Config()

# Patterns are RE2; capture groups decide the result shape; replace is global and literal unless /wrapped/.
image = config.get("image", "repo.example/app-one:1.20.3")
line = config.get("line", "abc\n")

pulumi.export("no_groups", tf.regex("[0-9]+", image))
pulumi.export("unnamed_groups", tf.regex("([0-9]+)\\.([0-9]+)", image))
pulumi.export("named_groups", tf.regex("(?P<short_name>[a-z-]+):(?P<tag>.+)$", image))
pulumi.export("unmatched_group", tf.regex("^([a-z]+)(_x)?", image))
pulumi.export("posix_class", tf.regexall("[[:digit:]]+", image))
pulumi.export("inline_flag", len(tf.regexall("(?i)APP", image)))
pulumi.export("dollar_is_end_of_text", tf.can(lambda: tf.regex("^[a-z]+$", line)))
pulumi.export("literal_replace", image.replace(".", "$&"))
pulumi.export("lone_slash_is_literal", image.replace("/", "_"))
pulumi.export("regex_replace", tf.replace(image, "/([a-z]+)-([a-z]+)/", "$2-${1}x"))
pulumi.export("greedy_group_name", tf.replace(image, "/([0-9]+)/", "$1x"))
