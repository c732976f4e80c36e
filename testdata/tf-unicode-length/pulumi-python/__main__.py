"""The Pulumi program of the project tf-unicode-length."""

import pulumi

import terraform as tf

config = pulumi.Config()

# Strings are NFC-normalised and measured in grapheme clusters; hashes and base64 use UTF-8.
text = config.get("text", "é👍🏽zß")

pulumi.export("length", tf.length(text))
pulumi.export("middle", tf.substr(text, 1, 1))
pulumi.export("from_end", tf.substr(text, -2, -1))
pulumi.export("past_end", tf.substr(text, 2, 50))
pulumi.export("reversed", tf.strrev(text))
pulumi.export("upper", tf.upper(text))
pulumi.export("starts_with_composed", tf.startswith(text, "é"))
pulumi.export("base64", tf.base64encode(text))
pulumi.export("md5", tf.md5(text))
pulumi.export("url", tf.urlencode(f"{text} *~"))
