package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"tf-reserved-colliding-names-stack/internal/tf"
)

func main() {
	pulumi.Run(deploy)
}

func deploy(ctx *pulumi.Context) (err error) {
	defer tf.Catch(&err)

	// Names that are keywords, imports or equal after re-casing must stay distinct; output names stay as written.
	class := tf.ConfigOr(ctx, "class", "c")

	lambda := tf.ConfigOr(ctx, "lambda", "l")
	typeInput := tf.ConfigOr(ctx, "type", "t")
	config := tf.ConfigOr(ctx, "config", "cfg")
	dbName := tf.ConfigOr(ctx, "db_name", "snake")
	dbNameInput := tf.ConfigOr(ctx, "db-name", "kebab")
	dbNameInput2 := tf.ConfigOr(ctx, "dbName", "camel")

	localDbName := "local-" + dbName
	this := class + lambda
	localPulumi := this + typeInput
	localCtx := localPulumi + config
	localLen := tf.Length(localCtx)
	localErr := localLen + 1
	none := []string{typeInput + "!"}
	unused := "never read"
	_ = unused

	ctx.Export("db_name", pulumi.StringArray{
		pulumi.String(dbName),
		pulumi.String(dbNameInput),
		pulumi.String(dbNameInput2),
		pulumi.String(localDbName),
	})

	ctx.Export("db-name", pulumi.String(dbNameInput))
	ctx.Export("dbName", pulumi.String(dbNameInput2))
	ctx.Export("default", pulumi.String(localCtx))
	ctx.Export("import", pulumi.Int(localErr))
	ctx.Export("return", pulumi.ToStringArray(none))

	return nil
}
