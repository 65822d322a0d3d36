kind: ServiceAccount
apiVersion: v1
metadata: {name: {{ .Values.accountName }}}
