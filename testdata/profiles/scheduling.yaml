- name: scheduler-plugins-controller
  image: scheduler-plugins/controller:v0.34.7
  args: --enableLeaderElection
  needs:
    - required list,watch pods,elasticquotas.scheduling.x-k8s.io,podgroups.scheduling.x-k8s.io
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named sched-plugins-controllers in kube-system

- name: kai-operator
  image: kai-scheduler/operator:v0.13.0
  args: --leader-elect
  needs:
    - required list,watch configs.kai.scheduler,schedulingshards.kai.scheduler
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 41fce092.run.ai in apps

- name: kai-scheduler
  image: kai-scheduler/scheduler:v0.13.0
  needs:
    - required list,watch configmaps,nodes,persistentvolumeclaims,pods,priorityclasses.scheduling.k8s.io
    - required list,watch bindrequests.scheduling.run.ai,podgroups.scheduling.run.ai,queues.scheduling.run.ai
    - required list,watch csidrivers.storage.k8s.io,csistoragecapacities.storage.k8s.io,storageclasses.storage.k8s.io

- name: kai-binder
  image: kai-scheduler/binder:v0.13.0
  args: --leader-elect
  needs:
    - required list,watch configmaps,pods,bindrequests.scheduling.run.ai
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 2ad35f9c.kai.scheduler in apps

- name: kai-pod-grouper
  image: kai-scheduler/podgrouper:v0.4.0
  args: --leader-elect
  needs:
    - required list,watch pods
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 54dff599.run.ai in apps

- name: kai-pod-group-controller
  image: kai-scheduler/podgroupcontroller:v0.13.0
  needs:
    - required list,watch pods,podgroups.scheduling.run.ai

- name: kai-queue-controller
  image: kai-scheduler/queuecontroller:v0.13.0
  needs:
    - required list,watch podgroups.scheduling.run.ai,queues.scheduling.run.ai

- name: koord-manager
  image: koordinator-sh/koord-manager:v1.8.0
  command: /koord-manager
  needs:
    - required list,watch configmaps,nodes,nodemetrics.slo.koordinator.sh,nodeslos.slo.koordinator.sh
    - required create leases.coordination.k8s.io in koordinator-system
    - required get,update leases.coordination.k8s.io named koordinator-manager in koordinator-system

- name: koord-scheduler
  image: koordinator-sh/koord-scheduler:v1.8.0
  command: /koord-scheduler
  needs:
    - likely list,watch nodes,pods

- name: koord-descheduler
  image: koordinator-sh/koord-descheduler:v1.8.0
  command: /koord-descheduler
  needs:
    - likely list,watch nodes,pods

- name: koordlet
  image: koordinator-sh/koordlet:v1.8.0
  command: /koordlet
  needs:
    - required list,watch nodes,nodemetrics.slo.koordinator.sh,nodeslos.slo.koordinator.sh

- name: cluster-proportional-vertical-autoscaler
  image: cpa/cpvpa:v0.8.9
  command: /cpvpa
  needs:
    - required list nodes

- name: watermark-pod-autoscaler
  image: datadog/watermarkpodautoscaler:v0.11.0
  needs:
    - required list,watch watermarkpodautoscalers.datadoghq.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named watermarkpodautoscaler-lock in apps
    - likely list,watch pods

- name: go-kube-downscaler
  image: caas-team/gokubedownscaler:1.3.4
  args: --include-resources=deployments,cronjobs --namespace=shop
  needs:
    - required list deployments.apps,cronjobs.batch in shop

- name: kube-janitor
  image: hjacobs/kube-janitor:20.10.0
  needs:
    - required list namespaces

- name: kube-cleanup-operator
  image: lwolf/kube-cleanup-operator:v0.8.4
  args: --namespace=shop --legacy-mode=false
  needs:
    - required list,watch pods,jobs.batch in shop

- name: k8s-cleaner
  image: projectsveltos/k8s-cleaner:v0.23.0
  command: /manager
  args: --version=v0.23.0
  needs:
    - required list,watch cleaners.apps.projectsveltos.io

- name: kai-node-scale-adjuster
  image: kai-scheduler/nodescaleadjuster:v0.13.0
  needs:
    - required list,watch pods

- name: pod-reaper
  image: target/pod-reaper:2.10.0
  env: {NAMESPACE: shop}
  needs:
    - required list pods in shop
