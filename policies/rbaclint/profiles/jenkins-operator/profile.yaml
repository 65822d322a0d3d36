version: 1
profiles:
  jenkins-operator:
    title: Jenkins Operator
    source: "jenkinsci/kubernetes-operator: main.go, controllers"
    method: read
    releases: [0.7.1, 0.8.1]
    images: [jenkins-kubernetes-operator/operator, virtuslab/jenkins-operator]
    daemon: [manager]
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources: [jenkins.jenkins.io, pods, secrets, configmaps]
