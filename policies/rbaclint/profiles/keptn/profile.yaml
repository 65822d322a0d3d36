version: 1
profiles:
  keptn-lifecycle-operator:
    title: Keptn lifecycle operator
    source: "keptn/lifecycle-toolkit: lifecycle-operator/main.go, lifecycle-operator/controllers"
    method: read
    releases: [1.0.0, 2.0.0]
    images: [keptn/lifecycle-operator]
    daemon: [manager]
    settings: &settings
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 6b866dd9.keptn.sh, when: {elect: true}}
    watches:
      - resources:
          [keptnapps.lifecycle.keptn.sh, keptnappversions.lifecycle.keptn.sh, keptnappcreationrequests.lifecycle.keptn.sh,
           keptnworkloads.lifecycle.keptn.sh, keptnworkloadversions.lifecycle.keptn.sh, keptntasks.lifecycle.keptn.sh,
           keptntaskdefinitions.lifecycle.keptn.sh, keptnevaluations.lifecycle.keptn.sh, keptnconfigs.options.keptn.sh,
           configmaps]

  keptn-metrics-operator:
    title: Keptn metrics operator
    source: "keptn/lifecycle-toolkit: metrics-operator/main.go, metrics-operator/controllers"
    method: read
    releases: [1.0.0, 2.1.0]
    images: [keptn/metrics-operator]
    daemon: [manager]
    settings: *settings
    election:
      - {name: 3f8532ca.keptn.sh, when: {elect: true}}
    watches:
      - resources: [keptnmetrics.metrics.keptn.sh, analyses.metrics.keptn.sh]

  keptn-certificate-operator:
    title: Keptn certificate operator
    source: "keptn/lifecycle-toolkit: keptn-cert-manager"
    method: read
    releases: [2.0.0, 3.0.0]
    images: [keptn/certificate-operator]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
      scope: {env: [NAMESPACE], fallback: keptn-system}
    election:
      - {name: f9d59293.keptn.sh, when: {elect: true}}
    watches:
      - resources: [deployments.apps, secrets]
