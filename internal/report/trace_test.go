package report

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

func tracedRun() Run {
	return Run{Result: model.Result{
		Findings: []model.Finding{{
			Rule: "missing-permission", Severity: model.Warning, Message: "may lack it", Location: manifest.Location{File: "oven.go", Line: 162},
			Trace: model.Trace{
				ReachedFrom: []string{"main", "setup"}, Condition: "oven.Spec.Glaze",
				Related: []model.RelatedLocation{{
					Object: model.Object{Kind: "ClusterRole", Name: "kiln]"}, Location: manifest.Location{File: "role.yaml", Line: 9},
				}},
			},
		}},
		Unchecked: []model.Unchecked{{Install: "charts/db", Reason: "no {value}\n::error::forged"}},
		Summary:   model.Summary{Warnings: 1, SourceSummary: model.SourceSummary{Calls: 219, CallsUnderstood: 212}},
	}}
}

func TestGitHubShowsBothPlaces(t *testing.T) {
	const want = `::warning file=oven.go,line=162,title=rbaclint missing-permission::may lack it%0Acondition: oven.Spec.Glaze%0Areached from: main → setup
::warning file=role.yaml,line=9,title=rbaclint missing-permission::may lack it%0Acondition: oven.Spec.Glaze%0Aasked at: oven.go:162%0Areached from: main → setup
::warning title=rbaclint unchecked::unchecked: charts/db: no {value}%0A::error::forged
rbaclint: errors: 0, warnings: 1, notes: 0, objects: 0, workloads: 0, needs known for 0; 212 of 219 API calls understood
`
	if diff := cmp.Diff(want, ciOutput(t, GitHub, tracedRun())); diff != "" {
		t.Error(diff)
	}
}

func TestSARIFShowsBothPlaces(t *testing.T) {
	var log sarifLog
	if err := json.Unmarshal([]byte(ciOutput(t, SARIF, tracedRun())), &log); err != nil {
		t.Fatal(err)
	}
	result := log.Runs[0].Results[0]
	got := []string{
		result.Locations[0].Physical.Artifact.URI, result.RelatedLocations[0].Physical.Artifact.URI, result.Message.Text,
		log.Runs[0].Invocations[0].Notifications[0].Message.Text,
	}
	want := []string{
		"oven.go", "role.yaml", "may lack it\ncondition: oven.Spec.Glaze\nreached from: main → setup\nsee [ClusterRole kiln\\]](1)",
		"unchecked: charts/db: no {{value}}\n::error::forged",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
