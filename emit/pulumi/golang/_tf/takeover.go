package tf

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// tableRow is what a table in from-terraform/ says of one resource.
type tableRow struct {
	Address, Todo, Import        string
	Omit, IgnoreChanges, Secrets []string
	Defaults                     map[string]string
	Values                       map[string]any
}

// tableRows has the rows of the stack's tables, by type and name.
var tableRows = map[[2]string][]*tableRow{}

func tablePath(ctx *pulumi.Context, table string) string {
	return "from-terraform/" + ctx.Stack() + "." + table + ".json"
}

func typeAndName(urn string) [2]string {
	parts := append(strings.SplitN(urn, "::", 4), "", "", "")
	return [2]string{parts[2][strings.LastIndex(parts[2], "$")+1:], parts[3]}
}

// applyTable reads one of the stack's tables, and applies it to the resources that are created later.
func applyTable(ctx *pulumi.Context, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var rows map[string]*tableRow
	if err := json.Unmarshal(data, &rows); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for urn, row := range rows {
		if row.Todo != "" {
			return fmt.Errorf("%s is not finished, at %s: %s", path, row.Address, row.Todo)
		}
		if err := addKeptSecrets(ctx, urn, row); err != nil {
			return err
		}
		tableRows[typeAndName(urn)] = append(tableRows[typeAndName(urn)], row)
	}
	return ctx.RegisterStackTransformation(applyRows)
}

func addKeptSecrets(ctx *pulumi.Context, urn string, row *tableRow) error {
	path := tablePath(ctx, "secrets")
	for _, name := range row.Secrets {
		data, err := os.ReadFile(path)
		if err != nil {
			text, _ := ctx.GetConfig(ctx.Project() + ":terraform_kept_secrets")
			data = []byte(text)
		}
		var secrets map[string]map[string]any
		if json.Unmarshal(data, &secrets) != nil || secrets[urn][name] == nil { // the cause could quote a secret
			return fmt.Errorf("%s needs its secret from %s, or from the config key terraform_kept_secrets", row.Address, path)
		}
		if row.Values == nil {
			row.Values = map[string]any{}
		}
		if row.Values[name] = secrets[urn][name]; name == "import" {
			row.Import = fmt.Sprint(row.Values[name])
		}
	}
	return nil
}

// applyRows gives the stack's defaults too, since each transformation starts anew from a resource's own options.
func applyRows(args *pulumi.ResourceTransformationArgs) *pulumi.ResourceTransformationResult {
	result := addStackDefaults(args)
	argument := func(key string) reflect.Value {
		return reflect.ValueOf(args.Props).Elem().FieldByName(strings.ToUpper(key[:1]) + key[1:])
	}
	for _, row := range tableRows[[2]string{args.Type, args.Name}] {
		for key, value := range row.Defaults {
			if IsNull(argument(key).Interface()) {
				argument(key).Set(reflect.ValueOf(pulumi.String(value)))
			}
		}
		for _, key := range row.Omit {
			argument(key).SetZero()
		}
		result.Opts = append(result.Opts, pulumi.IgnoreChanges(row.IgnoreChanges))
		if row.Import != "" { // protection turns a replacement, which an import must never lead to, into an error
			result.Opts = append(result.Opts, pulumi.Import(pulumi.ID(row.Import)), pulumi.Protect(true))
		}
	}
	return result
}

// UseKeptValues pins the names and values that Terraform had generated for this stack, if it came from Terraform.
func UseKeptValues(ctx *pulumi.Context) error {
	if err := applyTable(ctx, tablePath(ctx, "kept")); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// ImportFromTerraform has resources imported, and not created.
func ImportFromTerraform(ctx *pulumi.Context) error {
	path := tablePath(ctx, "imports")
	err := applyTable(ctx, path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no %s, so this stack would create everything anew: if it should, write {} to that file", path)
	}
	return err
}

// KeptValue gives the value that an attribute had in Terraform if that is kept, and otherwise the resource's own.
func KeptValue[T any](resource any, attribute string, own T) T {
	return Apply[T](resource.(pulumi.Resource).URN().ToStringOutput(), func(urn string) any {
		for _, row := range tableRows[typeAndName(urn)] {
			if slices.Contains(row.Secrets, attribute) {
				return pulumi.ToSecret(row.Values[attribute])
			} else if value, isKept := row.Values[attribute]; isKept {
				return value
			}
		}
		return own
	})
}
