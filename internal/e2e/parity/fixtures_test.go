//go:build e2e

package parity

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

// A fixture is one install.
type fixture struct {
	name      string
	files     []string
	namespace string
	// faults are the requests that every host must report as denied.
	faults []model.Request
}

// scripted fixtures have needs in shell scripts, which only the CLI parses.
func (f fixture) scripted() bool {
	return strings.HasPrefix(f.name, "testdata/kubectl-scripts/")
}

// joinsCustomResources fixtures have a workload whose needs come from custom resources, which Gatekeeper does not sync.
func (f fixture) joinsCustomResources() bool {
	return strings.HasPrefix(f.name, "testdata/profiles/keda-custom-scale-target/") ||
		strings.HasPrefix(f.name, "testdata/profiles/prometheus-monitors/")
}

// hasExample leaves out the installer's rules, which need an account too. Package installer compares the hosts on those.
func hasExample(rule model.Rule) bool { return rule.CLIOnly == "" && rule.Group != "install" }

func examples(t *testing.T, rules []model.Rule) []fixture {
	var fixtures []fixture
	for _, rule := range rules {
		if !hasExample(rule) {
			continue
		}
		for _, example := range [][2]string{{"broken", rule.Broken}, {"fixed", rule.Fixed}} {
			file := write(t, filepath.Join(t.TempDir(), example[0]+".yaml"), []byte(example[1]))
			fixtures = append(fixtures, fixture{name: "example/" + rule.Name + "/" + example[0], files: []string{file}})
		}
	}
	return fixtures
}

// pairs finds every broken.yaml and fixed.yaml below dir.
func pairs(t *testing.T, dir string) []fixture {
	var fixtures []fixture
	must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if base := filepath.Base(path); base == "broken.yaml" || base == "fixed.yaml" {
			name := strings.TrimPrefix(path, filepath.Dir(dir)+string(filepath.Separator))
			fixtures = append(fixtures, fixture{name: filepath.ToSlash(name), files: []string{path}})
		}
		return err
	}))
	return fixtures
}

type expectation struct {
	Namespace string `json:"namespace"`
	Denied    []struct {
		model.Request
		ServiceAccount string `json:"serviceAccount"`
	} `json:"denied"`
}

// reports gives each state of each public bug report.
func reports(t *testing.T) []fixture {
	var fixtures []fixture
	for _, file := range glob(t, corpus.Dir(t, "reports"), "*", "expect.json") {
		dir := filepath.Dir(file)
		for _, state := range [][2]string{{"broken", "expect.json"}, {"partial", "expect-partial.json"}, {"fixed", "expect.json"}} {
			if _, err := os.Stat(filepath.Join(dir, state[0])); err != nil {
				continue
			}
			var expected expectation
			must(t, json.Unmarshal(read(t, filepath.Join(dir, state[1])), &expected))
			f := fixture{name: filepath.Base(dir) + "/" + state[0], files: glob(t, dir, state[0], "*.yaml"), namespace: expected.Namespace}
			for _, denied := range expected.Denied {
				namespace, name, _ := strings.Cut(denied.ServiceAccount, "/")
				if denied.Subject = model.ServiceAccountUser(namespace, name); state[0] != "fixed" {
					f.faults = append(f.faults, denied.Request)
				}
			}
			fixtures = append(fixtures, f)
		}
	}
	return fixtures
}

func glob(t *testing.T, pattern ...string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(pattern...))
	if len(files) == 0 {
		t.Fatalf("nothing matches %v: %v", pattern, err)
	}
	return files
}
