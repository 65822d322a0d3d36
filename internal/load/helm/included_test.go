package helm

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/rbaclint/rbaclint/internal/manifest/yamldoc"
)

func TestIncludedTextIsLocatedWhereItIsWritten(t *testing.T) {
	const block = "- apiGroups: ['']\n  resources: [secrets]\n  verbs: [get, list]\n- apiGroups: ['']\n  resources: [pods]\n  verbs: [get, list]\n"
	for action, want := range map[string]string{
		`{{- .Files.Get "files/block.yaml" | nindent 2 }}`:                                             "block.yaml:6 list]",
		`{{- tpl (.Files.Get (printf "files/%s.yaml" "block")) . | nindent 2 }}`:                       "block.yaml:6 list]",
		`{{- range $name, $_ := .Files.Glob "files/b*" }}{{ $.Files.Get $name | nindent 2 }}{{ end }}`: "block.yaml:6 list]",
		`{{- (.Files.Get "files/flow.yaml" | fromYaml).rules | toYaml | nindent 2 }}`:                  "flow.yaml:3 list]}",
		`{{- include "rules" . | nindent 2 }}`:                                                         "_rules.tpl:8 list]",
		`{{- include "outer" . | nindent 2 }}`:                                                         "_rules.tpl:8 list]",
		`{{- toYaml .Values.rules | nindent 2 }}{{/* "files/flow.yaml" */}}`:                           `role.yaml:5 {{- toYaml .Values.rules | nindent 2 }}{{/* "files/flow.yaml" */}}`,
	} {
		dir := writeChart(t, map[string]string{
			"templates/role.yaml": "apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata: {name: r}\nrules:\n" + action + "\n",
			"templates/_rules.tpl": "{{- define \"rules\" -}}\n{{- if true -}}\n" + block + "{{- end }}\n{{- end }}\n" +
				`{{ define "outer" }}{{ include "rules" . }}{{ end }}` + "\n{{ define \"unused\" }}\n" + block + "{{ end }}",
			"files/block.yaml": block, "values.yaml": "rules:\n" + block,
			"files/flow.yaml": "rules:\n- {apiGroups: [''], resources: [secrets], verbs: [get, list]}\n- {apiGroups: [''], resources: [pods], verbs: [get, list]}",
		})
		at := find(t, mustRender(t, dir, Options{})[0], "Role", "r").Locate(yamldoc.Keys("rules").Index(1).Key("verbs").Index(1))
		if got := fmt.Sprintf("%s:%d %s", filepath.Base(at.File), at.Line, at.Excerpt[at.Column-1:]); got != want {
			t.Errorf("%s: got %s, want %s", action, got, want)
		}
	}
}
