{{- define "helpers.labels" -}}
chart: {{ .Chart.Name }}
team: {{ .Values.team | default "platform" }}
{{- end }}
