package report

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

const (
	ciHostile        = "100%0A\r\n::error::]]><a b=\"c\">{0} [link](1)\x1b[2J\x00\xff\u202e"
	ciHostileVisible = `100%0A\r\n::error::]]><a b="c">{0} [link](1)\x1b[2J\x00\xff\u202e`
	ciProse          = "with rbac.cluster=false: watches too much\nwill be denied: list on pods at the cluster scope\ncause: a Role\nfix: narrow it"
)

// ciRun has a finding with every field, one made of hostile text, and one with next to nothing.
func ciRun() Run {
	return Run{
		Version: "1.2.3", FailOn: model.Error,
		Rules: []model.Rule{{Name: "other"}, {Name: "watch-scope", Title: "Title", Description: "Why.", Severity: model.Error, Fixed: "a: b\n"}},
		Result: model.Result{
			Summary: model.Summary{Errors: 1, Warnings: 1, Notes: 1, Objects: 9, Workloads: 2, WorkloadsWithNeeds: 1},
			Findings: []model.Finding{
				{
					Rule: "watch-scope", Severity: model.Error, Message: "watches too much", Cause: "a Role", Remedy: "narrow it",
					Object:   model.Object{Kind: "Deployment", Namespace: "tst", Name: "op"},
					Location: manifest.Location{File: "./deploy/op.yaml", Line: 41, Column: 15, EndLine: 41, EndColumn: 31},
					Denied:   []model.Request{{Verb: "list", Resource: "pods"}},
					Values:   []string{"rbac.cluster=false"}, Fingerprint: "f1",
				},
				{
					Rule: "own", Severity: model.Warning, Message: ciHostile,
					Location: manifest.Location{File: "a:b, é%#?\n.yaml", Line: 2, Column: 3, EndLine: 4, EndColumn: 1},
				},
				{Rule: "own", Severity: model.Note, Message: "unchecked"},
			},
		},
	}
}

func ciOutput(t *testing.T, format func(io.Writer, Run) error, run Run) string {
	t.Helper()
	var out strings.Builder
	if err := format(&out, run); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestCIFormatsReportAFailedWrite(t *testing.T) {
	reader, writer := io.Pipe()
	full := errors.New("disk full")
	reader.CloseWithError(full)
	for name, format := range map[string]func(io.Writer, Run) error{"sarif": SARIF, "junit": JUnit, "github": GitHub} {
		if err := format(writer, ciRun()); !errors.Is(err, full) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
