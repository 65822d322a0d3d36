package lint

import (
	"io"
	"path/filepath"

	"github.com/rbaclint/rbaclint/internal/config"
	"github.com/rbaclint/rbaclint/internal/load"
	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/policy"
)

// Options are what every command that reads manifests shares. They start as the flags; WithConfig adds the config.
type Options struct {
	Paths []string
	// DefaultPaths says that the user gave no path, so that the config may.
	DefaultPaths bool
	// InstallOptions here are for every install. Install.Options has those in force for one.
	config.InstallOptions
	config.RunOptions
	// Config is the file that the user named. Without one, WithConfig looks for it.
	Config         string
	IgnoreBaseline bool
	Policy         policy.Overlay
	// Stdin is what the path "-" reads.
	Stdin io.Reader
	// Progress, if set, is told of each source that is done.
	Progress func(done, total int, name string)
	// Analyses keeps the Go programs that were read for --source.
	Analyses *Analyses
	// Warnings takes what the user should know, but that is no finding.
	Warnings io.Writer

	root           boundary.Root
	config         config.Config
	configProblems error
	flags          config.InstallOptions
	// entries has the config's installs, by absolute path.
	entries map[string]config.InstallOptions
}

// entryFor finds the config's entry for the path, or for the nearest folder above it.
func (o Options) entryFor(path string) config.InstallOptions {
	entry, _ := o.findEntry(path)
	return entry.InstallOptions
}

func (o Options) findEntry(path string) (entry config.Install, found bool) {
	if len(o.entries) == 0 || path == "" {
		return entry, false
	}
	for path = absolute(path); ; path = filepath.Dir(path) {
		if options, found := o.entries[path]; found || path == filepath.Dir(path) {
			return config.Install{Path: path, InstallOptions: options}, found
		}
	}
}

func (o Options) forInstall(path string) config.InstallOptions {
	if entry, found := o.findEntry(path); found {
		return o.flags.Over(entry.Over(o.config.InstallOptions))
	}
	return o.InstallOptions
}

func (o Options) loadOptions() load.Options {
	return load.Options{
		Each: o.Each.On(), Exclude: o.Exclude, Stdin: o.Stdin, Root: o.root, Follow: true, PulledCharts: o.PulledCharts,
		Chart: chartOptions(o.InstallOptions), Unrestricted: o.LoadRestrictor == config.LoadAnywhere,
		SetsFor: o.setsFor, Progress: o.Progress,
		EntryFor: func(path string) (load.Entry, bool) {
			entry, found := o.findEntry(path)
			if !found {
				return load.Entry{}, false
			}
			own := o.forInstall(path)
			return load.Entry{Path: entry.Path, Chart: chartOptions(own), Unrestricted: own.LoadRestrictor == config.LoadAnywhere}, true
		},
	}
}

func chartOptions(o config.InstallOptions) helm.Options {
	return helm.Options{
		Values:  helm.ValueSet{Files: o.ValuesFiles, Set: o.Set, SetString: o.SetString},
		Release: o.Release, Namespace: o.Namespace, KubeVersion: o.KubeVersion, APIVersions: o.APIVersions,
		CI: o.Matrix.On(), Explore: o.Explore.On(),
	}
}

func (o Options) setsFor(chartPath string) []helm.ValueSet {
	var sets []helm.ValueSet
	for _, values := range o.config.Values {
		if values.Chart == "" || absolute(values.Chart) == absolute(chartPath) {
			sets = append(sets, values.ValueSet)
		}
	}
	return sets
}
