package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/cli"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

type recorded struct {
	Flags map[string][]string
	Runs  []struct {
		Args string
		Exit int
		// Fields are the paths of the keys in the JSON output.
		Fields, Findings []string
	}
	Rules []struct {
		Name, Group, Example string
		Findings             []string
	}
}

// eachRelease runs a test in the folder of each release.
func eachRelease(t *testing.T, test func(*testing.T, recorded)) {
	dirs, err := filepath.Glob(filepath.Join(corpus.Root(), "testdata", "released", "*"))
	if err != nil || len(dirs) == 0 {
		t.Fatalf("no release is recorded: %v", err)
	}
	for _, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Chdir(dir)
			test(t, clitest.ReadJSON[recorded](t, "recorded.json"))
		})
	}
}

func run(t *testing.T, args ...string) (stdout []byte, stderr string, exit int) {
	var out, diagnostics bytes.Buffer
	exit = cli.Run(t.Context(), args, strings.NewReader(""), &out, &diagnostics)
	return out.Bytes(), diagnostics.String(), exit
}

func TestCommandsAndFlagsRemain(t *testing.T) {
	eachRelease(t, func(t *testing.T, release recorded) {
		for name, flags := range release.Flags {
			cmd, rest, err := cli.NewRoot().Find(strings.Fields(name))
			if err != nil || len(rest) > 0 {
				t.Fatalf("the command %q is gone: %v", name, err)
			}
			cmd.InitDefaultHelpFlag()
			for _, flag := range flags {
				long, isLong := strings.CutPrefix(flag, "--")
				if isLong && cmd.Flags().Lookup(long) == nil || !isLong && cmd.Flags().ShorthandLookup(flag[1:]) == nil {
					t.Errorf("%s has lost %s", name, flag)
				}
			}
		}
	})
}

func TestRulesKeepTheirNamesAndFingerprints(t *testing.T) {
	rules, err := policy.Builtin().Rules()
	if err != nil {
		t.Fatal(err)
	}
	eachRelease(t, func(t *testing.T, release recorded) {
		for _, old := range release.Rules {
			if !slices.ContainsFunc(rules, func(r model.Rule) bool { return r.Name == old.Name && r.Group == old.Group }) {
				t.Errorf("the rule %s/%s is gone", old.Group, old.Name)
			}
			if old.Example == "" {
				continue
			}
			found := identities(clitest.Check(t, old.Example, "-").Findings)
			for _, finding := range old.Findings {
				if !slices.Contains(found, finding) {
					t.Errorf("%q is not among %q", finding, found)
				}
			}
		}
	})
}

func identities(findings []model.Finding) []string {
	all := []string{}
	for _, f := range findings {
		all = append(all, fmt.Sprint(f.Severity, " ", f.Rule, " ", f.Fingerprint))
	}
	return all
}

func TestCommandLinesGiveWhatTheyGave(t *testing.T) {
	eachRelease(t, func(t *testing.T, release recorded) {
		for _, old := range release.Runs {
			t.Run(old.Args, func(t *testing.T) {
				stdout, stderr, exit := run(t, strings.Fields(old.Args)...)
				if exit != old.Exit {
					t.Fatalf("exit status %d, was %d: %s", exit, old.Exit, stderr)
				}
				if old.Fields == nil {
					return
				}
				fields := fieldPaths(stdout, "")
				for _, field := range old.Fields {
					if !slices.Contains(fields, field) {
						t.Errorf("the field %s is gone", field)
					}
				}
				var result struct{ Findings []model.Finding }
				if err := json.Unmarshal(stdout, &result); err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(old.Findings, identities(result.Findings)); diff != "" {
					t.Errorf("(-then +now):\n%s", diff)
				}
			})
		}
	})
}

func fieldPaths(value json.RawMessage, prefix string) (paths []string) {
	var (
		object map[string]json.RawMessage
		list   []json.RawMessage
	)
	if json.Unmarshal(value, &object) == nil {
		for key, child := range object {
			paths = append(append(paths, prefix+"."+key), fieldPaths(child, prefix+"."+key)...)
		}
	} else if json.Unmarshal(value, &list) == nil {
		for _, child := range list {
			paths = append(paths, fieldPaths(child, prefix)...)
		}
	}
	return paths
}

func TestAReleasedBundleShipsToEveryHost(t *testing.T) {
	eachRelease(t, func(t *testing.T, _ recorded) {
		stdout, stderr, exit := run(t, "bundle", "gatekeeper", "--policy", "bundle.tar.gz")
		if exit != 0 || !bytes.Contains(stdout, []byte("reads-all-secrets")) || !bytes.Contains(stdout, []byte("ledger-sync")) {
			t.Errorf("Gatekeeper's templates lack the bundle's own rule or profile: %s", stderr)
		}
		for _, host := range []string{"opa", "conftest"} {
			rebuilt := filepath.Join(t.TempDir(), "bundle.tar.gz")
			clitest.Run(t, "", "bundle", "build", "--for", host, "--policy", "bundle.tar.gz", "-o", rebuilt)
			found := strings.Join(identities(clitest.Check(t, "", "for-policy.yaml", "--policy", rebuilt).Findings), "\n")
			if !strings.Contains(found, "reads-all-secrets") || !strings.Contains(found, "leader-election") {
				t.Errorf("rebuilt for %s, it finds only:\n%s", host, found)
			}
		}
	})
}
