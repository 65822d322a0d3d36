package lint

import (
	"cmp"
	"slices"

	"github.com/rbaclint/rbaclint/internal/model"
)

// merge reports a chart's finding once, with the sets of values that cause it if the default ones do not.
func merge(results []installResult) Checked {
	checked := Checked{Result: model.Result{Findings: []model.Finding{}}}
	findings, summary := &checked.Result.Findings, &checked.Result.Summary
	counted, seen := map[string]bool{}, map[[2]string]int{}
	for _, result := range results {
		if !counted[result.name] {
			counted[result.name] = result.summary.Objects > 0
			add(summary, result.summary)
		}
		checked.Baseline = append(checked.Baseline, result.baseline...)
		for _, found := range result.findings {
			key := [2]string{result.name, found.Fingerprint}
			if earlier, told := seen[key]; told && result.valuesSet != "" {
				if values := &(*findings)[earlier].Values; len(*values) > 0 && !slices.Contains(*values, result.valuesSet) {
					*values = append(*values, result.valuesSet)
				}
				continue
			}
			if found.Install = result.name; result.valuesSet != "" {
				found.Values = []string{result.valuesSet}
			}
			seen[key], *findings = len(*findings), append(*findings, found)
		}
	}
	for i, found := range *findings {
		switch found.Severity {
		case model.Error:
			summary.Errors++
		case model.Warning:
			summary.Warnings++
		case model.Note:
			summary.Notes++
		}
		if summary.Installs < 2 {
			(*findings)[i].Install = ""
		}
	}
	slices.SortStableFunc(*findings, compareFindings)
	return checked
}

func add(total *model.Summary, part model.Summary) {
	total.Objects += part.Objects
	total.Workloads += part.Workloads
	total.WorkloadsWithNeeds += part.WorkloadsWithNeeds
	total.Skipped += part.Skipped
	total.Suppressed += part.Suppressed
	total.Installs += min(part.Objects, 1)
}

func compareFindings(a, b model.Finding) int {
	order := []model.Severity{model.Error, model.Warning, model.Note}
	return cmp.Or(
		cmp.Compare(a.Install, b.Install),
		cmp.Compare(slices.Index(order, a.Severity), slices.Index(order, b.Severity)),
		cmp.Compare(a.Location.File, b.Location.File),
		cmp.Compare(a.Location.Line, b.Location.Line),
		cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.Message, b.Message),
	)
}
