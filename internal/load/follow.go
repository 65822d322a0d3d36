package load

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load/gitops"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// follower finds what Flux and Argo CD deploy, and which files and sources that takes the place of.
type follower struct {
	*walker
	resolver *gitops.Resolver
	deployed []Source
	// covered has the real paths that are deployed. It is false where only a test or an example deploys one.
	covered map[string]bool
}

// start is a place that may hold Flux or Argo CD objects: the loose files of a folder, a chart or a kustomization.
type start struct {
	dir           string
	fixture, test bool
	files         []*looseFile
	source        *Source
}

// follow returns the files and sources that nothing deploys, and the sources that are deployed.
func (w *walker) follow(files []*looseFile, built []Source) (restFiles []*looseFile, restBuilt, deployed []Source) {
	written := writtenObjects(files, w.used)
	f := &follower{walker: w, covered: map[string]bool{}, resolver: gitops.NewResolver(gitops.Options{
		Root: w.opts.Root, Paths: w.paths, Chart: w.opts.Chart, PulledCharts: w.opts.PulledCharts, Excludes: w.excludesAnywhere,
	}, written)}
	// What nothing seems to deploy has to be read anyway, and is read here on all cores.
	Preload(slices.DeleteFunc(slices.Clone(built), func(s Source) bool { return f.resolver.IsDeployed(s.Path) }), w.opts.Progress)
	for _, next := range f.startsInOrder(files, built) {
		f.followStart(next)
	}
	if len(f.deployed) == 0 {
		return files, built, nil
	}
	restFiles = slices.DeleteFunc(slices.Clone(files), func(file *looseFile) bool { return f.replaces(file.path, file.isFixture("")) })
	restBuilt = slices.DeleteFunc(slices.Clone(built), func(s Source) bool { return f.replaces(s.Path, s.Fixture) && !s.hasOwnValues() })
	return restFiles, restBuilt, f.deployed
}

// replaces reports whether the deployed form of a path is judged in its place. An example of how to deploy something
// does not replace it.
func (f *follower) replaces(path string, fixture bool) bool {
	forReal, covered := f.covered[kustomize.Canonical(path)]
	return forReal || (covered && fixture)
}

// hasOwnValues reports whether the user asked for a chart under values of their own.
func (s Source) hasOwnValues() bool {
	chart := s.entry.Chart
	return s.Kind == Chart && (s.Named || !chart.Values.IsEmpty() || chart.CI || chart.Explore || len(s.sets) > 0)
}

// writtenObjects returns the objects of the loose files and, if it may matter, of the kustomizations' files.
func writtenObjects(loose, used []*looseFile) (objects []*manifest.Object) {
	for _, file := range loose {
		objects = append(objects, file.Objects...)
	}
	var holders []string
	for _, file := range used {
		text, _ := readText(file.path)
		switch {
		case strings.Contains(text, ".toolkit.fluxcd.io/") || strings.Contains(text, "argoproj.io/"):
			parsed, _ := manifest.Parse(file.path, []byte(text)) // Its kustomization reports a failure.
			objects = append(objects, parsed.Objects...)
		case strings.Contains(text, "kind: ConfigMap"):
			holders = append(holders, file.path)
		}
	}
	if slices.ContainsFunc(objects, gitops.Deploys) {
		for _, name := range holders {
			parsed, _ := manifest.ReadFile(name) // As above.
			objects = append(objects, parsed.Objects...)
		}
	}
	return objects
}

// startsInOrder puts first the folders that deploy themselves, and last those that something else seems to deploy.
// When the turn of those comes, most have been reached the way that they really are.
func (f *follower) startsInOrder(files []*looseFile, built []Source) []*start {
	var starts []*start
	byFolder := map[string]*start{}
	for _, file := range files {
		dir := filepath.Dir(file.path)
		if byFolder[dir] == nil {
			byFolder[dir] = &start{dir: dir, fixture: file.isFixture(""), test: file.isTest("")}
			starts = append(starts, byFolder[dir])
		}
		byFolder[dir].files = append(byFolder[dir].files, file)
	}
	for i, s := range built {
		starts = append(starts, &start{dir: s.Path, fixture: s.Fixture, test: s.test, source: &built[i]})
	}
	const itself, outermost, deployed = 0, 1, 2
	rank := map[*start]int{}
	for _, s := range starts {
		switch {
		case f.resolver.IsDeployed(s.dir):
			rank[s] = deployed
		case f.resolver.DeploysItself(f.objectsOf(s).Objects):
			rank[s] = itself
		default:
			rank[s] = outermost
		}
	}
	slices.SortStableFunc(starts, func(a, b *start) int { return cmp.Compare(rank[a], rank[b]) })
	return starts
}

// objectsOf leaves out what has been deployed by now.
func (f *follower) objectsOf(s *start) gitops.Start {
	objects := gitops.Start{Dir: s.dir, Example: s.fixture, Namespace: f.opts.entryFor(s.dir).Chart.Namespace}
	isCovered := func(path string) bool { return len(f.covered) > 0 && f.replaces(path, s.fixture) }
	for _, file := range s.files {
		if !isCovered(file.path) {
			objects.Objects = append(objects.Objects, file.Objects...)
		}
	}
	if s.source != nil && !isCovered(s.dir) {
		// A source that fails is reported when its own turn comes.
		if installs, _ := s.source.loaded(); len(installs) > 0 {
			objects.Objects, objects.Unknown = installs[0].Objects, installs[0].Unknown
		}
	}
	return objects
}

func (f *follower) followStart(s *start) {
	objects := f.objectsOf(s)
	if !slices.ContainsFunc(objects.Objects, gitops.Deploys) {
		return
	}
	for _, d := range f.resolver.Follow(objects) {
		// What cannot be built as it is deployed is not judged in another form, where its variables have no values.
		for _, path := range d.Covers {
			if d.Err == nil || d.Tool != gitops.Plain {
				f.covered[kustomize.Canonical(path)] = f.covered[kustomize.Canonical(path)] || !s.fixture
			}
		}
		source := Source{
			Name: gitops.Label(d.Object), Path: cmp.Or(d.Path, d.Object.Locate(nil).File), Kind: kindOf(d),
			Fixture: s.fixture, test: s.test, deployment: d,
		}
		if d.Path != "" {
			source.Name = fmt.Sprintf("%s (%s)", d.Path, source.Name)
		}
		source.entry = f.opts.entryFor(source.Path)
		f.deployed = append(f.deployed, source.unread())
	}
}

func kindOf(d *gitops.Deployment) Kind {
	switch {
	case d.Tool == gitops.Helm:
		return Chart
	case d.Tool == gitops.Kustomize, d.Object.Kind == "Kustomization":
		return Kustomization
	}
	return Files
}
