apiVersion: v1
kind: ServiceAccount
metadata: {name: chores, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: chores, namespace: shop}
rules:
  - {apiGroups: [""], resources: [configmaps], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: chores, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: chores}
subjects:
  - {kind: ServiceAccount, name: chores, namespace: shop}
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
          command:
            - bash
            - -c
            - |
              cat <<EOF | kubectl create -f -
              apiVersion: v1
              kind: ConfigMap
              metadata: {name: "run-$(date +%s)", namespace: $TARGET}
              EOF
          env:
            - {name: TARGET, value: shop}
