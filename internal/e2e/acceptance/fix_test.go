//go:build e2e

package acceptance

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

func TestFixFlipsTheCases(t *testing.T) {
	s := newServer(t)
	for _, dir := range caseDirs(t) {
		if want := clitest.ReadJSON[clitest.Case](t, filepath.Join(dir, "case.json")); want.Flips {
			s.proveFix([]string{filepath.Join(dir, "broken.yaml")}, path.Dir(want.Denied.ServiceAccount), want.Denied)
		}
	}
}

func TestFixFlipsTheReports(t *testing.T) {
	root, s := corpus.Dir(t, "reports"), newServer(t)
	for _, r := range reports {
		want := clitest.ReadJSON[clitest.Report](t, filepath.Join(root, r.dir, r.expect))
		files, _ := filepath.Glob(filepath.Join(root, r.dir, r.side, "*.yaml"))
		s.proveFix(files, want.Namespace, want.Denied...)
	}
}

// proveFix applies the files' RBAC, sees the requests denied, applies what fix prints, and sees them allowed.
func (s server) proveFix(files []string, namespace string, denied ...clitest.Expected) {
	s.t.Helper()
	var applied []string
	for _, file := range files {
		parsed, err := manifest.ReadFile(file)
		if err != nil {
			s.t.Fatal(err)
		}
		for i, document := range jsonDocuments(s.t, file) {
			if object := parsed.Objects[i]; strings.Contains(object.Kind, "Role") {
				s.ensureNamespace(cmp.Or(object.Namespace, namespace))
				s.kubectl(document, "apply", "-n", cmp.Or(object.Namespace, namespace), "-f", "-")
				applied = append(applied, cmp.Or(object.Namespace, namespace), document)
			}
		}
	}
	s.settle()
	var log strings.Builder
	for _, want := range denied {
		if !s.eventually(want.Full(), false) {
			s.t.Errorf("%s: the server allows %+v already", files, want.Full())
		}
		log.WriteString(logLine(want.Full()))
	}
	repair := clitest.Run(s.t, log.String(), append([]string{"fix", "--log", "-", "-n", namespace}, files...)...).Stdout
	s.kubectl(repair, "apply", "-f", "-")
	for _, want := range denied {
		if !s.eventually(want.Full(), true) {
			s.t.Errorf("%s: the server still denies %+v after\n%s", files, want.Full(), repair)
		}
	}
	s.kubectl(repair, "delete", "--wait=false", "-f", "-")
	for pair := range slices.Chunk(applied, 2) {
		s.kubectl(pair[1], "delete", "--wait=false", "--ignore-not-found", "-n", pair[0], "-f", "-")
	}
}

func logLine(r model.Request) string {
	object, scope := r.Target(), "at the cluster scope"
	if r.Name != "" {
		object += fmt.Sprintf(" %q", r.Name)
	}
	if r.Namespace != "" {
		scope = fmt.Sprintf("in the namespace %q", r.Namespace)
	}
	return fmt.Sprintf("%s is forbidden: User %q cannot %s resource %q in API group %q %s\n", object, r.Subject, r.Verb, r.Resource, r.Group, scope)
}
