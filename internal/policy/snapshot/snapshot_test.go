package snapshot

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"
)

var inputs = []string{
	`{"verb": "get", "kind": "Pod", "items": [{"name": "a", "team": "x", "age": 30}, {"name": "b", "team": "x", "age": 9}]}`,
	`{"verb": "list", "kind": "Node", "items": [{"name": "c", "team": "y", "age": 41}]}`,
	`{"verb": "patch", "kind": "apps/Deployment", "items": []}`,
	`{}`,
}

func sources(tb testing.TB, dir string) map[string]string {
	tb.Helper()
	files := map[string]string{}
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".rego" || strings.HasSuffix(path, "_test.rego") {
			return err
		}
		source, err := os.ReadFile(path)
		files[path] = string(source)
		return err
	})
	if err != nil {
		tb.Fatal(err)
	}
	return files
}

func compile(tb testing.TB, files map[string]string) *ast.Compiler {
	tb.Helper()
	c, err := ast.CompileModulesWithOpt(files, ast.CompileOpts{ParserOptions: ast.ParserOptions{ProcessAnnotation: true}})
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func mustEncode(tb testing.TB, c *ast.Compiler) []byte {
	tb.Helper()
	data, err := Encode(c)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func completed(tb testing.TB, c *ast.Compiler) *ast.Compiler {
	tb.Helper()
	if err := Complete(c); err != nil {
		tb.Fatal(err)
	}
	return c
}

func roundTrip(tb testing.TB, c *ast.Compiler) *ast.Compiler {
	tb.Helper()
	loaded, err := Decode(mustEncode(tb, c))
	if err != nil {
		tb.Fatal(err)
	}
	return loaded
}

// evaluate returns the result or the error. A trace, if asked for, has every step and so shows early exit.
func evaluate(c *ast.Compiler, document, input string, tracer *topdown.BufferTracer) string {
	ctx, store := context.Background(), inmem.New()
	txn := storage.NewTransactionOrDie(ctx, store)
	defer store.Abort(ctx, txn)
	query := topdown.NewQuery(ast.MustParseBody("result = " + document)).
		WithCompiler(c).WithStore(store).WithTransaction(txn).WithInput(ast.MustParseTerm(input))
	if tracer != nil {
		query = query.WithQueryTracer(tracer).WithIndexing(false).WithTime(time.Unix(1, 0))
	}
	results, err := query.Run(ctx)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(results)
}

func steps(tracer *topdown.BufferTracer) (lines []string) {
	for _, event := range *tracer {
		node := event.Node
		if rule, ok := node.(*ast.Rule); ok {
			node = rule.Head // A whole rule prints with its annotations.
		}
		lines = append(lines, fmt.Sprint(event.Op, node, event.Message, event.Location.File, event.Location.Row))
	}
	return lines
}

// outline prints every rule with its place, and every comprehension index.
func outline(c *ast.Compiler) map[string][]string {
	lines := map[string][]string{}
	for name, module := range c.Modules {
		add := func(a ...any) { lines[name] = append(lines[name], fmt.Sprintln(a...)) }
		add(module.Package)
		ast.WalkRules(module, func(r *ast.Rule) bool {
			add(r.Location.File, r.Location.Row, r.Default, r.Head, r.Body)
			return false
		})
		ast.WalkExprs(module, func(x *ast.Expr) bool {
			add(x.Index, x.Generated)
			if x.IsEquality() {
				add(c.ComprehensionIndex(x.Operand(0)), c.ComprehensionIndex(x.Operand(1)))
			}
			return false
		})
	}
	return lines
}

// offered prints what OPA evaluates for a path when its indexing is off.
func offered(t *testing.T, c *ast.Compiler, path ast.Ref) []string {
	t.Helper()
	index := c.RuleIndex(path)
	if index == nil {
		return nil
	}
	all, err := index.AllRules(nil)
	if err != nil {
		t.Fatal(err)
	}
	lines := []string{fmt.Sprint(all.Kind, all.EarlyExit, all.OnlyGroundRefs, all.Default != nil)}
	for _, rule := range all.Rules {
		line := fmt.Sprint(rule.Location.File, rule.Location.Row)
		for _, other := range all.Else[rule] {
			line += fmt.Sprint(" else ", other.Location.Row)
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return lines
}

func TestDecodeGivesTheSameRulesAndIndices(t *testing.T) {
	for _, dir := range []string{"testdata", "../../../policies"} {
		original := compile(t, sources(t, dir))
		loaded := completed(t, roundTrip(t, original))
		if diff := cmp.Diff(outline(original), outline(loaded)); diff != "" {
			t.Errorf("%s: %s", dir, diff)
		}
		for name, module := range original.Modules {
			for _, rule := range module.Rules {
				path := rule.Ref().GroundPrefix()
				if diff := cmp.Diff(offered(t, original, path), offered(t, loaded, path)); diff != "" {
					t.Errorf("the index of %s: %s", path, diff)
				}
			}
			module.Annotations = nil
			ast.WalkRules(module, func(r *ast.Rule) bool { r.Annotations = nil; return false })
			if !module.Equal(loaded.Modules[name]) {
				t.Errorf("%s differs", name)
			}
		}
	}
}

func TestEvaluationTakesTheSameSteps(t *testing.T) {
	original := compile(t, sources(t, "testdata"))
	loaded := roundTrip(t, original)
	for _, input := range inputs {
		wantTrace, gotTrace := topdown.NewBufferTracer(), topdown.NewBufferTracer()
		want, got := evaluate(original, "data", input, wantTrace), evaluate(loaded, "data", input, gotTrace)
		if got != want || !strings.Contains(got, `"severity": "error"`) {
			t.Errorf("input %s:\n got %s\nwant %s", input, got, want)
		}
		if diff := cmp.Diff(steps(wantTrace), steps(gotTrace)); diff != "" {
			t.Errorf("input %s: %s", input, diff)
		}
	}
}

func TestEvaluate(t *testing.T) {
	big := strings.Repeat("0123456789\n", 100_000)
	for name, test := range map[string]struct{ source, want string }{
		"function replaced by a value":    {"f(_) := 1\nr := x if { x := f(0) with f as 2 }", "[map[result:2]]"},
		"function replaced by a function": {"f(_) := 1\ng(_) := 3\nr := x if { x := f(0) with f as g }", "[map[result:3]]"},
		"built-in replaced by a function": {"g(_) := 4\nr := x if { x := count([]) with count as g }", "[map[result:4]]"},
		"big raw string":                  {"r := count(`" + big + "`)", "[map[result:1100000]]"},
		"conflict":                        {"r := 1\n\nr := count([])", "p.rego:4: eval_conflict_error"},
		"key conflict":                    {"r := {1: x |\n some x in [1, 2]}", "p.rego:2: eval_conflict_error"},
	} {
		t.Run(name, func(t *testing.T) {
			original := compile(t, map[string]string{"p.rego": "package p\n" + test.source})
			got, want := evaluate(roundTrip(t, original), "data.p.r", "{}", nil), evaluate(original, "data.p.r", "{}", nil)
			if got != want || !strings.HasPrefix(got, test.want) {
				t.Errorf("got %s, want %s, which starts with %s", got, want, test.want)
			}
		})
	}
}

func TestConcurrentEvaluation(t *testing.T) {
	original := compile(t, sources(t, "testdata"))
	loaded := roundTrip(t, original)
	var want []string
	for _, input := range inputs {
		want = append(want, evaluate(original, "data", input, nil))
	}
	var group sync.WaitGroup
	for i := range 16 {
		group.Go(func() {
			if got := evaluate(loaded, "data", inputs[i%len(inputs)], nil); got != want[i%len(inputs)] {
				t.Errorf("got %s, want %s", got, want[i%len(inputs)])
			}
		})
	}
	group.Wait()
}

func TestARuleIsDecodedWhenItIsLookedUp(t *testing.T) {
	loaded := roundTrip(t, compile(t, map[string]string{"p.rego": "package p\nused := 1\nunused := 2"}))
	evaluate(loaded, "data.p.used", "{}", nil)
	rules := loaded.Modules["p.rego"].Rules
	if rules[0].Body == nil || rules[1].Body != nil {
		t.Errorf("got the bodies %v and %v", rules[0].Body, rules[1].Body)
	}
}

func TestEncodeIsDeterministic(t *testing.T) {
	for _, dir := range []string{"testdata", "../../../policies"} {
		files := sources(t, dir)
		first := compile(t, files)
		for _, again := range []*ast.Compiler{compile(t, files), compile(t, files), completed(t, roundTrip(t, first))} {
			if !bytes.Equal(mustEncode(t, first), mustEncode(t, again)) {
				t.Errorf("%s: two encodings differ", dir)
			}
		}
	}
}

func TestEncodeRefuses(t *testing.T) {
	for source, want := range map[string]string{
		"r if { some x; x = 1 }": "p.rego:2: cannot carry an expression of type *ast.SomeDecl",
		`r := $"{input}"`:        "p.rego:2: cannot carry a term of type *ast.TemplateString",
		"import data.q":          "not compiled",
		"r := " + strings.Repeat("[", maxDepth) + strings.Repeat("]", maxDepth): "nesting",
	} {
		module, err := ast.ParseModule("p.rego", "package p\n"+source)
		if err != nil {
			t.Fatal(err)
		}
		c := ast.NewCompiler()
		c.Modules["p.rego"] = module
		if _, err := Encode(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	failed := ast.NewCompiler()
	failed.Compile(map[string]*ast.Module{"p.rego": ast.MustParseModule("package p\nr := unsafe")})
	if _, err := Encode(failed); err == nil {
		t.Error("a policy that did not compile was encoded")
	}
}

func TestDecodeRefusesCorruptData(t *testing.T) {
	data := mustEncode(t, compile(t, sources(t, "testdata")))
	payload := data[len(seal(nil)):]
	for i := range data {
		flipped := bytes.Clone(data)
		flipped[i] ^= 0x10
		for _, corrupt := range [][]byte{flipped, data[:i], seal(payload[:min(i, len(payload)-1)])} {
			if _, err := Decode(corrupt); err == nil {
				t.Fatalf("damage at byte %d went unnoticed", i)
			}
		}
	}
}

// FuzzDecode seals its input, or the checksum would turn all of it away.
func FuzzDecode(f *testing.F) {
	for _, files := range []map[string]string{
		sources(f, "testdata"),
		{"p.rego": "package p\nf(_) := 1\nr if f(0) with f as 2"},
	} {
		f.Add(mustEncode(f, compile(f, files))[len(seal(nil)):])
	}
	f.Fuzz(func(t *testing.T, payload []byte) {
		c, err := Decode(seal(payload))
		if (c == nil) == (err == nil) {
			t.Fatalf("got compiler %v with error %v", c, err)
		}
		if err == nil {
			if err := Complete(c); err != nil && !strings.Contains(err.Error(), "corrupt data") {
				t.Errorf("got %v", err)
			}
		}
	})
}

// BenchmarkLoad compares the two ways to get a compiler, on 5,000 lines and on the built-in policy.
func BenchmarkLoad(b *testing.B) {
	large := sources(b, "testdata")
	forms := large[filepath.Join("testdata", "forms.rego")]
	for i := range 5000 / strings.Count(forms, "\n") {
		large[fmt.Sprint(i, ".rego")] = strings.Replace(forms, "package forms", fmt.Sprint("package forms", i), 1)
	}
	for name, files := range map[string]map[string]string{"5000-lines": large, "policies": sources(b, "../../../policies")} {
		data := mustEncode(b, compile(b, files))
		b.Run(name+"/compile", func(b *testing.B) {
			for b.Loop() {
				compile(b, files)
			}
		})
		b.Run(name+"/decode", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Decode(data); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(data)), "snapshot-bytes")
		})
	}
}

func BenchmarkEvaluate(b *testing.B) {
	original := compile(b, sources(b, "testdata"))
	for name, c := range map[string]*ast.Compiler{"compiled": original, "decoded": roundTrip(b, original)} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				evaluate(c, "data", inputs[0], nil)
			}
		})
	}
}
