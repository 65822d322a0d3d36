package report

import (
	"encoding/xml"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/model"
)

func readJUnit(t *testing.T, run Run) junitReport {
	t.Helper()
	var report junitReport
	if err := xml.Unmarshal([]byte(ciOutput(t, JUnit, run)), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestJUnitCases(t *testing.T) {
	run := ciRun()
	run.Result.Findings = append(run.Result.Findings, run.Result.Findings[2])
	const oddFile = `a:b, é%#?\n.yaml`
	note := &junitOutcome{Message: "note: unchecked", Text: "unchecked"}
	want := []junitCase{
		{Name: "[watch-scope] Deployment tst/op", Class: "deploy/op.yaml", File: "deploy/op.yaml", Line: 41, Failure: &junitOutcome{
			Message: "error: with rbac.cluster=false: watches too much", Type: "error", Text: ciProse + "\nat: deploy/op.yaml:41",
		}},
		{Name: "[own]", Class: oddFile, File: oddFile, Line: 2, Skipped: &junitOutcome{
			Message: "warning: " + ciHostileVisible, Text: ciHostileVisible + "\nat: " + oddFile + ":2",
		}},
		{Name: "[own]", Class: "rbaclint", Skipped: note},
		{Name: "[own] (2)", Class: "rbaclint", Skipped: note},
	}
	if diff := cmp.Diff(want, readJUnit(t, run).Suite.Cases); diff != "" {
		t.Error(diff)
	}
}

func TestJUnitFailsAsTheRunDoes(t *testing.T) {
	for failOn, failures := range map[model.Severity]int{"": 0, model.Error: 1, model.Warning: 2} {
		run := ciRun()
		run.FailOn = failOn
		report, want := readJUnit(t, run), junitCounts{Tests: 3, Failures: failures, Skipped: 3 - failures}
		if report.junitCounts != want || report.Suite.junitCounts != want {
			t.Errorf("failing on %q gave %+v", failOn, report)
		}
	}
}

func TestJUnitOfACleanRunHasAPassedCase(t *testing.T) {
	if cases := readJUnit(t, Run{}).Suite.Cases; !slices.Equal(cases, []junitCase{{Name: "no findings", Class: "rbaclint"}}) {
		t.Errorf("got %+v", cases)
	}
}
