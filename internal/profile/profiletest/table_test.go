package profiletest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile/profiletest"
)

// need is one request of a line in a case.
type need struct {
	level   string
	request model.Request
}

func TestEachCaseHasItsNeeds(t *testing.T) {
	cases := readCases(t)
	input := installAll(t, cases, func([]need) []need { return nil })
	workloads, err := builtin.Workloads(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]engine.Workload{}
	for _, workload := range workloads {
		byName[input.Object(workload.Place).Name] = workload
	}
	for i, c := range cases {
		workload := byName[installName(i)]
		var got, want []string
		for _, found := range workload.Needs {
			got = append(got, line(found.Level, found.Request))
		}
		for _, expected := range needsOf(t, c) {
			want = append(want, line(expected.level, expected.request))
		}
		slices.Sort(got)
		slices.Sort(want)
		if diff := cmp.Diff(want, slices.Compact(got), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.Name, diff)
		}
		if (workload.NoRequests != "") != c.NoRequests {
			t.Errorf("%s: no_requests is %q", c.Name, workload.NoRequests)
		}
		if unchecked := len(workload.Unchecked) > 0; unchecked != c.Unchecked {
			t.Errorf("%s: unchecked is %t, with %q", c.Name, unchecked, workload.Unchecked)
		}
	}
}

func TestAWorkingInstallIsClean(t *testing.T) {
	cases := readCases(t)
	findings := findingsByInstall(t, installAll(t, cases, func(all []need) []need { return all }))
	for i, c := range cases {
		for _, found := range findings[installName(i)] {
			t.Errorf("%s: %s[%s] %s: %s", c.Name, found.Severity, found.Rule, found.Message, found.Cause)
		}
	}
}

// The broken install lacks the first need of its case.
func TestABrokenInstallIsReported(t *testing.T) {
	cases := readCases(t)
	findings := findingsByInstall(t, installAll(t, cases, func(all []need) []need {
		return slices.DeleteFunc(slices.Clone(all), func(other need) bool {
			return other.request.Verb == all[0].request.Verb && other.request.Target() == all[0].request.Target()
		})
	}))
	for i, c := range cases {
		needs := needsOf(t, c)
		if len(needs) == 0 {
			continue
		}
		severity := model.Warning
		if needs[0].level == "required" {
			severity = model.Error
		}
		want := line(string(severity), needs[0].request)
		if got := denied(findings[installName(i)]); !slices.Contains(got, want) {
			t.Errorf("%s: want %q, got %q", c.Name, want, got)
		}
	}
}

func readCases(t *testing.T) []profiletest.Case {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(fixtures, "*.yaml"))
	if err != nil || len(files) == 0 {
		t.Fatalf("got %d tables, %v", len(files), err)
	}
	var all []profiletest.Case
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var cases []profiletest.Case
		if err := yaml.UnmarshalStrict(text, &cases); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		all = append(all, cases...)
	}
	return all
}

// installAll puts every case into one input, so that the policy runs once. Each has an account of its own.
func installAll(t *testing.T, cases []profiletest.Case, grant func([]need) []need) engine.Input {
	t.Helper()
	var input engine.Input
	for i, c := range cases {
		var granted []model.Request
		for _, one := range grant(needsOf(t, c)) {
			granted = append(granted, one.request)
		}
		objects, err := c.Install(installName(i), granted)
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		input.Objects = append(input.Objects, objects...)
	}
	return input
}

func installName(index int) string {
	return fmt.Sprintf("case-%d", index)
}

func findingsByInstall(t *testing.T, input engine.Input) map[string][]engine.Finding {
	t.Helper()
	outcome, err := builtin.Check(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	findings := map[string][]engine.Finding{}
	for _, found := range outcome.Findings {
		if found.Severity != model.Note {
			name := input.Object(found.Place).Name
			findings[name] = append(findings[name], found)
		}
	}
	return findings
}

func needsOf(t *testing.T, c profiletest.Case) []need {
	t.Helper()
	var needs []need
	for _, written := range c.Needs {
		words := strings.Fields(written)
		if len(words) < 3 || len(words)%2 == 0 {
			t.Fatalf("%s: %q is not LEVEL VERBS RESOURCES [named NAME] [in NAMESPACE]", c.Name, written)
		}
		options := map[string]string{}
		for pair := range slices.Chunk(words[3:], 2) {
			options[pair[0]] = pair[1]
		}
		for target := range strings.SplitSeq(words[2], ",") {
			for verb := range strings.SplitSeq(words[1], ",") {
				request := requestOn(target)
				request.Verb, request.Name, request.Namespace = verb, options["named"], options["in"]
				needs = append(needs, need{level: words[0], request: request})
			}
		}
	}
	return needs
}

// requestOn reads kubectl's spelling, "deployments.apps/scale", or a path.
func requestOn(target string) model.Request {
	if strings.HasPrefix(target, "/") {
		return model.Request{Path: target}
	}
	kind, subresource, hasSubresource := strings.Cut(target, "/")
	resource, group, _ := strings.Cut(kind, ".")
	if hasSubresource {
		resource += "/" + subresource
	}
	return model.Request{Group: group, Resource: resource}
}
