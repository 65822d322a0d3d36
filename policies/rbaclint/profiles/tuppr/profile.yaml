version: 1
profiles:
  tuppr:
    title: tuppr
    source: "home-operations/tuppr: cmd/main.go, internal/controller; open-policy-agent/cert-controller 0.15.0: pkg/rotator"
    method: read
    releases: [0.0.51, 0.1.0, 0.2.0, 0.5.0]
    images: [tuppr]
    since: 0.0.25
    settings:
      elect: {switch: true, flags: [leader-elect]}
      home: {env: [CONTROLLER_NAMESPACE], fallback: $own}
      secret: {flags: [webhook-secret-name], since: 0.1.0}
      webhook: {flags: [webhook-config-name], since: 0.1.0}
    election:
      - {name: bea89bcd.home-operations.com, when: {elect: true}}
    watches:
      - resources: [talosupgrades.tuppr.home-operations.com, kubernetesupgrades.tuppr.home-operations.com, jobs.batch]
      - {resources: [pods, validatingwebhookconfigurations.admissionregistration.k8s.io], since: 0.1.0}
      - {resources: [secrets], scope: $home, since: 0.1.0}
      - {resources: [nodes], since: 0.2.0}
    needs:
      - {verbs: [update], resources: [secrets], scope: $home, name: $secret, when: {secret: true}, level: likely,
         why: its certificate}
      - verbs: [update]
        resources: [validatingwebhookconfigurations.admissionregistration.k8s.io]
        scope: $cluster
        name: $webhook
        when: {webhook: true}
        why: giving its webhook the CA
