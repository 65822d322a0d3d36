version: 1
profiles:
  training-operator:
    title: Kubeflow Training Operator
    source: "kubeflow/training-operator: cmd/training-operator.v1, pkg/controller.v1, pkg/cert"
    method: read
    releases: [1.7.0, 1.9.0]
    images: [kubeflow/training-operator, training-v1/training-operator]
    daemon: [manager]
    settings:
      scope: {flags: [namespace], env: [KUBEFLOW_NAMESPACE], fallback: $cluster, narrow: "pass --namespace=%s"}
      chosen: {flags: [enable-scheme]}
    watches:
      - resources: [pods]
      - {resources: [pytorchjobs.kubeflow.org, services], when: {chosen: false}}
      - resources:
          [tfjobs.kubeflow.org, xgboostjobs.kubeflow.org, mpijobs.kubeflow.org, paddlejobs.kubeflow.org, configmaps,
           serviceaccounts, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io]
        since: 1.7.0
        when: {chosen: false}
      - {resources: [mxjobs.kubeflow.org], before: 1.9.0, when: {chosen: false}}
      - {resources: [jaxjobs.kubeflow.org], since: 1.9.0, when: {chosen: false}}
      - {resources: [secrets], scope: $own, since: 1.8.0, level: likely}
      - resources: [validatingwebhookconfigurations.admissionregistration.k8s.io]
        scope: $cluster
        since: 1.8.0
        level: likely
