package lint

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/internal/profile/contract"
)

// evidenceSet is what --needs-from and --source give to a run.
type evidenceSet struct {
	// shared is for every install. own has what the config gives to single installs, by evidenceKey.
	shared evidence
	own    map[string]evidence
	// programs is the set of every *Program that some install was given.
	programs     *sync.Map
	installKinds func() installKinds
}

// evidence is what one list of --needs-from paths holds.
type evidence struct {
	rules     []referenceRule
	contracts []contract.Line
	profiles  []givenProfile
}

// referenceRule is a marker, or a rule of a reference role.
type referenceRule struct {
	rule            model.PolicyRule
	what, namespace string
	location        manifest.Location
}

// givenProfile is a profile from a file, an audit log or Go source.
type givenProfile struct {
	// key is its name in the policy's input.
	key     string
	profile profile.Profile
	// path is the file or the folder that it comes from, as the user wrote it.
	path string
	// fact has all that does not depend on the install.
	fact engine.GivenProfile
	// program is set for Go source.
	program *Program
}

// installEvidence is the evidence in one install's input.
type installEvidence struct {
	profiles  []givenProfile
	contracts []contract.Line
}

func evidenceKey(options config.InstallOptions) string {
	return strings.Join(append([]string{options.Workload}, options.NeedsFrom...), "\x00")
}

// readEvidence reads every file, and the Go source that is for all installs. An install's own source is read with it.
func (w *Workspace) readEvidence(ctx context.Context) (err error) {
	w.evidence = evidenceSet{own: map[string]evidence{}, programs: &sync.Map{}, installKinds: sync.OnceValue(w.countInstalls)}
	if w.opts.Analyses == nil {
		w.opts.Analyses = &Analyses{}
	}
	files := evidenceReader{warnings: w.opts.Warnings}
	for _, name := range w.opts.Profiles {
		if err := files.readLibrary(name); err != nil {
			return err
		}
	}
	if w.evidence.shared, err = files.read(w.opts.InstallOptions); err != nil {
		return err
	}
	for _, path := range slices.Sorted(maps.Keys(w.opts.entries)) {
		entry := w.opts.entries[path]
		if w.evidence.own[evidenceKey(entry)], err = files.read(entry); err != nil {
			return err
		}
	}
	if files.firstLibraryFile != "" {
		if err := w.Engine.AddProfiles(ctx, files.firstLibraryFile, files.library); err != nil {
			return err
		}
	}
	_, err = w.readSources(ctx, w.opts.Source)
	return err
}

// addEvidence puts the run's evidence, and the install's own, into the policy's input.
func (w *Workspace) addEvidence(ctx context.Context, install *Install) error {
	if len(install.Objects) == 0 {
		return nil
	}
	own := engine.Target{Workload: install.Options.Workload}
	shared := own
	if len(w.opts.NeedsFrom)+len(w.opts.Source) > 0 {
		kinds := w.evidence.installKinds()
		shared.AmongOthers = kinds.deployed+kinds.fixtures > 1
		shared.Fixture = install.Fixture && !install.Source.Named && kinds.deployed > 0
	}
	if err := w.give(ctx, install, w.evidence.shared, w.opts.Source, shared); err != nil {
		return err
	}
	return w.give(ctx, install, w.evidence.own[evidenceKey(install.Own)], install.Own.Source, own)
}

// installKinds counts the run's installs, up to what tells whether one is alone and whether all are fixtures.
type installKinds struct{ deployed, fixtures int }

func (w *Workspace) countInstalls() (kinds installKinds) {
	for _, source := range w.sources {
		if kinds.deployed > 0 && kinds.deployed+kinds.fixtures > 1 {
			break
		}
		// One that cannot be built counts, since it may be the one that the evidence is for.
		installs, err := source.Load()
		switch {
		case err == nil && !slices.ContainsFunc(installs, func(loaded load.Install) bool { return len(loaded.Objects) > 0 }):
		case source.Fixture:
			kinds.fixtures++
		default:
			kinds.deployed++
		}
	}
	return kinds
}

func (w *Workspace) give(ctx context.Context, install *Install, given evidence, sources []string, target engine.Target) error {
	analysed, err := w.readSources(ctx, sources)
	if err != nil {
		return err
	}
	install.addReference(given.rules, target)
	install.addContracts(given.contracts)
	places := map[string]int{}
	for _, one := range slices.Concat(given.profiles, analysed) {
		if err := w.Engine.Require("needs.assigned", "profiles for "+one.fact.Flag); err != nil {
			return err
		}
		if _, placed := places[one.path]; !placed || one.program != nil {
			places[one.path] = install.source(manifest.Location{File: one.path})
		}
		install.addProfile(one, places[one.path], target)
	}
	return nil
}

func (install *Install) addReference(rules []referenceRule, target engine.Target) {
	if len(rules) == 0 {
		return
	}
	facts := &install.Input.Facts
	facts.Reference = cmp.Or(facts.Reference, &engine.Reference{})
	target.Resources = facts.Reference.Resources
	for _, given := range rules {
		facts.Reference.Rules = append(facts.Reference.Rules, engine.ReferenceRule{
			Rule: given.rule, Namespace: given.namespace, Source: install.source(given.location),
			Origin: fmt.Sprintf("the %s at %s", given.what, given.location),
		})
		for _, group := range given.rule.APIGroups {
			for _, resource := range given.rule.Resources {
				target.Resources = append(target.Resources, model.Request{Group: group, Resource: resource}.Target())
			}
		}
	}
	facts.Reference.Target = target
}

func (install *Install) addContracts(lines []contract.Line) {
	install.evidence.contracts = append(install.evidence.contracts, lines...)
	for _, line := range lines {
		if line.Values == install.ValuesSet {
			install.Input.Facts.Contracts = append(install.Input.Facts.Contracts, engine.ContractLine{
				Subject: line.Subject, Text: line.Text, Allow: line.Allow, Source: install.source(line.Location),
			})
		}
	}
}

func (install *Install) addProfile(given givenProfile, place int, target engine.Target) {
	fact := given.fact
	fact.Source = place
	if known := fact.Target; known != nil {
		target.Workload, target.Program, target.Project = cmp.Or(known.Workload, target.Workload), known.Program, known.Project
		target.Resources = resourcesOf(given.profile)
		fact.Target = &target
	}
	if given.program != nil {
		for _, part := range given.program.Unread {
			fact.Unread = append(fact.Unread, engine.UnreadPart{
				What: part.what(), Why: part.Why, Remedy: part.remedy(), Source: install.source(part.Location),
			})
		}
	}
	facts := &install.Input.Facts
	if facts.Profiles == nil {
		facts.Profiles = map[string]engine.GivenProfile{}
	}
	facts.Profiles[given.key] = fact
	install.evidence.profiles = append(install.evidence.profiles, given)
}

// resourcesOf lists what a profile is sure to ask for, where it has such entries, and otherwise all that it names.
func resourcesOf(p profile.Profile) []string {
	var certain, all []string
	for _, entry := range slices.Concat(p.Watches, p.Needs) {
		all = append(all, entry.Resources...)
		if !entry.Probe && entry.When == nil && entry.Unless == nil && entry.Condition == "" {
			certain = append(certain, entry.Resources...)
		}
	}
	if len(certain) == 0 {
		certain = all
	}
	return slices.Compact(slices.Sorted(slices.Values(certain)))
}

// withEntries returns a copy of a profile in which change has been applied to each entry.
func withEntries(p profile.Profile, change func(entry *profile.Entry)) profile.Profile {
	for _, list := range []*[]profile.Entry{&p.Election, &p.Watches, &p.Needs} {
		*list = slices.Clone(*list)
		for i := range *list {
			change(&(*list)[i])
		}
	}
	return p
}
