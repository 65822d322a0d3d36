apiVersion: v1
kind: ServiceAccount
metadata: {name: chores, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: chores, namespace: shop}
rules:
  - {apiGroups: [""], resources: [services], verbs: [get, create, patch]}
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
  service.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: web}
    spec: {ports: [{port: 80}]}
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
          command: [/bin/kubectl, apply, -f, /files]
          volumeMounts:
            - {name: files, mountPath: /files}
      volumes:
        - {name: files, configMap: {name: files, defaultMode: 0755}}
