package traffic

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rbaclint/rbaclint/internal/model"
)

func tallyOf(requests ...model.Request) *Tally {
	tally := &Tally{}
	for _, asked := range requests {
		tally.add(asked)
	}
	return tally
}

func lease(verb, name string) model.Request {
	return model.Request{Verb: verb, Group: "coordination.k8s.io", Resource: "leases", Namespace: "test", Name: name}
}

func TestSaveKeepsEdits(t *testing.T) {
	name := filepath.Join(t.TempDir(), "needs.yaml")
	const edited = `# Kept by the platform team.
version: 1
profiles:
  mine:
    title: The kiln
    images: [acme/kiln]
    settings:
      scope: {flags: [namespace], fallback: $cluster}
    needs:
      - {verbs: [list], resources: [pods], scope: $scope, why: its cache} # narrowed by hand
      - {verbs: [get], resources: [secrets], name: ca, level: optional, why: its CA}
`
	if err := os.WriteFile(name, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	saved, err := tallyOf(
		model.Request{Verb: "list", Resource: "pods"},
		model.Request{Verb: "watch", Resource: "pods"},
		model.Request{Verb: "get", Resource: "secrets", Namespace: "default", Name: "ca"},
		lease("get", "kiln-lock"), lease("create", ""), lease("update", "kiln-lock"),
	).Save(name, "acme/kiln")
	if err != nil || saved != (Saved{Seen: 6, New: 4}) {
		t.Fatal(saved, err)
	}
	got, _ := os.ReadFile(name)
	want := edited + `      - {verbs: [watch], resources: [pods], scope: $cluster, why: its recorded requests}
    election:
      - {scope: $own, name: kiln-lock}
`
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestManyLeasesAreNoLocks(t *testing.T) {
	tally := &Tally{}
	for node := range 3 * maxLocks {
		tally.add(lease("update", fmt.Sprint("node-", node)))
	}
	if diff := cmp.Diff([]string{"update leases.coordination.k8s.io $own $any"}, spell(tally.needs(isTestNamespace))); diff != "" {
		t.Error(diff)
	}
}

func TestSaveRefusesAnotherFile(t *testing.T) {
	name := filepath.Join(t.TempDir(), "values.yaml")
	if err := os.WriteFile(name, []byte("replicas: 2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := CheckFile(name); err == nil || !strings.Contains(err.Error(), "values.yaml") {
		t.Errorf("got %v, want an error that names the file", err)
	}
}

// After any recordings are saved in turn, the file lists each of them, so that saving one again changes nothing.
func TestSaveIsIdempotent(t *testing.T) {
	dir, run := t.TempDir(), 0
	request := rapid.Custom(func(t *rapid.T) model.Request {
		asked := rapid.SampledFrom([]model.Request{{Resource: "pods"}, {Resource: "pods/exec"}, lease("", "")}).Draw(t, "target")
		asked.Verb = rapid.SampledFrom([]string{"get", "list", "create", "update"}).Draw(t, "verb")
		asked.Namespace = rapid.SampledFrom([]string{"", "default", "e2e", "kube-system"}).Draw(t, "namespace")
		asked.Name = rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "name")
		return asked
	})
	rapid.Check(t, func(t *rapid.T) {
		run++
		name := filepath.Join(dir, fmt.Sprint(run))
		first, second := tallyOf(rapid.SliceOf(request).Draw(t, "first")...), tallyOf(rapid.SliceOf(request).Draw(t, "second")...)
		for turn, tally := range []*Tally{first, second, first, second} {
			if saved, err := tally.Save(name, "acme/kiln"); err != nil || turn > 1 && saved.New > 0 {
				t.Fatalf("turn %d: %+v, %v", turn, saved, err)
			}
		}
	})
}
