version: 1
profiles:
  kube-janitor:
    title: Kubernetes Janitor
    source: "hjacobs/kube-janitor: kube_janitor/cmd.py, kube_janitor/janitor.py"
    method: read
    releases: [20.2.0, 20.10.0]
    images: [kube-janitor]
    # Another program has this name, and small version numbers.
    since: 19.0.0
    settings:
      included: {flags: [include-namespaces], env: [INCLUDE_NAMESPACES], repeats: true, fallback: all}
    needs:
      - {verbs: [list], resources: [namespaces], scope: $cluster, when: {included: all}, why: finding what has expired}
