version: 1
profiles:
  kube-eventer:
    title: kube-eventer
    source: "AliyunContainerService/kube-eventer: sources/kubernetes"
    method: read
    releases: [1.2.7, 1.2.14]
    images: [kube-eventer, kube-eventer-amd64]
    watches:
      - {resources: [events], condition: unless its source names another identity}
