- name: homepage
  image: gethomepage/homepage:v1.12.3
  files:
    /app/config/kubernetes.yaml: |
      mode: cluster
      gateway: true
  needs:
    - likely list ingresses.networking.k8s.io
    - likely list httproutes.gateway.networking.k8s.io in apps

- name: forecastle
  image: stakater/forecastle:v2.0.1
  files:
    /etc/forecastle/config.yaml: |
      namespaceSelector: {any: true}
  needs:
    - likely list ingresses.networking.k8s.io

- name: hajimari
  image: toboshii/hajimari:v0.3.1
  files:
    /config/config.yaml: |
      namespaceSelector: {matchNames: [apps]}
  needs:
    - likely list ingresses.networking.k8s.io in apps

- name: weave-scope
  image: weaveworks/scope:1.13.2
  args: --mode=probe --probe.kubernetes.role=cluster
  needs:
    - required list,watch namespaces,nodes,persistentvolumeclaims,persistentvolumes,pods,services,daemonsets.apps
    - required list,watch deployments.apps,statefulsets.apps,jobs.batch,storageclasses.storage.k8s.io

- name: kubetail-dashboard
  image: kubetail-dashboard:0.17.0
  files:
    /etc/kubetail/config.yaml: |
      auth-mode: auto
  needs:
    - likely list,watch pods in apps

- name: kubetail-cluster-api
  image: kubetail-cluster-api:0.8.2
  needs:
    - required get configmaps named extension-apiserver-authentication in kube-system

- name: kubetail-cluster-agent
  image: kubetail-cluster-agent:0.7.1
  needs:
    - likely create subjectaccessreviews.authorization.k8s.io

- name: kube-ops-view
  image: hjacobs/kube-ops-view:20.4.0
  needs:
    - required list nodes,pods
    - optional list nodes.metrics.k8s.io,pods.metrics.k8s.io

- name: helm-dashboard
  image: komodorio/helm-dashboard:2.1.3
  needs:
    - likely list secrets

- name: sloop
  image: salesforce/sloop:v1.2
  needs:
    - likely list,watch events,namespaces,nodes,pods,services,daemonsets.apps,deployments.apps,replicasets.apps
    - likely list,watch statefulsets.apps

- name: kubeview
  image: benc-uk/kubeview:2.2.0
  env: {SINGLE_NAMESPACE: apps}
  needs:
    - required list,watch configmaps,events,persistentvolumeclaims,pods,secrets,services,deployments.apps in apps
    - required list,watch replicasets.apps,statefulsets.apps,horizontalpodautoscalers.autoscaling,cronjobs.batch in apps
    - required list,watch jobs.batch,ingresses.networking.k8s.io in apps
