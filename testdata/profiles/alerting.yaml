- name: kube-slack
  image: willwill/kube-slack:v4.2.0
  needs:
    - likely list pods in apps

- name: event-logger
  image: maxrocketinternet/k8s-event-logger:2.1
  needs:
    - likely list,watch events

- name: pod-restart-info-collector
  image: k8s-pod-restart-info-collector:v1.4.0
  needs:
    - likely list,watch pods
    - likely list events
    - likely get nodes,pods/log

- name: robusta-runner
  image: robustadev/robusta-runner:0.47.0
  env: {INSTALLATION_NAMESPACE: apps}
  needs:
    - required get configmaps named scheduled-jobs in apps
    - likely list namespaces,nodes,pods,daemonsets.apps,deployments.apps,replicasets.apps,statefulsets.apps,jobs.batch

- name: botkube
  image: kubeshop/botkube:v1.14.0
  env: {BOTKUBE_SETTINGS_SYSTEM__CONFIG__MAP_NAMESPACE: apps}
  needs:
    - required get configmaps in apps

- name: kwatch
  image: abahmed/kwatch:v0.10.5
  env: {CONFIG_FILE: /config/config.yaml}
  files:
    /config/config.yaml: |
      maxRecentLogLines: 20
  needs:
    - required watch pods
    - likely watch nodes

- name: sentry-kubernetes
  image: getsentry/sentry-kubernetes:latest
  env: {SENTRY_DSN: set, SENTRY_K8S_WATCH_NAMESPACES: __all__}
  needs:
    - likely watch events,pods

- name: silence-operator
  image: giantswarm/silence-operator:0.21.0
  args: --leader-elect
  needs:
    - required list,watch silences.monitoring.giantswarm.io,silences.observability.giantswarm.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 5573995c.giantswarm.io in apps

- name: gatus-sidecar
  image: home-operations/gatus-sidecar:0.5.1
  args: --auto-httproute --enable-service
  needs:
    - required list,watch services,httproutes.gateway.networking.k8s.io

- name: eventrouter
  image: heptio-images/eventrouter:v0.3
  needs:
    - required list,watch events

- name: kube-eventer
  image: acs/kube-eventer:v1.2.7
  needs:
    - likely list,watch events

- name: oom-event-generator
  image: kubernetes-oom-event-generator:v1.2.0
  needs:
    - required list,watch events,pods
    - likely create events
