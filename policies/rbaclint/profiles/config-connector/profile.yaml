version: 1
profiles:
  config-connector-operator:
    title: Config Connector operator
    source: "GoogleCloudPlatform/k8s-config-connector: operator/cmd/manager, operator/pkg/controllers"
    method: read
    releases: [1.129.2, 1.155.1]
    images: [cnrm/operator]
    daemon: [manager]
    watches:
      - resources: [configconnectors.core.cnrm.cloud.google.com, configconnectorcontexts.core.cnrm.cloud.google.com]

  config-connector:
    title: Config Connector
    source: "GoogleCloudPlatform/k8s-config-connector: cmd/manager, cmd/deletiondefender, pkg/controller/registration"
    method: read
    releases: [1.129.2, 1.155.1]
    images: [cnrm/controller, cnrm/deletiondefender, cnrm/unmanageddetector]
    daemon: [manager, deletiondefender, unmanageddetector]
    watches:
      - resources: [customresourcedefinitions.apiextensions.k8s.io]

  config-connector-recorder:
    title: Config Connector recorder
    source: "GoogleCloudPlatform/k8s-config-connector: cmd/recorder"
    method: read
    releases: [1.129.2, 1.155.1]
    images: [cnrm/recorder]
    daemon: [recorder]
    watches:
      - {resources: [customresourcedefinitions.apiextensions.k8s.io], level: likely}

  config-connector-webhook:
    title: Config Connector webhook
    source: "GoogleCloudPlatform/k8s-config-connector: cmd/webhook, pkg/webhook/cert/writer"
    method: read
    releases: [1.129.2, 1.155.1]
    images: [cnrm/webhook]
    daemon: [webhook]
    needs:
      - {verbs: [get], resources: [secrets], name: $any, level: likely, why: its serving certificate}
      - {verbs: [create], resources: [secrets], level: likely, why: its serving certificate}
