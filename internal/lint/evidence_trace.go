package lint

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
)

// traced moves a finding that comes from Go source to its call, and keeps the manifests' lines as related places.
func (install *Install) traced(finding model.Finding, found engine.Finding) model.Finding {
	finding.Trace = model.Trace{From: found.From, ReachedFrom: found.ReachedFrom, Condition: found.Condition}
	call := install.locateCall(found.From)
	if call.File == "" {
		return finding
	}
	places := slices.Clone(found.Related)
	slices.SortStableFunc(places, func(a, b engine.Place) int { return cmp.Compare(rolesFirst(a), rolesFirst(b)) })
	for _, place := range append(places, found.Place) {
		isListed := slices.ContainsFunc(finding.Related, func(other model.RelatedLocation) bool { return other.Object == place.Object })
		if location := install.Locate(place); location.File != "" && !isListed {
			finding.Related = append(finding.Related, model.RelatedLocation{Object: place.Object, Location: location})
		}
	}
	finding.Location, finding.From = call, ""
	finding.Remedy = install.Cause(engine.Explanation{Cause: found.Remedy, Related: found.Related})
	return finding
}

func rolesFirst(place engine.Place) int {
	if strings.HasSuffix(place.Kind, "Role") {
		return 0
	}
	return 1
}

func (install *Install) locateCall(from string) (location manifest.Location) {
	for _, given := range install.evidence.profiles {
		if given.program != nil && from != "" && location.File == "" {
			location = given.program.locate(from)
		}
	}
	return location
}

// summariseSource counts the API calls that were read or, where there is source that was not, suggests reading it.
func (w *Workspace) summariseSource(summary *model.Summary) {
	programs := w.Programs()
	for _, program := range programs {
		summary.Calls += program.Calls
		summary.CallsUnderstood += program.Understood
	}
	if len(programs) == 0 && summary.WorkloadsWithNeeds+summary.WorkloadsWithoutRequests < summary.Workloads {
		summary.GoModule = findGoModule(w.opts.Paths)
	}
}

// findGoModule looks in each path and in the folders above it, up to the working directory or a repository's root.
func findGoModule(paths []string) string {
	exists := func(dir, name string) bool {
		_, err := os.Stat(filepath.Join(dir, name))
		return err == nil
	}
	for _, path := range paths {
		for dir := filepath.Clean(path); ; dir = filepath.Dir(dir) {
			if exists(dir, "go.mod") {
				return dir
			}
			if exists(dir, ".git") || dir == filepath.Dir(dir) || filepath.Base(dir) == ".." || absolute(dir) == absolute(".") {
				break
			}
		}
	}
	return ""
}

// CallSites finds where the Go source makes each of some denied requests. A request that it does not make has no entry.
// The install may be nil. Where it has workloads, only source that runs as the request's subject counts.
func (w *Workspace) CallSites(ctx context.Context, install *Install, requests []model.Request) (map[model.Request]model.Trace, error) {
	given, err := w.readSources(ctx, w.opts.Source)
	if err != nil {
		return nil, err
	}
	var workloads []engine.Workload
	if install != nil && len(install.Input.Facts.Profiles) > 0 {
		given = install.evidence.profiles
		if workloads, err = w.Engine.Workloads(ctx, install.Input); err != nil {
			return nil, err
		}
	}
	sites := map[model.Request]model.Trace{}
	for _, request := range requests {
		var entries []profile.Entry
		for _, one := range given {
			if !runsAsAnother(workloads, one.key, request.Subject) {
				entries = append(entries, entriesFor(one.profile, request)...)
			}
		}
		if len(entries) > 0 {
			entry := slices.MinFunc(entries, func(a, b profile.Entry) int {
				return cmp.Or(cmp.Compare(a.Condition, b.Condition), cmp.Compare(len(a.ReachedFrom), len(b.ReachedFrom)))
			})
			sites[request] = model.Trace{From: entry.From, ReachedFrom: entry.ReachedFrom}
		}
	}
	return sites, nil
}

// runsAsAnother reports whether the subject is the account of some workload, and of none that the profile is for.
func runsAsAnother(workloads []engine.Workload, key, subject string) (another bool) {
	for _, workload := range workloads {
		if _, isFor := workload.Given[key]; workload.Subject == subject && isFor {
			return false
		}
		another = another || workload.Subject == subject
	}
	return another
}

// entriesFor lists the entries that have a place and make the request, in any scope and under any condition.
func entriesFor(p profile.Profile, request model.Request) (entries []profile.Entry) {
	add := func(list []profile.Entry, defaultVerbs ...string) {
		for _, entry := range list {
			verbs, resources := slices.Concat(entry.Verbs, defaultVerbs), entry.Resources
			if resources == nil {
				resources = []string{"leases.coordination.k8s.io"}
			}
			hasVerb := slices.Contains(verbs, request.Verb) || slices.Contains(verbs, "*")
			if entry.From != "" && hasVerb && slices.Contains(resources, request.Target()) {
				entries = append(entries, entry)
			}
		}
	}
	add(p.Election, "get", "create", "update")
	add(p.Watches, "list", "watch")
	add(p.Needs)
	return entries
}
