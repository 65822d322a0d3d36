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

  # Its tags, such as v1beta2-1.6.2-3.5.0, start with no version.
  spark-operator-1:
    title: Kubeflow Spark Operator
    source: 'kubeflow/spark-operator at v1beta2-1.1.0, 1.3.8 and 1.6.2: main.go, pkg/controller'
    method: read
    generic_images: [spark-operator]
    signs: {flags: [resync-interval]}
    daemon: [spark-operator]
    unless: {word: start}
    hidden_by: [remote]
    settings:
      remote: {flags: [master, kubeConfig]}
      scope: {flags: [namespace], fallback: $cluster, narrow: pass -namespace=%s}
    watches:
      - resources: [sparkapplications.sparkoperator.k8s.io, scheduledsparkapplications.sparkoperator.k8s.io, pods]
        level: likely
