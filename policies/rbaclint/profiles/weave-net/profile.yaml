version: 1
profiles:
  weave-kube:
    title: Weave Net
    source: "weaveworks/weave: prog/kube-utils"
    method: read
    releases: &releases [2.6.5, 2.8.1]
    images: [weave-kube]
    daemon: [launch.sh]
    watches:
      - {resources: [nodes], level: likely}
    needs:
      - {verbs: [get], resources: [configmaps], scope: kube-system, name: weave-net, why: its list of peers}
      - {verbs: [update], resources: [configmaps], scope: kube-system, name: weave-net, level: likely, why: its list of peers}
      - {verbs: [patch], resources: [nodes/status], name: $any, level: likely, why: marking its node's network ready}

  weave-npc:
    title: Weave Net policy controller
    source: "weaveworks/weave: prog/weave-npc/main.go"
    method: read
    releases: *releases
    images: [weave-npc]
    daemon: [launch.sh, weave-npc]
    watches:
      - resources: [namespaces, pods, networkpolicies.networking.k8s.io]
