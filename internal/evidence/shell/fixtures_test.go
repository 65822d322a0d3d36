package shell_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
)

func TestOnlyTheBrokenFixturesHaveErrors(t *testing.T) {
	const direct, scripted = "../../../testdata/kubectl", "../../../testdata/kubectl-scripts"
	broken, err := filepath.Glob(direct + "*/*/broken.yaml")
	if err != nil || len(broken) == 0 {
		t.Fatal("no fixtures: ", err)
	}
	errors := map[string]int{}
	for _, found := range clitest.AtLeast(clitest.Check(t, "", "--each", direct, scripted).Findings, model.Warning) {
		if filepath.Base(found.Location.File) != "broken.yaml" || found.Severity != model.Error || !strings.Contains(found.Message, "`kubectl ") {
			t.Errorf("%s: unexpected %s: %s", found.Location, found.Severity, found.Message)
		}
		errors[filepath.ToSlash(found.Location.File)]++
	}
	for _, file := range broken {
		if count := errors[filepath.ToSlash(file)]; count != 1 {
			t.Errorf("%s has %d errors, want 1", file, count)
		}
	}
	if shown := clitest.Run(t, "", "check", scripted+"/mounted-script/broken.yaml").Stdout; !strings.Contains(shown, "# refused") {
		t.Errorf("the finding does not show the command's line:\n%s", shown)
	}
}
