apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: {{ .Chart.Name }}
rules:
  - apiGroups: [""]
    resources:
      - pods
      {{- if .Values.readLogs }}
      - pods/log
      {{- end }}
      {{- if .Values.global.readNodes }}
      - nodes
      {{- end }}
    verbs: [get]
