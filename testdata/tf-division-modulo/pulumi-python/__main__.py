"""The Pulumi program of the project tf-division-modulo."""

import pulumi

import terraform as tf

config = pulumi.Config()

# Division is real, % takes the dividend's sign, and whole results print without ".0".
a = config.get_float("a", -7)
b = config.get_float("b", 2)

pulumi.export("quotient", tf.divide(a, b))
pulumi.export("remainder", tf.modulo(a, b))
pulumi.export("remainder_negative_divisor", tf.modulo(abs(a), -b))
pulumi.export("remainder_of_fraction", tf.modulo(abs(a) + 0.5, b))
pulumi.export("floor", tf.floor(tf.divide(a, b)))
pulumi.export("ceil", tf.ceil(tf.divide(a, b)))
pulumi.export("whole_in_text", f"disk-{tf.tostring(b * 8 / 4)}")
pulumi.export("fraction_in_text", f"ratio-{tf.tostring(tf.divide(a, b))}")
pulumi.export("power_in_text", f"n-{tf.tostring(tf.pow(b, 20))}")
pulumi.export("computed_index", tf.at(["a", "b", "c", "d", "e"], b * 2 / 2))
