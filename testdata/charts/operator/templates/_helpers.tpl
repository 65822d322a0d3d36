{{- define "operator.account" -}}
{{- ternary .Release.Name "default" .Values.serviceAccount.create -}}
{{- end }}

{{- define "operator.roleKind" -}}
{{- with .rbac }}{{ if .cluster }}ClusterRole{{ else }}Role{{ end }}{{ end -}}
{{- end }}
