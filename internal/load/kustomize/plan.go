package kustomize

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

// maxInclusions bounds the kustomizations that one build visits. Overlays that each include the next one twice double
// the count at every level.
const maxInclusions = 10_000

// remoteEntry matches what Kustomize would download, or clone with git. It only serves to name the line: offline.go
// keeps the build from the network.
var remoteEntry = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(git::|(https?|ssh|file):|github\.com[/:]|[a-z][a-z0-9-]*@[^/:]*[/:])`)
})

// source is an object as a resource file has it, and the kustomizations that change it, in their order.
type source struct {
	object *manifest.Object
	// path is the file's canonical name.
	path   string
	layers []*layer
}

type layer struct {
	*kustomization
	patches []patch
	// given has the places of the settings that an Overlay made.
	given givenPlaces
}

// planner walks a kustomization as the build will, to say clearly what cannot be built and to learn each object's way.
type planner struct {
	Loader
	// layers is by canonical directory. files and inMemory are by canonical name.
	layers   map[string]*layer
	files    map[string][]*manifest.Object
	inMemory map[string][]byte
	targets  map[entryOf]target

	open       []*layer
	inclusions int
	// atFault is the innermost kustomization that was open when the walk failed.
	atFault *layer
}

type entryOf struct {
	layer *layer
	entry string
}

// target is what an entry names: a kustomization, a file, or neither.
type target struct {
	layer *layer
	file  string
}

func newPlanner(l Loader) *planner {
	return &planner{
		Loader: l, layers: map[string]*layer{}, files: map[string][]*manifest.Object{},
		inMemory: map[string][]byte{}, targets: map[entryOf]target{},
	}
}

// accumulate returns the sources of a kustomization. A Component works on those that it inherits.
func (p *planner) accumulate(l *layer, inherited []*source) (sources []*source, err error) {
	defer func() {
		if err != nil && p.atFault == nil {
			p.atFault = l
		}
	}()
	if slices.Contains(p.open, l) {
		return nil, fmt.Errorf("%s: the kustomization includes itself", l.dir)
	}
	if p.inclusions++; p.inclusions > maxInclusions {
		p.atFault = p.open[0]
		return nil, fmt.Errorf("%s: it includes kustomizations more than %d times, which is the limit", p.atFault.file, maxInclusions)
	}
	p.open = append(p.open, l)
	defer func() { p.open = p.open[:len(p.open)-1] }()
	sources = inherited
	for _, entry := range l.Resources {
		more, err := p.resource(l, entry)
		if err != nil {
			return nil, err
		}
		sources = append(sources, more...)
	}
	for _, entry := range l.Components {
		component, err := p.follow(l, entry)
		if err == nil && component.layer != nil {
			sources, err = p.accumulate(component.layer, sources)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, entry := range l.plugins() { // The configuration of a plugin may itself be built by a kustomization.
		if isDir(l.resolve(entry)) {
			if _, err := p.resource(l, entry); err != nil {
				return nil, err
			}
		}
	}
	for _, s := range sources {
		s.layers = append(s.layers, l)
	}
	return sources, nil
}

func (p *planner) resource(l *layer, entry string) ([]*source, error) {
	found, err := p.follow(l, entry)
	if err != nil {
		return nil, err
	}
	if found.layer != nil {
		return p.accumulate(found.layer, nil)
	}
	var sources []*source
	for _, object := range p.files[found.file] {
		sources = append(sources, &source{object: object, path: found.file})
	}
	return sources, nil
}

// follow reads what an entry of l names, once.
func (p *planner) follow(l *layer, entry string) (found target, err error) {
	if known, seen := p.targets[entryOf{l, entry}]; seen {
		return known, nil
	}
	path := l.resolve(entry)
	if _, inMemory := p.inMemory[path]; inMemory {
		return target{file: path}, nil
	}
	if err := p.Root.Check(path); err != nil {
		return found, l.errorAt(entry, err.Error())
	}
	if _, err := os.Stat(path); err != nil {
		return found, l.errorAt(entry, fmt.Sprintf("the resource %q does not exist", entry))
	}
	if isFile(path) {
		found.file = Canonical(path)
		if _, seen := p.files[found.file]; !seen {
			var parsed manifest.Parsed
			parsed, err = manifest.ReadFile(path)
			p.files[found.file] = parsed.Objects
		}
	} else if found.layer, err = p.layer(path); err != nil {
		p.atFault = &layer{kustomization: &kustomization{dir: path}}
	} else if found.layer == nil {
		err = l.errorAt(entry, fmt.Sprintf("the directory %q has no kustomization.yaml", entry))
	}
	p.targets[entryOf{l, entry}] = found
	return found, err
}

// layer returns nil if dir has no kustomization.
func (p *planner) layer(dir string) (*layer, error) {
	if l := p.layers[Canonical(dir)]; l != nil {
		return l, nil
	}
	k, err := readKustomization(p.Root, dir)
	if k == nil || err != nil {
		return nil, err
	}
	// The build cannot tell, once it has been asked for origins.
	if k.isEmpty {
		return nil, fmt.Errorf("%s: the kustomization is empty", k.file)
	}
	return p.newLayer(k)
}

func (p *planner) newLayer(k *kustomization) (l *layer, err error) {
	if err := errors.Join(k.refuseHelm(), k.refuseRemote()); err != nil {
		return nil, err
	}
	for _, entry := range k.dataFiles() {
		if path := k.resolve(entry); isFile(path) {
			if err := p.Root.Check(path); err != nil {
				return nil, k.errorAt(entry, err.Error())
			}
		}
	}
	l = &layer{kustomization: k}
	if l.patches, err = k.readPatches(); err != nil {
		return nil, err
	}
	p.layers[Canonical(k.dir)] = l
	return l, nil
}

func (k *kustomization) refuseHelm() error {
	if len(k.HelmCharts) == 0 {
		return nil
	}
	return &manifest.Error{
		File: k.file, Line: k.locate(yamldoc.Keys("helmCharts")).Line,
		Cause: "helmCharts runs the helm program, and rbaclint runs none" + pipeAdvice(k.dir, "--enable-helm "),
	}
}

func (k *kustomization) refuseRemote() error {
	for _, entry := range slices.Concat(loadedEntries(&k.Kustomization), k.dataFiles()) {
		if remoteEntry().MatchString(entry) {
			return k.errorAt(entry, remoteCause(entry)+pipeAdvice(k.dir, ""))
		}
	}
	return nil
}

func pipeAdvice(dir, buildFlags string) string {
	return fmt.Sprintf(": run `kustomize build %s%s | rbaclint check -`, or leave it out with --exclude", buildFlags, dir)
}

// errorAt blames the line that has an entry.
func (k *kustomization) errorAt(entry, cause string) error {
	line := 1 + slices.IndexFunc(strings.Split(k.text, "\n"), func(line string) bool {
		return strings.Contains(line, entry) && !strings.HasPrefix(strings.TrimSpace(line), "#")
	})
	return &manifest.Error{File: k.file, Line: line, Cause: cause}
}
