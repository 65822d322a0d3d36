package gitops

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// fluxSpec is what a Flux Kustomization and a HelmRelease have in common.
type fluxSpec struct {
	TargetNamespace, ServiceAccountName string
	CommonMetadata                      struct{ Labels, Annotations map[string]string }
	KubeConfig                          *struct{ SecretRef, ConfigMapRef reference }
}

// prepare returns a plan for the cluster that the object deploys to.
func (s fluxSpec) prepare(next request) plan {
	if s.KubeConfig != nil {
		next.cluster += " " + s.KubeConfig.SecretRef.Name + s.KubeConfig.ConfigMapRef.Name
	}
	p := plan{request: next}
	if s.ServiceAccountName != "" {
		// Each cluster gives the account its own rights.
		p.inputs = next.cluster
	}
	return p
}

func (s fluxSpec) account(object *manifest.Object) string {
	if s.ServiceAccountName == "" || object.Namespace == "" {
		return ""
	}
	return object.Namespace + "/" + s.ServiceAccountName
}

type kustomizationSpec struct {
	fluxSpec
	SourceRef               reference
	Path                    string
	NamePrefix, NameSuffix  string
	Patches                 []patch
	Images                  []types.Image
	Components              []string
	IgnoreMissingComponents bool
	PostBuild               *struct {
		Substitute     map[string]scalar
		SubstituteFrom []reference
	}
}

func (r *Resolver) planKustomization(c *cluster, next request) plan {
	spec, err := specOf[kustomizationSpec](next.object)
	if err != nil {
		return failedPlan(next, err)
	}
	p := spec.prepare(next)
	sourceObject, _ := r.find(c, next, spec.SourceRef.from(next.object))
	var variables map[string]string
	if spec.PostBuild != nil {
		variables = map[string]string{}
		for _, ref := range spec.PostBuild.SubstituteFrom {
			holder, deployed := r.find(c, next, ref.from(next.object))
			data, _ := dataOf(holder)
			maps.Copy(variables, data)
			p.early = p.early || !deployed
		}
		for name, value := range spec.PostBuild.Substitute {
			variables[name] = string(value)
		}
	}
	p.inputs += fmt.Sprint(variables)
	p.build = func(d *Deployment) error {
		d.Account = spec.account(d.Object)
		d.Namespace = spec.TargetNamespace
		dir, err := r.locate(d, c, fluxSource(spec.SourceRef, sourceObject), spec.Path)
		if dir == "" {
			return err
		}
		if err := r.buildKustomization(d, spec, dir); err != nil {
			return err
		}
		if variables != nil {
			d.Objects = r.substitute(d.Objects, variables)
		}
		d.Objects = r.names.Fill(d.Objects)
		return nil
	}
	return p
}

func (r *Resolver) buildKustomization(d *Deployment, spec kustomizationSpec, dir string) error {
	at := tree.Path("spec")
	overlay := kustomize.Overlay{
		Dir: dir, At: d.Object.Locate(nil),
		Namespace: spec.TargetNamespace, NamespaceAt: d.Object.Locate(at.Key("targetNamespace")),
		NamePrefix: spec.NamePrefix, NameSuffix: spec.NameSuffix,
		Labels: spec.CommonMetadata.Labels, Annotations: spec.CommonMetadata.Annotations,
		Patches: patchesAt(d.Object, at.Key("patches"), spec.Patches), Images: imagesAt(d.Object, at.Key("images"), spec.Images),
		Components: slices.DeleteFunc(slices.Clone(spec.Components), func(component string) bool {
			return spec.IgnoreMissingComponents && !exists(filepath.Join(dir, component))
		}),
	}
	var err error
	if hasKustomization(dir) {
		d.use(dir, Kustomize)
	} else {
		d.use(dir, Plain)
		overlay.Files, err = r.fluxResources(d, dir)
		d.Covers = append(d.Covers, overlay.Files...)
	}
	built, failure := r.kustomize().BuildOverlay(overlay)
	d.Objects, d.Skipped = built.Objects, built.Skipped
	return cmp.Or(err, failure)
}

// fluxResources lists what Flux takes from a folder with no kustomization: each YAML file below it, and each
// kustomization in place of its files. Flux fails on a file that holds no object unless .sourceignore names it, so such
// files are left out, as are charts and Components.
func (r *Resolver) fluxResources(d *Deployment, top string) ([]string, error) {
	found := []string{}
	err := r.walk(top, func(path string, isDir bool) (bool, error) {
		if isDir {
			if hasKustomization(path) && len(r.kustomize().Survey([]string{path}).Tops) > 0 {
				found = append(found, path)
			}
			return toolFor(path) == Plain, nil
		}
		if extension := filepath.Ext(path); extension != ".yaml" && extension != ".yml" {
			return false, nil
		}
		parsed, err := r.readManifest(d, path)
		if len(parsed.Objects) > 0 {
			found = append(found, path)
		}
		return false, err
	})
	return found, err
}
