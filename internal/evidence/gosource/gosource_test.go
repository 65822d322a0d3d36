package gosource

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/evidence/gosource/kube"
	"github.com/rbaclint/rbaclint/internal/evidence/gosource/program"
	"github.com/rbaclint/rbaclint/internal/profile"
)

const repository = "../../.."

// stubs are the modules of testdata/source/stubs. They declare just enough of each library for the test programs, which
// otherwise use this project's own dependencies and so need no download.
var stubs = map[string]string{
	"sigs.k8s.io/controller-runtime":       "v0.25.0",
	"github.com/urfave/cli":                "v1.22.0",
	"github.com/alecthomas/kingpin":        "v1.0.0",
	"github.com/alecthomas/kong":           "v1.0.0",
	"github.com/kelseyhightower/envconfig": "v1.4.0",
	"k8s.io/component-base":                "v0.99.0",
	"github.com/pmezard/go-difflib":        "v1.1.0",
	"github.com/rs/zerolog":                "v1.99.0",
	"example.org/route":                    "v1.0.0",
	"example.org/rotator":                  "v1.0.0",
	"github.com/rancher/wrangler":          "v1.1.0",
}

// testModule makes a module of testdata/source.
func testModule(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(repository, "testdata/source"))); err != nil {
		t.Fatal(err)
	}
	_, requirements, _ := strings.Cut(read(t, filepath.Join(repository, "go.mod")), "\n")
	var kept []string
	for line := range strings.Lines(requirements) {
		if fields := strings.Fields(line); len(fields) == 0 || stubs[fields[0]] == "" {
			kept = append(kept, line)
		}
	}
	module := "module example.com/programs\n" + strings.Join(kept, "")
	for path, version := range stubs {
		module += fmt.Sprintf("require %s %s\nreplace %s => ./stubs/%s\n", path, version, path, filepath.Base(path))
		write(t, filepath.Join(dir, "stubs", filepath.Base(path), "go.mod"), "module "+path+"\ngo 1.24\n")
	}
	write(t, filepath.Join(dir, "go.mod"), module)
	write(t, filepath.Join(dir, "go.sum"), read(t, filepath.Join(repository, "go.sum")))
	return dir
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o755); err != nil {
		t.Fatal(err)
	}
}

// TestPrograms compares all that is found in each program with the "// want" comments on its lines.
func TestPrograms(t *testing.T) {
	dir := testModule(t)
	loaded, err := program.Load(t.Context(), program.Config{Dir: dir, Patterns: []string{"./cmd/..."}, Follow: kube.Follower()})
	if err != nil {
		t.Fatal(err)
	}
	if folders, _ := os.ReadDir(filepath.Join(dir, "cmd")); len(loaded.Mains) != len(folders) {
		t.Fatalf("loaded %d of %d programs", len(loaded.Mains), len(folders))
	}
	for _, main := range loaded.Mains {
		t.Run(filepath.Base(main.Path), func(t *testing.T) {
			result := analyze(t.Context(), loaded, main, Options{})
			if diff := cmp.Diff(wanted(t, result.Files), found(result)); diff != "" {
				t.Errorf("(-want +got):\n%s", strings.ReplaceAll(diff, dir, ""))
			}
			if diff := cmp.Diff(result, analyze(t.Context(), loaded, main, Options{})); diff != "" {
				t.Errorf("a second run differs:\n%s", diff)
			}
			result.Profile.Programs = []string{result.Program}
			encoded, err := json.Marshal(result.Profile)
			if err != nil {
				t.Fatal(err)
			}
			if problems := profile.CheckJSON(encoded); len(problems) > 0 {
				t.Errorf("the profile is not valid: %v", problems)
			}
		})
	}
}

func wanted(t *testing.T, files []string) []string {
	t.Helper()
	var lines []string
	for _, file := range files {
		for i, line := range strings.Split(read(t, file), "\n") {
			if _, comment, ok := strings.Cut(line, "// want "); ok {
				for want := range strings.SplitSeq(comment, "; ") {
					lines = append(lines, fmt.Sprintf("%s:%d: %s", filepath.Base(file), i+1, want))
				}
			}
		}
	}
	return slices.Sorted(slices.Values(lines))
}

func found(result Result) []string {
	var lines []string
	add := func(from string, words ...string) {
		lines = append(lines, filepath.Base(from)+": "+strings.Join(strings.Fields(strings.Join(words, " ")), " "))
	}
	p := result.Profile
	for standardVerb, entries := range map[string][]profile.Entry{"elect": p.Election, "cache": p.Watches, "": p.Needs} {
		for _, entry := range entries {
			verbs := strings.Join(entry.Verbs, ",")
			if verbs == "" {
				verbs = standardVerb
			}
			add(entry.From, entry.Level, verbs, entry.Resources[0], scopeOf(p, entry), conditionsOf(p, "when", entry.When), conditionsOf(p, "unless", entry.Unless), marksOf(entry))
		}
	}
	for _, call := range result.Unresolved {
		add(call.From, "unresolved", call.What)
	}
	for _, call := range result.Elsewhere {
		add(call.From, "elsewhere", call.What)
	}
	for _, broken := range result.Broken {
		add(broken.From, "broken", broken.Package)
	}
	return slices.Sorted(slices.Values(lines))
}

// spelt shows a setting as its flags, variables, item and fallback: --gates[Fast]?true.
func spelt(p profile.Profile, name string) string {
	setting, ok := p.Settings[name]
	if !ok {
		return name
	}
	sources := slices.Clone(setting.Env)
	for _, flag := range slices.Backward(setting.Flags) {
		sources = slices.Insert(sources, 0, "--"+flag)
	}
	text := strings.Join(sources, "|")
	if setting.Item != "" {
		text += "[" + setting.Item + "]"
	}
	if len(setting.Fallback) > 0 {
		text += "?" + strings.Join(setting.Fallback, ",")
	}
	return text
}

func scopeOf(p profile.Profile, entry profile.Entry) string {
	if name := strings.TrimPrefix(entry.Scope, "$"); spelt(p, name) != name {
		return "in " + spelt(p, name)
	}
	return "in " + entry.Scope
}

func conditionsOf(p profile.Profile, word string, matches map[string]profile.Match) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(matches)) {
		value := fmt.Sprint(matches[name].On)
		if values := matches[name].AnyOf; slices.Equal(values, falseValues) {
			value = "off"
		} else if len(values) > 0 {
			value = "'" + strings.Join(values, ",") + "'"
		}
		parts = append(parts, word+" "+spelt(p, name)+"="+value)
	}
	return strings.Join(parts, " ")
}

func marksOf(entry profile.Entry) string {
	marks := entry.Escalation
	if entry.Probe {
		marks += " after a probe"
	}
	if entry.Name != "" && entry.Name != "$any" || entry.Name == "$any" && (entry.Verbs == nil || entry.Verbs[0] == "list") {
		marks += " named " + entry.Name
	}
	return marks
}
