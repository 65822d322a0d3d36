version: 1
profiles:
  newrelic-kube-events:
    title: New Relic Kubernetes events
    source: "newrelic/nri-kube-events: cmd/nri-kube-events"
    method: read
    releases: [2.9.0, 2.21.2]
    images: [nri-kube-events]
    config: file
    settings:
      file: {flags: [config], fallback: config.yaml}
      no_events: {text: '(?m)^captureEvents:\s*false'}
      no_describe: {text: '(?m)^captureDescribe:\s*false'}
    watches:
      - {resources: [events], when: {no_events: false}}
      - when: {no_describe: false}
        level: likely
        resources:
          [namespaces, nodes, pods, services, persistentvolumes, persistentvolumeclaims, daemonsets.apps,
           deployments.apps, jobs.batch, cronjobs.batch]
