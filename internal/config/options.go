package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/rbaclint/rbaclint/internal/config/stored"
)

// InstallMethods are the values of --install-with.
var InstallMethods = []string{"kubectl", "kubectl-server-side", "helm", "helm-wait"}

// The values of --load-restrictor, as Kustomize spells them.
const (
	LoadRootOnly = "LoadRestrictionsRootOnly"
	LoadAnywhere = "LoadRestrictionsNone"
)

// InstallOptions are the options that can differ between the installs of a run. Each is a flag and a config key.
type InstallOptions struct {
	Namespace string `yaml:"namespace"`
	// Context has paths of objects that exist already.
	Context []string `yaml:"context"`

	ValuesFiles []string `yaml:"valuesFiles"`
	Set         []string `yaml:"set"`
	SetString   []string `yaml:"setString"`
	Release     string   `yaml:"release"`
	KubeVersion string   `yaml:"kubeVersion"`
	APIVersions []string `yaml:"apiVersions"`
	Matrix      Switch   `yaml:"matrix"`
	Explore     Switch   `yaml:"explore"`

	LoadRestrictor string `yaml:"loadRestrictor"`

	NeedsFrom []string `yaml:"needsFrom"`
	// Source has entries of the form [WORKLOAD=]DIR; see SplitSource.
	Source   []string `yaml:"source"`
	Workload string   `yaml:"workload"`

	Installer   string `yaml:"installer"`
	InstallWith string `yaml:"installWith"`
	// HelmVersion is 3 or 4, or 0 where it is not given.
	HelmVersion     int    `yaml:"helmVersion"`
	CreateNamespace Switch `yaml:"createNamespace"`
}

// RunOptions are the options that hold for a whole run.
type RunOptions struct {
	Each           Switch        `yaml:"each"`
	Exclude        []string      `yaml:"exclude"`
	AllowUnchecked Switch        `yaml:"allowUnchecked"`
	Root           string        `yaml:"root"`
	Timeout        time.Duration `yaml:"timeout"`
	// Base is a git revision.
	Base     string `yaml:"base"`
	Baseline string `yaml:"baseline"`
	// Profiles has paths of profile files.
	Profiles []string `yaml:"profiles"`

	// PulledCharts are folders of the charts that releases name and the repository lacks.
	PulledCharts []string `yaml:"charts"`

	// PolicySources, PolicyKey and PlainHTTP are --policy and the flags that go with it.
	PolicySources []string `yaml:"policy"`
	PolicyKey     string   `yaml:"policyKey"`
	PlainHTTP     bool     `yaml:"plainHTTP"`

	// FailOn and Notes are for check alone.
	FailOn string `yaml:"failOn"`
	Notes  Switch `yaml:"notes"`

	// Cluster is read as context or, with no paths, is what is judged.
	Cluster     bool   `yaml:"cluster"`
	Kubeconfig  string `yaml:"kubeconfig"`
	KubeContext string `yaml:"kubeContext"`
}

// Over lays o over other options: its single values win, and its lists come last.
func (o InstallOptions) Over(under InstallOptions) InstallOptions {
	return InstallOptions{
		Namespace:       cmp.Or(o.Namespace, under.Namespace),
		Context:         slices.Concat(under.Context, o.Context),
		ValuesFiles:     slices.Concat(under.ValuesFiles, o.ValuesFiles),
		Set:             slices.Concat(under.Set, o.Set),
		SetString:       slices.Concat(under.SetString, o.SetString),
		Release:         cmp.Or(o.Release, under.Release),
		KubeVersion:     cmp.Or(o.KubeVersion, under.KubeVersion),
		APIVersions:     slices.Concat(under.APIVersions, o.APIVersions),
		Matrix:          cmp.Or(o.Matrix, under.Matrix),
		Explore:         cmp.Or(o.Explore, under.Explore),
		LoadRestrictor:  cmp.Or(o.LoadRestrictor, under.LoadRestrictor),
		NeedsFrom:       slices.Concat(under.NeedsFrom, o.NeedsFrom),
		Source:          slices.Concat(under.Source, o.Source),
		Workload:        cmp.Or(o.Workload, under.Workload),
		Installer:       cmp.Or(o.Installer, under.Installer),
		InstallWith:     cmp.Or(o.InstallWith, under.InstallWith),
		HelmVersion:     cmp.Or(o.HelmVersion, under.HelmVersion),
		CreateNamespace: cmp.Or(o.CreateNamespace, under.CreateNamespace),
	}
}

// Over lays o over other options: its single values win, and its lists come last.
func (o RunOptions) Over(under RunOptions) RunOptions {
	return RunOptions{
		Each:           cmp.Or(o.Each, under.Each),
		Exclude:        slices.Concat(under.Exclude, o.Exclude),
		AllowUnchecked: cmp.Or(o.AllowUnchecked, under.AllowUnchecked),
		Root:           cmp.Or(o.Root, under.Root),
		Timeout:        cmp.Or(o.Timeout, under.Timeout),
		Base:           cmp.Or(o.Base, under.Base),
		Baseline:       cmp.Or(o.Baseline, under.Baseline),
		Profiles:       slices.Concat(under.Profiles, o.Profiles),
		PulledCharts:   slices.Concat(o.PulledCharts, under.PulledCharts),
		PolicySources:  slices.Concat(under.PolicySources, o.PolicySources),
		PolicyKey:      cmp.Or(o.PolicyKey, under.PolicyKey),
		PlainHTTP:      o.PlainHTTP || under.PlainHTTP,
		FailOn:         cmp.Or(o.FailOn, under.FailOn),
		Notes:          cmp.Or(o.Notes, under.Notes),
		Cluster:        o.Cluster || under.Cluster,
		Kubeconfig:     cmp.Or(o.Kubeconfig, under.Kubeconfig),
		KubeContext:    cmp.Or(o.KubeContext, under.KubeContext),
	}
}

// Validate refuses the values that no install could use.
func (o InstallOptions) Validate() error {
	switch {
	case o.Namespace != "" && len(validation.IsDNS1123Label(o.Namespace)) > 0:
		return fmt.Errorf("%q is not a valid namespace name", o.Namespace)
	case o.InstallWith != "" && !slices.Contains(InstallMethods, o.InstallWith):
		return fmt.Errorf("%q is no way to install; expected %s", o.InstallWith, strings.Join(InstallMethods, ", "))
	case o.HelmVersion != 0 && o.HelmVersion != 3 && o.HelmVersion != 4:
		return fmt.Errorf("%d is no Helm version; expected 3, 4", o.HelmVersion)
	case o.LoadRestrictor != "" && o.LoadRestrictor != LoadRootOnly && o.LoadRestrictor != LoadAnywhere:
		return fmt.Errorf("%q is no load restrictor; expected %s, %s", o.LoadRestrictor, LoadRootOnly, LoadAnywhere)
	}
	return nil
}

// SplitSource reads an entry of Source. The workload is "" where it names none.
func SplitSource(entry string) (workload, dir string) {
	if workload, dir, named := strings.Cut(entry, "="); named {
		return workload, dir
	}
	return "", entry
}

// installOptions checks the options of a config file, and makes their paths relative to the working directory.
func (r *reader) installOptions(o InstallOptions, line int) InstallOptions {
	if err := o.Validate(); err != nil {
		r.problems = append(r.problems, r.file.Errorf(line, "%s", err))
	}
	o.Context, o.ValuesFiles, o.NeedsFrom = r.paths(o.Context), r.paths(o.ValuesFiles), r.paths(o.NeedsFrom)
	for i, entry := range o.Source {
		workload, dir := SplitSource(entry)
		if o.Source[i] = r.path(dir); workload != "" {
			o.Source[i] = workload + "=" + o.Source[i]
		}
	}
	return o
}

func (r *reader) runOptions(o RunOptions) RunOptions {
	o.Root, o.Baseline, o.Kubeconfig, o.Profiles = r.path(o.Root), r.path(o.Baseline), r.path(o.Kubeconfig), r.paths(o.Profiles)
	o.PulledCharts, o.PolicyKey = r.paths(o.PulledCharts), r.path(o.PolicyKey)
	for i, name := range o.PolicySources {
		if !isURL(name) {
			o.PolicySources[i] = r.path(name)
		}
	}
	if o.FailOn != "" {
		r.oneOf("failOn", stored.Text{Value: o.FailOn}, []string{"error", "warning", "never"})
	}
	return o
}

func (r *reader) paths(names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, r.path(name))
	}
	return paths
}
