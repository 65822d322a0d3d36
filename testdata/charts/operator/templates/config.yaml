apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  greeting: {{ tpl .Values.greeting . | quote }}
  kubernetes: {{ .Capabilities.KubeVersion.Version }}
  monitored: {{ .Capabilities.APIVersions.Has "monitoring.coreos.com/v1" | quote }}
  existing: {{ lookup "v1" "ConfigMap" "default" "other" | len | quote }}
  agentPort: {{ (.Values.agentService).port | quote }}
