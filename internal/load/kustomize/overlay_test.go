package kustomize

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

const (
	pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: p}\nspec:\n  containers:\n  - {name: c, image: app}\n"
	// fluxFile has the patch on lines 5 to 7.
	fluxFile  = "kind: Kustomization\ntargetNamespace: shop\nimage: app\npatch: |\n  - op: add\n    path: /spec/serviceAccountName\n    value: b\n"
	fluxPatch = "- op: add\n  path: /spec/serviceAccountName\n  value: b\n"
)

func fluxOverlay() Overlay {
	line := func(n int) manifest.Location { return manifest.Location{File: "flux.yaml", Line: n, Column: 1} }
	target := &types.Selector{}
	target.Kind = "Pod"
	return Overlay{
		At: line(1), Namespace: "shop", NamespaceAt: line(2), NamePrefix: "new-",
		Images:  []Image{{Image: types.Image{Name: "app", NewTag: "2"}, At: line(3)}},
		Patches: []Patch{{Text: fluxPatch, Target: target, At: line(4)}},
	}
}

// describePod lists some values of the last object, each with its place.
func describePod(built manifest.Parsed) (values []string) {
	object, spec := built.Objects[len(built.Objects)-1], yamldoc.Keys("spec")
	for _, path := range []manifest.Path{
		yamldoc.Keys("metadata", "name"), yamldoc.Keys("metadata", "namespace"),
		spec.Key("containers").Index(0).Key("image"), spec.Key("serviceAccountName"),
	} {
		value, _ := object.Lookup(path)
		values = append(values, fmt.Sprint(value, " ", filepath.ToSlash(object.Locate(path).String())))
	}
	return values
}

func TestOverlay(t *testing.T) {
	enter(t, map[string]string{
		"flux.yaml":    fluxFile,
		"own/pod.yaml": pod, "own/kustomization.yaml": "resources: [pod.yaml]\nnamespace: old\nnamePrefix: old-\nimages: [{name: app, newTag: '1'}]",
		"bare/pod.yaml": pod, "bare/notes.yaml": "a: 1", "bare/base/a.yaml": account, "bare/base/unused.yaml": pod,
		"bare/base/kustomization.yaml": "resources: [a.yaml]",
	})
	rendered, err := manifest.ReadFile("own/pod.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		change  func(*Overlay)
		file    string
		objects int
	}{
		"a kustomization": {func(o *Overlay) { o.Dir = "own" }, "own", 1},
		"none":            {func(o *Overlay) { o.Dir = "bare" }, "bare", 2},
		"given files":     {func(o *Overlay) { o.Dir, o.Files = "bare", []string{"bare/pod.yaml"} }, "bare", 1},
		"objects":         {func(o *Overlay) { o.Objects = rendered.Objects }, "own", 1},
	} {
		overlay := fluxOverlay()
		c.change(&overlay)
		built, err := Loader{Root: boundary.At(".")}.BuildOverlay(overlay)
		if err != nil || len(built.Objects) != c.objects {
			t.Fatalf("%s: got %d objects, %v", name, len(built.Objects), err)
		}
		want := []string{`"new-p" ` + c.file + "/pod.yaml:3", `"shop" flux.yaml:2`, `"app:2" flux.yaml:3`, `"b" flux.yaml:7`}
		if got := describePod(built); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestOverlayAddsComponents(t *testing.T) {
	enter(t, map[string]string{
		"app/pod.yaml": pod, "extra/a.yaml": account,
		"extra/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [a.yaml]",
	})
	built, err := Loader{}.BuildOverlay(Overlay{Dir: "app", Components: []string{"../extra"}})
	if err != nil || len(built.Objects) != 2 || filepath.ToSlash(built.Objects[1].File) != "extra/a.yaml" {
		t.Errorf("got %v, %v", built.Objects, err)
	}
}
