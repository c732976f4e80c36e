"""The Pulumi program of the project tf-format-verbs."""

import pulumi

import terraform as tf

config = pulumi.Config()

# format verbs follow Terraform's rules, which differ from Go, Python and JavaScript.
n = config.get_float("n", 7)
ratio = config.get_float("ratio", 2.5)
word = config.get("word", "node")

pulumi.export("padded", tf.format("%s-%03d|%-6s|%6s|%+d", word, n, word, word, n))
pulumi.export("bases", tf.format("%x %X %o %b", n * 30, n * 30, n * 30, n))
pulumi.export("floats", tf.format("%.2f %.0f %e", ratio, ratio, ratio))
pulumi.export("reordered", tf.format("%[2]s/%[1]s/%[2]s", word, "x"))
pulumi.export("converted", tf.format("%s %d %t", n, f"{tf.tostring(n)}0", n > 10))
pulumi.export("quoted_and_percent", tf.format("%q %.2s %d%%", word, word, n))
pulumi.export("any_value", tf.format("%v %v %#v", ratio, [word, n], {"k": word}))
pulumi.export("broadcast", tf.formatlist("%s:%02d", word, tf.range_(n, n + 2)))
