version: 1
profiles:
  vcluster:
    title: vCluster
    source: "loft-sh/vcluster: pkg/setup, pkg/certs/ensure.go"
    method: read
    releases: [0.33.4, 0.36.1]
    images: [loft-sh/vcluster, loft-sh/vcluster-pro, loft-sh/vcluster-oss]
    daemon: [vcluster]
    # What it syncs is set in a Secret, and may be nothing.
    watches:
      - {resources: [pods, services], scope: $own, level: likely}
    needs:
      - {verbs: [get], resources: [secrets], name: $any, why: its configuration and certificates}
      - {verbs: [create], resources: [secrets], level: likely, why: storing its certificates}
      - {verbs: [get], resources: [services], name: $any, level: likely, why: finding its own address}
