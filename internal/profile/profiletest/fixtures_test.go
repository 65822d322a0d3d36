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

func TestEveryProfileHasASourceAndFixtures(t *testing.T) {
	profiles, err := builtin.Profiles(t.Context())
	if err != nil || len(profiles) == 0 {
		t.Fatalf("got %d profiles, %v", len(profiles), err)
	}
	for _, profile := range profiles {
		if profile.Title == "" || profile.Source == "" {
			t.Errorf("%s names no title or no source", profile.Name)
		}
		if len(profile.Images)+len(profile.Programs)+len(profile.Recognised) == 0 {
			t.Errorf("%s does not say how it is recognised", profile.Name)
		}
		if _, err := os.Stat(filepath.Join(fixtures, profile.Name)); err != nil {
			t.Errorf("%s has no fixtures: %v", profile.Name, err)
		}
	}
}

func TestFixtures(t *testing.T) {
	folders, err := os.ReadDir(fixtures)
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			dir := filepath.Join(fixtures, folder.Name())
			expected, err := os.ReadFile(filepath.Join(dir, "denied.txt"))
			if err != nil {
				t.Fatal(err)
			}
			want := strings.Split(strings.TrimSpace(string(expected)), "\n")
			slices.Sort(want)
			if diff := cmp.Diff(want, denied(check(t, filepath.Join(dir, "broken.yaml")))); diff != "" {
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
func denied(outcome engine.Outcome) []string {
	var lines []string
	for _, found := range outcome.Findings {
		if found.Severity == model.Note {
			continue
		}
		for _, request := range found.Denied {
			words := []string{string(found.Severity), request.Verb, request.Target()}
			if request.Name != "" {
				words = append(words, "named", request.Name)
			}
			if request.Namespace != "" {
				words = append(words, "in", request.Namespace)
			}
			lines = append(lines, strings.Join(words, " "))
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
