package kustomize

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"sigs.k8s.io/kustomize/api/resmap"
	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Kustomize tells from which file an object came, but not from which of its documents. An object whose kind, name and
// namespace are what the layers' prefixes and namespaces give is paired first. The others, which patches have
// renamed, take the most similar of the sources that are left.

// built is an object on its way to a source.
type built struct {
	*manifest.Object
	// path is its canonical resource file, or "" where a patch of all annotations has wiped the origin.
	path string
}

type identity struct{ path, kind, namespace, name string }

func (p *planner) convert(resources resmap.ResMap, top *layer, sources []*source) (manifest.Parsed, error) {
	var all manifest.Parsed
	var fromFiles []built
	paths := map[string]string{}
	for _, r := range resources.Resources() {
		origin, parsed, err := parseResource(r, top)
		if err != nil {
			return manifest.Parsed{}, fmt.Errorf("%s: %s %s: %w", top.file, r.GetKind(), r.GetName(), err)
		}
		all.Objects = append(all.Objects, parsed.Objects...)
		all.Skipped += parsed.Skipped
		if origin.Path != "" && paths[origin.Path] == "" {
			paths[origin.Path] = Canonical(top.resolve(origin.Path))
		}
		for _, object := range parsed.Objects {
			location := p.makerOf(origin, top).generatorOf(object)
			object.File, object.Origin = location.File, func(manifest.Path, manifest.Location) manifest.Location { return location }
			if !strings.HasSuffix(origin.ConfiguredBy.Kind, "Generator") {
				fromFiles = append(fromFiles, built{object, paths[origin.Path]})
			}
		}
	}
	pair(fromFiles, sources)
	return all, nil
}

// parseResource takes the origin annotation off a resource.
func parseResource(r *resource.Resource, top *layer) (origin resource.Origin, parsed manifest.Parsed, err error) {
	found, err := r.GetOrigin()
	if err == nil && found != nil {
		if origin = *found; !slices.Contains(top.BuildMetadata, types.OriginAnnotations) {
			err = r.SetOrigin(nil)
		}
	}
	if err != nil {
		return origin, parsed, err
	}
	data, err := r.MarshalJSON()
	if err != nil {
		return origin, parsed, err
	}
	parsed, err = manifest.Parse(top.file, data)
	return origin, parsed, err
}

func (p *planner) makerOf(origin resource.Origin, top *layer) *layer {
	if origin.ConfiguredIn != "" {
		if l := p.layers[Canonical(filepath.Dir(top.resolve(origin.ConfiguredIn)))]; l != nil {
			return l
		}
	}
	return top
}

// pair locates each object in its source.
func pair(objects []built, sources []*source) {
	expected, byPath := map[identity]*source{}, map[string][]*source{}
	for _, s := range slices.Backward(sources) {
		for _, namespace := range []string{s.namespace(), s.object.Namespace} { // Some kinds get no namespace.
			expected[identity{s.path, s.object.Kind, namespace, s.finalName()}] = s
		}
	}
	taken := map[*source]bool{}
	var renamed []built
	for _, object := range objects {
		if s := expected[identity{object.path, object.Kind, object.Namespace, object.Name}]; s != nil && !taken[s] {
			taken[s], object.File, object.Origin = true, s.object.File, s.tracer(object.Object)
		} else {
			renamed = append(renamed, object)
		}
	}
	for _, s := range sources {
		if !taken[s] {
			byPath[s.path], byPath[""] = append(byPath[s.path], s), append(byPath[""], s)
		}
	}
	for _, object := range renamed {
		candidates := byPath[object.path]
		if len(candidates) == 0 {
			candidates = byPath[""]
		}
		if s := closestSource(object.Object, candidates); s != nil {
			object.File, object.Origin = s.object.File, s.tracer(object.Object)
		}
	}
}

// closestSource picks the source of a built object. The kind may have been patched, so any candidate beats none.
func closestSource(object *manifest.Object, candidates []*source) *source {
	var best *source
	highest := -1
	for _, s := range candidates {
		sameKind, sameName := s.object.Kind == object.Kind, s.finalName() == object.Name
		score := 0
		for _, agrees := range []bool{
			sameKind && sameName,
			sameBody(s.object.Value, object.Value),
			sameKind,
			sameName,
			s.object.Name == object.Name,
			strings.Contains(object.Name, s.object.Name),
			s.namespace() == object.Namespace,
		} {
			if score *= 2; agrees {
				score++
			}
		}
		if score > highest {
			best, highest = s, score
		}
	}
	return best
}

// sameBody reports whether two objects agree in a field that is no part of their names, such as a role's rules.
func sameBody(a, b ast.Object) bool {
	return a.Until(func(key, value *ast.Term) bool {
		name := text(key.Value)
		return name != "apiVersion" && name != "kind" && name != "metadata" && equal(value.Value, field(b, name))
	})
}
