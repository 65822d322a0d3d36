package profiletest_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
)

const fixtures = "../../../testdata/profiles"

var builtin = engine.New(policy.Overlay{})

func TestEveryProfileHasItsOriginAndACase(t *testing.T) {
	library, err := policy.BuiltinProfiles()
	if err != nil || len(library.Profiles) == 0 {
		t.Fatalf("got %d profiles, %v", len(library.Profiles), err)
	}
	tried := map[string]bool{}
	for _, c := range readCases(t) {
		name, _, _ := strings.Cut(c.Name, " ")
		tried[name] = tried[name] || len(c.Needs) > 0 || c.NoRequests
		if _, ok := library.Profiles[name]; !ok {
			t.Errorf("the case %q names no profile", c.Name)
		}
	}
	for name, profile := range library.Profiles {
		if profile.Source == "" || profile.Method == "" {
			t.Errorf("%s names no source or no method", name)
		}
		if _, err := os.Stat(filepath.Join(fixtures, name)); err != nil && !tried[name] {
			t.Errorf("%s has no case with needs, and no folder of fixtures", name)
		}
	}
	if err := engine.CheckSpelling(t.Context(), library); err != nil {
		t.Error(err)
	}
}

// Without releases, a required need would be an error for every tag, read or not.
func TestAProfileWithoutReleasesRequiresNothing(t *testing.T) {
	library, err := policy.BuiltinProfiles()
	if err != nil {
		t.Fatal(err)
	}
	for name, profile := range library.Profiles {
		if len(profile.Releases) > 0 {
			continue
		}
		if profile.Aggregated {
			t.Errorf("%s names no release, and requires what an aggregated server does", name)
		}
		for _, entry := range slices.Concat(profile.Needs, profile.Watches, profile.Election) {
			if (entry.Level == "" || entry.Level == "required") && entry.Condition == "" {
				t.Errorf("%s names no release, and requires %q", name, entry.Resources)
			}
		}
	}
}

func TestFixtures(t *testing.T) {
	folders, err := os.ReadDir(fixtures)
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		if !folder.IsDir() {
			continue
		}
		t.Run(folder.Name(), func(t *testing.T) {
			dir := filepath.Join(fixtures, folder.Name())
			expected, err := os.ReadFile(filepath.Join(dir, "denied.txt"))
			if err != nil {
				t.Fatal(err)
			}
			want := strings.Split(strings.TrimSpace(string(expected)), "\n")
			slices.Sort(want)
			if diff := cmp.Diff(want, denied(check(t, filepath.Join(dir, "broken.yaml")).Findings)); diff != "" {
				t.Errorf("broken.yaml (-want +got):\n%s", diff)
			}
			fixed := check(t, filepath.Join(dir, "fixed.yaml"))
			for _, found := range fixed.Findings {
				if found.Severity != model.Note || found.Rule == "unchecked-needs" {
					t.Errorf("fixed.yaml: %s[%s] %s: %s", found.Severity, found.Rule, found.Message, found.Cause)
				}
			}
			if fixed.Summary.WorkloadsWithNeeds == 0 {
				t.Error("fixed.yaml is clean only because nothing is known of it")
			}
		})
	}
}

func check(t *testing.T, file string) engine.Outcome {
	t.Helper()
	parsed, err := manifest.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := builtin.Check(t.Context(), engine.Input{Objects: parsed.Objects})
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

// denied gives the requests of the errors and warnings as the sorted lines of a denied.txt.
func denied(findings []engine.Finding) []string {
	var lines []string
	for _, found := range findings {
		if found.Severity == model.Note {
			continue
		}
		for _, request := range found.Denied {
			lines = append(lines, line(string(found.Severity), request))
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func line(weight string, request model.Request) string {
	words := []string{weight, request.Verb, request.Target()}
	if request.Name != "" {
		words = append(words, "named", request.Name)
	}
	if request.Namespace != "" {
		words = append(words, "in", request.Namespace)
	}
	return strings.Join(words, " ")
}
