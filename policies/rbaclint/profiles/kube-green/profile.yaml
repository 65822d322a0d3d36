version: 1
profiles:
  kube-green:
    title: kube-green
    source: "kube-green/kube-green: cmd/main.go, internal/controller/sleepinfo"
    method: read
    releases: [0.5.2, 0.7.1]
    images: [kube-green]
    daemon: [manager]
    settings:
      elect: {flags: [leader-elect], switch: true}
    election:
      - {name: 2bd226ed.kube-green.com, when: {elect: true}}
    watches:
      - resources: [sleepinfos.kube-green.com]
