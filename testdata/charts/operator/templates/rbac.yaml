{{- $rbac := .Values.rbac }}
{{- $kind := include "operator.roleKind" (dict "rbac" $rbac) }}
{{- if $rbac.legacy }}{{ fail "rbac.legacy is no longer supported" }}{{ end }}
{{- if $rbac.create }}
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}
metadata:
  name: {{ include "operator.account" . }}
  labels:
    {{- include "helpers.labels" . | nindent 4 }}
rules:
  {{- /* The comment and the loop put the output's lines
         out of step with the template's. */}}
  {{- range list "pods" "services" }}
  - apiGroups: [""]
    resources: [{{ . | quote }}]
    verbs: [get, list, watch]
  {{- end }}
  {{- if .Values.leaderElection.enabled }}
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [get, create, update]
  {{- end }}
  {{- with $rbac.extraRules }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
  {{- if $rbac.unused }}
  # Only this comment depends on it.
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ $kind }}Binding
metadata:
  name: {{ include "operator.account" . }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: {{ $kind }}, name: {{ include "operator.account" . }}}
subjects:
  - kind: ServiceAccount
    name: {{ include "operator.account" . }}
    namespace: {{ .Release.Namespace }}
{{- end }}
{{- if and $rbac.create $rbac.createEventsRole }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: events
rules:
  - {apiGroups: [""], resources: [events], verbs: [create, patch]}
{{- end }}
