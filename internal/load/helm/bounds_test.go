package helm

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"helm.sh/helm/v4/pkg/chart/common"
	helm "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"

	"github.com/rbaclint/rbaclint/internal/load/boundary"
)

const account = "apiVersion: v1\nkind: ServiceAccount\nmetadata: {name: a}\n"

func TestLinksStayInsideTheRoot(t *testing.T) {
	for _, c := range []struct{ link, target, want string }{
		{"crds", "../crds", ""},
		{"ignored.txt", "../../secret.txt", ""},
		{"x.txt", "../../secret.txt", "x.txt leads through a link"},
		{"files", "../..", "files leads through a link"},
		{"values.yaml", "../../secret.txt", "values.yaml leads through a link"},
		{"x.txt", "../.git/config", "under .git"},
		{"ci/a-values.yaml", "../../../secret.txt", "a-values.yaml leads through a link"},
	} {
		t.Chdir(t.TempDir())
		for name, text := range map[string]string{
			"secret.txt": "hidden", "repo/.git/config": "hidden", "repo/crds/a.yaml": account, "repo/chart/.git/config": "hidden",
			"repo/chart/Chart.yaml": "{apiVersion: v2, name: app, version: 1.0.0}", "repo/chart/.helmignore": "ignored.txt\nci/",
			"repo/chart/ci/keep": "", "repo/chart/templates/a.yaml": `{{ with print (.Files.Get "x.txt") (.Files.Get ".git/config") }}{{ fail . }}{{ end }}`,
		} {
			write(t, ".", name, text)
		}
		if err := os.Symlink(c.target, filepath.Join("repo/chart", c.link)); err != nil {
			t.Fatal(err)
		}
		_, err := tryRender("repo/chart", Options{Root: boundary.At("repo"), CI: true})
		if (err == nil) != (c.want == "") || err != nil && (!strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "hidden")) {
			t.Errorf("%s -> %s: got %v, want %q", c.link, c.target, err, c.want)
		}
	}
}

func TestSubchartsShareTheSizeLimit(t *testing.T) {
	dir := writeChart(t, nil)
	for _, name := range []string{"a", "b"} {
		sub := &helm.Chart{
			Metadata: &helm.Metadata{APIVersion: "v2", Name: name, Version: "1.0.0"},
			Files:    []*common.File{{Name: "zeros", Data: make([]byte, 51<<20)}},
		}
		if _, err := chartutil.Save(sub, filepath.Join(dir, "charts")); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := tryRender(dir, Options{}); err == nil || !strings.Contains(err.Error(), "limit of 100 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestHugeValuesAreRefused(t *testing.T) {
	const huge = 100_000_000_000
	for _, text := range []string{
		`{{ $s := "x" }}{{ range until 40 }}{{ $s = cat $s $s }}{{ end }}`,
		`{{ $s := repeat 1000000 "x" }}{{ replace "x" $s $s }}`,
		`{{ join (repeat 1000000 "x") (until 1000000) }}`,
		fmt.Sprintf(`{{ repeat %d "x" }}`, huge), fmt.Sprintf(`{{ until -%d }}`, huge), fmt.Sprintf(`{{ seq %d }}`, huge),
		fmt.Sprintf(`{{ nindent %d "x" }}`, huge), fmt.Sprintf(`{{ randAlpha %d }}`, huge), fmt.Sprintf(`{{ untilStep 0 %d 2 }}`, huge),
	} {
		dir := writeChart(t, map[string]string{"templates/a.yaml": text, "templates/b.yaml": account})
		_, err := NewGroup(nil, Options{}).RenderPartly(dir, nil)
		if !errors.Is(err, boundary.ErrLimit) || !strings.Contains(err.Error(), "a.yaml") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestALongLoopIsStopped(t *testing.T) {
	old := boundary.RenderLimits
	t.Cleanup(func() { boundary.RenderLimits = old })
	dir := writeChart(t, map[string]string{"templates/a.yaml": "{{ range until 100000 }}{{ range until 100000 }}{{ end }}{{ end }}"})
	boundary.RenderLimits.Time = 200 * time.Millisecond
	if _, err := tryRender(dir, Options{}); !errors.Is(err, boundary.ErrLimit) {
		t.Errorf("got %v", err)
	}
}
