// Package split divides the loose files of a directory tree into installs.
//
// It starts with one part for each file, and joins parts from the deepest folder upwards, so that near files join
// before far ones:
//
//   - The files of one folder join, unless the folder holds tests or examples.
//   - Parts join where one names a role, an account or a ConfigMap that only the other has.
//   - Where a folder has one part with workloads, the parts that are incomplete without it join it.
//   - Parts that cannot change each other's findings join, so that a plain tree stays one install.
//
// Two parts that define the same workload, or mostly the same objects, are alternatives and never join. Tests and
// examples never join the rest. Such parts still consult the roles and accounts of the parts that they refer to.
//
// The result is a guess at what is applied together. Where it cannot tell which of several alternatives holds a
// workload's RBAC, it says so, and nothing is taken as proven. The time is linear in the objects times the depth.
package split

import (
	"maps"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// File is a loose file that holds objects.
type File struct {
	// Path has slashes, and starts below the folder that is split.
	Path    string
	Objects []*manifest.Object
	// Bundle says that its folder is a whole package, such as an OLM bundle, which no other folder adds to.
	Bundle bool
}

// Install is files that are applied together.
type Install struct {
	// Files are indexes into the files that were split, in order.
	Files []int
	// Context is what it needs of the files that it shares with other installs.
	Context []*manifest.Object
	// Undecided says that its workloads' RBAC is in several alternatives, of which none was chosen.
	Undecided bool
}

// Files divides files into installs, in the order of their first files.
func Files(files []File) []Install {
	if len(files) == 1 {
		return []Install{{Files: []int{0}}}
	}
	top := &folder{}
	for i, file := range files {
		top.add(strings.Split(file.Path, "/"), i, file)
	}
	parts := top.parts("")
	installs := make([]Install, len(parts))
	for i, p := range parts {
		installs[i] = Install{Files: slices.Sorted(slices.Values(p.files)), Context: p.context(files), Undecided: p.undecided}
	}
	slices.SortFunc(installs, func(a, b Install) int { return a.Files[0] - b.Files[0] })
	return installs
}

type folder struct {
	files   []*part
	folders map[string]*folder
}

func (f *folder) add(path []string, index int, file File) {
	if len(path) == 1 {
		f.files = append(f.files, &part{
			files: []int{index}, fileName: path[0], links: links.Of(file.Objects, ""), fixture: IsFixture(file.Path),
			bundle: file.Bundle,
		})
		return
	}
	if f.folders == nil {
		f.folders = map[string]*folder{}
	}
	if f.folders[path[0]] == nil {
		f.folders[path[0]] = &folder{}
	}
	f.folders[path[0]].add(path[1:], index, file)
}

// parts returns the parts of a folder and of all below it. Its path is empty or ends in a slash.
func (f *folder) parts(path string) []*part {
	fixture := IsFixture(path)
	var parts []*part
	if fixture {
		parts = join(f.files, true)
	} else {
		parts = joinFolder(f.files)
	}
	if len(f.folders) == 0 {
		return parts
	}
	for _, name := range slices.Sorted(maps.Keys(f.folders)) {
		parts = append(parts, f.folders[name].parts(path+name+"/")...)
	}
	bundles, parts := partition(parts, func(p *part) bool { return p.bundle })
	if fixture {
		return append(join(parts, false), bundles...)
	}
	fixtures, rest := partition(parts, func(p *part) bool { return p.fixture })
	rest = join(rest, false)
	consult(fixtures, rest)
	return slices.Concat(rest, fixtures, bundles)
}

func partition(parts []*part, test func(*part) bool) (yes, no []*part) {
	for _, p := range parts {
		if test(p) {
			yes = append(yes, p)
		} else {
			no = append(no, p)
		}
	}
	return yes, no
}
