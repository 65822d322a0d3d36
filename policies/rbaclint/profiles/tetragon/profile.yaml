version: 1
profiles:
  tetragon:
    title: Tetragon
    source: "cilium/tetragon: pkg/manager, pkg/watcher/crdwatcher"
    method: read
    releases: [1.7.0]
    images: [cilium/tetragon]
    daemon: [tetragon]
    # Its configuration may turn off its use of the API.
    watches:
      - level: likely
        resources:
          [pods, customresourcedefinitions.apiextensions.k8s.io, tracingpolicies.cilium.io,
           tracingpoliciesnamespaced.cilium.io]
