package lint

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/rbaclint/rbaclint/internal/model"
)

// merge makes one result of all installs. Those of one source follow each other.
func merge(results []installResult) Checked {
	checked := Checked{Result: model.Result{Findings: []model.Finding{}}}
	summary := &checked.Result.Summary
	var findings []model.Finding
	for len(results) > 0 {
		end := 1
		for end < len(results) && results[end].source == results[0].source {
			end++
		}
		findings = append(findings, mergeValuesSets(results[:end])...)
		counted := false
		for _, result := range results[:end] {
			if !counted {
				add(summary, result.summary)
			}
			counted = counted || result.summary.Objects > 0
			checked.Baseline = append(checked.Baseline, result.baseline...)
		}
		results = results[end:]
	}
	for _, found := range distinct(findings) {
		switch found.Severity {
		case model.Error:
			summary.Errors++
		case model.Warning:
			summary.Warnings++
		case model.Note:
			summary.Notes++
		}
		if summary.Installs < 2 {
			found.Install = ""
		}
		checked.Result.Findings = append(checked.Result.Findings, found)
	}
	slices.SortStableFunc(checked.Result.Findings, compareFindings)
	return checked
}

// mergeValuesSets reports each finding of one source once. It names the sets of values that cause it unless the default
// ones do, and the install modes that cause it unless all do.
func mergeValuesSets(results []installResult) (findings []model.Finding) {
	modes, seen := 0, map[string]int{}
	for _, result := range results {
		label := cmp.Or(result.mode, result.valuesSet)
		if result.mode != "" {
			modes++
		}
		for _, found := range result.findings {
			if earlier, told := seen[found.Fingerprint]; told && result.valuesSet != "" {
				if values := &findings[earlier].Values; len(*values) > 0 && !slices.Contains(*values, label) {
					*values = append(*values, label)
				}
				continue
			}
			if found.Install = result.name; label != "" {
				found.Values = []string{label}
			}
			seen[found.Fingerprint], findings = len(findings), append(findings, found)
		}
	}
	for i, found := range findings {
		if modes > 0 && len(found.Values) >= modes && found.Values[0] == results[0].mode {
			findings[i].Values = nil
		}
	}
	return findings
}

// distinct drops a finding that an earlier install has too, as when two clusters deploy one folder. Where only the
// fingerprint is the same, as in two releases of one manifest, the later finding gets its own.
func distinct(findings []model.Finding) (kept []model.Finding) {
	firstInstall, told := map[string]string{}, map[[3]string]bool{}
	for _, found := range findings {
		whole := [3]string{found.Fingerprint, found.Location.String(), found.Message}
		first, isRepeat := firstInstall[found.Fingerprint]
		switch {
		case !isRepeat:
			firstInstall[found.Fingerprint] = found.Install
		case first == found.Install:
		case told[whole]:
			continue
		default:
			own := sha256.Sum256([]byte(found.Fingerprint + found.Location.File))
			found.Fingerprint = fmt.Sprintf("%x", own[:16])
		}
		told[whole], kept = true, append(kept, found)
	}
	return kept
}

func add(total *model.Summary, part model.Summary) {
	total.Objects += part.Objects
	total.Workloads += part.Workloads
	total.WorkloadsWithNeeds += part.WorkloadsWithNeeds
	total.WorkloadsWithoutRequests += part.WorkloadsWithoutRequests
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
