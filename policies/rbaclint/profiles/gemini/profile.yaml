version: 1
profiles:
  gemini:
    title: Gemini
    source: "FairwindsOps/gemini: pkg/kube/client.go"
    method: read
    releases: [1.0.0, 2.0.1]
    images: [fairwinds/gemini, oss/gemini]
    daemon: [gemini]
    watches:
      - resources: [snapshotgroups.gemini.fairwinds.com]
    needs:
      - verbs: [get]
        resources: [customresourcedefinitions.apiextensions.k8s.io]
        name: volumesnapshots.snapshot.storage.k8s.io
        why: finding the snapshot API at start
