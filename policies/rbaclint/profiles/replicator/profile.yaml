version: 1
profiles:
  kubernetes-replicator:
    title: kubernetes-replicator
    source: "mittwald/kubernetes-replicator: main.go, replicate"
    method: read
    releases: [2.9.0, 2.12.4]
    images: [kubernetes-replicator]
    daemon: [replicator]
    settings:
      secrets: {switch: true, flags: [replicate-secrets], fallback: "true"}
      configmaps: {switch: true, flags: [replicate-configmaps], fallback: "true"}
      roles: {switch: true, flags: [replicate-roles], fallback: "true"}
      bindings: {switch: true, flags: [replicate-role-bindings], fallback: "true"}
      accounts: {switch: true, flags: [replicate-service-accounts], fallback: "true"}
    watches:
      - {resources: [secrets, namespaces], when: {secrets: true}}
      - {resources: [configmaps, namespaces], when: {configmaps: true}}
      - {resources: [roles.rbac.authorization.k8s.io], when: {roles: true}}
      - {resources: [rolebindings.rbac.authorization.k8s.io], when: {bindings: true}}
      - {resources: [serviceaccounts], when: {accounts: true}}
