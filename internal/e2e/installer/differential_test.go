//go:build e2e

package installer

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
)

var (
	seed     = flag.Uint64("seed", 1, "chooses the random installs")
	installs = flag.Int("installs", 30, "how many random installs to make")
)

// TestRandomInstalls expects an error exactly where the real install fails. After an install that works, it expects
// a warning exactly where the real upgrade or uninstall fails.
func TestRandomInstalls(t *testing.T) {
	server := newServer(t)
	t.Run("with --cluster", func(t *testing.T) { testWithCluster(t, server) })
	for number := range *installs {
		s := newScenario(*seed, number)
		t.Run(fmt.Sprint(number, "-", s.method), func(t *testing.T) {
			t.Parallel()
			s.compare(t, server)
		})
	}
}

func (s *scenario) compare(t *testing.T, server *server) {
	t.Helper()
	context := s.platform()
	server.grant(t, context, s.namespace)
	deployer := deployment{server, s.method, server.kubeconfigOf(t, s.namespace, "deployer"), s.namespace, s.createNamespace}
	path, deploy := s.write(t, "first"), deployer.install
	if s.existing {
		context += s.installEarlier(t, deployer)
		if deploy = deployer.upgrade; s.changed {
			path = s.write(t, "changed")
		}
	}
	args := append([]string{path, "--context", "-", "-n", s.namespace, "--installer", s.namespace + "/deployer"}, s.flags()...)
	findings := clitest.Check(t, context, append(args, fmt.Sprintf("--create-namespace=%v", s.createNamespace))...).Findings
	findings = slices.DeleteFunc(findings, func(found model.Finding) bool { return !aboutInstalling(found) })
	disagree := func(step string, err error) {
		t.Fatalf("the real %s: %v\n\nfindings: %+v\n\n%s%s\nafter\n%s", step, err, findings, s.crds, s.objects, context)
	}

	err := deploy(t, path)
	t.Logf("installed: %v", err == nil)
	refused := len(clitest.AtLeast(findings, model.Error)) > 0
	if (err != nil) != refused && (refused || !says(findings, "fails by chance")) {
		disagree("install", err)
	}
	// Some requests are made only by other releases of Helm, or can be done without.
	if err != nil || says(findings, "fails by chance") || says(findings, "Helm 4.3") || says(findings, "Helm 3 lists") {
		return
	}
	path = s.write(t, "later")
	if err = deployer.upgrade(t, path); err == nil {
		err = deployer.uninstall(t, path)
	}
	t.Logf("upgraded and uninstalled: %v", err == nil)
	if (err != nil) != (len(findings) > 0) {
		disagree("upgrade and uninstall", err)
	}
}

func says(findings []model.Finding, words string) bool {
	return slices.ContainsFunc(findings, func(found model.Finding) bool { return strings.Contains(found.Cause, words) })
}

// installEarlier installs the first revision as the administrator, and returns its objects as the server has them.
func (s *scenario) installEarlier(t *testing.T, administrator deployment) string {
	t.Helper()
	administrator.kubeconfig = administrator.Kubeconfig
	if err := administrator.install(t, s.write(t, "first")); err != nil {
		t.Fatal(err)
	}
	stored, err := administrator.Kubectl(strings.Join(s.objects, ""), "get", "--ignore-not-found", "-o", "yaml", "-f", "-")
	if err != nil {
		t.Fatal(err)
	}
	return "---\n" + stored
}

// write saves a revision of the app, and returns the chart or the file.
func (s *scenario) write(t *testing.T, revision string) string {
	t.Helper()
	return writeApp(t, s.method, strings.ReplaceAll(strings.Join(s.objects, ""), "revision: first", "revision: "+revision), s.crds)
}

func writeApp(t *testing.T, m method, objects string, crds []string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "app")
	if m.helmVersion == 0 {
		return writeFile(t, dir, "app.yaml", objects)
	}
	writeFile(t, dir, "Chart.yaml", "apiVersion: v2\nname: app\nversion: 1.0.0\n")
	// The objects are a plain file, since real ones may hold the braces of a template.
	writeFile(t, dir, "objects.yaml", objects)
	writeFile(t, dir, "templates/app.yaml", `{{ .Files.Get "objects.yaml" }}`)
	for i, crd := range crds {
		writeFile(t, dir, fmt.Sprintf("crds/%d.yaml", i), crd)
	}
	return dir
}
