version: 1
profiles:
  doppler-operator:
    title: Doppler operator
    source: "DopplerHQ/kubernetes-operator: main.go, controllers"
    method: read
    releases: [1.5.0, 1.7.1]
    images: [dopplerhq/kubernetes-operator]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: f39fa519.doppler.com, when: {elect: true}}
    watches:
      - resources: [dopplersecrets.secrets.doppler.com]
