version: 1
profiles:
  version-checker:
    title: version-checker
    source: "jetstack/version-checker: cmd/app, pkg/controller"
    method: read
    releases: [0.9.3, 0.11.0]
    images: [jetstack/version-checker]
    daemon: [version-checker]
    watches:
      - resources: [pods]
