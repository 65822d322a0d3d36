version: 1
profiles:
  # Its configuration says where it looks, and whether it kills.
  kube-monkey:
    title: kube-monkey
    source: "asobti/kube-monkey: internal/pkg/victims"
    method: read
    releases: [0.4.1, 0.5.3]
    images: [kube-monkey]
    daemon: [kube-monkey]
    needs:
      - verbs: [list]
        resources: [deployments.apps, statefulsets.apps, daemonsets.apps, pods]
        scope: $anywhere
        level: likely
        why: choosing victims
