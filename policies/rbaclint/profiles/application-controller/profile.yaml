version: 1
profiles:
  application-controller:
    title: Application controller
    source: "kubernetes-sigs/application: main.go, controllers"
    method: read
    releases: [0.8.2, 0.8.3]
    images: [kube-app-manager]
    daemon: [kube-app-manager]
    settings:
      scope: {flags: [namespace], fallback: $cluster, narrow: pass --namespace=%s}
      elect: {flags: [enable-leader-election], switch: true}
    election:
      - {resources: [configmaps], when: {elect: true}}
    watches:
      - resources: [applications.app.k8s.io]
