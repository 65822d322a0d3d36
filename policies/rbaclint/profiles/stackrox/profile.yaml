version: 1
profiles:
  stackrox-sensor:
    title: StackRox Sensor
    source: "stackrox/stackrox: sensor/kubernetes/listener"
    method: read
    releases: [4.5.0, 4.11.0]
    programs: [kubernetes-sensor]
    daemon: [kubernetes-sensor]
    watches:
      - level: likely
        resources:
          [namespaces, nodes, pods, services, secrets, serviceaccounts, replicationcontrollers, deployments.apps,
           daemonsets.apps, statefulsets.apps, replicasets.apps, jobs.batch, cronjobs.batch,
           networkpolicies.networking.k8s.io, roles.rbac.authorization.k8s.io, rolebindings.rbac.authorization.k8s.io,
           clusterroles.rbac.authorization.k8s.io, clusterrolebindings.rbac.authorization.k8s.io]

  # Without the watch it reads its settings from a volume, which is slower to change.
  stackrox-admission-control:
    title: StackRox admission controller
    source: "stackrox/stackrox: sensor/admission-control/settingswatch"
    method: read
    releases: [4.5.0, 4.11.1]
    images: &main [stackrox/main, stackrox-io/main, rhacs-main-rhel8, rhacs-main-rhel9]
    when: {word: admission-control}
    watches:
      - {resources: [configmaps], scope: $own, name: admission-control, level: optional, why: changes to its settings}

  stackrox-central:
    title: StackRox Central
    source: "stackrox/stackrox: central/main.go, pkg/cloudproviders/gcp/auth"
    method: read
    releases: [4.5.0, 4.11.1]
    images: *main
    when: {word: central-entrypoint.sh}
    settings:
      secret: {env: [ROX_GCP_CLOUD_CREDENTIALS_SECRET], fallback: gcp-cloud-credentials}
    watches:
      - {resources: [secrets], scope: $own, name: $secret, level: optional, why: its Google Cloud credentials}

  stackrox-config-controller:
    title: StackRox configuration controller
    source: "stackrox/stackrox: config-controller"
    method: read
    releases: [4.6.0, 4.11.1]
    images: *main
    when: {word: config-controller}
    election: []
    watches:
      - {resources: [securitypolicies.config.stackrox.io], scope: $own, level: likely}

  stackrox-secure-metrics:
    title: StackRox
    source: "stackrox/stackrox: pkg/metrics/tls.go, pkg/k8scfgwatch"
    method: read
    releases: [4.5.0, 4.11.1]
    images: [stackrox/main, stackrox-io/main, rhacs-main-rhel8, rhacs-main-rhel9, stackrox/scanner-v4, stackrox-io/scanner-v4,
             rhacs-scanner-v4-rhel8, rhacs-scanner-v4-rhel9]
    when: {secure: true}
    settings:
      secure: &secure {env: [ROX_ENABLE_SECURE_METRICS], switch: true}
      home: {env: [ROX_SECURE_METRICS_CLIENT_CA_NS], fallback: kube-system}
      map: {env: [ROX_SECURE_METRICS_CLIENT_CA_CFG], fallback: extension-apiserver-authentication}
    needs:
      - {verbs: [get, watch], resources: [configmaps], scope: $home, name: $map, level: optional,
         why: trusting the scraper of its metrics}

  stackrox-compliance:
    title: StackRox compliance
    source: "stackrox/stackrox: compliance"
    method: read
    releases: [4.5.0, 4.11.1]
    images: *main
    when: {word: compliance}
    unless: {secure: true}
    settings:
      secure: *secure
    no_requests: true

  stackrox-scanner:
    title: StackRox Scanner
    source: "stackrox/stackrox 4.5.0 and 4.11.1: scanner; stackrox/scanner 4a18014: go.mod, cmd, pkg"
    method: read
    images:
      [stackrox/scanner, stackrox-io/scanner, stackrox/scanner-slim, stackrox-io/scanner-slim, stackrox/scanner-v4,
       stackrox-io/scanner-v4, rhacs-scanner-rhel8, rhacs-scanner-rhel9, rhacs-scanner-slim-rhel8, rhacs-scanner-slim-rhel9,
       rhacs-scanner-v4-rhel8, rhacs-scanner-v4-rhel9]
    unless: {secure: true}
    settings:
      secure: *secure
    no_requests: true

  stackrox-databases:
    title: StackRox's PostgreSQL
    source: "stackrox/stackrox 4.11.1: image/postgres, scanner/image/db; stackrox/scanner 4a18014: image/db"
    method: read
    images:
      [stackrox/central-db, stackrox-io/central-db, stackrox/scanner-db, stackrox-io/scanner-db, scanner-db-slim, scanner-v4-db,
       rhacs-central-db-rhel8, rhacs-central-db-rhel9, rhacs-scanner-db-rhel8, rhacs-scanner-db-rhel9,
       rhacs-scanner-db-slim-rhel8, rhacs-scanner-db-slim-rhel9, rhacs-scanner-v4-db-rhel8, rhacs-scanner-v4-db-rhel9]
    no_requests: true

  stackrox-collector:
    title: StackRox Collector
    source: "stackrox/collector 424cda3: collector/lib, collector/container"
    method: read
    images: [stackrox/collector, stackrox-io/collector, rhacs-collector-rhel8, rhacs-collector-rhel9]
    no_requests: true
