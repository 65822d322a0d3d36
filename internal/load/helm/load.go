package helm

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	helm "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"sigs.k8s.io/yaml"
)

// MetadataFile is the file that makes a directory a chart.
const MetadataFile = "Chart.yaml"

const libraryType = "library"

// Probe tells, without loading it, whether dir is a chart, and whether that is a library chart.
func Probe(dir string) (isChart, isLibrary bool) {
	file := filepath.Join(dir, MetadataFile)
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return false, false
	}
	// Where names ignore case, chart.yaml would pass for Chart.yaml.
	if entries, err := os.ReadDir(dir); err == nil &&
		!slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return entry.Name() == MetadataFile }) {
		return false, false
	}
	var metadata struct{ Type string }
	data, err := os.ReadFile(file)
	return true, err == nil && yaml.Unmarshal(data, &metadata) == nil && metadata.Type == libraryType
}

// loaded is a chart with its subcharts, and all that its variants can share.
type loaded struct {
	path string
	root *helm.Chart
	// files has the templates, the other files and the values.yaml of every chart in the tree.
	files   map[*common.File]*sourceFile
	schemas memo[string, compiledSchema]
	parsed  memo[renderedFile, parsedFile]
	random  replay
}

func load(chartPath string) (*loaded, error) {
	root, err := loader.Load(chartPath)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", chartPath, err)
	}
	c := &loaded{path: chartPath, root: root, files: map[*common.File]*sourceFile{}}
	c.index(root, chartPath)
	return c, nil
}

func (c *loaded) index(chart *helm.Chart, dir string) {
	for _, file := range slices.Concat(chart.Templates, chart.Files, []*common.File{rawFile(chart, "values.yaml")}) {
		if file != nil {
			c.files[file] = newSourceFile(filepath.Join(dir, filepath.FromSlash(file.Name)), file.Data)
		}
	}
	// Helm loads subcharts in the order of a map.
	slices.SortFunc(chart.Dependencies(), func(a, b *helm.Chart) int {
		return cmp.Or(cmp.Compare(a.Name(), b.Name()), cmp.Compare(a.Metadata.Version, b.Metadata.Version))
	})
	for _, sub := range chart.Dependencies() {
		c.index(sub, filepath.Join(dir, "charts", subchartEntry(chart, sub)))
	}
}

// subchartEntry returns the directory or archive in charts/ that holds sub. It need not bear the chart's name.
func subchartEntry(parent, sub *helm.Chart) string {
	var archives []*common.File
	metadata := rawFile(sub, MetadataFile)
	for _, file := range parent.Raw {
		if isDir, _ := path.Match("charts/*/"+MetadataFile, file.Name); isDir && metadata != nil && bytes.Equal(file.Data, metadata.Data) {
			return path.Base(path.Dir(file.Name))
		}
		if isArchive, _ := path.Match("charts/*.tgz", file.Name); isArchive {
			archives = append(archives, file)
		}
	}
	if packaged := sub.Name() + "-" + sub.Metadata.Version + ".tgz"; rawFile(parent, "charts/"+packaged) != nil {
		return packaged
	}
	for _, archive := range archives {
		if other, err := loader.LoadArchive(bytes.NewReader(archive.Data)); err == nil && other.Name() == sub.Name() {
			return path.Base(archive.Name)
		}
	}
	return sub.Name()
}

func rawFile(chart *helm.Chart, name string) *common.File {
	if i := slices.IndexFunc(chart.Raw, func(file *common.File) bool { return file.Name == name }); i >= 0 {
		return chart.Raw[i]
	}
	return nil
}

// checkInstallable makes the checks that `helm template` makes before it looks at values.
func (c *loaded) checkInstallable() error {
	if c.root.Metadata.Type == libraryType {
		return fmt.Errorf("%s: library charts are not installable: name a chart that uses it", c.path)
	}
	var missing []string
	for _, dependency := range c.root.Metadata.Dependencies {
		if !slices.ContainsFunc(c.root.Dependencies(), func(sub *helm.Chart) bool { return sub.Name() == dependency.Name }) {
			missing = append(missing, dependency.Name)
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("%s: found in Chart.yaml, but missing in charts/ directory: %s (run `helm dependency build %[1]s`)",
			c.path, strings.Join(missing, ", "))
	}
	return nil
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

// tree returns chart and all charts below it.
func tree(chart *helm.Chart) []*helm.Chart {
	charts := []*helm.Chart{chart}
	for _, sub := range chart.Dependencies() {
		charts = append(charts, tree(sub)...)
	}
	return charts
}
