"""Tests the helpers that stand for syntax, and so have no cases in the table."""

import importlib
import unittest
from typing import Any

import pulumi

tf: Any = importlib.import_module("terraform")


class Syntax(unittest.TestCase):
    def test_try_keeps_null_and_false(self) -> None:
        self.assertIsNone(tf.try_(lambda: None, otherwise="fallback"))
        self.assertIs(tf.try_(lambda: {}["a"], lambda: False, otherwise=True), False)
        self.assertIsNone(tf.try_(lambda: tf.at([], 0), otherwise=None))
        self.assertRaises(ValueError, tf.try_, lambda: tf.at([], 0))

    def test_a_gap_is_never_caught(self) -> None:
        self.assertRaises(tf.GapError, tf.try_, lambda: tf.gap("by hand"), otherwise=1)
        self.assertRaises(tf.GapError, tf.can, lambda: tf.gap("by hand"))

    def test_default_keeps_what_is_falsy(self) -> None:
        for value in (False, 0, "", []):
            self.assertIs(tf.default(value, "fallback"), value)
            self.assertIs(tf.or_else(value, lambda: tf.fail("not lazy")), value)
        self.assertEqual(tf.or_else(None, lambda: 1), 1)

    def test_order_of_iteration(self) -> None:
        self.assertEqual(tf.entries({"b": 1, "10": 2, "9": 3}), [("10", 2), ("9", 3), ("b", 1)])
        self.assertEqual(tf.entries(tf.toset(["b", "a"])), [("a", "a"), ("b", "b")])
        self.assertEqual(tf.entries(["b", "a"]), [(0, "b"), (1, "a")])
        self.assertRaises(ValueError, tf.elements, "text")

    def test_keys_of_a_loop(self) -> None:
        self.assertEqual(tf.grouped([("a", 1), ("b", 2), ("a", 3)]), {"a": [1, 3], "b": [2]})
        self.assertRaises(ValueError, tf.unique_keys, [("a", 1), ("a", 1)])
        self.assertEqual(tf.instances(["a"]), {"a": "a"})
        self.assertRaises(ValueError, tf.instances, [None])

    def test_count(self) -> None:
        self.assertEqual(list(tf.indexes(2.0)), [0, 1])
        self.assertRaises(ValueError, tf.indexes, -1)
        self.assertRaises(ValueError, tf.indexes, 1.5)

    def test_config_of_any_type(self) -> None:
        cases = {"5": 5, "1.5": 1.5, "true": True, "[1]": [1], "010": "010", "1.10": "1.10"}
        for text, value in (cases | {"null": "null", '"a"': '"a"', "": "", None: None}).items():
            self.assertTrue(tf.equals(tf.parse_any(text), value), text)


class Outputs(unittest.IsolatedAsyncioTestCase):
    async def test_objects_of_an_sdk_and_sets_stay_what_they_are(self) -> None:
        class Nested(dict[str, int]):
            pass

        nested, zones = Nested(size=1), tf.toset(["a"])
        eventual = pulumi.Output.from_input(0).apply(lambda _: nested)
        resolved = await tf.output({"a": [eventual, zones], "b": nested}).future()
        self.assertIs(resolved["a"][0], nested)
        self.assertIsInstance(resolved["a"][1], tf.Set)
        self.assertIs(resolved["b"], nested)

    async def test_a_secret_within_makes_the_whole_secret(self) -> None:
        joined = tf.apply(["a", {"k": tf.secret("b")}], lambda a, b: a + b["k"])
        self.assertEqual(await joined.future(), "ab")
        self.assertTrue(await tf.is_secret(joined).future())
        self.assertFalse(await tf.is_secret("a").future())

    async def test_conversion_waits_only_where_it_must(self) -> None:
        constraint = tf.object_of({"a": tf.STRING, "b": tf.optional(tf.NUMBER, 2)})
        converted = tf.convert({"a": pulumi.Output.from_input(1.0)}, constraint)
        self.assertEqual((await converted["a"].future(), converted["b"]), ("1", 2))


unittest.main()
