version: 1
profiles:
  k8s-cleaner:
    title: k8s-cleaner
    source: "gianlucam76/k8s-cleaner: cmd/main.go, internal/controller"
    method: read
    releases: [0.12.0, 0.23.0]
    images: [projectsveltos/k8s-cleaner]
    daemon: [manager]
    watches:
      - resources: [cleaners.apps.projectsveltos.io]
