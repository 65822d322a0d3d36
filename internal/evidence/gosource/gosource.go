// Package gosource reads from a Go program's source which requests it makes of the Kubernetes API.
package gosource

import (
	"context"
	"errors"
)

// Analyze reads the main package in options.Dir. It compiles and runs nothing of the program's.
func Analyze(context.Context, Options) (Result, error) {
	return Result{}, errors.New("reading Go source is not available in this build")
}
