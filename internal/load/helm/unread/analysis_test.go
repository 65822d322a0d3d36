package unread

import (
	"strings"
	"testing"
	"text/template"

	"helm.sh/helm/v4/pkg/chart/common"
	helm "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/rbaclint/rbaclint/internal/load/helm/chartdata"
)

// FuzzAnalysis checks that a key is never called unread if its value shows in the output.
func FuzzAnalysis(f *testing.F) {
	for _, seed := range []string{
		"{{ .Values.a.b }}", `{{ with $x := .Values }}{{ index $x "a" }}{{ end }}{{ .Values.c }}`,
		`{{ define "x" }}{{ .b }}{{ end }}{{ template "x" or .Values.c .Values.a }}`, "{{ range .Values }}{{ . }}{{ end }}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := template.New("").Parse(text)
		if err != nil || strings.Contains(text, "MARK") || strings.Contains(text, "range") && strings.ContainsAny(text, "0123456789'") {
			return
		}
		file := &common.File{Name: "templates/a.yaml", Data: []byte(text)}
		c := &chartdata.Chart{
			Top:   &helm.Chart{Metadata: &helm.Metadata{Name: "app"}, Templates: []*common.File{file}},
			Files: map[*common.File]*chartdata.File{file: chartdata.NewFile(file.Name, file.Data)},
		}
		read := newReader(c, nil).reads.covers([]string{"a", "b"})
		var output strings.Builder
		_ = parsed.Execute(&output, values{"Values": values{"a": values{"b": "MARK"}}})
		if !read && strings.Contains(output.String(), "MARK") {
			t.Errorf("a.b is called unread, but the output is %q", &output)
		}
	})
}
