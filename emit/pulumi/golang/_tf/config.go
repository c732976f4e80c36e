package tf

import (
	"encoding/json"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// Config reads and converts a key of the stack's config, or gives null. Where T is an output, it is secret.
func Config[T any](ctx *pulumi.Context, key string) T {
	return readConfig[T](ctx, key, fromText)
}

// ConfigOr is Config for a key that has a default.
func ConfigOr[T any](ctx *pulumi.Context, key string, fallback T) T {
	return ValueOr(Config[*T](ctx, key), fallback)
}

// RequireConfig is Config for a key that must be set.
func RequireConfig[T any](ctx *pulumi.Context, key string) T {
	return Config[T](ctx, required[T](ctx, key))
}

// LooseConfig is Config for a value of any type: what it is the JSON of, or else its text.
func LooseConfig[T any](ctx *pulumi.Context, key string) T {
	return readConfig[T](ctx, key, func(text string, _ reflect.Type) any {
		if !json.Valid([]byte(text)) {
			return ToString(text)
		}
		switch value := JSONDecode(text).(type) {
		case []any, map[string]any:
			return value
		case bool, float64:
			// "1.10" is a version, not a number.
			if ToString(value) == text || strings.Contains(text, "e+") || strings.Contains(text, "e-") {
				return value
			}
		}
		return ToString(text)
	})
}

// RequireLooseConfig is LooseConfig for a key that must be set.
func RequireLooseConfig[T any](ctx *pulumi.Context, key string) T {
	return LooseConfig[T](ctx, required[T](ctx, key))
}

func required[T any](ctx *pulumi.Context, key string) string {
	if _, ok := ctx.GetConfig(ctx.Project() + ":" + key); !ok {
		flag := If(outputType(reflect.TypeFor[T]()) != nil, "--secret ", "")
		panic(failure("the config key %q is required: run `pulumi config set %s%s <value>`", key, flag, key))
	}
	return key
}

func readConfig[T any](ctx *pulumi.Context, key string, parse func(string, reflect.Type) any) T {
	text, ok := ctx.GetConfig(ctx.Project() + ":" + key)
	if !ok {
		return As[T](nil)
	}
	t := reflect.TypeFor[T]()
	value, cause := guarded(func() T { return Convert[T](parse(text, t)) })
	switch secret := outputType(t) != nil; {
	case cause != nil && (secret || ctx.IsConfigSecret(ctx.Project()+":"+key)):
		panic(failure("the secret config key %q does not have the right type", key))
	case cause != nil:
		panic(failure("the config key %q: %v", key, cause))
	case secret:
		return Secret[T](value)
	}
	return value
}
