package lint

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Checked is the result of a check, with the baseline that would accept all of it.
type Checked struct {
	Result   model.Result
	Baseline []model.BaselineEntry
}

// verdict is one unit's outcome, located, so that its objects can be let go.
type verdict struct {
	name, variant string
	findings      []model.Finding
	baseline      []model.BaselineEntry
	summary       model.Summary
	wants         []wantOutcome
}

// Check runs every rule on every install.
func (w *Workspace) Check(ctx context.Context) (Checked, error) {
	verdicts, err := Visit(ctx, w, func(u *Unit) (verdict, error) {
		outcome, err := w.Engine.Check(ctx, u.Input)
		return u.verdict(outcome), err
	})
	if err != nil {
		return Checked{}, err
	}
	var outcomes []wantOutcome
	for _, v := range verdicts {
		outcomes = append(outcomes, v.wants...)
	}
	if err := w.confirmWants(outcomes); err != nil {
		return Checked{}, err
	}
	return merge(verdicts), nil
}

func (u *Unit) verdict(outcome engine.Outcome) verdict {
	v := verdict{name: u.Name, variant: u.Variant, summary: outcome.Summary, wants: u.wantOutcomes(outcome.Problems)}
	v.summary.Skipped = u.Skipped
	for _, found := range outcome.Findings {
		located := u.Finding(found)
		v.findings = append(v.findings, located)
		if found.Severity != model.Note {
			v.baseline = append(v.baseline, model.BaselineEntry{
				Rule: found.Rule, Severity: string(found.Severity), Install: u.Key, About: found.About,
				Kind: found.Place.Kind, Namespace: found.Place.Namespace, Name: found.Place.Name,
			})
		}
	}
	return v
}

// Finding locates one of the policy's findings.
func (u *Unit) Finding(found engine.Finding) model.Finding {
	location := u.Locate(found.Place)
	if found.Source != nil && *found.Source >= 0 && *found.Source < len(u.sources) {
		location = u.sources[*found.Source]
	}
	denied := append([]model.Request{}, found.Denied...)
	slices.SortFunc(denied, model.CompareRequests)
	identity := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", u.Key, found.Rule, found.Severity, found.Place.Object, found.About))
	return model.Finding{
		Rule: found.Rule, Severity: found.Severity, Message: found.Message, Cause: u.Cause(found.Explanation),
		Remedy: found.Remedy, Object: found.Place.Object, Location: location, Denied: slices.Compact(denied),
		Fingerprint: fmt.Sprintf("%x", identity[:16]),
	}
}

// merge tells a chart's finding once, with the sets of values that bring it about if the default ones do not.
func merge(verdicts []verdict) Checked {
	checked := Checked{Result: model.Result{Findings: []model.Finding{}}}
	findings, summary := &checked.Result.Findings, &checked.Result.Summary
	counted, seen := map[string]bool{}, map[[2]string]int{}
	for _, v := range verdicts {
		if !counted[v.name] {
			counted[v.name] = v.summary.Objects > 0
			add(summary, v.summary)
		}
		checked.Baseline = append(checked.Baseline, v.baseline...)
		for _, found := range v.findings {
			key := [2]string{v.name, found.Fingerprint}
			if earlier, told := seen[key]; told && v.variant != "" {
				if values := &(*findings)[earlier].Values; len(*values) > 0 && !slices.Contains(*values, v.variant) {
					*values = append(*values, v.variant)
				}
				continue
			}
			if found.Install = v.name; v.variant != "" {
				found.Values = []string{v.variant}
			}
			seen[key], *findings = len(*findings), append(*findings, found)
		}
	}
	for i, found := range *findings {
		*map[model.Severity]*int{
			model.Error: &summary.Errors, model.Warning: &summary.Warnings, model.Note: &summary.Notes,
		}[found.Severity]++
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
