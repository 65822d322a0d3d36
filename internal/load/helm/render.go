package helm

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	helm "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
)

// release is what a chart sees of its surroundings.
type release struct {
	options      common.ReleaseOptions
	capabilities *common.Capabilities
}

func newRelease(opts Options) (release, error) {
	r := release{capabilities: common.DefaultCapabilities.Copy(), options: common.ReleaseOptions{
		Name: cmp.Or(opts.Release, DefaultRelease), Namespace: cmp.Or(opts.Namespace, DefaultNamespace),
		Revision: 1, IsInstall: true,
	}}
	if err := chartutil.ValidateReleaseName(r.options.Name); err != nil {
		return r, fmt.Errorf("--release %q: %w", r.options.Name, err)
	}
	version, err := common.ParseKubeVersion(cmp.Or(opts.KubeVersion, DefaultKubeVersion))
	if err != nil {
		return r, fmt.Errorf("--kube-version: %w", err)
	}
	r.capabilities.KubeVersion = *version
	r.capabilities.APIVersions = slices.Concat(r.capabilities.APIVersions, opts.APIVersions)
	return r, nil
}

// prepare resolves the dependencies and the values, on a copy of the chart.
func (c *loaded) prepare(r release, layers []*layer) (*helm.Chart, common.Values, error) {
	given, err := merge(layers)
	if err != nil {
		return nil, nil, err
	}
	chart := clone(c.Top)
	if err := chartutil.ProcessDependencies(chart, given); err != nil {
		return nil, nil, err
	}
	top, err := commonutil.ToRenderValuesWithSchemaValidation(chart, given, r.options, r.capabilities, true)
	return chart, top, err
}

// valuesOf returns .Values of a prepared chart.
func valuesOf(top common.Values) values {
	all, _ := top["Values"].(common.Values)
	return all
}

// rendering is one choice of values for a chart.
type rendering struct {
	release release
	// name is the variant's.
	name   string
	layers []*layer
	partly bool
	// salvage is set for the second try of a chart that may be rendered partly.
	salvage *salvage
}

func (c *loaded) newVariant(job rendering) Variant {
	return Variant{Name: job.name, ChartName: c.Top.Name(), Namespace: job.release.options.Namespace}
}

// render returns what `helm template --include-crds` prints, within the limits of time and memory.
func (c *loaded) render(job rendering) (Variant, error) {
	return boundary.Render(c.Path, func(ctx context.Context) (Variant, error) {
		variant := c.newVariant(job)
		chart, top, err := c.prepare(job.release, job.layers)
		if err != nil {
			return variant, err
		}
		if variant.Unchecked, err = c.checkSchema(job, chart, valuesOf(top)); err != nil {
			return variant, err
		}
		crds := c.crds(chart)
		files, err := c.executeAll(ctx, job, chart, top)
		if err != nil {
			return variant, err
		}
		for _, file := range append(crds, files...) {
			parsed := c.parsed.get(file, func() parsedFile { return file.parse(c) })
			if parsed.err != nil && !job.salvage.leaveOut(file.source, parsed.err) {
				return variant, parsed.err
			}
			variant.Objects = append(variant.Objects, parsed.Objects...)
			variant.Skipped += parsed.Skipped
		}
		return variant, nil
	})
}

func (c *loaded) checkSchema(job rendering, chart *helm.Chart, given values) ([]Unchecked, error) {
	partial, err := c.validate(chart, given)
	if err != nil && job.salvage != nil {
		job.salvage.gaps = append(job.salvage.gaps, Unchecked{
			What: "what depends on a value that the schema asks for", Location: c.MetadataLocation(),
			Why: strings.Join(strings.Fields(err.Error()), " "),
		})
		return nil, nil
	}
	if len(partial) == 0 || job.name != "" {
		return nil, err
	}
	return []Unchecked{{
		What: "part of the values schema of " + strings.Join(partial, ", "),
		Why:  "it refers to another document, which is not fetched", Location: c.MetadataLocation(),
	}}, nil
}

func (c *loaded) crds(chart *helm.Chart) (crds []renderedFile) {
	for _, crd := range chart.CRDObjects() {
		crds = append(crds, renderedFile{source: c.Files[crd.File], verbatim: true})
	}
	// Aliases of one subchart ship the same CRDs, and Helm installs them once.
	slices.SortStableFunc(crds, func(a, b renderedFile) int { return cmp.Compare(a.source.Name, b.source.Name) })
	return slices.Compact(crds)
}
