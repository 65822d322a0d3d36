package load

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	fluxKustomization = "{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, metadata: {name: %s, namespace: flux-system}, " +
		"spec: {sourceRef: {kind: GitRepository, name: flux-system}, %s}}\n---\n"
	helmRelease    = "{apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: r, namespace: shop}, spec: {%s}}\n---\n"
	localChart     = "chart: {spec: {chart: ./chart, sourceRef: {kind: GitRepository, name: flux-system}}}, "
	remoteChart    = "chart: {spec: {chart: kiln, version: '1.x', sourceRef: {kind: HelmRepository, name: kilns}}}"
	helmRepository = "{apiVersion: source.toolkit.fluxcd.io/v1, kind: HelmRepository, metadata: {name: kilns, namespace: shop}, " +
		"spec: {url: 'https://charts.example.com/a b'}}\n---\n"
	application = "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: app}, spec: {destination: {namespace: shop}, %s}}"
	set         = "{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: set}, spec: {%s, template: " +
		"{metadata: {name: '%s'}, spec: {destination: {namespace: '%[2]s'}, source: {repoURL: u, path: '%s'}}}}}"
	namedAccount = "{apiVersion: v1, kind: ServiceAccount, metadata: {name: '%s'}}\n"
)

// fleet has a chart whose one account spells the release and the values a and b.
func fleet(files map[string]string) map[string]string {
	all := map[string]string{
		"chart/Chart.yaml":       "{apiVersion: v2, name: kiln, version: 1.2.0}",
		"chart/values.yaml":      "{a: a0, b: b0}",
		"chart/templates/a.yaml": fmt.Sprintf(namedAccount, "{{ .Release.Name }}.{{ .Values.a }}.{{ .Values.b }}"),
	}
	maps.Copy(all, files)
	return all
}

// deployed spells each deployed account, release that was not seen, gap and failure.
func deployed(t *testing.T, opts Options) (got []string) {
	t.Helper()
	opts.Follow = true
	sources, err := Discover([]string{"."}, opts)
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range sources {
		installs, err := source.Load()
		if err != nil {
			got = append(got, "failed: "+source.Name)
		}
		for _, install := range installs {
			for _, unseen := range install.Unseen {
				got = append(got, strings.TrimSpace("unseen: "+unseen.Pull))
			}
			for _, gap := range install.Gaps {
				got = append(got, "gap: "+gap.Why)
			}
			for _, object := range install.Objects {
				if object.Kind == "ServiceAccount" && install.Deployer != nil {
					got = append(got, install.Namespace+"/"+object.Name)
				}
			}
		}
	}
	return got
}

func TestFollow(t *testing.T) {
	flux, release := func(name, spec string) string { return fmt.Sprintf(fluxKustomization, name, spec) },
		func(spec string) string { return fmt.Sprintf(helmRelease, spec) }
	plain := fmt.Sprintf(namedAccount, "plain")
	for name, test := range map[string]struct {
		files map[string]string
		opts  Options
		want  []string
	}{
		"variables from a later Kustomization, a default and none": {files: map[string]string{
			"c/sync.yaml": flux("app", "path: app, targetNamespace: shop, postBuild: {substituteFrom: [{kind: ConfigMap, name: v}]}") + flux("v", "path: v"),
			"v/v.yaml":    "{apiVersion: v1, kind: ConfigMap, metadata: {name: v, namespace: flux-system}, data: {A: one}}",
			"app/a.yaml":  fmt.Sprintf(namedAccount, "${A}.${B:=two}.${C}"),
		}, want: []string{"shop/one.two.unknown-c-value"}},
		"a folder that deploys and patches itself": {files: map[string]string{
			"c/sync.yaml": flux("c", `path: c, patches: [{target: {name: app}, patch: '[{"op": "add", "path": "/spec/namePrefix", "value": "p-"}]'}]`) + flux("app", "path: app"),
			"app/a.yaml":  plain,
		}, want: []string{"/p-plain"}},
		"a path that is missing": {files: map[string]string{"c/sync.yaml": flux("app", "path: absent")}, want: []string{"failed: Kustomization flux-system/app"}},
		"a path that leads out":  {files: map[string]string{"c/sync.yaml": flux("app", "path: ../x")}, want: []string{"failed: Kustomization flux-system/app"}},
		"values over valuesFrom, and a targetPath over both": {files: map[string]string{
			"c/r.yaml": release(localChart+"targetNamespace: to, values: {a: a2, b: b2}, valuesFrom: [{kind: ConfigMap, name: v}, "+
				"{kind: Secret, name: s, valuesKey: k, targetPath: b}]") +
				"{apiVersion: v1, kind: ConfigMap, metadata: {name: v, namespace: shop}, data: {values.yaml: 'a: a1'}}\n---\n" +
				"{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: shop}, stringData: {k: b3}}",
		}, want: []string{"to/to-r.a2.b3"}},
		"values that are not in the repository": {
			files: map[string]string{"c/r.yaml": release(localChart + "valuesFrom: [{kind: Secret, name: s}]")},
			want:  []string{"gap: the values in Secret s could not be read", "shop/r.a0.b0"},
		},
		"a chart that was not pulled": {
			files: map[string]string{"c/r.yaml": release(remoteChart) + helmRepository},
			want:  []string{"unseen: helm pull kiln --repo 'https://charts.example.com/a b' --version 1.x --destination .rbaclint-charts"},
		},
		"a pulled chart": {
			files: map[string]string{"c/r.yaml": release(remoteChart) + helmRepository},
			opts:  Options{PulledCharts: []string{"chart"}}, want: []string{"shop/r.a0.b0"},
		},
		"several sources": {files: map[string]string{
			"c/a.yaml": fmt.Sprintf(application, "sources: [{repoURL: u, ref: v}, {repoURL: u, path: app, kustomize: {nameSuffix: -s}}, "+
				"{repoURL: u, path: chart, helm: {valueFiles: [$v/v/values.yaml], parameters: [{name: b, value: b2}]}}]"),
			"v/values.yaml": "{a: a1, b: b1}", "app/kustomization.yaml": "resources: [a.yaml]", "app/a.yaml": plain,
		}, want: []string{"shop/plain-s", "shop/app.a1.b2"}},
		"a list generator": {files: map[string]string{
			"c/s.yaml": fmt.Sprintf(set, "generators: [{list: {elements: [{env: dev}, {env: prod}]}}]", "{{env}}", "chart"),
		}, want: []string{"dev/dev.a0.b0", "prod/prod.a0.b0"}},
		"a directory generator": {files: map[string]string{
			"c/s.yaml": fmt.Sprintf(set, "goTemplate: true, generators: [{git: {repoURL: u, directories: [{path: apps/*}, {path: apps/b, exclude: true}]}}]",
				"{{ .path.basename }}", "{{ .path.path }}"),
			"apps/a/a.yaml": plain, "apps/b/a.yaml": plain,
		}, want: []string{"a/plain"}},
		"a generator that needs a cluster": {
			files: map[string]string{"c/s.yaml": fmt.Sprintf(set, "generators: [{clusters: {}}]", "{{name}}", "chart")}, want: []string{"unseen:"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			enter(t, fleet(test.files))
			if diff := cmp.Diff(test.want, deployed(t, test.opts)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
