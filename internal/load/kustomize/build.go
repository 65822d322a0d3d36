package kustomize

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/resmap"
	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/openapi"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// building is held during a build, because Kustomize keeps its OpenAPI schema in a global.
var building sync.Mutex

// Build returns what `kustomize build dir` prints, with each object located in the files that it was made from.
func Build(dir string) (manifest.Parsed, error) {
	p := &planner{layers: map[string]*layer{}, files: map[string][]*manifest.Object{}}
	sources, err := p.accumulate(dir, nil)
	if err != nil {
		return manifest.Parsed{}, err
	}
	top := p.layers[Canonical(dir)]
	if top == nil {
		return manifest.Parsed{}, fmt.Errorf("%s: no kustomization.yaml", dir)
	}
	resources, err := p.run(top)
	if err != nil {
		return manifest.Parsed{}, err
	}
	byFile := map[string][]*source{}
	for _, s := range sources {
		byFile[s.object.File] = append(byFile[s.object.File], s)
	}
	var built manifest.Parsed
	for _, r := range resources.Resources() {
		parsed, err := p.convert(r, top, byFile)
		if err != nil {
			return manifest.Parsed{}, fmt.Errorf("%s: %s %s: %w", top.file, r.GetKind(), r.GetName(), err)
		}
		built.Objects = append(built.Objects, parsed.Objects...)
		built.Skipped += parsed.Skipped
	}
	return built, nil
}

func (p *planner) run(top *layer) (built resmap.ResMap, err error) {
	building.Lock()
	defer building.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s: kustomize failed: %v", top.file, cause)
		}
		for _, l := range p.layers {
			if len(l.OpenAPI) > 0 {
				openapi.ResetOpenAPI()
			}
		}
	}()
	files := tracedFiles{FileSystem: filesys.MakeFsOnDisk(), planner: p, top: top}
	// The default options allow no plugin but the built-in ones. An absolute path is never taken for a URL.
	dir := filepath.Dir(top.file)
	if built, err = krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(files, Canonical(dir)); err != nil {
		return nil, fmt.Errorf("%s: %s", top.file, strings.TrimSpace(strings.ReplaceAll(err.Error(), Canonical(dir), dir)))
	}
	return built, nil
}

// convert takes the origin annotation off a resource, and uses it to locate the object.
func (p *planner) convert(r *resource.Resource, top *layer, byFile map[string][]*source) (manifest.Parsed, error) {
	origin, err := r.GetOrigin()
	if err == nil && origin != nil && !slices.Contains(top.BuildMetadata, types.OriginAnnotations) {
		err = r.SetOrigin(nil)
	}
	if err != nil {
		return manifest.Parsed{}, err
	}
	data, err := r.MarshalJSON()
	if err != nil {
		return manifest.Parsed{}, err
	}
	parsed, err := manifest.Parse(top.file, data)
	for _, object := range parsed.Objects {
		if s := closestSource(object, p.candidates(origin, top, byFile)); s != nil {
			object.File, object.Origin = s.object.File, s.tracer(object)
			continue
		}
		maker := top
		if origin != nil && origin.ConfiguredIn != "" {
			if l := p.layers[Canonical(filepath.Dir(top.resolve(origin.ConfiguredIn)))]; l != nil {
				maker = l
			}
		}
		location := maker.generatorOf(object)
		object.File, object.Origin = location.File, func(manifest.Path, manifest.Location) manifest.Location { return location }
	}
	return parsed, err
}

func (p *planner) candidates(origin *resource.Origin, top *layer, byFile map[string][]*source) []*source {
	if origin != nil && strings.HasSuffix(origin.ConfiguredBy.Kind, "Generator") {
		return nil
	}
	if origin != nil {
		if objects := p.files[Canonical(top.resolve(origin.Path))]; len(objects) > 0 {
			return byFile[objects[0].File]
		}
	}
	// A patch that replaces all annotations wipes the origin.
	var all []*source
	for _, sources := range byFile {
		all = append(all, sources...)
	}
	slices.SortStableFunc(all, func(a, b *source) int { return strings.Compare(a.object.File, b.object.File) })
	return all
}

// tracedFiles is the disk as the build sees it: manifests are UTF-8, and the top asks for origin annotations.
type tracedFiles struct {
	filesys.FileSystem
	planner *planner
	top     *layer
}

func (f tracedFiles) ReadFile(path string) ([]byte, error) {
	path = Canonical(path)
	if path == Canonical(f.top.file) {
		return f.top.withOrigins()
	}
	if _, isResource := f.planner.files[path]; isResource || IsKustomization(path) {
		return readFile(path)
	}
	return readBytes(path)
}

func (k *kustomization) withOrigins() ([]byte, error) {
	if slices.Contains(k.BuildMetadata, types.OriginAnnotations) {
		return []byte(k.text), nil
	}
	var fields map[string]json.RawMessage
	if err := yaml.Unmarshal([]byte(k.text), &fields); err != nil {
		return nil, err
	}
	var err error
	if fields["buildMetadata"], err = json.Marshal(append([]string{types.OriginAnnotations}, k.BuildMetadata...)); err != nil {
		return nil, err
	}
	return yaml.Marshal(fields)
}
