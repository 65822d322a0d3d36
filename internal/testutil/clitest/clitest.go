// Package clitest runs command lines in-process for tests.
package clitest

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/cli"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Output is what a command printed, and its exit code.
type Output struct {
	Code           int
	Stdout, Stderr string
}

// Run runs a command line, and fails the test if it could not do its job.
func Run(tb testing.TB, stdin string, args ...string) Output {
	tb.Helper()
	var stdout, stderr strings.Builder
	code := cli.Run(tb.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	if code > 1 {
		tb.Fatalf("rbaclint %s exited %d: %s", strings.Join(args, " "), code, &stderr)
	}
	return Output{code, stdout.String(), stderr.String()}
}

// Check runs `check -o json`.
func Check(tb testing.TB, stdin string, args ...string) model.Result {
	tb.Helper()
	var result model.Result
	if err := json.Unmarshal([]byte(Run(tb, stdin, append([]string{"check", "-o", "json"}, args...)...).Stdout), &result); err != nil {
		tb.Fatal(err)
	}
	return result
}

// AtLeast keeps the findings of a severity, error or warning, or a graver one.
func AtLeast(findings []model.Finding, severity model.Severity) []model.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f model.Finding) bool {
		return f.Severity != model.Error && f.Severity != severity
	})
}

// Expected is a denied request as case.json and expect.json spell it.
type Expected struct {
	model.Request
	ServiceAccount string `json:"serviceAccount"`
}

// Full gives the request with its subject.
func (e Expected) Full() model.Request {
	namespace, name, _ := strings.Cut(e.ServiceAccount, "/")
	e.Subject = model.ServiceAccountUser(namespace, name)
	return e.Request
}

// Case is a case.json.
type Case struct {
	Severity model.Severity `json:"severity"`
	Denied   Expected       `json:"denied"`
	Flips    bool           `json:"flips"`
	Mention  []string       `json:"mention"`
}

// Report is an expect.json.
type Report struct {
	Namespace string     `json:"namespace"`
	Denied    []Expected `json:"denied"`
}

// ReadJSON reads a file into a T.
func ReadJSON[T any](tb testing.TB, file string) (value T) {
	tb.Helper()
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return value
}
