version: 1
profiles:
  argo-events-controller:
    title: Argo Events controller
    source: "argoproj/argo-events: cmd/commands, pkg/reconciler/cmd"
    method: read
    releases: [1.8.1, 1.9.11]
    images: [argo-events]
    daemon: [argo-events]
    when: {word: controller}
    settings:
      scope:
        flags: [managed-namespace]
        env: [NAMESPACE]
        fallback: argo-events
        cluster_unless: {namespaced: true}
        narrow: "pass --namespaced --managed-namespace=%s"
      namespaced: {switch: true, flags: [namespaced]}
      elect: {switch: true, flags: [leader-election], fallback: "true"}
    election:
      - {name: argo-events-controller, when: {elect: true}}
    watches:
      - resources:
          [eventbus.argoproj.io, eventsources.argoproj.io, sensors.argoproj.io, configmaps, services, deployments.apps,
           statefulsets.apps]

  argo-events-webhook:
    title: Argo Events webhook
    source: "argoproj/argo-events: pkg/webhook"
    method: read
    releases: [1.8.1, 1.9.11]
    images: [argo-events]
    daemon: [argo-events]
    when: {word: webhook-service}
    settings:
      home: {env: [NAMESPACE], fallback: $own}
    needs:
      - {verbs: [get], resources: [secrets], scope: $home, name: events-webhook-certs, why: its certificate}
      - verbs: [get]
        resources: [validatingwebhookconfigurations.admissionregistration.k8s.io]
        name: webhook.argo-events.argoproj.io
        level: likely
        why: registering its webhook
