version: 1
profiles:
  sriov-network-operator:
    title: SR-IOV network operator
    source: "k8snetworkplumbingwg/sriov-network-operator: main.go, controllers"
    method: read
    releases: [1.3.0, 1.6.0]
    images: [sriov-network-operator]
    daemon: [sriov-network-operator]
    settings:
      home: {env: [NAMESPACE], fallback: $own}
    watches:
      - resources: [nodes, sriovnetworks.sriovnetwork.openshift.io]
      - scope: $home
        resources:
          [sriovnetworknodepolicies.sriovnetwork.openshift.io, sriovoperatorconfigs.sriovnetwork.openshift.io,
           daemonsets.apps, configmaps]
