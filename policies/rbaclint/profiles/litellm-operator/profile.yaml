version: 1
profiles:
  litellm-operator:
    title: LiteLLM operator
    source: "home-operations/litellm-operator: cmd/main.go, internal/controller;
      open-policy-agent/cert-controller 0.15.0: pkg/rotator"
    method: read
    releases: [0.0.1, 0.0.15]
    images: [home-operations/litellm-operator]
    settings:
      elect: {switch: true, flags: [leader-elect]}
      home: {env: [CONTROLLER_NAMESPACE], fallback: $own}
      secret: {flags: [webhook-secret-name]}
      service: {flags: [webhook-service-name]}
      webhook: {flags: [webhook-config-name]}
    election:
      - {name: litellm-operator.home-operations.com, when: {elect: true}}
    watches:
      - resources:
          [litellmproxies.litellm.home-operations.com, litellmmodels.litellm.home-operations.com,
           litellmguardrails.litellm.home-operations.com, litellmmcpservers.litellm.home-operations.com, deployments.apps,
           services, configmaps]
      - resources: [litellmteams.litellm.home-operations.com, litellmvirtualkeys.litellm.home-operations.com, secrets]
        since: 0.0.10
      - {resources: [httproutes.gateway.networking.k8s.io], since: 0.0.15}
      - resources: [validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: &serving {secret: true, service: true, webhook: true}
    needs:
      - {verbs: [update], resources: [secrets], scope: $home, name: $secret, when: *serving, level: likely,
         why: its certificate}
