package chartdata

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	"helm.sh/helm/v4/pkg/ignore"
	"sigs.k8s.io/yaml"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
)

const (
	// maxSize is Helm's limit for one archive. Here it holds for a chart with all that is packed in it.
	maxSize = 100 << 20
	// entrySize is counted for each file and directory, so that empty ones cannot be multiplied by links.
	entrySize = 512
	// maxNesting bounds archives inside archives.
	maxNesting = 16
)

var errTooLarge = fmt.Errorf("the chart is larger than the limit of %d MiB, with its subcharts unpacked", maxSize>>20)

// reader reads the files of one chart. It stands in for Helm's, which follows a link to anywhere.
type reader struct {
	Options
	size int64
}

func (r *reader) count(size int64) error {
	if r.size += size + entrySize; r.size > maxSize {
		return errTooLarge
	}
	return nil
}

func (r *reader) read(chartPath string) (files []*archive.BufferedFile, err error) {
	if err := r.Root.Check(chartPath); err != nil {
		return nil, err
	}
	info, err := os.Stat(chartPath)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		files, err = r.readChartDir(chartPath)
	} else {
		files, err = r.readArchive(chartPath)
	}
	if err != nil {
		return nil, err
	}
	return files, r.countSubcharts(files, 1)
}

func (r *reader) readArchive(name string) ([]*archive.BufferedFile, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if err := archive.EnsureArchive(name, file); err != nil {
		return nil, err
	}
	return r.unpack(file)
}

func (r *reader) unpack(packed io.Reader) ([]*archive.BufferedFile, error) {
	files, err := archive.LoadArchiveFiles(packed)
	for _, file := range files {
		if err := r.count(int64(len(file.Data))); err != nil {
			return nil, err
		}
	}
	return files, err
}

// countSubcharts unpacks the archives among files, one at a time, before Helm unpacks and keeps them all.
func (r *reader) countSubcharts(files []*archive.BufferedFile, nesting int) error {
	for _, file := range files {
		if !strings.HasPrefix(file.Name, "charts/") || path.Ext(file.Name) != ".tgz" {
			continue
		}
		if nesting > maxNesting {
			return fmt.Errorf("archives are nested deeper than the limit of %d", maxNesting)
		}
		// An archive that is broken is for Helm to report, or to skip.
		inner, err := r.unpack(bytes.NewReader(file.Data))
		if errors.Is(err, errTooLarge) {
			return err
		}
		if err := r.countSubcharts(inner, nesting+1); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readChartDir(top string) ([]*archive.BufferedFile, error) {
	rules := ignore.Empty()
	if name := filepath.Join(top, ignore.HelmIgnore); isFile(name) {
		err := r.Root.Check(name)
		if err == nil {
			rules, err = ignore.ParseFile(name)
		}
		if err != nil {
			return nil, err
		}
	}
	rules.AddDefaults()
	return r.readDir(top, "", rules)
}

// readDir reads the directory dir of the chart in top.
func (r *reader) readDir(top, dir string, rules *ignore.Rules) (files []*archive.BufferedFile, err error) {
	entries, err := os.ReadDir(filepath.Join(top, dir))
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		info, err := r.admit(filepath.Join(top, name), entry, func(info fs.FileInfo) bool { return rules.Ignore(name, info) })
		switch {
		case err != nil:
			return nil, err
		case info == nil:
		case info.IsDir():
			below, err := r.readDir(top, name, rules)
			if err != nil {
				return nil, err
			}
			files = append(files, below...)
		default:
			data, err := r.readFile(filepath.Join(top, name), info)
			if err != nil {
				return nil, err
			}
			files = append(files, &archive.BufferedFile{Name: name, ModTime: info.ModTime(), Data: data})
		}
	}
	return files, nil
}

// admit returns what an entry is or leads to, or nil if it is no part of the chart.
func (r *reader) admit(name string, entry fs.DirEntry, ignored func(fs.FileInfo) bool) (fs.FileInfo, error) {
	if strings.EqualFold(entry.Name(), ".git") {
		return nil, nil
	}
	info, err := os.Stat(name)
	if err != nil {
		if link, _ := entry.Info(); link != nil && ignored(link) {
			return nil, nil
		}
		return nil, err
	}
	if ignored(info) {
		return nil, nil
	}
	if !entry.Type().IsRegular() && !entry.IsDir() { // Only a link can lead out of a directory that is inside.
		if err := r.Root.Check(name); err != nil {
			return nil, err
		}
	}
	if info.IsDir() {
		return info, r.count(0)
	}
	return info, r.count(info.Size())
}

func (r *reader) readFile(name string, info fs.FileInfo) (data []byte, err error) {
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	data, isEdited := r.Edited[name]
	if !isEdited {
		data, err = os.ReadFile(name)
	}
	return bytes.TrimPrefix(data, []byte("\xef\xbb\xbf")), err
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// Metadata is what tells charts apart.
type Metadata struct{ Name, Version, Type string }

// ReadMetadata reads the Chart.yaml of a chart's directory or archive.
func ReadMetadata(root boundary.Root, chartPath string) (Metadata, error) {
	if !isFile(chartPath) {
		return dirMetadata(root, chartPath)
	}
	if err := root.Check(chartPath); err != nil {
		return Metadata{}, err
	}
	files, err := new(reader).readArchive(chartPath)
	if err != nil {
		return Metadata{}, err
	}
	for _, file := range files {
		if file.Name == MetadataFile {
			return parseMetadata(file.Data)
		}
	}
	return Metadata{}, errors.New("the archive has no " + MetadataFile)
}

func dirMetadata(root boundary.Root, dir string) (Metadata, error) {
	name := filepath.Join(dir, MetadataFile)
	if err := root.Check(name); err != nil {
		return Metadata{}, err
	}
	info, err := os.Stat(name)
	if err != nil {
		return Metadata{}, err
	}
	if info.Size() > maxSize {
		return Metadata{}, errTooLarge
	}
	data, err := new(reader).readFile(name, info)
	if err != nil {
		return Metadata{}, err
	}
	return parseMetadata(data)
}

func parseMetadata(data []byte) (metadata Metadata, err error) {
	err = yaml.Unmarshal(data, &metadata)
	return metadata, err
}
