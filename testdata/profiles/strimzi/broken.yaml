# Its client renews the Lease with patch.
apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: app, namespace: shop}
rules:
  - {apiGroups: [kafka.strimzi.io], resources: [kafkaconnects, kafkamirrormaker2s], verbs: [list, watch]}
  - {apiGroups: [kafka.strimzi.io], resources: [kafkabridges, kafkaconnectors, kafkarebalances, kafkamirrormakers, kafkanodepools], verbs: [watch]}
  - {apiGroups: [core.strimzi.io], resources: [strimzipodsets], verbs: [list, watch]}
  - {apiGroups: [""], resources: [pods], verbs: [list, watch]}
  - {apiGroups: [kafka.strimzi.io], resources: [kafkas], verbs: [list, watch]}
  - {apiGroups: [coordination.k8s.io], resources: [leases], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: app, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: app}
subjects: [{kind: ServiceAccount, name: app, namespace: shop}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: app, namespace: shop}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      serviceAccountName: app
      containers:
        - name: app
          image: registry.example.com/strimzi/operator:0.45.0
          args: [/opt/strimzi/bin/cluster_operator_run.sh]
          env:
            - {name: STRIMZI_NAMESPACE, value: shop}
            - {name: STRIMZI_LEADER_ELECTION_ENABLED, value: "true"}
            - {name: STRIMZI_LEADER_ELECTION_LEASE_NAME, value: app}
            - {name: STRIMZI_LEADER_ELECTION_LEASE_NAMESPACE, value: shop}
