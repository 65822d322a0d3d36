version: 1
profiles:
  kubewatch:
    title: Kubewatch
    source: "robusta-dev/kubewatch: config, pkg/controller"
    method: read
    releases: [2.7.0, 2.15.0]
    images: [robustadev/kubewatch, bitnami/kubewatch, bitnamilegacy/kubewatch]
    config: file
    settings:
      file: {fallback: .kubewatch.yaml}
      scope: {key: [namespace], fallback: $cluster, narrow: "set namespace to %s in its configuration"}
      pods: {key: [resource, pod]}
      deployments: {key: [resource, deployment]}
      daemonsets: {key: [resource, daemonset]}
      services: {key: [resource, services]}
    watches:
      - {resources: [pods], when: {pods: true}}
      - {resources: [deployments.apps], when: {deployments: true}}
      - {resources: [daemonsets.apps], when: {daemonsets: true}}
      - {resources: [services], when: {services: true}}
