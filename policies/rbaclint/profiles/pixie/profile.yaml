version: 1
profiles:
  pixie-operator:
    title: Pixie operator
    source: "pixie-io/pixie: src/operator"
    method: read
    releases: [0.1.7]
    images: [operator-operator_image, operator/operator_image]
    settings:
      elect: {switch: true, flags: [enable-leader-election]}
    election:
      - {name: 27ad4010.px.dev, when: {elect: true}}
    watches:
      - {resources: [viziers.px.dev]}
      - {resources: [nodes], level: likely, why: monitoring a Vizier}
      - {resources: [pods], scope: $anywhere, level: likely, why: monitoring a Vizier}

  pixie-metadata:
    title: Pixie metadata service
    source: "pixie-io/pixie: src/vizier/services/metadata"
    method: read
    releases: [0.14.2, 0.14.15]
    images: [vizier-metadata_server_image, vizier/metadata_server_image]
    settings:
      scope: {flags: [metadata_namespaces], env: [PL_METADATA_NAMESPACES], repeats: true, fallback: $cluster}
    election:
      - {name: metadata-election}
    watches:
      - {resources: [nodes, namespaces, pods, services, endpoints, replicasets.apps, deployments.apps]}

  pixie-cloud-connector:
    title: Pixie cloud connector
    source: "pixie-io/pixie: src/vizier/services/cloud_connector"
    method: read
    releases: [0.14.2, 0.14.15]
    images: [vizier-cloud_connector_server_image, vizier/cloud_connector_server_image]
    election:
      - {name: cloud-conn-election}
    needs:
      - {verbs: [list], resources: [pods, nodes], level: likely, why: reporting the cluster's state}
      - {verbs: [get], resources: [namespaces], name: kube-system, scope: kube-system, level: likely, why: the cluster's UID}

  pixie-cert-provisioner:
    title: Pixie certificate provisioner
    source: "pixie-io/pixie: src/utils/cert_provisioner"
    method: read
    releases: [0.14.2, 0.14.15]
    images: [vizier-cert_provisioner_image, vizier/cert_provisioner_image]
    settings:
      home: {flags: [namespace], env: [PL_NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: pl-cluster-secrets, why: its signing key}
      - {verbs: [update], resources: [secrets], scope: $home, name: pl-cluster-secrets, condition: on a first install,
         why: its signing key}
      - {verbs: [create], resources: [secrets], scope: $home, condition: on a first install, why: its certificates}

  pixie-query-broker:
    title: Pixie query broker
    source: "pixie-io/pixie: src/vizier/services/query_broker/script_runner"
    method: read
    releases: [0.14.15]
    images: [vizier-query_broker_server_image, vizier/query_broker_server_image]
    when: {sources: configmaps}
    settings:
      sources: {flags: [cron_script_sources], env: [PL_CRON_SCRIPT_SOURCES], repeats: true}
    watches:
      - {resources: [configmaps], scope: $own, why: its scheduled scripts}
