"""The Pulumi program of the project tf-reserved-colliding-names."""

from collections.abc import Sequence

import pulumi

import terraform as tf

stack_config = pulumi.Config()

# Names that are keywords, imports or equal after re-casing must stay distinct; output names stay as written.
class_input = stack_config.get("class", "c")
lambda_input = stack_config.get("lambda", "l")
type = stack_config.get("type", "t")
config = stack_config.get("config", "cfg")
db_name = stack_config.get("db_name", "snake")
db_name_input = stack_config.get("db-name", "kebab")
db_name_input2 = stack_config.get("dbName", "camel")

local_db_name = f"local-{db_name}"
this = f"{class_input}{lambda_input}"
local_pulumi = f"{this}{type}"
ctx = f"{local_pulumi}{config}"
local_len = tf.length(ctx)
err = local_len + 1
none: Sequence[str] = [f"{type}!"]
unused = "never read"

pulumi.export("db_name", [db_name, db_name_input, db_name_input2, local_db_name])
pulumi.export("db-name", db_name_input)
pulumi.export("dbName", db_name_input2)
pulumi.export("default", ctx)
pulumi.export("import", err)
pulumi.export("return", none)
