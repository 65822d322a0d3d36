package helm

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	helm "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
)

// MetadataFile is the file that makes a directory a chart.
const MetadataFile = chartdata.MetadataFile

// Probe tells, without loading it, whether dir is a chart, and whether that is a library chart.
func Probe(dir string) (isChart, isLibrary bool) {
	if info, err := os.Stat(filepath.Join(dir, MetadataFile)); err != nil || !info.Mode().IsRegular() {
		return false, false
	}
	// Where names ignore case, chart.yaml would pass for Chart.yaml.
	if entries, err := os.ReadDir(dir); err == nil &&
		!slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return entry.Name() == MetadataFile }) {
		return false, false
	}
	// A Chart.yaml that is a link may lead out of the root. Loading the chart will tell.
	metadata, err := chartdata.ReadMetadata(boundary.At(dir), dir)
	return true, err == nil && metadata.Type == chartdata.LibraryType
}

// Identify returns the name and version of the chart in a directory or an archive.
func Identify(chartPath string, root boundary.Root) (name, version string, err error) {
	metadata, err := chartdata.ReadMetadata(root, chartPath)
	if err != nil {
		return "", "", fmt.Errorf("%s: %w", chartPath, err)
	}
	return metadata.Name, metadata.Version, nil
}

// loaded is a chart, and all that its variants can share.
type loaded struct {
	*chartdata.Chart
	marked  memo[*chartdata.File, []byte]
	schemas memo[string, compiledSchema]
	parsed  memo[renderedFile, parsedFile]
	random  replay
	// definitions has the named templates.
	definitions func() map[string][]included
}

func load(chartPath string, opts Options) (*loaded, error) {
	chart, err := boundary.Render(chartPath, func(context.Context) (*chartdata.Chart, error) {
		return chartdata.Load(chartPath, chartdata.Options{Root: opts.Root, Edited: opts.Edited})
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", chartPath, err)
	}
	c := &loaded{Chart: chart, definitions: sync.OnceValue(func() map[string][]included { return findDefinitions(chart) })}
	if chart.Top.Metadata.Type == chartdata.LibraryType {
		return c, fmt.Errorf("%s: library charts are not installable: name a chart that uses it", chartPath)
	}
	return c, nil
}

// obstacles returns what `helm template` refuses a chart for, before it looks at values.
func (c *loaded) obstacles(r release) (found []Unchecked) {
	wanted, version := c.Top.Metadata.KubeVersion, r.capabilities.KubeVersion
	if wanted != "" && !chartutil.IsCompatibleRange(wanted, version.String()) {
		found = append(found, Unchecked{
			What: "the chart on its own Kubernetes version", Location: c.MetadataLocation(),
			Why: fmt.Sprintf("chart requires kubeVersion: %s which is incompatible with Kubernetes %s (pass --kube-version)", wanted, version.Version),
		})
	}
	if len(c.Missing) > 0 {
		names := strings.Join(c.Missing, ", ")
		found = append(found, Unchecked{
			What: "the dependency " + names, Location: c.MetadataLocation(),
			Why: fmt.Sprintf("found in Chart.yaml, but missing in charts/ directory: %s (run `helm dependency build %s`)", names, c.Path),
		})
	}
	return found
}

// clone copies what Helm changes while it resolves dependencies.
func clone(chart *helm.Chart) *helm.Chart {
	copied, metadata := *chart, *chart.Metadata
	copied.Metadata = &metadata
	metadata.Dependencies = slices.Clone(metadata.Dependencies)
	for i, dependency := range metadata.Dependencies {
		own := *dependency
		metadata.Dependencies[i] = &own
	}
	copied.Values = copyValues(chart.Values)
	copied.SetDependencies()
	for _, sub := range chart.Dependencies() {
		copied.AddDependency(clone(sub))
	}
	return &copied
}
