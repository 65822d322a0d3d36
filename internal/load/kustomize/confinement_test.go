package kustomize

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

// enter makes the files in a new working directory. A text that starts with "-> " makes a link.
func enter(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		err := os.MkdirAll(filepath.Dir(name), 0o750)
		if target, isLink := strings.CutPrefix(text, "-> "); isLink {
			err = errors.Join(err, os.Symlink(target, name))
		} else {
			err = errors.Join(err, os.WriteFile(name, []byte(text), 0o600))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// listen starts a server on loopback, and counts the connections to it.
func listen(t *testing.T) (url string, connections *atomic.Int32) {
	t.Helper()
	connections = new(atomic.Int32)
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	server.Start()
	t.Cleanup(server.Close)
	return server.URL, connections
}

func TestAPatchedPluginFetchesNothing(t *testing.T) {
	url, connections := listen(t)
	enter(t, map[string]string{
		"kustomization.yaml": "resources: [a.yaml]\ntransformers: [t]", "a.yaml": account,
		"t/kustomization.yaml": "resources: [p.yaml]\npatches: [{target: {name: p}, patch: '- {op: replace, path: /path, value: \"" + url + "\"}'}]",
		"t/p.yaml": "{apiVersion: builtin, kind: PatchTransformer, path: local.yaml, " +
			"metadata: {name: p, annotations: {config.kubernetes.io/local-config: 'true'}}}",
	})
	if _, err := (Loader{}).Build("."); err == nil || !strings.Contains(err.Error(), "is remote") || connections.Load() > 0 {
		t.Errorf("got %v after %d connections", err, connections.Load())
	}
	// The rest of the program still reaches the network.
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	response, err := http.DefaultClient.Do(request)
	if err != nil || connections.Load() != 1 {
		t.Fatalf("got %v after %d connections", err, connections.Load())
	}
	_ = response.Body.Close()
}

// This leaves out the planner, whose pattern would refuse each of these first.
func TestTheBuildAloneFetchesNothing(t *testing.T) {
	url, connections := listen(t)
	for _, field := range []string{"resources", "bases", "components", "generators", "transformers", "validators", "crds", "Resources"} {
		for _, entry := range []string{url + "/org/repo//dir", "git::" + url + "/org/repo", url + "/a.yaml"} {
			enter(t, map[string]string{"real.yaml": fmt.Sprintf("%s: [%q]", field, entry), "kustomization.yaml": "-> real.yaml"})
			files := &disk{FileSystem: filesys.MakeFsInMemory(), ctx: t.Context(), planner: newPlanner(Loader{})}
			_, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(files, Canonical("."))
			if err == nil || connections.Load() > 0 {
				t.Fatalf("%s: %s: got %v after %d connections", field, entry, err, connections.Load())
			}
		}
	}
}

func TestRoot(t *testing.T) {
	for kustomization, want := range map[string]string{
		"resources: [../shared.yaml]":                                         "",
		"resources: [inside.yaml]":                                            "",
		"resources: [../../else/a.yaml]":                                      "outside the root",
		"resources: [../../else]":                                             "outside the root",
		"resources: [outside.yaml]":                                           "leads through a link",
		"resources: [../linked]":                                              "leads through a link",
		"patches: [{path: outside.yaml}]":                                     "leads through a link",
		"configMapGenerator: [{name: c, files: [../.git/config]}]":            "under .git",
		"transformers: [plugin.yaml]":                                         "outside the root",
		"secretGenerator: [{name: s, envs: [../../else/kustomization.yaml]}]": "outside the root",
	} {
		enter(t, map[string]string{
			"repo/k/kustomization.yaml": kustomization, "repo/shared.yaml": account, "repo/.git/config": "token",
			"repo/k/inside.yaml": "-> ../shared.yaml", "repo/k/outside.yaml": "-> ../../else/a.yaml",
			"repo/k/plugin.yaml":             "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: p}, path: ../../else/a.yaml}",
			"repo/linked/kustomization.yaml": "-> ../../else/kustomization.yaml",
			"else/a.yaml":                    account, "else/kustomization.yaml": "resources: [a.yaml]",
		})
		_, err := Loader{Root: boundary.At("repo"), Unrestricted: true}.Build("repo/k")
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", kustomization, err, want)
		}
	}
}

func TestTheLoadRestrictorIsNamed(t *testing.T) {
	enter(t, map[string]string{"k/kustomization.yaml": "resources: [../a.yaml]", "a.yaml": account})
	if _, err := (Loader{}).Build("k"); err == nil || !strings.Contains(err.Error(), ": a.yaml is outside") || !strings.Contains(err.Error(), "--load-restrictor") {
		t.Errorf("got %v", err)
	}
}

func TestDoublingOverlaysAreRefused(t *testing.T) {
	files := map[string]string{"l40/kustomization.yaml": "resources: [a.yaml]", "l40/a.yaml": account}
	for level := range 40 {
		files[fmt.Sprintf("l%d/kustomization.yaml", level)] = fmt.Sprintf("resources: [../l%[1]d, ../l%[1]d]", level+1)
	}
	enter(t, files)
	if _, err := (Loader{}).Build("l0"); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func TestABrokenKustomizationFailsAlone(t *testing.T) {
	enter(t, map[string]string{
		"base/kustomization.yaml": "resourcez: [", "east/kustomization.yaml": "resources: [../base]",
		"good/kustomization.yaml": "resources: [a.yaml]", "good/a.yaml": account,
		"ping/kustomization.yaml": "resources: [../pong]", "pong/kustomization.yaml": "resources: [../ping]",
	})
	layout := Loader{}.Survey([]string{"base", "east", "good", "ping", "pong"})
	if want := []string{"east", "good", "ping"}; !slices.Equal(layout.Tops, want) {
		t.Errorf("the tops are %v, want %v", layout.Tops, want)
	}
	if !slices.Equal(layout.Includes("east"), []string{"base"}) || !layout.IsResource("good/a.yaml") {
		t.Errorf("east includes %v, and good has %v", layout.Includes("east"), layout.Files("good"))
	}
	_, err := Loader{}.Build("east")
	if blamed, ok := errors.AsType[*BaseError](err); !ok || blamed.Overlay != "east" || blamed.Base != "base" {
		t.Errorf("got %v", err)
	}
}

func TestAPatchedKindKeepsItsSource(t *testing.T) {
	role := "apiVersion: rbac.authorization.k8s.io/v1\nkind: %s\nmetadata: {name: kiln}\nrules: [{resources: [%s]}]\n---\n"
	built, err := buildFiles(t, `resources: [all.yaml]
patches:
  - target: {kind: ClusterRole}
    patch: |
      - {op: replace, path: /kind, value: Role}
      - {op: replace, path: /metadata/name, value: kiln-wide}
`, map[string]string{"all.yaml": fmt.Sprintf(role, "ClusterRole", "nodes") + fmt.Sprintf(role, "Role", "pods")})
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range []int{4, 9} {
		if at := built.Objects[i].Locate(yamldoc.Keys("rules").Index(0)); at.Line != line {
			t.Errorf("%s: located at %v, want line %d", built.Objects[i].Name, at, line)
		}
	}
}
