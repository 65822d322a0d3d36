package gitops

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// bootstrapSource is the name that `flux bootstrap` gives to the repository that it writes to.
const bootstrapSource = "flux-system"

// source is a git repository or an artifact that objects are deployed from.
type source struct {
	// name is that of Flux's source object. url is "" where it is not known.
	name, url string
}

func (s source) String() string { return cmp.Or(s.url, "the source "+s.name) }

// project is the last word of the URL, which mirrors and both of git's protocols have in common.
func (s source) project() string {
	if s.url == "" {
		return ""
	}
	return strings.ToLower(strings.TrimSuffix(path.Base(s.url), ".git"))
}

func (s source) key() string { return cmp.Or(s.project(), "name:"+s.name) }

// sources tells this repository from others. Git's own settings are out of bounds, and a copy has none. So the source
// whose paths are most often found here is taken to be this repository.
type sources struct {
	opts    Options
	written inventory
	// found and missing count the paths of each source, by its key.
	found, missing map[string]int
	own            source
	// deployed has the folders that some object outside them deploys, by their real paths.
	deployed map[string]bool
}

func surveySources(opts Options, written []*manifest.Object) sources {
	s := sources{opts: opts, found: map[string]int{}, missing: map[string]int{}, deployed: map[string]bool{}}
	for _, object := range written {
		s.written.add(object, "")
	}
	all := map[string]source{}
	for _, object := range written {
		for _, t := range s.targetsOf(object) {
			if all[t.source.key()].name != bootstrapSource {
				all[t.source.key()] = t.source
			}
			switch {
			case isTop(t.path):
			case t.dir == "":
				s.missing[t.source.key()]++
			default:
				s.found[t.source.key()]++
				s.deployed[boundary.Resolve(t.dir)] = s.deployed[boundary.Resolve(t.dir)] || !holds(t.dir, object.File)
			}
		}
	}
	best := 0
	for _, key := range slices.Sorted(maps.Keys(all)) {
		score := s.found[key]
		if score > 0 && all[key].name == bootstrapSource {
			score += len(written)
		}
		if score > best && s.found[key] >= s.missing[key] {
			best, s.own = score, all[key]
		}
	}
	return s
}

// target is a path in a source. dir is where that is on disk, or "".
type target struct {
	source    source
	path, dir string
}

// targetsOf returns the paths that an object names as it is written.
func (s sources) targetsOf(object *manifest.Object) (targets []target) {
	if !Deploys(object) {
		return nil
	}
	spec := tree.Get(object.Value, "spec")
	add := func(from source, path string) {
		if !strings.ContainsAny(path, "{$") {
			targets = append(targets, target{from, path, s.repositoryOf(filepath.Dir(object.Locate(nil).File)).find(path)})
		}
	}
	flux := func(holder ast.Value, key string) {
		ref, _ := manifest.Convert[reference](cmp.Or[ast.Value](tree.Get(holder, "sourceRef"), ast.Null{}))
		if ref.Kind != "HelmRepository" && ref.Name != "" {
			found := append(s.written.Find(ref.from(object), 1), nil)
			add(fluxSource(ref, found[0]), tree.Text(holder, key))
		}
	}
	flux(spec, "path")
	flux(tree.Get(spec, "chart", "spec"), "chart")
	for _, item := range append(tree.Items(spec, "sources"), tree.Get(spec, "source")) {
		if path := tree.Text(item, "path"); path != "" {
			add(source{url: tree.Text(item, "repoURL")}, path)
		}
	}
	return targets
}

// fluxSource leaves out the URL of an artifact, which may well be made from this repository.
func fluxSource(ref reference, object *manifest.Object) source {
	if object == nil || object.Kind != "GitRepository" || strings.Contains(tree.Text(object.Value, "spec", "url"), "$") {
		return source{name: ref.Name}
	}
	return source{name: ref.Name, url: tree.Text(object.Value, "spec", "url")}
}

func (s sources) deploysItself(object *manifest.Object) bool {
	return slices.ContainsFunc(s.targetsOf(object), func(t target) bool {
		return t.dir != "" && !isTop(t.path) && holds(t.dir, object.Locate(nil).File)
	})
}

// DeploysItself reports whether one of the objects deploys the folder that it lies in, as Flux's first one does.
func (r *Resolver) DeploysItself(objects []*manifest.Object) bool {
	return slices.ContainsFunc(objects, r.sources.deploysItself)
}

// IsDeployed reports whether some object elsewhere names the path, or a folder above it, as what it deploys.
func (r *Resolver) IsDeployed(path string) bool {
	for path = boundary.Resolve(path); path != filepath.Dir(path); path = filepath.Dir(path) {
		if r.sources.deployed[path] {
			return true
		}
	}
	return false
}

// isForeign reports whether the source is known to be another repository.
func (s sources) isForeign(from source, repo repository) bool {
	if from.key() == s.own.key() || from.project() == repo.name() {
		return false
	}
	return (from.url != "" && s.own.url != "") || s.missing[from.key()] > s.found[from.key()]
}

func (s sources) isOwn(from source, repo repository) bool {
	return from.key() == s.own.key() || from.name == bootstrapSource || from.project() == repo.name()
}

// errElsewhere says that a path is in a repository that is not at hand.
var errElsewhere = errors.New("is not in this repository")

// locate finds a source's path on disk.
func (s sources) locate(repo repository, from source, path string) (string, error) {
	dir := repo.find(path)
	// Every repository has a top, so that path says nothing about which one is meant.
	unsure := isTop(path) && !s.isOwn(from, repo) && (s.own != source{} || toolFor(dir) == Plain)
	unsure = unsure || (isTop(path) && from.name != bootstrapSource && s.own.name == bootstrapSource)
	switch {
	case !filepath.IsLocal(filepath.Join(".", path)):
		return "", fmt.Errorf("the path %q leads out of its repository", path)
	case dir != "" && !unsure && !s.isForeign(from, repo):
		return dir, s.opts.Root.Check(dir)
	// A second source with this repository's URL is for another branch.
	case dir == "" && repo.whole && s.isOwn(from, repo) && (from.name == s.own.name || from.name == bootstrapSource):
		return "", fmt.Errorf("the path %q does not exist; correct it, or generate it first", path)
	}
	return "", fmt.Errorf("%q of %s %w", cmp.Or(path, "."), from, errElsewhere)
}

func isTop(path string) bool { return filepath.Join(".", path) == "." }

func holds(dir, file string) bool {
	below, err := filepath.Rel(boundary.Resolve(dir), boundary.Resolve(file))
	return err == nil && filepath.IsLocal(below)
}

// repository is the folders that a source's paths may start from, the likeliest first.
type repository struct {
	tops []string
	// whole says that the user named its top, so that a path which is missing here is missing.
	whole bool
}

// repositoryOf looks from a folder upwards. The top is that of the git work tree, or else the folder that the user named.
// A folder further down may be the top too, as where a repository holds examples of whole repositories.
func (s sources) repositoryOf(dir string) repository {
	named := map[string]bool{}
	for _, path := range s.opts.Paths {
		named[boundary.Resolve(path)] = true
	}
	var upwards []string
	top, limit := -1, s.opts.Root.Dir(dir)
	for ; ; dir = filepath.Join(dir, "..") {
		resolved := boundary.Resolve(dir)
		upwards = append(upwards, dir)
		_, err := os.Lstat(filepath.Join(dir, ".git"))
		if err == nil || named[resolved] {
			top = len(upwards) - 1
		}
		if err == nil || resolved == limit || resolved == filepath.Dir(resolved) || (limit == "" && top >= 0) {
			break
		}
	}
	if top < 0 {
		top = len(upwards) - 1
	}
	slices.Reverse(upwards[:top+1])
	return repository{tops: upwards, whole: named[boundary.Resolve(upwards[0])]}
}

// repositoryFor settles on the first top below which one of the start's paths lies, so that a later path is never
// found by chance below another.
func (s sources) repositoryFor(start Start) repository {
	repo := s.repositoryOf(start.Dir)
	repo.whole = repo.whole && !start.Example
	var targets []target
	for _, object := range start.Objects {
		targets = append(targets, s.targetsOf(object)...)
	}
	for i, top := range repo.tops {
		if slices.ContainsFunc(targets, func(t target) bool { return !isTop(t.path) && t.dir == filepath.Join(top, t.path) }) {
			return repository{tops: []string{top}, whole: repo.whole && i == 0}
		}
	}
	return repo
}

func (repo repository) name() string {
	return strings.ToLower(filepath.Base(boundary.Resolve(repo.tops[0])))
}

// find returns the path on disk, or "".
func (repo repository) find(path string) string {
	if !filepath.IsLocal(filepath.Join(".", path)) {
		return ""
	}
	for _, top := range repo.tops {
		if _, err := os.Stat(filepath.Join(top, path)); err == nil {
			return filepath.Join(top, path)
		}
	}
	return ""
}
