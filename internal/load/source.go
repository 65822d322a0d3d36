package load

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"github.com/rbaclint/rbaclint/internal/load/gitops"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/load/olm"
	"github.com/rbaclint/rbaclint/internal/load/placeholder"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Source is a chart, a kustomization, a group of loose files, or what a Flux or Argo CD object deploys.
type Source struct {
	// ID tells the sources of one Discover apart.
	ID         int
	Name, Path string
	Kind       Kind
	// Named says that the user gave this very path, and not only a folder above it.
	Named bool
	// Fixture says that it lies among tests or examples.
	Fixture bool

	test  bool
	entry Entry
	// One of these says what to read. A kustomization needs none.
	loose      *looseInstall
	charts     *helm.Group
	deployment *gitops.Deployment
	failure    error

	// bases has the kustomizations that this one builds on, at any depth, the outer ones first.
	bases    []*Source
	sets     []helm.ValueSet
	excludes func(path string) bool
	edited   map[string][]byte
	loaded   func() ([]Install, error)
}

// Load reads the source, once. For a chart, the base values come first, then each set and flip. Sources may be loaded
// at the same time.
func (s Source) Load() ([]Install, error) {
	installs, err := s.loaded()
	installs = slices.Clone(installs)
	for i := range installs {
		installs[i].Source, installs[i].Name = s, s.Name
	}
	return installs, err
}

// WithEdits returns the source as it would be if these files, by path, had this content.
func (s Source) WithEdits(files map[string][]byte) Source {
	if s.edited = files; s.charts != nil {
		s.entry.Chart.Edited = files
		s.charts = helm.NewGroup([]string{s.Path}, s.entry.Chart)
	}
	return s.unread()
}

// SharesFiles reports whether it is loose files that consult other loose files.
func (s Source) SharesFiles() bool { return s.loose != nil && len(s.loose.context) > 0 }

// Exploring returns a chart with its base values and their flips, and no other set of values.
func (s Source) Exploring() Source {
	if s.charts == nil {
		return s
	}
	s.entry.Chart.Explore, s.entry.Chart.CI, s.entry.Chart.Sets, s.sets = true, false, nil, nil
	s.charts = helm.NewGroup([]string{s.Path}, s.entry.Chart)
	return s.unread()
}

// unread returns a copy that the next Load reads anew.
func (s Source) unread() Source {
	s.loaded = sync.OnceValues(func() (all []Install, err error) {
		installs, err := s.read()
		for _, install := range installs {
			install.Path, install.Kind, install.Fixture, install.Test = s.Path, s.Kind, s.Fixture, s.test
			if s.entry.Chart.Namespace == "" {
				install.guessNamespace()
			}
			all = append(all, withOLM(install, s.entry.Chart.Namespace)...)
		}
		return all, err
	})
	return s
}

func (s Source) read() ([]Install, error) {
	switch {
	case s.failure != nil:
		return nil, s.failure
	case s.loose != nil:
		return s.loose.read(s.edited)
	case s.deployment != nil:
		return s.readDeployment()
	case s.Kind == Chart:
		return s.render()
	}
	return s.build()
}

func (s Source) build() ([]Install, error) {
	built, err := kustomize.Loader{Root: s.entry.Chart.Root, Unrestricted: s.entry.Unrestricted}.Build(s.Path)
	if broken, ok := errors.AsType[*kustomize.BaseError](err); ok && !s.Named && s.excludes(broken.Base) {
		why := "it builds on " + broken.Base + ", which is excluded and cannot be built"
		return []Install{{Anchor: s.Path, Unchecked: []Unchecked{{What: s.Path, Why: why, Location: manifest.Location{File: s.Path}}}}}, nil
	}
	if err != nil {
		return nil, err
	}
	// The output of a build is often piped through envsubst, or applied by Flux from another repository.
	var names placeholder.Names
	install := Install{Anchor: s.Path, Objects: built.Objects, Skipped: built.Skipped}
	if found, _ := placeholder.In(built.Objects); len(found) > 0 {
		install.Objects = names.Fill(built.Objects)
		install.Unknown = names.Used(install.Objects)
	}
	if !s.Named {
		install.completeBase(s.Path, cmp.Or(s.entry.Chart.Namespace, helm.DefaultNamespace))
	}
	install.markBundleInput(s)
	return []Install{install}, nil
}

func (s Source) render() ([]Install, error) {
	render := s.charts.RenderPartly
	if s.Named {
		render = s.charts.Render
	}
	variants, err := render(s.Path, s.sets)
	if !s.Named && gitops.IsOnlyDependencies(err) {
		variants, err = []helm.Variant{gitops.EmptyChart(s.Path, err)}, nil
	}
	if err != nil {
		return nil, err
	}
	if !s.Named && len(variants) > 0 && placeholder.IsChartName(variants[0].ChartName) {
		why := "its name, " + variants[0].ChartName + ", is a placeholder"
		at := manifest.Location{File: filepath.Join(s.Path, helm.MetadataFile)}
		return []Install{{Anchor: s.Path, Unchecked: []Unchecked{{What: "the template " + s.Path, Why: why, Location: at}}}}, nil
	}
	installs := make([]Install, len(variants))
	for i, v := range variants {
		installs[i] = Install{
			Anchor: s.Path, ValuesSet: v.Name, ChartName: v.ChartName,
			Namespace: v.Namespace, NamespaceGuessed: s.entry.Chart.Namespace == "",
			Objects: v.Objects, Skipped: v.Skipped, Unread: v.Unread, Unchecked: v.Unchecked,
		}
		if v.Partial != "" {
			installs[i].Gaps, installs[i].PartialChart = []model.Gap{gitops.ChartGap(v)}, true
			installs[i].Unknown = map[string]string{helm.Placeholder: gitops.RequiredValue}
		}
	}
	return installs, nil
}

func (s Source) readDeployment() ([]Install, error) {
	d := s.deployment
	if s.edited != nil {
		d = d.WithEdits(s.edited)
	}
	if d.Err != nil {
		return nil, d.Err
	}
	install := Install{
		Deployer:  &Deployer{Object: d.Object, Account: d.Account, Clusters: d.Clusters},
		Namespace: d.Namespace, ChartName: d.ChartName,
		Objects: d.Objects, Skipped: d.Skipped, Unread: d.Unread, Unchecked: d.Unchecked, Unseen: d.Unseen,
		Repository: model.Repository{Gaps: d.Gaps, Unknown: d.Unknown},
	}
	if d.Tool != gitops.Plain {
		install.Anchor = d.Path
	}
	if d.Tool == gitops.Helm && d.Namespace == "" {
		install.Namespace, install.NamespaceGuessed = helm.DefaultNamespace, true
	}
	return []Install{install}, nil
}

// withOLM returns the install once for each install mode of its ClusterServiceVersions; as it is, if it has none.
func withOLM(install Install, namespace string) []Install {
	namespace = cmp.Or(install.Namespace, namespace)
	modes := olm.Expand(install.Objects, namespace)
	if len(modes) == 0 {
		return []Install{install}
	}
	if install.ValuesSet != "" {
		modes = modes[:1]
	}
	installs := make([]Install, len(modes))
	for i, mode := range modes {
		next := install
		next.OLM = true
		next.Objects, next.Context, next.ClusterWide = mode.Objects, slices.Concat(install.Context, mode.Added), mode.ClusterWide
		next.Namespace, next.NamespaceGuessed = mode.Namespace, install.NamespaceGuessed || namespace == ""
		if len(modes) > 1 {
			next.Mode = "install mode " + mode.Mode
		}
		if i > 0 {
			next.ValuesSet = next.Mode
		}
		installs[i] = next
	}
	return installs
}
