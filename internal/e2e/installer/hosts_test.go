//go:build e2e

package installer

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
)

// hostInput is OPA's input, and without its objects conftest's options.
type hostInput struct {
	Namespace string            `json:"namespace"`
	Installer map[string]string `json:"installer"`
	Context   []json.RawMessage `json:"context"`
	Objects   []json.RawMessage `json:"objects,omitempty"`
}

func encoded(t *testing.T, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestOPAAndConftestTakeTheInstaller(t *testing.T) {
	dir := t.TempDir()
	forOPA, forConftest := filepath.Join(dir, "opa.tar.gz"), filepath.Join(dir, "conftest.tar.gz")
	clitest.Run(t, "", "bundle", "build", "--for", "opa", "-o", forOPA)
	clitest.Run(t, "", "bundle", "build", "--for", "conftest", "-o", forConftest)
	if out, err := exec.CommandContext(t.Context(), "tar", "-xzf", forConftest, "--one-top-level=policy", "-C", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	// The first was installed, and the second was not.
	for _, r := range recordings(t)[:2] {
		input := hostInput{r.Namespace, map[string]string{"subject": r.Installer, "with": r.With}, r.Context, nil}
		options := writeFile(t, dir, "options.json", encoded(t, map[string]hostInput{"rbaclint_options": input}))
		out, err := exec.CommandContext(t.Context(), "conftest", "test", "--combine", "-p", filepath.Join(dir, "policy"), "-d", options,
			writeFile(t, dir, "app.yaml", stream(r.Objects))).CombinedOutput()
		if (err == nil) != r.Installed || strings.Contains(string(out), "[install-denied]") == r.Installed {
			t.Errorf("conftest on %s: %v: %s", r.Namespace, err, out)
		}

		input.Objects = r.Objects
		out, err = exec.CommandContext(t.Context(), "opa", "eval", "-b", forOPA, "-f", "raw",
			"-i", writeFile(t, dir, "input.json", encoded(t, input)), "data.rbaclint.api.check.summary").Output()
		var summary model.Summary
		if err != nil || json.Unmarshal(out, &summary) != nil || (summary.Errors == 0) != r.Installed {
			t.Errorf("OPA on %s: %v: %s", r.Namespace, err, out)
		}
	}
}
