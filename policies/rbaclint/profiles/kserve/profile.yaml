version: 1
profiles:
  kserve:
    title: KServe controller
    source: "kserve/kserve: cmd/manager, pkg/controller"
    method: read
    releases: [0.20.0]
    images: [kserve-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
      home: {env: [POD_NAMESPACE], fallback: kserve}
    election:
      - {name: kserve-controller-manager-leader-lock, when: {elect: true}}
    watches:
      - resources:
          [inferenceservices.serving.kserve.io, inferencegraphs.serving.kserve.io, trainedmodels.serving.kserve.io,
           servingruntimes.serving.kserve.io, deployments.apps, services, pods]
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: inferenceservice-config, why: its configuration}
