package kustomize

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

// remoteEntry matches what Kustomize would download, or clone with git.
var remoteEntry = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(git::|(https?|ssh|file):|github\.com[/:]|[a-z][a-z0-9-]*@[^/:]*[/:])`)
})

// source is an object as a resource file has it, and the kustomizations that change it, in their order.
type source struct {
	object *manifest.Object
	layers []*layer
}

type layer struct {
	*kustomization
	patches []patch
}

// planner walks a kustomization as the build will, to refuse what must not run and to learn each object's way.
type planner struct {
	// layers is by canonical directory, and files by canonical name.
	layers map[string]*layer
	files  map[string][]*manifest.Object
	open   []string
}

// accumulate returns the sources of the kustomization in dir. A Component works on those that it inherits.
func (p *planner) accumulate(dir string, inherited []*source) ([]*source, error) {
	self := Canonical(dir)
	if slices.Contains(p.open, self) {
		return nil, fmt.Errorf("%s: the kustomization includes itself", dir)
	}
	p.open = append(p.open, self)
	defer func() { p.open = p.open[:len(p.open)-1] }()
	l, err := p.layer(dir)
	if l == nil {
		return inherited, err // The build reports a directory with no kustomization.
	}
	sources := inherited
	for _, entry := range l.Resources {
		if _, err := os.Stat(l.resolve(entry)); err != nil {
			return nil, &manifest.Error{File: l.file, Line: l.lineOf(entry), Cause: fmt.Sprintf("the resource %q does not exist", entry)}
		}
		more, err := p.resource(l.resolve(entry))
		if err != nil {
			return nil, err
		}
		sources = append(sources, more...)
	}
	for _, entry := range l.Components {
		if sources, err = p.accumulate(l.resolve(entry), sources); err != nil {
			return nil, err
		}
	}
	for _, s := range sources {
		s.layers = append(s.layers, l)
	}
	return sources, nil
}

func (p *planner) resource(path string) ([]*source, error) {
	if !isFile(path) {
		return p.accumulate(path, nil)
	}
	objects, seen := p.files[Canonical(path)]
	if !seen {
		parsed, err := manifest.ReadFile(path)
		if err != nil {
			return nil, err
		}
		objects = parsed.Objects
		p.files[Canonical(path)] = objects
	}
	sources := make([]*source, len(objects))
	for i, object := range objects {
		sources[i] = &source{object: object}
	}
	return sources, nil
}

func (p *planner) layer(dir string) (*layer, error) {
	if l := p.layers[Canonical(dir)]; l != nil {
		return l, nil
	}
	k, err := readKustomization(dir)
	if k == nil {
		return nil, err
	}
	// The build cannot tell, once it has been asked for origins.
	if err := k.CheckEmpty(); err != nil {
		return nil, fmt.Errorf("%s: %w", k.file, err)
	}
	if err := errors.Join(k.refuseHelm(), k.refuseRemote(slices.Concat(k.Resources, k.Components, k.plugins(), k.dataFiles()))); err != nil {
		return nil, err
	}
	for _, entry := range k.plugins() {
		if err := p.checkPlugin(k, entry); err != nil {
			return nil, err
		}
	}
	l := &layer{kustomization: k}
	if l.patches, err = k.readPatches(); err != nil {
		return nil, err
	}
	p.layers[Canonical(dir)] = l
	return l, nil
}

// checkPlugin looks at the configuration of plugins, which may itself be built by a kustomization.
func (p *planner) checkPlugin(k *kustomization, entry string) error {
	configurations, err := p.accumulate(k.resolve(entry), nil)
	if err != nil {
		return err
	}
	files := k.pluginFiles(entry)
	for _, configuration := range configurations {
		files = append(files, k.pluginFiles(Canonical(configuration.object.File))...)
	}
	if err := k.refuseRemote(files); err != nil {
		return err
	}
	if maker := p.layers[Canonical(k.resolve(entry))]; maker != nil {
		built, err := p.run(maker)
		if err != nil {
			return err
		}
		return k.refuseRemote(filesOfPlugins(built.ToRNodeSlice()))
	}
	return nil
}

func (k *kustomization) refuseHelm() error {
	if len(k.HelmCharts) == 0 {
		return nil
	}
	return k.errorAt(k.document.Locate(yamldoc.Keys("helmCharts")).Line,
		"helmCharts runs the helm program, and rbaclint runs none", "--enable-helm ")
}

func (k *kustomization) refuseRemote(entries []string) error {
	for _, entry := range entries {
		if remoteEntry().MatchString(entry) {
			return k.errorAt(k.lineOf(entry), fmt.Sprintf("%q is remote, and rbaclint fetches nothing", entry), "")
		}
	}
	return nil
}

// lineOf returns 0 for an entry that another file holds.
func (k *kustomization) lineOf(entry string) int {
	return 1 + slices.IndexFunc(strings.Split(k.text, "\n"), func(line string) bool {
		return strings.Contains(line, entry) && !strings.HasPrefix(strings.TrimSpace(line), "#")
	})
}

func (k *kustomization) errorAt(line int, why, buildFlags string) error {
	return &manifest.Error{File: k.file, Line: line, Cause: fmt.Sprintf(
		"%s: run `kustomize build %s%s | rbaclint check -`, or leave it out with --exclude", why, buildFlags, filepath.Dir(k.file))}
}
