package tf

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

// outputsIn lists the outputs at any depth within a value.
func outputsIn(value any) []any {
	var outputs []any
	rebuild(value, func(leaf any) any {
		if _, ok := leaf.(pulumi.Output); ok {
			outputs = append(outputs, leaf)
		}
		return nil
	})
	return outputs
}

// Any gives one output of a value as plain data, once every output within it is known.
func Any(value any) pulumi.AnyOutput {
	return pulumi.All(outputsIn(value)...).ApplyT(func(known []any) any {
		return rebuild(value, func(leaf any) any {
			if _, ok := leaf.(pulumi.Output); ok {
				return rebuild(shift(&known), plain)
			}
			return leaf
		})
	}).(pulumi.AnyOutput)
}

// then evaluates next once a value is known. A failure becomes the output's error, which says nothing of a secret.
func then(value any, next func(known any) any) pulumi.Output {
	source := Any(value)
	return source.ApplyT(func(known any) (_ any, err error) {
		defer func() {
			cause := recover()
			if cause != nil && pulumi.IsSecret(source) {
				cause = "an expression failed on a secret value"
			}
			if cause != nil {
				err = located(cause)
			}
		}()
		return next(known), nil
	})
}

// toOutput makes an output of type t. A value that holds no output is converted, and may fail, at once.
func (c conversion) toOutput(value any, t reflect.Type) reflect.Value {
	convert := func(known any) any {
		if c.skipNulls && IsNull(known) {
			return nil
		}
		return c.to(known, elementType(t)).Interface()
	}
	var loose pulumi.Output
	if len(outputsIn(value)) == 0 {
		loose = pulumix.Val(convert(value))
	} else {
		loose = then(value, convert)
	}
	// ApplyT gives an output of the type that its applier returns.
	signature := reflect.FuncOf([]reflect.Type{reflect.TypeFor[any]()}, []reflect.Type{t}, false)
	applier := reflect.MakeFunc(signature, func(known []reflect.Value) []reflect.Value {
		output := reflect.New(t).Elem()
		output.Field(0).Set(reflect.ValueOf(pulumix.Val(known[0].Interface()).OutputState))
		return []reflect.Value{output}
	})
	return reflect.ValueOf(loose.ApplyT(applier.Interface()))
}

// Apply is ApplyT for a value with outputs at any depth, and for an applier that may fail. It gives an O.
func Apply[O, A, R any](source any, applier func(A) R) O {
	return As[O](then(source, func(known any) any { return Any(applier(As[A](known))) }))
}

// ApplyAll is Apply for an applier with a parameter for each source.
func ApplyAll[O any](sources []any, applier any) O {
	function := reflect.ValueOf(applier)
	return Apply[O](sources, func(known []any) any {
		args := make([]reflect.Value, len(known))
		for i, value := range known {
			args[i] = conversion{}.to(value, function.Type().In(i))
		}
		return function.Call(args)[0].Interface()
	})
}

// Secret gives one output of a value, marked secret.
func Secret[O any](value any) O {
	return As[O](pulumi.ToSecret(Any(value)))
}

// Unsecret gives one output of a value, without the mark.
func Unsecret[O any](value any) O {
	return As[O](pulumi.Unsecret(Any(value)))
}

// IsSecret tells whether any output within a value is secret.
func IsSecret(value any) pulumi.BoolOutput {
	source := Any(value)
	return Unsecret[pulumi.BoolOutput](source.ApplyT(func(any) bool { return pulumi.IsSecret(source) }))
}

// await blocks until the outputs within a value are resolved.
func await(value any) (internals.UnsafeAwaitOutputResult, error) {
	return internals.UnsafeAwaitOutput(context.Background(), Any(value))
}

// Known waits for a value that decides which resources there are. It fails in a preview that does not know it yet.
func Known[T any](value any, what string) T {
	result := must(await(value))
	if !result.Known {
		panic(failure("%s is not known until other resources exist: deploy those first, with --target", what))
	}
	return As[T](result.Value)
}

// KnownKeys is Known for the keys of a for_each. A preview that does not know them goes on without any.
func KnownKeys(ctx *pulumi.Context, keys any, what string) []string {
	if must(await(keys)).Known {
		return Known[[]string](keys, what)
	}
	return must([]string{}, ctx.Log.Warn(what+" is not known yet, so this preview leaves out its resources. The update has them.", nil))
}

// Deferred is an output whose value comes later in the program, so that two components can feed each other.
type Deferred[O any] struct {
	Output  O
	Resolve func(value any)
	reject  func(error)
}

// Defer makes a Deferred, which must be closed.
func Defer[O any]() *Deferred[O] {
	output, resolve, reject := pulumi.NewOutput() //nolint:staticcheck // Only what reads this output is to wait for it, not the whole context.
	return &Deferred[O]{Output: As[O](output), Resolve: resolve, reject: reject}
}

// Close must be deferred. It hands the function's error to all that waits for a value that never came.
// That would otherwise hang the program. It catches a failure as Catch does.
func (d *Deferred[O]) Close(err *error) {
	if cause := recover(); cause != nil {
		*err = located(cause)
	}
	if *err != nil {
		d.reject(*err)
	}
}
