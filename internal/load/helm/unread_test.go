package helm

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

func summarise(unread []UnreadValue) string {
	var lines []string
	for _, u := range unread {
		lines = append(lines, fmt.Sprintf("%s ~%s %s:%d", u.Key, u.Nearest, filepath.Base(u.Location.File), u.Location.Line))
	}
	return strings.Join(lines, "; ")
}

func TestUnreadFlags(t *testing.T) {
	for flag, want := range map[string]string{
		"watchArg={-A}":          "watchArg ~watchArgs values.yaml:12",
		"rbca.cluster=false":     "rbca.cluster ~rbac.cluster values.yaml:3",
		"rbac.Cluster=false":     "rbac.Cluster ~rbac.cluster values.yaml:3",
		"cluster=false":          "cluster ~rbac.cluster values.yaml:3",
		"rbac.sidecar=true":      "rbac.sidecar ~ values.yaml:1",
		"other.a=1,other.b=2":    "other ~ values.yaml:0",
		"east.readLog=true":      "east.readLog ~east.readLogs values.yaml:1",
		"east.newerFeature=true": "",
		`podAnnotations.a\.b=c`:  "",
		"global.anything=1":      "",
		"team=storage":           "",
		"audience=world":         "",
		"west.readLogs=true":     "",
		"east.enabled=false":     "",
		"east.service.name=x":    "",
		"tags.other=true":        "",
	} {
		if got := summarise(mustRender(t, operator, setting(flag))[0].Unread); got != want {
			t.Errorf("--set %s: got %q, want %q", flag, got, want)
		}
	}
}

func TestUnreadInFiles(t *testing.T) {
	dir := writeChart(t, map[string]string{"values.yaml": "{dead: 1, changed: 1}", "templates/a.yaml": "# {{ .Values.image.tag }}"})
	file := write(t, t.TempDir(), "mine.yaml", "x-shared: &shared {tag: a}\ndead: 1\nchanged: 2\nimage:\n  <<: *shared\n  tga: b\n")
	unread := mustRender(t, dir, Options{Values: ValueSet{Files: []string{file}}})[0].Unread
	if got, want := summarise(unread), "changed ~ mine.yaml:3; image.tga ~image.tag mine.yaml:6"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
	if unread[1].Source != file || unread[1].Location.Excerpt != "  tga: b" {
		t.Errorf("got %+v", unread[1])
	}
}

// Each template reads a.b.c in its own way. Those that keep track of the value must still show that a.z is unread.
func TestWaysToReadAValue(t *testing.T) {
	const define = `{{ define "get" }}{{ .from.b.c }}{{ end }}{{ define "down" }}{{ .c }}{{ with .b }}{{ include "down" . }}{{ end }}{{ end }}`
	for text, tracked := range map[string]bool{
		`{{ with .Values.a }}{{ .b.c }}{{ end }}`:                                                          true,
		`{{ with .Values.no }}{{ else }}{{ .Values.a.b.c }}{{ end }}`:                                      true,
		`{{ $x := dict }}{{ if true }}{{ $x = .Values.a }}{{ end }}{{ $x.b.c }}`:                           true,
		`{{ range list 1 }}{{ $.Values.a.b.c }}{{ end }}`:                                                  true,
		`{{ range $_, $v := list .Values.a }}{{ $v.b.c }}{{ end }}`:                                        true,
		`{{ with list $ "x" }}{{ (first .).Values.a.b.c }}{{ index . 1 }}{{ end }}`:                        true,
		`{{ index .Values (lower "A") "b" "c" }}`:                                                          false,
		`{{ index .Values "a" "b" "c" }}`:                                                                  true,
		`{{ range list "b" }}{{ (index $.Values.a .).c }}{{ end }}`:                                        true,
		`{{ .Values.AsMap | dig "a" "b" "c" "" }}`:                                                         true,
		`{{ hasKey .Values.a.b "c" }}`:                                                                     true,
		`{{ if .Values.a.b }}x{{ end }}`:                                                                   true,
		`{{ (.Values.a | default dict).b | toJson }}`:                                                      true,
		`{{ include "get" (dict "from" .Values.a) }}`:                                                      true,
		`{{ template "get" merge (dict "from" .Values.a) . }}`:                                             true,
		`{{ include (printf "%s%s" "g" "et") (dict "from" .Values.a) }}`:                                   true,
		`{{ include (lower "GET") (dict "from" .Values.a) }}`:                                              false,
		`{{ tpl "{{ .Values.a.b.c }}" . }}`:                                                                true,
		`{{ tpl (.Files.Get "file.txt") . }}`:                                                              true,
		`{{ tpl .Values.relative .Values.a }}`:                                                             true,
		`{{ include "down" .Values.a }}`:                                                                   true,
		`{{ range $k, $v := .Values.a }}{{ $k }}{{ end }}`:                                                 false,
		`{{ index .Values.a (lower "B") }}`:                                                                false,
		`{{ (toYaml .Values | fromYaml).a.b.c }}`:                                                          false,
		`{{ $d := dict }}{{ $_ := set $d "x" .Values.a }}{{ $d.x.b.c }}`:                                   false,
		`{{ $d := dict }}{{ $_ := merge $d .Values.a }}{{ $d.b.c }}`:                                       false,
		`{{ tpl (printf "{{ .Values.a.%s.c }}" "b") . }}`:                                                  false,
		`{{ tpl (print "{{ " ".Values.a.b.c" " }}") . }}`:                                                  true,
		`{{ $x := dict }}{{ range until 2 }}{{ $x.c }}{{ $x = $.Values.a.b }}{{ end }}{{ .Values.a.b.d }}`: true,
	} {
		dir := writeChart(t, map[string]string{
			"templates/_a.tpl": define, "templates/a.yaml": "# " + text, "file.txt": "{{ .Values.a.b.c }}",
			"values.yaml": `relative: "{{ .b.c }}"`,
		})
		var got, want []string
		for _, u := range mustRender(t, dir, setting("a.b.c=1,a.z=1"))[0].Unread {
			got = append(got, u.Key)
		}
		if tracked {
			want = []string{"a.z"}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", text, diff)
		}
	}
}

func TestOnlyTyposAreReportedWhereKeysAreComputed(t *testing.T) {
	dir := writeChart(t, map[string]string{"templates/a.yaml": "# {{ .Values.worker1 }}{{ range .Values.pools }}{{ index $.Values . }}{{ end }}"})
	unread := mustRender(t, dir, setting("pools={worker2},worker2=a,other=b,wroker1=c"))[0].Unread
	if got, want := summarise(unread), "wroker1 ~worker1 Chart.yaml:0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestKeyIsUnreadOnlyIfNoChartReadsIt(t *testing.T) {
	const web = "../../../testdata/repos/platform/charts/web"
	group := NewGroup([]string{operator, web}, setting("accountName=a,verbose=true,acountName=b"))
	for path, want := range map[string]string{operator: "", web: "acountName ~accountName values.yaml:1"} {
		variants, err := group.Render(path, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := summarise(variants[0].Unread); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestDaskReport(t *testing.T) {
	opts := setting("kopOfArgs={--namespace=tst}")
	opts.Explore = true
	variants := mustRender(t, filepath.Join(corpus.Dir(t, "reports"), "dask-watch-scope", "chart"), opts)
	if got := summarise(variants[0].Unread); got != "kopOfArgs ~kopfArgs values.yaml:57" {
		t.Errorf("unread: %s", got)
	}
	if diff := cmp.Diff([]string{"", "rbac.cluster=false"}, variantNames(variants)); diff != "" {
		t.Error(diff)
	}
}
