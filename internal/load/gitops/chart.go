package gitops

import (
	"cmp"
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/placeholder"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// inlineValues returns the mapping at a path of the deployment's object, if there is one.
func inlineValues(d *Deployment, at manifest.Path) []helm.Values {
	value, _ := d.Object.Lookup(at)
	if _, ok := value.(ast.Object); !ok {
		return nil
	}
	if tree.Any(value, placeholder.IsStandIn) {
		d.gap("one of the values", "it is a variable that has no value here", d.Object.Locate(at))
	}
	plain, _ := ast.JSON(value)    // A manifest holds only what JSON can.
	text, _ := json.Marshal(plain) //nolint:errchkjson // As above.
	locate := func(key manifest.Path) manifest.Location { return d.Object.Locate(slices.Concat(at, key)) }
	return []helm.Values{{Text: text, At: d.Object.Locate(at), Locate: locate}}
}

// render adds a chart's objects to the deployment.
func (r *Resolver) render(d *Deployment, path string, release helm.Release) error {
	d.use(path, Helm)
	release.Partly = true
	charts := r.charts
	if d.edited != nil {
		opts := r.opts.Chart
		opts.Edited = d.edited
		charts = helm.NewGroup(nil, opts)
	}
	chart, err := charts.RenderRelease(path, release)
	if IsOnlyDependencies(err) {
		chart, err = EmptyChart(path, err), nil
	}
	if err != nil {
		return err
	}
	d.ChartName, d.Skipped = cmp.Or(d.ChartName, chart.ChartName), d.Skipped+chart.Skipped
	d.Objects, d.Unchecked = append(d.Objects, chart.Objects...), append(d.Unchecked, chart.Unchecked...)
	d.Unread = append(d.Unread, chart.Unread...)
	if chart.Partial != "" {
		d.Gaps = append(d.Gaps, ChartGap(chart))
	}
	return nil
}

// RequiredValue is how messages spell the value that a chart lacks.
const RequiredValue = "<a required value>"

// ChartGap describes a chart that was rendered only in part.
func ChartGap(chart helm.Variant) model.Gap {
	return model.Gap{Why: "the chart was rendered only in part", Detail: chart.Partial, RBAC: chart.MissingRBAC}
}

// IsOnlyDependencies reports whether a chart that may render in part failed, since nothing is left of it without the
// dependencies that were not downloaded.
func IsOnlyDependencies(err error) bool {
	return err != nil && strings.Contains(err.Error(), "missing in charts/ directory")
}

// EmptyChart is such a chart, rendered as far as it goes.
func EmptyChart(path string, cause error) helm.Variant {
	why := strings.TrimPrefix(cause.Error(), path+": ")
	part := helm.Unchecked{What: "the dependencies of " + path, Why: why, Location: manifest.Location{File: filepath.Join(path, helm.MetadataFile)}}
	return helm.Variant{ChartName: filepath.Base(path), Partial: why, MissingRBAC: true, Unchecked: []helm.Unchecked{part}}
}
