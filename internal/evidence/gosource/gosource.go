// Package gosource reads from a Go program's source which requests it makes of the Kubernetes API, and under which of
// its flags and variables. The answer is a profile; whether a need applies, and whether it is met, is left to the policy.
//
// The work is done by the packages below it:
//
//	program  loads and type-checks the source, and compiles nothing
//	eval     runs it on abstract values, from main, and says where it over- and under-approximates
//	logic    has the conditions on settings that eval works with
//	cmdline  tells eval what flag libraries do
//	kube     tells eval what API clients do, and collects their requests
package gosource

import (
	"cmp"
	"context"
	"fmt"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/cmdline"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/eval"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/kube"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/program"
)

// Analyze reads the main package in options.Dir. It compiles and runs nothing of the program's.
func Analyze(ctx context.Context, options Options) (Result, error) {
	if options.Progress == nil {
		options.Progress = func(string) {}
	}
	options.Progress("listing packages")
	loaded, err := program.Load(ctx, program.Config{Dir: options.Dir, Follow: kube.Follower(), Progress: func(done, total int) {
		if done%50 == 0 {
			options.Progress(fmt.Sprintf("reading packages: %d of %d", done, total))
		}
	}})
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", options.Dir, err)
	}
	if len(loaded.Mains) == 0 || loaded.Mains[0].Module == nil || loaded.Mains[0].Types.Scope().Lookup("main") == nil {
		return Result{}, fmt.Errorf("%s: it has no function main%s", options.Dir, firstProblem(loaded))
	}
	options.Progress("following calls from main")
	result := analyze(ctx, loaded, loaded.Mains[0], options)
	return result, ctx.Err()
}

func firstProblem(loaded *program.Program) string {
	for _, pkg := range loaded.Mains {
		if pkg.Problem != nil {
			return fmt.Sprintf(" that can be read: %s: %s", pkg.Problem.At, pkg.Problem.Why)
		}
	}
	return ""
}

// libraries is all that the machine is told about functions without a body.
type libraries struct {
	api      *kube.API
	commands *cmdline.Reader
}

func (l libraries) Call(c *eval.Call) ([]eval.Value, bool) {
	if results, known := l.commands.Call(c); known {
		return results, true
	}
	return l.api.Call(c)
}

func (l libraries) Field(record *eval.Record, field *types.Var) eval.Value {
	return l.api.Field(record, field)
}

func (l libraries) Requests() int { return l.api.Requests() }

func analyze(ctx context.Context, loaded *program.Program, main *program.Package, options Options) Result {
	name := path.Base(regexp.MustCompile(`/v\d+$`).ReplaceAllString(main.Path, ""))
	result := Result{Program: name, Package: main.Path, ModuleDir: main.Module.Dir}
	machine := eval.New(ctx, loaded)
	api := kube.New(machine, main.Module.Dir, options.Resources)
	commands := cmdline.New(machine, name, api.Requests)
	finished := machine.Run(main, libraries{api, commands})
	api.Finish()

	place := func(pos token.Pos) string { return placeOf(loaded.Position(pos)) }
	result.Profile = newBuilder(machine, place, commands.FlagsAreOpen).profile(api.Needs)
	result.Profile.Title, result.Profile.Source, result.Profile.Method = titleOf(main), main.Path, "analysed"
	result.addCalls(api, place)
	result.addElsewhere(api, machine, place)
	for pos, why := range machine.Skipped {
		result.Unresolved = append(result.Unresolved, Call{From: place(pos), What: "whatever this call asks", Why: why})
	}
	if !finished {
		from := place(main.Types.Scope().Lookup("main").Pos())
		result.Unresolved = append(result.Unresolved, Call{From: from, What: "part of the program", Why: "it is too large to follow to the end"})
	}
	result.Unresolved, result.Elsewhere = sortedCalls(result.Unresolved), sortedCalls(result.Elsewhere)
	result.addPackages(main)
	return result
}

// titleOf names a program by its module, where the package's own name says little.
func titleOf(main *program.Package) string {
	parts := strings.Split(regexp.MustCompile(`/v\d+(/|$)`).ReplaceAllString(main.Path, "$1"), "/")
	for _, part := range slices.Backward(parts) {
		if !slices.Contains([]string{"cmd", "main", "manager", "src", "app"}, part) {
			return part
		}
	}
	return main.Path
}

func placeOf(at token.Position) string { return fmt.Sprintf("%s:%d", at.Filename, at.Line) }

func (r *Result) addCalls(api *kube.API, place func(token.Pos) string) {
	for _, pos := range api.Order {
		outcome := api.Calls[pos]
		from := place(outcome.Site.Pos)
		if r.Calls++; len(outcome.Unresolved) == 0 {
			r.Understood++
		} else {
			what := strings.Join(outcome.Unresolved, "; ")
			r.Unresolved = append(r.Unresolved, Call{From: from, What: what, Why: "its resource is not known before run time"})
		}
	}
}

// addElsewhere lists the calls with other credentials. One flag, such as a second kubeconfig, may turn every call of a
// program into such a call, so those that need a flag or a variable share one entry.
func (r *Result) addElsewhere(api *kube.API, machine *eval.Machine, place func(token.Pos) string) {
	var optional []Call
	for _, pos := range api.Order {
		outcome := api.Calls[pos]
		for _, what := range outcome.Elsewhere {
			call := Call{From: place(outcome.Site.Pos), What: what, Why: "its client has other credentials than the pod's"}
			if holdsUnset(machine, outcome.Foreign) {
				r.Elsewhere = append(r.Elsewhere, call)
			} else {
				optional = append(optional, call)
			}
		}
	}
	if optional = sortedCalls(optional); len(optional) > 0 {
		first := optional[0]
		if first.Why = "with some flags or variables, " + first.Why; len(optional) > 1 {
			first.What += fmt.Sprintf(", and %d more", len(optional)-1)
		}
		r.Elsewhere = append(r.Elsewhere, first)
	}
}

func sortedCalls(calls []Call) []Call {
	slices.SortFunc(calls, func(a, b Call) int {
		return cmp.Or(comparePlaces(a.From, b.From), strings.Compare(a.What, b.What))
	})
	return slices.Compact(calls)
}

// comparePlaces orders places by file, and then by line as a number.
func comparePlaces(a, b string) int {
	fileA, fileB := a[:strings.LastIndex(a, ":")+1], b[:strings.LastIndex(b, ":")+1]
	return cmp.Or(strings.Compare(fileA, fileB), cmp.Compare(len(a), len(b)), strings.Compare(a, b))
}

func (r *Result) addPackages(main *program.Package) {
	for _, pkg := range main.Closure() {
		if pkg.Own {
			r.Files = append(r.Files, pkg.GoFiles...)
		}
		if pkg.Problem != nil {
			r.Broken = append(r.Broken, BrokenPackage{Package: pkg.Path, From: placeOf(pkg.Problem.At), Why: pkg.Problem.Why})
		}
	}
	slices.Sort(r.Files)
}
