version: 1
profiles:
  kyverno:
    title: Kyverno
    source: 'kyverno/kyverno: cmd/*/main.go, pkg/leaderelection'
    method: read
    releases: [1.10.0, 1.19.0]
    images: [kyverno, kyverno/background-controller, kyverno/cleanup-controller, kyverno/reports-controller]
    daemon: [background-controller, cleanup-controller, kyverno, reports-controller]
    since: 1.10.0
    settings:
      home: {env: [KYVERNO_NAMESPACE], fallback: kyverno}
    election:
      - {scope: $home, name: kyverno-background-controller, when: {image: background-controller}}
      - {scope: $home, name: kyverno-cleanup-controller, when: {image: cleanup-controller}}
      - {scope: $home, name: kyverno, when: {image: kyverno}}
      - {scope: $home, name: kyverno-reports-controller, when: {image: reports-controller}}
    watches:
      - resources: [clusterpolicies.kyverno.io, policies.kyverno.io]
        when: {image: [kyverno, background-controller]}
      - {resources: [clustercleanuppolicies.kyverno.io], when: {image: cleanup-controller}}
      - resources: [globalcontextentries.kyverno.io]
        since: 1.13.0
        when: {image: [background-controller, reports-controller]}
      - resources:
          [namespaces, updaterequests.kyverno.io, validatingpolicies.policies.kyverno.io,
           mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
        since: 1.19.0
        when: {image: kyverno}
    needs:
      - verbs: [create, update]
        resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        level: likely
        when: {image: kyverno}
        why: registering its webhooks

  kyverno-hooks:
    title: Kyverno's uninstall jobs
    source: "kyverno/kyverno: cmd/readiness-checker/main.go"
    method: read
    releases: [1.18.2, 1.19.0]
    images: [kyverno/readiness-checker]
    when: {word: [delete-webhooks, scale-deploy]}
    settings:
      home: {flags: [namespace], fallback: kyverno}
    needs:
      - verbs: [list]
        resources:
          [mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
        when: {word: delete-webhooks}
        why: removing its webhooks
      - {verbs: [list], resources: [deployments.apps], scope: $home, when: {word: scale-deploy}, level: likely, why: stopping Kyverno}

  kyverno-migrate:
    title: Kyverno's migration job
    source: "kyverno/kyverno: cmd/cli/kubectl-kyverno/commands/migrate"
    method: read
    releases: [1.13.6, 1.19.0]
    images: [kyverno-cli]
    when: {word: migrate, resource: true}
    settings:
      resource: {flags: [resource], repeats: true}
    needs:
      - {verbs: [get], resources: [customresourcedefinitions.apiextensions.k8s.io], name: $any, why: finding the stored versions}
