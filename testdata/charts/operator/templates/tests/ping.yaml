apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}-ping
  annotations:
    helm.sh/hook: test
spec:
  restartPolicy: Never
  containers:
    - {name: ping, image: "registry.example.com/ping:1"}
