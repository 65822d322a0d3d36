version: 1
profiles:
  pyrra:
    title: Pyrra
    source: "pyrra-dev/pyrra: kubernetes.go, kubernetes/controllers"
    method: read
    releases: [0.9.0, 0.10.1]
    images: [pyrra-dev/pyrra]
    daemon: [pyrra]
    when: {word: kubernetes}
    watches:
      - resources: [servicelevelobjectives.pyrra.dev]
