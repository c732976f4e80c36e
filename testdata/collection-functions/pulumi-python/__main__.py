"""The Pulumi program of the project collection-functions."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

import pulumi

import terraform as tf


class TeamLead(TypedDict):
    mail: str


class Team(TypedDict):
    lead: NotRequired[TeamLead | None]
    members: Sequence[str]
    name: str


config = pulumi.Config()

# Functions whose types follow from their arguments, on typed and untyped values.
names: Sequence[str] = tf.convert(
    config.get_object("names", ["b", "a", "b"]), tf.list_of(tf.STRING)
)
unique: Sequence[str] = tf.convert(config.get_object("unique", ["z", "y"]), tf.set_of(tf.STRING))
sizes: Mapping[str, float] = tf.convert(
    config.get_object("sizes", {"small": 1, "large": 4}), tf.map_of(tf.NUMBER)
)
mixed: Mapping[str, Any] = tf.convert(
    config.get_object("mixed", {"a": 1, "b": "two"}), tf.map_of(tf.ANY)
)
loose = tf.default(
    tf.parse_any(config.get("loose")), {"list": [1, 2], "map": {"k": "v"}, "nothing": None}
)
pair: Sequence[Any] = tf.convert(
    config.get_object("pair", [1, "2"]), tf.tuple_of(tf.STRING, tf.NUMBER)
)
nothing: Sequence[str] | None = tf.convert(config.get_object("nothing"), tf.list_of(tf.STRING))
teams: Sequence[Team] = tf.convert(
    config.get_object(
        "teams",
        [{"name": "x", "members": ["q", "p"]}, {"name": "y", "members": [], "lead": {"mail": "m"}}],
    ),
    tf.list_of(
        tf.object_of(
            {
                "lead": tf.optional(tf.object_of({"mail": tf.STRING})),
                "members": tf.set_of(tf.STRING),
                "name": tf.STRING,
            }
        )
    ),
)
tiny = config.get_float("tiny", 1e-07)

empty_list: Sequence[Any] = []
empty_map: Mapping[str, Any] = {}
none: Any = None
mode = "fast"
rows: Sequence[Mapping[str, str]] = tf.flatten(
    [[{"team": team["name"], "member": member} for member in team["members"]] for team in teams]
)

pulumi.export("rows", tf.unique_keys((f"{row['team']}/{row['member']}", row) for row in rows))
pulumi.export(
    "merged", tf.merge(*[{member: team["name"] for member in team["members"]} for team in teams])
)
pulumi.export("merged_mixed", {**sizes, "label": "x", **empty_map, **(tf.at(loose, "map") or {})})
pulumi.export("merged_objects", {"a": 1, "b": 2, **teams[0], "name": 3})
pulumi.export(
    "concatenated",
    [
        [*names, 1],
        [*names, *tf.convert([1], tf.list_of(tf.STRING))],
        tf.concat(tf.at(loose, "list"), names),
        [*names, "c"],
        [*empty_list, *names],
    ],
)
pulumi.export(
    "coalesced",
    [
        tf.coalesce(tf.tostring(none), "", names[0]),
        tf.coalesce(nothing, ["d"]),
        tf.coalescelist(empty_list, names),
        tf.coalesce(tf.at(loose, "nothing"), 5),
    ],
)
pulumi.export(
    "sets",
    [
        tf.convert(tf.setunion(unique, names), tf.list_of(tf.ANY)),
        tf.convert(tf.setsubtract(names, ["a"]), tf.list_of(tf.ANY)),
        tf.convert(tf.setintersection(names, ["a", "c"]), tf.list_of(tf.ANY)),
        tf.distinct(names),
        tf.convert(tf.toset([3, 1, 2]), tf.list_of(tf.ANY)),
    ],
)
pulumi.export(
    "products",
    [
        tf.setproduct(names, [1]),
        tf.convert(tf.setproduct(unique, ["k"]), tf.list_of(tf.ANY)),
        [
            f"{tf.not_null(tf.tostring(pair2[0]))}{tf.tostring(tf.not_null(tf.tonumber(pair2[1])) + 1)}"
            for pair2 in tf.setproduct(["a"], [1, 2])
        ],
    ],
)
pulumi.export(
    "positions",
    [
        tf.element(names, 4),
        tf.slice(names, 1, 2),
        tf.reverse(names),
        tf.chunklist(names, 2),
        tf.index(names, "a"),
        tf.tolist(unique)[0],
        None,
        "k",
    ],
)
pulumi.export(
    "lookups",
    [
        sizes.get("huge", 16),
        sizes["small"],
        teams[0]["name"],
        0,
        tf.lookup(loose, "nothing", 1),
        tf.lookup(empty_map, "k", []),
    ],
)
pulumi.export(
    "numbers",
    [
        tf.max_(*tf.values(sizes)),
        min(3, 2.5),
        tf.sum_(tf.values(sizes)),
        abs(-2),
        tf.range_(1, 6, 2),
        -sizes["small"] - -1,
        f"{tf.tostring(tiny)}s",
        1 / 8,
    ],
)
pulumi.export(
    "equalities",
    [
        False,
        tf.equals(names, ["b", "a", "b"]),
        not False,
        tf.equals(tf.at(loose, "list"), [1, 2]),
        names[0] == 1,
        mode == "slow",
        none is None,
        nothing is None,
    ],
)
pulumi.export(
    "mixed",
    [
        mixed,
        pair,
        tf.convert({"a": 1, "b": "c"}, tf.map_of(tf.STRING)),
        len(teams[0]),
        sorted(teams[0]),
        tf.values(loose),
    ],
)
pulumi.export(
    "splats",
    [
        [team["name"] for team in teams],
        [item["mail"] for item in tf.to_list(teams[1].get("lead"))],
        [tf.at(item, "k") for item in tf.to_list(tf.at(loose, "map"))],
        list(unique),
    ],
)
pulumi.export(
    "branches",
    [
        unique if len(names) > 5 else tf.toset(["only", "only"]),
        {} if nothing is None else {"a": 1},
        tf.convert({"a": 1}, tf.map_of(tf.STRING)) if True else {"b": "x"},
        None if mode == "fast" else 1,
    ],
)
pulumi.export("set_keys", [f"{v}={v}" for v in (unique if len(names) > 0 else [])])
pulumi.export("indexed", [f"{i}{name}" for i, name in enumerate(names) if name != "a"])
pulumi.export(
    "over_empty",
    [
        [tf.at(x, "name") for x in empty_list],
        {k: tf.upper(tf.not_null(tf.tostring(v))) for k, v in empty_map.items()},
    ],
)
pulumi.export(
    "matched",
    [
        tf.matchkeys(names, [1, 2, 3], [2]),
        tf.transpose({"a": ["x"]}),
        tf.zipmap(["k"], [sizes]),
        "z" in unique,
        "tiny" in sorted(sizes),
    ],
)
pulumi.export(
    "leads",
    [
        tf.try_(lambda team=team: tf.not_null(team.get("lead"))["mail"], otherwise="nobody")
        for team in teams
    ],
)
pulumi.export(
    "spread",
    [tf.cidrsubnet("10.0.0.0/8", 8, 2), tf.format("%s-%s-%s", *names), tf.join("-", names, ["z"])],
)
pulumi.export(
    "wrong_types",
    [
        tf.try_(
            lambda: sorted(tf.invalid("main.tf:62: this value is not a map")), otherwise="list"
        ),
        tf.try_(
            lambda: tf.upper(tf.invalid("main.tf:62: the value has the wrong type")),
            otherwise="list",
        ),
        tf.try_(
            lambda: tf.contains(tf.invalid("main.tf:62: this value is not a list"), "f"),
            otherwise="text",
        ),
        tf.try_(lambda: len(tf.invalid("main.tf:62: this value is not a list")), otherwise="bool"),
    ],
)
pulumi.export(
    "truth",
    [tf.alltrue([n != "" for n in names]), any([]), not (nothing is not None and len(nothing) > 0)],
)
