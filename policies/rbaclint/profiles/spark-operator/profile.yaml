version: 1
profiles:
  spark-operator:
    title: Kubeflow Spark Operator
    source: 'kubeflow/spark-operator: cmd/operator'
    method: read
    releases: [2.0.0, 2.3.0, 2.5.2]
    images: [spark-operator/controller, spark-operator]
    daemon: [spark-operator]
    since: 2.0.0
    when: {word: start}
    settings:
      hook: {flags: [mutating-webhook-name]}
      validator: {flags: [validating-webhook-name], fallback: spark-operator-webhook}
      issued: {flags: [enable-cert-manager], switch: true}
      scope:
        flags: [namespaces]
        repeats: true
        fallback: $cluster
        narrow: pass only --namespaces=%s
        cluster_unless: {selector: false}
      selector: {flags: [namespace-selector]}
    watches:
      - {resources: [sparkapplications.sparkoperator.k8s.io, scheduledsparkapplications.sparkoperator.k8s.io, pods], when: {word: controller}}
      - {resources: [sparkconnects.sparkoperator.k8s.io, configmaps, services], since: 2.3.0, when: {word: controller}}
      - resources: [validatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $validator
        when: {issued: false, word: webhook}
      - resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $hook
        when: {issued: false, word: webhook}
