"""The Pulumi program of the project tf-try-can."""

import pulumi

import terraform as tf

config = pulumi.Config()

# try/can catch missing keys, bad indexes and failed conversions, but a null result is a success.
settings = tf.default(
    tf.parse_any(config.get("settings")),
    {"name": None, "port": "abc", "enabled": False, "hosts": []},
)
position = config.get_float("position", -1)

pulumi.export("missing_key", tf.dig(settings, "region", otherwise="fallback"))
pulumi.export(
    "missing_deep",
    tf.try_(
        lambda: tf.at(settings, "tls", "version"),
        lambda: tf.at(settings, "tls_version"),
        otherwise="1.2",
    ),
)
pulumi.export("null_is_kept", [tf.dig(settings, "name", otherwise="fallback")])
pulumi.export("false_is_kept", tf.dig(settings, "enabled", otherwise=True))
pulumi.export("empty_list_index", tf.dig(settings, "hosts", 0, otherwise="no-host"))
pulumi.export("negative_index", tf.dig(["a", "b"], position, otherwise="out-of-range"))
pulumi.export("bad_number", tf.try_(lambda: tf.tonumber(tf.at(settings, "port")), otherwise=-1))
pulumi.export(
    "null_in_template",
    tf.try_(
        lambda: f"name-{tf.not_null(tf.tostring(tf.at(settings, 'name')))}", otherwise="unnamed"
    ),
)
pulumi.export(
    "can_regex",
    tf.can(lambda: tf.regex("^[0-9]+$", tf.not_null(tf.tostring(tf.at(settings, "port"))))),
)
pulumi.export("can_inherited_name", tf.can(lambda: tf.at(settings, "constructor")))
pulumi.export(
    "guarded_branch",
    tf.tostring(tf.at(settings, "hosts", 0)) if tf.length(tf.at(settings, "hosts")) > 0 else "none",
)
