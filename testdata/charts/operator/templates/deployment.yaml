apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    matchLabels: {app: operator}
  template:
    metadata:
      labels: {app: operator}
      annotations:
        checksum: {{ include (print $.Template.BasePath "/config.yaml") . | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: {{ include "operator.account" . }}
      containers:
        - name: operator
          image: registry.example.com/operator:{{ .Chart.Version }}
          args:
            {{- toYaml .Values.watchArgs | nindent 12 }}
            - --leader-elect={{ .Values.leaderElection.enabled }}
            {{- if .Values.verbose }}
            - --verbose
            {{- end }}
