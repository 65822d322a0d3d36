package gitops

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/rbaclint/rbaclint/internal/load/helm"
	"github.com/rbaclint/rbaclint/internal/load/kustomize"
	"github.com/rbaclint/rbaclint/internal/load/links"
	"github.com/rbaclint/rbaclint/internal/load/tree"
	"github.com/rbaclint/rbaclint/internal/manifest"
)

type applicationSpec struct {
	Destination struct{ Server, Name, Namespace string }
	Source      *applicationSource
	Sources     []applicationSource
}

type applicationSource struct {
	RepoURL, Path, Chart, Ref string
	TargetRevision            scalar
	Plugin                    *struct{}
	Helm                      argoHelm
	Kustomize                 argoKustomize
	Directory                 *argoDirectory
	// at is where the source stands in its Application.
	at manifest.Path
}

type argoHelm struct {
	ReleaseName, Namespace, Values string
	ValueFiles                     []string
	IgnoreMissingValueFiles        bool
	Parameters                     []struct {
		Name        string
		Value       scalar
		ForceString bool
	}
	FileParameters []struct{ Name string }
}

type argoKustomize struct {
	Namespace, NamePrefix, NameSuffix string
	CommonLabels, CommonAnnotations   map[string]string
	Images, Components                []string
	IgnoreMissingComponents           bool
	Patches                           []patch
}

type argoDirectory struct {
	Recurse          bool
	Include, Exclude string
}

// application is an Application that is being built.
type application struct {
	*Resolver
	*Deployment
	cluster *cluster
	sources []applicationSource
}

func (r *Resolver) planApplication(c *cluster, next request) plan {
	spec, err := specOf[applicationSpec](next.object)
	if err != nil {
		return failedPlan(next, err)
	}
	if to := cmp.Or(spec.Destination.Name, spec.Destination.Server); to != "in-cluster" && !strings.Contains(to, "kubernetes.default.svc") {
		next.cluster += " " + to
	}
	for i := range spec.Sources {
		spec.Sources[i].at = tree.Path("spec", "sources").Index(i)
	}
	if len(spec.Sources) == 0 && spec.Source != nil {
		spec.Source.at = tree.Path("spec", "source")
		spec.Sources = []applicationSource{*spec.Source}
	}
	return plan{request: next, build: func(d *Deployment) error {
		d.Namespace = spec.Destination.Namespace
		for _, from := range spec.Sources {
			earlier := len(d.Objects)
			if err := (application{r, d, c, spec.Sources}).build(from); err != nil {
				return err
			}
			// Of an object that two sources have, Argo CD applies the later.
			later := links.SetOf(links.Of(d.Objects[earlier:], d.Namespace).Defines)
			kept := slices.DeleteFunc(slices.Clone(d.Objects[:earlier]), func(object *manifest.Object) bool {
				return later.Has(links.RefTo(object, d.Namespace))
			})
			d.Objects = append(kept, d.Objects[earlier:]...)
		}
		d.Objects = r.names.Fill(d.Objects)
		return nil
	}}
}

func (a application) build(from applicationSource) error {
	chart := remoteChart{from.RepoURL, from.Chart, string(from.TargetRevision)}
	if from.Chart == "" && strings.HasPrefix(from.RepoURL, "oci://") && isTop(from.Path) {
		chart.repository, chart.name = path.Split(from.RepoURL)
	}
	switch {
	case from.Plugin != nil:
		a.unseen("a plugin of Argo CD makes its objects", "")
		return nil
	case chart.name != "":
		if found := a.findPulled(a.Deployment, chart); found != "" {
			return a.buildChart(from, found)
		}
		return nil
	case from.Path == "" && from.Ref != "":
		return nil
	}
	dir, err := a.locate(a.Deployment, a.cluster, source{url: from.RepoURL}, from.Path)
	switch {
	case dir == "":
		return err
	case toolFor(dir) == Helm:
		return a.buildChart(from, dir)
	case toolFor(dir) == Kustomize:
		return a.buildKustomization(from, dir)
	}
	return a.buildDirectory(cmp.Or(from.Directory, &argoDirectory{}), dir)
}

// buildChart lays values as Argo CD does: files, then values or valuesObject, then parameters.
func (a application) buildChart(from applicationSource, chart string) error {
	at, options := from.at.Key("helm"), from.Helm
	release := helm.Release{Name: cmp.Or(options.ReleaseName, a.Object.Name), Namespace: cmp.Or(options.Namespace, a.Namespace)}
	for i, name := range options.ValueFiles {
		files, err := a.findValueFiles(chart, a.withEnvironment(name))
		if len(files) == 0 && (err != nil || !options.IgnoreMissingValueFiles) {
			a.gap("the values file "+name, cmp.Or(err, errors.New("it was not found")).Error(), a.Object.Locate(at.Key("valueFiles").Index(i)))
		}
		for _, file := range files {
			release.Values = append(release.Values, helm.Values{File: file})
		}
	}
	inline := inlineValues(a.Deployment, at.Key("valuesObject"))
	if len(inline) == 0 && options.Values != "" {
		inline = []helm.Values{{Text: []byte(options.Values), At: a.Object.Locate(at.Key("values"))}}
	}
	release.Values = append(release.Values, inline...)
	for i, parameter := range options.Parameters {
		values := helm.Values{At: a.Object.Locate(at.Key("parameters").Index(i))}
		if assignment := parameter.Name + "=" + escapeCommas(a.withEnvironment(string(parameter.Value))); parameter.ForceString {
			values.SetString = assignment
		} else {
			values.Set = assignment
		}
		release.Values = append(release.Values, values)
	}
	for i, parameter := range options.FileParameters {
		a.gap("the value "+parameter.Name, "fileParameters are not read", a.Object.Locate(at.Key("fileParameters").Index(i)))
	}
	return a.render(a.Deployment, chart, release)
}

// escapeCommas keeps Helm from splitting a value, unless it is a list.
func escapeCommas(value string) string {
	if strings.HasPrefix(value, "{") && strings.HasSuffix(value, "}") {
		return value
	}
	return strings.ReplaceAll(strings.ReplaceAll(value, `\,`, ","), ",", `\,`)
}

func (a application) withEnvironment(text string) string {
	return strings.NewReplacer(
		"$ARGOCD_APP_NAMESPACE", a.Namespace, "${ARGOCD_APP_NAMESPACE}", a.Namespace,
		"$ARGOCD_APP_NAME", a.Object.Name, "${ARGOCD_APP_NAME}", a.Object.Name,
	).Replace(text)
}

// findValueFiles reads an entry of valueFiles: a path or a glob from the chart, from the top of the repository, or
// from "$ref", another source.
func (a application) findValueFiles(chart, name string) ([]string, error) {
	file := filepath.Join(chart, name)
	switch first, rest, _ := strings.Cut(name, "/"); {
	case strings.Contains(name, "://"):
		return nil, errors.New("nothing is downloaded")
	case first == "":
		file = cmp.Or(a.cluster.repository.find(rest), filepath.Join(a.cluster.repository.tops[0], rest))
	case strings.HasPrefix(first, "$"):
		i := slices.IndexFunc(a.sources, func(other applicationSource) bool { return "$"+other.Ref == first })
		if i < 0 || a.Resolver.sources.isForeign(source{url: a.sources[i].RepoURL}, a.cluster.repository) {
			return nil, fmt.Errorf("%s %w", first, errElsewhere)
		}
		file = cmp.Or(a.cluster.repository.find(rest), filepath.Join(a.cluster.repository.tops[0], rest))
	}
	if err := a.opts.Chart.Root.Check(file); err != nil {
		return nil, err
	}
	if exists(file) {
		return []string{file}, nil
	}
	return doublestar.FilepathGlob(file, doublestar.WithFilesOnly(), doublestar.WithNoFollow())
}

func (a application) buildKustomization(from applicationSource, dir string) error {
	a.use(dir, Kustomize)
	at, options := from.at.Key("kustomize"), from.Kustomize
	images := make([]types.Image, len(options.Images))
	for i, text := range options.Images {
		images[i] = parseImage(text)
	}
	built, err := a.kustomize().BuildOverlay(kustomize.Overlay{
		Dir: dir, At: a.Object.Locate(at), Namespace: options.Namespace, NamespaceAt: a.Object.Locate(at.Key("namespace")),
		NamePrefix: options.NamePrefix, NameSuffix: options.NameSuffix,
		Labels: options.CommonLabels, Annotations: options.CommonAnnotations,
		Patches: patchesAt(a.Object, at.Key("patches"), options.Patches), Images: imagesAt(a.Object, at.Key("images"), images),
		Components: slices.DeleteFunc(slices.Clone(options.Components), func(component string) bool {
			return options.IgnoreMissingComponents && !exists(filepath.Join(dir, component))
		}),
	})
	a.Objects, a.Skipped = append(a.Objects, built.Objects...), a.Skipped+built.Skipped
	return err
}

func (a application) buildDirectory(options *argoDirectory, dir string) error {
	a.use(dir, Plain)
	return a.walk(dir, func(file string, isDir bool) (bool, error) {
		below, _ := filepath.Rel(dir, file)
		if isDir || matchesGlob(options.Exclude, below) || (options.Include != "" && !matchesGlob(options.Include, below)) {
			return options.Recurse, nil
		}
		switch filepath.Ext(file) {
		case ".jsonnet":
			a.gap(file, "Jsonnet is not run", manifest.Location{File: file})
		case ".yaml", ".yml", ".json":
			parsed, err := a.readManifest(a.Deployment, file)
			a.Objects, a.Skipped, a.Covers = append(a.Objects, parsed.Objects...), a.Skipped+parsed.Skipped, append(a.Covers, file)
			return false, err
		}
		return false, nil
	})
}

// matchesGlob follows Argo CD, where a star also matches a slash.
func matchesGlob(pattern, name string) bool {
	flat := strings.NewReplacer("/", "\x00")
	matched, _ := doublestar.Match(flat.Replace(pattern), flat.Replace(filepath.ToSlash(name)))
	return matched
}
