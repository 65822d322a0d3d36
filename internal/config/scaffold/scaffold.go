// Package scaffold looks at a repository, and writes a first config for it.
package scaffold

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/split"
)

// mostRounds bounds the search for what to exclude. Without a broken overlay, its broken base is built by itself.
const mostRounds = 4

// plan is what the config will say. Its paths are as the walk spells them.
type plan struct {
	dir      string
	excluded []exclusion
	// unbuilt are the installs that fail and cannot be excluded without others.
	unbuilt  []exclusion
	installs []install
	unseen   int
}

type exclusion struct{ path, why string }

type install struct {
	path, what string
	// isEntry is false where an entry would change how files are grouped, or would apply to other installs too.
	isEntry     bool
	matrix      bool
	valuesFiles []string
	evidence    evidence
}

// Config returns the text of a config for the repository in dir.
func Config(dir string, root boundary.Root) (string, error) {
	p := &plan{dir: dir}
	var sources []load.Source
	for range mostRounds {
		var globs []string
		for _, e := range p.excluded {
			globs = append(globs, p.glob(e.path))
		}
		var err error
		if sources, err = load.Discover([]string{dir}, load.Options{Root: root, Follow: true, Exclude: globs}); err != nil {
			return "", err
		}
		load.Preload(sources, nil)
		if !p.exclude(sources) {
			break
		}
	}
	p.describe(sources, findPrograms(dir))
	if len(p.installs)+len(p.excluded)+len(p.unbuilt) == 0 {
		return "", fmt.Errorf("%s: no Kubernetes object found", dir)
	}
	return p.text(), nil
}

// exclude adds tests, templates and what cannot be built. It reports whether it added any.
func (p *plan) exclude(sources []load.Source) bool {
	before, done := len(p.excluded), map[string]bool{}
	add := func(path, why string) {
		if !done[path] {
			done[path], p.excluded = true, append(p.excluded, exclusion{path, why})
		}
	}
	for _, e := range p.excluded {
		done[e.path] = true
	}
	working, needed := p.workingFolders(sources)
	p.unbuilt = nil
	for _, source := range sources {
		installs, err := source.Load()
		tests := split.TestFolder(p.relative(source.Path) + "/")
		switch {
		case tests != "" && len(working) > 0:
			add(filepath.Join(p.dir, tests), "input for tests")
		case err != nil && (working[source.Path] || p.relative(source.Path) == "."):
			p.unbuilt = append(p.unbuilt, exclusion{source.Path, err.Error()})
		case err != nil:
			add(source.Path, "cannot be built: "+err.Error())
		case source.Kind == load.Files:
			for _, part := range installs[0].Unchecked {
				if file := part.Location.File; installs[0].Deployer == nil && !strings.Contains(needed, file) {
					add(file, "a template: "+part.Why)
				}
			}
		}
	}
	return len(p.excluded) > before
}

// workingFolders returns the paths at and above each install that is no test, and the text of their gaps. A template
// that is named there must stay, so that its install is not taken to be whole.
func (p *plan) workingFolders(sources []load.Source) (folders map[string]bool, gaps string) {
	folders = map[string]bool{}
	var all strings.Builder
	for _, source := range sources {
		installs, _ := source.Load()
		if len(installs) == 0 || len(installs[0].Objects) == 0 || split.TestFolder(p.relative(source.Path)+"/") != "" {
			continue
		}
		for path := source.Path; !folders[path]; path = filepath.Dir(path) {
			folders[path] = true
		}
		for _, gap := range installs[0].Gaps {
			all.WriteString(gap.Why)
		}
	}
	return folders, all.String()
}

func (p *plan) describe(sources []load.Source, programs []program) {
	atOrBelow, at := map[string]int{}, map[string]int{}
	var loaded []load.Install
	for _, source := range sources {
		installs, _ := source.Load()
		if len(installs) == 0 {
			continue
		}
		if p.unseen += len(installs[0].Unseen); len(installs[0].Objects)+len(installs[0].Gaps) == 0 {
			continue
		}
		loaded, at[source.Path] = append(loaded, installs[0]), at[source.Path]+1
		for path, last := source.Path, ""; path != last; path, last = filepath.Dir(path), path {
			atOrBelow[path]++
		}
	}
	for _, one := range loaded {
		next := install{path: one.Path, what: describe(one), isEntry: at[one.Path] == 1 && one.Deployer == nil}
		if one.Kind == load.Chart && next.isEntry {
			next.matrix, next.valuesFiles = findValues(one.Path)
		}
		if !one.Fixture {
			next.evidence = evidenceFor(one.Objects, programs)
		}
		// An entry settles which loose files go together, so it is written only where it has something to say.
		if one.Kind == load.Files {
			next.isEntry = next.isEntry && atOrBelow[one.Path] == 1 && !one.Source.SharesFiles() && len(next.evidence.sources) > 0
			if dir := filepath.Dir(one.Path); next.isEntry && atOrBelow[dir] == 1 && dir != p.dir {
				next.path = dir
			}
		}
		p.installs = append(p.installs, next)
	}
}

func describe(one load.Install) string {
	what := []string{load.Files: "manifests", load.Chart: "a Helm chart", load.Kustomization: "a kustomization"}[one.Kind]
	switch {
	case one.Deployer != nil:
		what += fmt.Sprintf(", deployed by %s %s", one.Deployer.Object.Kind, one.Deployer.Object.Name)
	case one.Name != one.Path && one.Kind == load.Files:
		what += " (" + one.Name + ")"
	}
	what += fmt.Sprintf("; objects: %d", len(one.Objects))
	for _, gap := range one.Gaps {
		what += "; checked only in part: " + cmp.Or(gap.Detail, gap.Why)
	}
	return what
}

// findValues says whether a chart has values for CI, and lists its other values files.
func findValues(chart string) (hasCI bool, files []string) {
	ci, _ := os.ReadDir(filepath.Join(chart, "ci")) // Most charts have no such folder.
	hasCI = slices.ContainsFunc(ci, func(entry os.DirEntry) bool { return strings.HasSuffix(entry.Name(), "-values.yaml") })
	entries, _ := os.ReadDir(chart) // It has just been read.
	for _, entry := range entries {
		name := strings.TrimSuffix(strings.TrimSuffix(entry.Name(), ".yaml"), ".yml")
		if entry.Type().IsRegular() && name != entry.Name() && name != "values" && strings.Contains(name, "values") && !strings.Contains(name, "schema") {
			files = append(files, filepath.Join(chart, entry.Name()))
		}
	}
	return hasCI, files
}

func (p *plan) relative(path string) string {
	if below, err := filepath.Rel(p.dir, path); err == nil {
		path = below
	}
	return filepath.ToSlash(path)
}

// glob matches one path. A lone name starts with a slash, or it would match in every folder.
func (p *plan) glob(path string) string {
	glob := strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "{", `\{`).Replace(p.relative(path))
	if !strings.Contains(glob, "/") {
		return "/" + glob
	}
	return glob
}
