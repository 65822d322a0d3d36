version: 1
profiles:
  kubeedge-cloudcore:
    title: KubeEdge CloudCore
    source: "kubeedge/kubeedge: cloud/pkg/edgecontroller, cloud/pkg/devicecontroller, cloud/pkg/synccontroller"
    method: read
    releases: [1.19.2, 1.23.1]
    images: [kubeedge/cloudcore]
    daemon: [cloudcore]
    watches:
      # Its configuration may name a kubeconfig, or turn a module off.
      - resources:
          [pods, nodes, configmaps, secrets, devices.devices.kubeedge.io, devicemodels.devices.kubeedge.io,
           rules.rules.kubeedge.io, ruleendpoints.rules.kubeedge.io, objectsyncs.reliablesyncs.kubeedge.io,
           clusterobjectsyncs.reliablesyncs.kubeedge.io]
        level: likely

  kubeedge-controller-manager:
    title: KubeEdge controller manager
    source: "kubeedge/kubeedge: cloud/pkg/controllermanager"
    method: read
    releases: [1.19.2, 1.23.1]
    images: [kubeedge/controller-manager]
    daemon: [controller-manager]
    watches:
      - resources: [nodegroups.apps.kubeedge.io, edgeapplications.apps.kubeedge.io, nodes, pods]

  kubeedge-iptables-manager:
    title: KubeEdge iptables manager
    source: "kubeedge/kubeedge: cloud/pkg/cloudstream/iptables"
    method: read
    releases: [1.19.2, 1.23.1]
    images: [kubeedge/iptables-manager]
    daemon: [iptables-manager]
    watches:
      - resources: [configmaps]

  kubeedge-admission:
    title: KubeEdge admission
    source: "kubeedge/kubeedge: cloud/pkg/admissioncontroller"
    method: read
    releases: [1.19.2, 1.23.1]
    images: [kubeedge/admission]
    daemon: [admission]
    hidden_by: [remote]
    settings:
      remote: {flags: [master]}
    needs:
      - verbs: [get]
        resources:
          [validatingwebhookconfigurations.admissionregistration.k8s.io,
           mutatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $any
        why: registering its webhooks
