//go:build e2e

package parity

import (
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/ship/bundle"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

func TestParity(t *testing.T) {
	builtin := setUp(t)
	t.Run("examples", func(t *testing.T) {
		fired := builtin.compare(t, examples(t, builtin.rules))
		for _, rule := range builtin.rules {
			if hasExample(rule) && !fired[rule.Name] {
				t.Errorf("%s never fired, so nothing shows that the hosts agree on it", rule.Name)
			}
		}
	})
	t.Run("testdata", func(t *testing.T) { builtin.compare(t, pairs(t, filepath.Join(corpus.Root(), "testdata"))) })
	t.Run("cases", func(t *testing.T) { builtin.compare(t, pairs(t, corpus.Dir(t, "cases"))) })
	t.Run("reports", func(t *testing.T) { builtin.compare(t, reports(t)) })
	t.Run("own policy", func(t *testing.T) {
		fired := setUp(t, ownPolicy).compare(t, pairs(t, ownPolicy))
		if !fired["reads-all-secrets"] || !fired["leader-election"] {
			t.Errorf("the user's rule and profile should both fire; got %v", fired)
		}
	})
}

// hosts are the four hosts, set up with one policy.
type hosts struct {
	flags     []string
	rules     []model.Rule
	opa       opaServer
	templates string
}

func setUp(t *testing.T, sources ...string) hosts {
	h := hosts{templates: t.TempDir()}
	for _, source := range sources {
		h.flags = append(h.flags, "--policy", source)
	}
	own, err := (&bundle.Sources{Names: sources}).Load(t.Context())
	must(t, err)
	h.rules, err = policy.Builtin().With(own.Modules).Rules()
	must(t, err)
	bundle := filepath.Join(t.TempDir(), "bundle.tar.gz")
	rbaclint(t, append([]string{"bundle", "build", "-o", bundle}, h.flags...)...)
	rbaclint(t, append([]string{"bundle", "gatekeeper", "--sync-configmaps", "-o", h.templates}, h.flags...)...)
	h.opa = startOPA(t, "--bundle", bundle)
	return h
}

// compare runs the fixtures in every host, and returns the rules that fired.
func (h hosts) compare(t *testing.T, fixtures []fixture) map[string]bool {
	if len(fixtures) == 0 {
		t.Fatal("no fixtures")
	}
	cli, conftest := allInCLI(t, fixtures, h.flags...), inConftest(t, fixtures, h.flags...)
	var mutex sync.Mutex
	fired := map[string]bool{}
	t.Run("each", func(t *testing.T) {
		for _, f := range fixtures {
			t.Run(f.name, func(t *testing.T) {
				t.Parallel()
				found := h.compareOne(t, f, cli[f.name], conftest[f.name])
				mutex.Lock()
				defer mutex.Unlock()
				for _, v := range found {
					fired[v.Rule] = true
				}
			})
		}
	})
	t.Logf("%d fixtures", len(fixtures))
	return fired
}

func (h hosts) compareOne(t *testing.T, f fixture, cli, conftest []result) []result {
	q := f.question(t)
	opa := ask[answer](t, h.opa, "check", q)
	gator := inGator(t, h.templates, q.Objects, opa.Namespace)
	want := opa.Findings
	if !f.scripted() {
		want = slices.DeleteFunc(cli, func(v result) bool { return h.rule(v).CLIOnly != "" })
	}
	agree(t, "OPA", want, opa.Findings)
	agree(t, "conftest", want, conftest)
	if f.joinsCustomResources() {
		agree(t, "gator", nil, h.forGatekeeper(gator))
		return want
	}
	agree(t, "gator", h.forGatekeeper(want), h.forGatekeeper(gator))
	for host, found := range map[string][]result{"the CLI": want, "OPA": opa.Findings, "conftest": conftest, "gator": gator} {
		for _, fault := range f.faults {
			if !slices.ContainsFunc(found, func(v result) bool { return v.Severity != model.Note && slices.Contains(v.Denied, fault) }) {
				t.Errorf("%s does not report %+v", host, fault)
			}
		}
	}
	return want
}

func (h hosts) rule(v result) model.Rule {
	if i := slices.Index(model.RuleNames(h.rules), v.Rule); i >= 0 {
		return h.rules[i]
	}
	return model.Rule{}
}

// forGatekeeper keeps what a constraint reports: no notes, and denied requests only where they are a workload's needs.
func (h hosts) forGatekeeper(all []result) (kept []result) {
	for _, v := range all {
		rule := h.rule(v)
		if rule.Group != "needs" {
			v.Denied = nil
		}
		if v.Severity != model.Note && rule.NotInGatekeeper == "" {
			kept = append(kept, v)
		}
	}
	return kept
}

func agree(t *testing.T, host string, want, got []result) {
	t.Helper()
	if diff := cmp.Diff(lines(want), lines(got)); diff != "" {
		t.Errorf("%s differs (-want +got):\n%s", host, diff)
	}
}

func lines(results []result) (all []string) {
	for _, v := range results {
		denied := slices.SortedFunc(slices.Values(v.Denied), model.CompareRequests)
		all = append(all, fmt.Sprintf("%s[%s] %s %v", v.Severity, v.Rule, v.Object, slices.Compact(denied)))
	}
	slices.Sort(all)
	return all
}
