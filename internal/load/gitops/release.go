package gitops

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

type releaseSpec struct {
	fluxSpec
	ReleaseName   string
	Chart         struct{ Spec chartSpec }
	ChartRef      reference
	ValuesFrom    []valuesReference
	PostRenderers []struct {
		Kustomize struct {
			Patches []patch
			Images  []types.Image
		}
	}
}

// chartSpec is the spec of a HelmChart, or of a HelmRelease's template for one.
type chartSpec struct {
	Chart                    string
	Version                  scalar
	SourceRef                reference
	ValuesFiles              []string
	IgnoreMissingValuesFiles bool
}

type valuesReference struct {
	reference
	ValuesKey, TargetPath string
	Literal               bool
}

func (r *Resolver) planRelease(c *cluster, next request) plan {
	spec, err := specOf[releaseSpec](next.object)
	if err != nil {
		return failedPlan(next, err)
	}
	p := spec.prepare(next)
	find := func(ref reference) *manifest.Object {
		object, deployed := r.find(c, next, ref.from(next.object))
		if p.early = p.early || !deployed; object != nil {
			p.inputs += object.Value.String()
		}
		return object
	}
	chart := spec.Chart.Spec
	if spec.ChartRef.Name != "" {
		chart = chartSpec{SourceRef: spec.ChartRef}
	}
	sourceObject := find(chart.SourceRef)
	if sourceObject != nil && sourceObject.Kind == "HelmChart" {
		if chart, err = specOf[chartSpec](sourceObject); err != nil {
			return failedPlan(next, err)
		}
		chart.SourceRef.Namespace = sourceObject.Namespace
		sourceObject = find(chart.SourceRef)
	}
	var holders []*manifest.Object
	for _, ref := range spec.ValuesFrom {
		holders = append(holders, find(ref.reference))
	}
	p.build = func(d *Deployment) error {
		d.Account, d.Namespace = spec.account(d.Object), cmp.Or(spec.TargetNamespace, d.Object.Namespace)
		path, values, err := r.findFluxChart(d, c, chart, sourceObject)
		if path == "" {
			return err
		}
		values = append(values, releaseValues(d, spec.ValuesFrom, holders)...)
		if err := r.render(d, path, helm.Release{Name: releaseName(d.Object, spec), Namespace: d.Namespace, Values: values}); err != nil {
			return err
		}
		return r.postRender(d, spec)
	}
	return p
}

// releaseName follows Flux, which shortens a name that is too long for Helm.
func releaseName(object *manifest.Object, spec releaseSpec) string {
	const longest, hashDigits = 53, 12
	name := object.Name
	if spec.TargetNamespace != "" {
		name = spec.TargetNamespace + "-" + name
	}
	if name = cmp.Or(spec.ReleaseName, name); len(name) <= longest {
		return name
	}
	hash := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s-%x", name[:longest-hashDigits-1], hash[:hashDigits/2])
}

// findFluxChart returns the chart, or "" if it is not at hand, and the values files that the chart's spec names.
func (r *Resolver) findFluxChart(d *Deployment, c *cluster, chart chartSpec, from *manifest.Object) (string, []helm.Values, error) {
	var found string
	var findFile func(name string) string
	if kind := chart.SourceRef.Kind; kind == "GitRepository" || kind == "Bucket" {
		var err error
		if found, err = r.locate(d, c, fluxSource(chart.SourceRef, from), chart.Chart); err != nil {
			return "", nil, err
		}
		findFile = c.repository.find
	} else {
		found = r.findPulled(d, remoteChartOf(chart, from))
		findFile = repository{tops: []string{found}}.find
	}
	if found == "" {
		return "", nil, nil
	}
	var values []helm.Values
	for _, name := range chart.ValuesFiles {
		switch file := findFile(name); {
		case file == filepath.Join(found, "values.yaml"), file == "" && (chart.IgnoreMissingValuesFiles || name == "values.yaml"):
		case file == "":
			d.gap("the values file "+name, "it was not found", d.Object.Locate(tree.Path("spec", "chart", "spec", "valuesFiles")))
		default:
			values = append(values, helm.Values{File: file})
		}
	}
	return found, values, nil
}

func remoteChartOf(chart chartSpec, from *manifest.Object) remoteChart {
	remote := remoteChart{name: cmp.Or(chart.Chart, chart.SourceRef.Name), version: string(chart.Version)}
	if from == nil {
		return remote
	}
	remote.repository = tree.Text(from.Value, "spec", "url")
	if from.Kind == "OCIRepository" {
		ref := tree.Get(from.Value, "spec", "ref")
		// A tag cannot hold the plus sign of a version.
		remote.version = cmp.Or(tree.Text(ref, "semver"), strings.ReplaceAll(tree.Text(ref, "tag"), "_", "+"))
		remote.repository, remote.name = path.Split(remote.repository)
	}
	return remote
}

// releaseValues lays valuesFrom under values, but an entry with a targetPath over them, as Flux does.
func releaseValues(d *Deployment, refs []valuesReference, holders []*manifest.Object) []helm.Values {
	var under, over []helm.Values
	for i, ref := range refs {
		at, key := d.Object.Locate(tree.Path("spec", "valuesFrom").Index(i)), cmp.Or(ref.ValuesKey, "values.yaml")
		data, known := dataOf(holders[i])
		text, found := data[key]
		switch {
		case !found && ref.Optional && (known || holders[i] == nil):
		case !found:
			d.gap(fmt.Sprintf("the values in %s %s", ref.Kind, ref.Name), "the repository does not have its key "+key+" in the clear", at)
		case ref.TargetPath == "":
			under = append(under, helm.Values{Text: []byte(text), At: holders[i].Locate(tree.Path("data", key))})
		case ref.Literal:
			over = append(over, helm.Values{SetLiteral: ref.TargetPath + "=" + text, At: at})
		case strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'"):
			over = append(over, helm.Values{SetString: ref.TargetPath + "=" + strings.Trim(text, `"'`), At: at})
		default:
			over = append(over, helm.Values{Set: ref.TargetPath + "=" + text, At: at})
		}
	}
	return slices.Concat(under, inlineValues(d, tree.Path("spec", "values")), over)
}

func (r *Resolver) postRender(d *Deployment, spec releaseSpec) error {
	for i, renderer := range spec.PostRenderers {
		at := tree.Path("spec", "postRenderers").Index(i).Key("kustomize")
		built, err := r.kustomize().BuildOverlay(kustomize.Overlay{
			Objects: d.Objects, At: d.Object.Locate(at),
			Patches: patchesAt(d.Object, at.Key("patches"), renderer.Kustomize.Patches),
			Images:  imagesAt(d.Object, at.Key("images"), renderer.Kustomize.Images),
		})
		if err != nil {
			return err
		}
		d.Objects = built.Objects
	}
	return nil
}
