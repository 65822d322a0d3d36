package load

import (
	"slices"
	"sync"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

// Source is a chart, a kustomization or a group of loose files.
type Source struct {
	Name string
	Kind Kind
	// Named says that the user gave this very path, and not only a folder above it.
	Named bool

	files        []looseFile
	charts       *helm.Group
	chartOptions helm.Options
	sets         []helm.ValueSet
	loaded       func() ([]Install, error)
}

// Load reads the source, once. For a chart, the base values come first, then each set and flip. Sources may be loaded
// at the same time.
func (s Source) Load() ([]Install, error) {
	installs, err := s.loaded()
	installs = slices.Clone(installs)
	for i := range installs {
		installs[i].Source = s
	}
	return installs, err
}

// WithEdits returns the source as it would be if these files, by path, had this content.
func (s Source) WithEdits(files map[string][]byte) Source {
	s.files = slices.Clone(s.files)
	for i, file := range s.files {
		s.files[i].edited = files[file.path]
	}
	if s.Kind == Chart {
		s.chartOptions.Edited = files
		s.charts = helm.NewGroup([]string{s.Name}, s.chartOptions)
	}
	return s.unread()
}

// Exploring returns a chart with its base values and their flips, and no other set of values.
func (s Source) Exploring() Source {
	if s.Kind != Chart {
		return s
	}
	s.chartOptions.Explore, s.chartOptions.CI, s.chartOptions.Sets, s.sets = true, false, nil, nil
	s.charts = helm.NewGroup([]string{s.Name}, s.chartOptions)
	return s.unread()
}

// unread returns a copy that the next Load reads anew.
func (s Source) unread() Source {
	s.loaded = sync.OnceValues(s.read)
	return s
}

func (s Source) read() ([]Install, error) {
	var parsed manifest.Parsed
	var err error
	switch s.Kind {
	case Chart:
		return s.render()
	case Kustomization:
		parsed, err = kustomize.Build(s.Name)
	default:
		parsed, err = readFiles(s.files)
	}
	if err != nil {
		return nil, err
	}
	return []Install{{Name: s.Name, Path: s.Name, Kind: s.Kind, Objects: parsed.Objects, Skipped: parsed.Skipped}}, nil
}

func (s Source) render() ([]Install, error) {
	variants, err := s.charts.Render(s.Name, s.sets)
	if err != nil {
		return nil, err
	}
	installs := make([]Install, len(variants))
	for i, v := range variants {
		installs[i] = Install{
			Name: s.Name, Path: s.Name, Kind: Chart, ValuesSet: v.Name, Namespace: v.Namespace, ChartName: v.ChartName,
			Objects: v.Objects, Skipped: v.Skipped, Unread: v.Unread, Unchecked: v.Unchecked,
		}
	}
	return installs, nil
}
