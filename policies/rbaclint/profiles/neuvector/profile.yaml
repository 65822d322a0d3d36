version: 1
profiles:
  neuvector-controller:
    title: NeuVector controller
    source: "neuvector/neuvector: controller/orch.go"
    method: read
    releases: [5.4.1, 5.6.0]
    images: [neuvector/controller]
    daemon: [monitor]
    needs:
      - {verbs: [watch], resources: [nodes, namespaces, pods, services], scope: $cluster, why: its view of the cluster}
      - verbs: [watch]
        resources:
          [customresourcedefinitions.apiextensions.k8s.io, validatingwebhookconfigurations.admissionregistration.k8s.io,
           clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]
        scope: $cluster
        level: likely
        why: its view of the cluster

  # Without these it falls back on the certificate in its image.
  neuvector-certificate-reader:
    title: NeuVector
    source: "neuvector/neuvector: agent/agent.go, share/migration; neuvector/scanner: cmd/scanner/scanner.go"
    method: read
    releases: [5.4.1, 5.6.0]
    images: [neuvector/enforcer, neuvector/scanner]
    daemon: [monitor]
    when: {automatic: true}
    settings:
      automatic: {env: [AUTO_INTERNAL_CERT]}
    needs:
      - {verbs: [get, list, watch], resources: [secrets], level: optional, why: its internal certificate}

  # It reviews its own access first, so it needs even the verbs that a run does not use.
  neuvector-upgrader:
    title: NeuVector certificate upgrader
    source: "neuvector/neuvector: upgrader, share/k8sutils/permissions.go"
    method: read
    releases: [5.4.1, 5.6.0]
    images: [neuvector/controller]
    when: {word: [upgrader-job, create-upgrader-job]}
    needs:
      - {verbs: [get, list, watch, update], resources: [secrets], when: &job {word: upgrader-job}, why: its access check}
      - {verbs: [get, list], resources: [pods], when: *job, why: its access check}
      - {verbs: [get, list, watch], resources: [deployments.apps, daemonsets.apps], when: *job, why: its access check}
      - {verbs: [update], resources: [cronjobs.batch], when: *job, why: its access check}
      - {verbs: [create, get, delete], resources: [jobs.batch], level: optional, unless: *job, why: starting a rotation}
      - {verbs: [update, patch], resources: [cronjobs.batch, cronjobs.batch/finalizers], level: optional, unless: *job,
         why: starting a rotation}

  neuvector-manager:
    title: NeuVector manager
    source: "neuvector/manager: build.sbt, admin/src/main/scala"
    method: read
    images: [neuvector/manager]
    no_requests: true
