// Package tf gives Terraform's functions and conversions their exact meaning in a Pulumi program.
//
// A function that Terraform would fail on raises a failure, so that calls can nest as they do in
// the source. Try and Can recover from it, Catch and Apply turn it into an error, and none escapes.
package tf

import (
	"errors"
	"fmt"
	"path"
	"runtime"
	"strings"
)

// gap is a failure that Terraform would not have had, which Try and Can must therefore not recover from.
type gap struct{ error }

// failure is raised by a function that Terraform would fail on.
func failure(format string, args ...any) error {
	return fmt.Errorf(format, args...)
}

// must raises the error, if there is one.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Fail fails, in a place where a value of type T should stand.
func Fail[T any](message string) T {
	panic(errors.New(message))
}

// Gap stands for something that could not be converted. It stops the program, even within Try.
func Gap[T any](message string) T {
	panic(gap{errors.New(message)})
}

// Catch must be deferred. It turns a failure into an error that names the line where it arose.
func Catch(err *error) {
	if cause := recover(); cause != nil {
		*err = located(cause)
	}
}

// located makes an error of a failure that is being recovered from, with the innermost line of the program itself.
func located(cause any) error {
	callers := make([]uintptr, 128)
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers)])
	own, more := frames.Next()
	helpers := path.Dir(own.File)
	project := path.Dir(path.Dir(helpers)) + "/"
	for more {
		var frame runtime.Frame
		frame, more = frames.Next()
		if strings.HasPrefix(frame.File, project) && path.Dir(frame.File) != helpers {
			return fmt.Errorf("%s:%d: %v", path.Base(frame.File), frame.Line, cause)
		}
	}
	return fmt.Errorf("converting a value: %v", cause)
}

// guarded evaluates an expression, and gives the cause if it fails.
func guarded[T any](expression func() T) (result T, cause any) {
	defer func() { cause = recover() }()
	return expression(), nil
}

// attempt is guarded, but lets a gap through.
func attempt[T any](expression func() T) (T, any) {
	result, cause := guarded(expression)
	if _, stops := cause.(gap); stops {
		panic(cause)
	}
	return result, cause
}

// Try gives the result of the first expression that does not fail, even if that is null.
func Try[T any](expressions ...func() T) T {
	var causes []string
	for _, expression := range expressions {
		result, cause := attempt(expression)
		if cause == nil {
			return result
		}
		causes = append(causes, fmt.Sprint(cause))
	}
	panic(failure("no alternative succeeded: %s", strings.Join(causes, "; ")))
}

// TryOr gives the result of an expression, or the fallback if it fails.
func TryOr[T any](expression func() T, fallback T) T {
	if result, cause := attempt(expression); cause == nil {
		return result
	}
	return fallback
}

// Can reports whether an expression evaluates without failing.
func Can[T any](expression func() T) bool {
	_, cause := attempt(expression)
	return cause == nil
}
