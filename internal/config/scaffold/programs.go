package scaffold

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/split"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// program is a Go module, or the Go files that are in none.
type program struct {
	dir, name string
	// mains are the folders of its main packages, and markers those of its kubebuilder RBAC markers.
	mains, markers []string
}

// evidence is what an install's entry says about its workloads' needs.
type evidence struct {
	// sources has the folder of a main package, by workload.
	sources map[string]string
	// markers are for workload.
	markers  []string
	workload string
}

// findPrograms reads the Go files as text. It runs nothing.
func findPrograms(top string) []program {
	byFolder, outside := map[string]*program{}, &program{dir: top}
	all := []*program{outside}
	// A folder that cannot be read has no source to suggest.
	_ = filepath.WalkDir(top, func(name string, entry fs.DirEntry, err error) error {
		base := filepath.Base(name)
		switch {
		case err != nil:
		case entry.IsDir() && name != top && (base == "vendor" || base == "node_modules" || base[0] == '.' || split.IsFixture(base+"/")):
			return filepath.SkipDir
		case entry.IsDir():
			byFolder[name] = cmp.Or(moduleAt(name), byFolder[filepath.Dir(name)], outside)
			if byFolder[name].dir == name && byFolder[name] != outside {
				all = append(all, byFolder[name])
			}
		case entry.Type().IsRegular() && strings.HasSuffix(base, ".go") && !strings.HasSuffix(base, "_test.go"):
			byFolder[filepath.Dir(name)].add(name)
		}
		return nil //nolint:nilerr // The walk goes on past a folder that cannot be read.
	})
	outside.mains = nil
	var programs []program
	for _, p := range all {
		if len(p.mains)+len(p.markers) > 0 {
			programs = append(programs, *p)
		}
	}
	return programs
}

func moduleAt(dir string) *program {
	file := filepath.Join(dir, "go.mod")
	if info, err := os.Lstat(file); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := os.ReadFile(file) // The module then has no name.
	name, _, _ := module.SplitPathVersion(modfile.ModulePath(data))
	return &program{dir: dir, name: path.Base(name)}
}

func (p *program) add(file string) {
	data, _ := os.ReadFile(file) // As an empty file.
	dir := filepath.Dir(file)
	isMain := bytes.Contains(data, []byte("package main")) && bytes.Contains(data, []byte("\nfunc main()"))
	if isMain && !bytes.Contains(data, []byte("go:build ignore")) && !slices.Contains(p.mains, dir) {
		p.mains = append(p.mains, dir)
	}
	isMarked := bytes.Contains(data, []byte("// +kubebuilder:rbac:")) || bytes.Contains(data, []byte("//+kubebuilder:rbac:"))
	// Markers are read at any depth, so a folder above stands for those below.
	if isMarked && !slices.ContainsFunc(p.markers, func(known string) bool { return isWithin(known, dir) }) {
		p.markers = append(slices.DeleteFunc(p.markers, func(known string) bool { return isWithin(dir, known) }), dir)
	}
}

func isWithin(dir, name string) bool {
	below, err := filepath.Rel(dir, name)
	return err == nil && filepath.IsLocal(below)
}

// chief returns the main package that the module is named for: its only one, or one with a usual name.
func (p program) chief() string {
	if len(p.mains) == 1 {
		return p.mains[0]
	}
	for _, name := range []string{".", "cmd", "cmd/" + p.name, "cmd/manager", "cmd/operator", "cmd/controller"} {
		if dir := filepath.Join(p.dir, name); slices.Contains(p.mains, dir) {
			return dir
		}
	}
	return ""
}

// runs returns the main package that a container with these names runs, or "".
func (p program) runs(command, image string) string {
	for _, name := range []string{command, image, strings.TrimPrefix(image, p.name+"-")} {
		if i := slices.IndexFunc(p.mains, func(dir string) bool { return filepath.Base(dir) == name }); i >= 0 {
			return p.mains[i]
		}
	}
	// kubebuilder starts every project with the image "controller" and the command "/manager".
	if image == p.name || command == p.name || image == "controller" || (command == "manager" && len(p.markers) > 0) {
		return p.chief()
	}
	return ""
}

// evidenceFor matches workloads with programs by the names of their commands and images.
func evidenceFor(objects []*manifest.Object, programs []program) evidence {
	found := evidence{sources: map[string]string{}}
	for _, object := range objects {
		if !links.IsWorkload(object.Kind) {
			continue
		}
		workload := strings.ToLower(object.Kind) + "/" + nameInAnyRelease(object, objects)
		for _, container := range containersOf(object) {
			command := path.Base(cmp.Or(append(tree.Texts(container, "command"), "")[0], "-"))
			image := path.Base(model.ImageName(tree.Text(container, "image")))
			for _, p := range programs {
				main := p.runs(command, image)
				if main != "" {
					found.sources[workload] = main
				}
				if main != "" && main == p.chief() && found.workload == "" && len(p.markers) > 0 {
					found.workload, found.markers = workload, p.markers
				}
			}
		}
	}
	// The only workload that runs the only module is the one that its markers are for.
	if running := slices.Collect(maps.Keys(found.sources)); found.workload == "" && len(running) == 1 && len(programs) == 1 {
		found.workload, found.markers = running[0], programs[0].markers
	}
	return found
}

// nameInAnyRelease has a * for the release's name, so that the entry survives --release. It has none where that would
// match another workload too.
func nameInAnyRelease(workload *manifest.Object, objects []*manifest.Object) string {
	// Charts drop their own name and a dash where the release's name holds it.
	pattern := strings.NewReplacer(helm.DefaultRelease+"-", "*", helm.DefaultRelease, "*").Replace(workload.Name)
	for _, other := range objects {
		if matches, _ := path.Match(pattern, other.Name); matches && other.Kind == workload.Kind && other.Name != workload.Name {
			return workload.Name
		}
	}
	return pattern
}

func containersOf(workload *manifest.Object) []ast.Value {
	spec := tree.Get(workload.Value, "spec")
	return slices.Concat(tree.Items(spec, "containers"), tree.Items(spec, "template", "spec", "containers"),
		tree.Items(spec, "jobTemplate", "spec", "template", "spec", "containers"))
}
