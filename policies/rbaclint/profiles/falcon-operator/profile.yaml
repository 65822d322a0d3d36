version: 1
profiles:
  falcon-operator:
    title: CrowdStrike Falcon Operator
    source: "CrowdStrike/falcon-operator: cmd/main.go, internal/controller"
    method: read
    releases: [1.3.1, 1.13.0]
    images: [crowdstrike/falcon-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: falcon-operator-lock, when: {elect: true}}
    watches:
      - resources:
          [falconnodesensors.falcon.crowdstrike.com, falconcontainers.falcon.crowdstrike.com,
           falconadmissions.falcon.crowdstrike.com, falconimageanalyzers.falcon.crowdstrike.com, namespaces, configmaps, secrets,
           services, serviceaccounts, resourcequotas, daemonsets.apps, deployments.apps,
           clusterrolebindings.rbac.authorization.k8s.io, mutatingwebhookconfigurations.admissionregistration.k8s.io,
           validatingwebhookconfigurations.admissionregistration.k8s.io]
