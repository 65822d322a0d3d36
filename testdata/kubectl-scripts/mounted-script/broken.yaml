# A restart is a patch, not an update.
apiVersion: v1
kind: ServiceAccount
metadata: {name: chores, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: chores, namespace: shop}
rules:
  - {apiGroups: [apps], resources: [deployments], verbs: [get, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: chores, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: chores}
subjects:
  - {kind: ServiceAccount, name: chores, namespace: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: files, namespace: shop}
data:
  restart.sh: |
    #!/bin/bash
    restart() {
      ${KUBECTL:-kubectl} rollout restart "deployment/$1" # refused
    }
    for name in "$@"; do restart "$name"; done
---
apiVersion: batch/v1
kind: Job
metadata: {name: chores, namespace: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: chores
      containers:
        - name: chores
          image: registry.example.com/kubectl:v1.34.0
          command: [/files/restart.sh, web, api]
          volumeMounts:
            - {name: files, mountPath: /files}
      volumes:
        - {name: files, configMap: {name: files, defaultMode: 0755}}
