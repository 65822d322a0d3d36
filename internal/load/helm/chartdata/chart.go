// Package chartdata reads a Helm chart into memory, within the root and the size limit. It holds what rendering and the
// search for unread values share: the chart's files under the names that the user knows, and its parsed templates.
package chartdata

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	helm "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// MetadataFile is the file that makes a directory a chart.
const MetadataFile = "Chart.yaml"

// LibraryType is the type of a chart that only defines templates for others.
const LibraryType = "library"

// Options says where a chart's files come from.
type Options struct {
	Root boundary.Root
	// Edited has content that stands in for the disk's, by File.Name.
	Edited map[string][]byte
}

// Chart is a chart with its subcharts.
type Chart struct {
	Path string
	Top  *helm.Chart
	// Files has the templates, the other files and the values.yaml of every chart in the tree.
	Files map[*common.File]*File
	// Missing names the dependencies that are not in charts/, nor at their file:// path.
	Missing []string
	// StandIns has, for some of those, the library chart of that name beside this one. It is loaded in its place.
	StandIns map[string]string
}

// Load reads a chart's directory or archive.
func Load(chartPath string, opts Options) (*Chart, error) {
	c := &Chart{Path: chartPath, Files: map[*common.File]*File{}, StandIns: map[string]string{}}
	var err error
	c.Top, err = c.load(&reader{Options: opts}, chartPath, nil)
	return c, err
}

// load reads one chart of the tree from the disk. parents are the charts that asked for it, with their links followed.
func (c *Chart) load(r *reader, chartPath string, parents []string) (*helm.Chart, error) {
	self := boundary.Resolve(chartPath)
	if slices.Contains(parents, self) {
		return nil, errors.New("the chart depends on itself")
	}
	files, err := r.read(chartPath)
	if err != nil {
		return nil, err
	}
	chart, err := loader.LoadFiles(files)
	if err != nil {
		return nil, err
	}
	c.index(chart, chartPath)
	for _, dependency := range chart.Metadata.Dependencies {
		if slices.Contains(c.Missing, dependency.Name) && c.StandIns[dependency.Name] == "" ||
			slices.ContainsFunc(chart.Dependencies(), func(sub *helm.Chart) bool { return sub.Name() == dependency.Name }) {
			continue
		}
		if dir := c.findDependency(r.Root, chartPath, dependency); dir != "" {
			sub, err := c.load(r, dir, append(parents, self))
			if err != nil {
				return nil, fmt.Errorf("its dependency %s: %w", dir, err)
			}
			chart.AddDependency(sub)
		}
	}
	return chart, nil
}

// findDependency returns the directory of a dependency that is not in charts/, or "". For a file:// repository, that
// is what `helm dependency build` would pack.
func (c *Chart) findDependency(root boundary.Root, chartPath string, dependency *helm.Dependency) string {
	if local, isLocal := strings.CutPrefix(dependency.Repository, "file://"); isLocal {
		if !filepath.IsAbs(local) {
			local = filepath.Join(chartPath, local)
		}
		if metadata, err := dirMetadata(root, local); err == nil && metadata.Name == dependency.Name {
			return local
		}
	}
	if !slices.Contains(c.Missing, dependency.Name) {
		c.Missing = append(c.Missing, dependency.Name)
	}
	sibling := filepath.Join(chartPath, "..", filepath.Base(dependency.Name))
	if metadata, err := dirMetadata(root, sibling); err == nil && metadata.Name == dependency.Name && metadata.Type == LibraryType {
		c.StandIns[dependency.Name] = sibling
		return sibling
	}
	return ""
}

func (c *Chart) index(chart *helm.Chart, dir string) {
	for _, file := range slices.Concat(chart.Templates, chart.Files, []*common.File{RawFile(chart, "values.yaml")}) {
		if file != nil {
			c.Files[file] = NewFile(filepath.Join(dir, filepath.FromSlash(file.Name)), file.Data)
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

// MetadataLocation is the place for what concerns the chart as a whole.
func (c *Chart) MetadataLocation() manifest.Location {
	return manifest.Location{File: filepath.Join(c.Path, MetadataFile)}
}

// subchartEntry returns the directory or archive in charts/ that holds sub. It need not bear the chart's name.
func subchartEntry(parent, sub *helm.Chart) string {
	var archives []*common.File
	metadata := RawFile(sub, MetadataFile)
	for _, file := range parent.Raw {
		if isDir, _ := path.Match("charts/*/"+MetadataFile, file.Name); isDir && metadata != nil && bytes.Equal(file.Data, metadata.Data) {
			return path.Base(path.Dir(file.Name))
		}
		if isArchive, _ := path.Match("charts/*.tgz", file.Name); isArchive {
			archives = append(archives, file)
		}
	}
	if packaged := sub.Name() + "-" + sub.Metadata.Version + ".tgz"; RawFile(parent, "charts/"+packaged) != nil {
		return packaged
	}
	for _, archive := range archives {
		if other, err := loader.LoadArchive(bytes.NewReader(archive.Data)); err == nil && other.Name() == sub.Name() {
			return path.Base(archive.Name)
		}
	}
	return sub.Name()
}

// RawFile returns a file of the chart itself, or nil.
func RawFile(chart *helm.Chart, name string) *common.File {
	if i := slices.IndexFunc(chart.Raw, func(file *common.File) bool { return file.Name == name }); i >= 0 {
		return chart.Raw[i]
	}
	return nil
}

// Tree returns chart and all charts below it.
func Tree(chart *helm.Chart) []*helm.Chart {
	charts := []*helm.Chart{chart}
	for _, sub := range chart.Dependencies() {
		charts = append(charts, Tree(sub)...)
	}
	return charts
}
