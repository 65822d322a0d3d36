- name: fleet-agent-management
  image: rancher/fleet:v0.16.1
  command: fleetcontroller
  args: agentmanagement
  needs:
    - required list,watch configmaps,namespaces,secrets,serviceaccounts,bundledeployments.fleet.cattle.io
    - required list,watch bundles.fleet.cattle.io,clusterregistrations.fleet.cattle.io
    - required list,watch clusterregistrationtokens.fleet.cattle.io,clusters.fleet.cattle.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named fleet-agentmanagement-lock in apps

- name: fleet-cleanup
  image: rancher/fleet:v0.16.1
  command: fleetcontroller
  args: cleanup
  needs:
    - required list,watch namespaces,secrets,serviceaccounts,clusterrolebindings.rbac.authorization.k8s.io
    - required list,watch clusterroles.rbac.authorization.k8s.io,rolebindings.rbac.authorization.k8s.io
    - required list,watch roles.rbac.authorization.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named fleet-cleanup-lock in apps

- name: fleet-cleanup-jobs
  image: rancher/fleet:v0.16.1
  args: fleet cleanup clusterregistration
  needs:
    - likely list clusterregistrations.fleet.cattle.io,clusters.fleet.cattle.io

- name: fleet-agent
  image: rancher/fleet-agent:v0.16.1
  command: fleetagent
  needs:
    - required get secrets named fleet-agent in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named fleet-agent in apps

- name: rancher-webhook
  image: rancher/rancher-webhook:v0.12.0
  needs:
    - required list,watch clusterrolebindings.rbac.authorization.k8s.io,clusterroles.rbac.authorization.k8s.io
    - required list,watch rolebindings.rbac.authorization.k8s.io,roles.rbac.authorization.k8s.io

- name: rancher-backup
  image: rancher/backup-restore-operator:v11.0.1
  needs:
    - required list,watch backups.resources.cattle.io,restores.resources.cattle.io

- name: k3s-helm-controller
  image: rancher/helm-controller:v0.16.26
  command: helm-controller
  needs:
    - required create,get,update leases.coordination.k8s.io in kube-system
    - required list,watch secrets,jobs.batch,helmchartconfigs.helm.cattle.io,helmcharts.helm.cattle.io

- name: crossplane-provider-kubernetes
  image: crossplane-contrib/provider-kubernetes:v1.2.1
  args: --leader-election
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named crossplane-leader-election-provider-kubernetes in apps
    - likely list,watch objects.kubernetes.crossplane.io,providerconfigs.kubernetes.crossplane.io

- name: crossplane-provider-helm
  image: crossplane-contrib/provider-helm:v1.4.0
  needs:
    - likely list,watch providerconfigs.helm.crossplane.io,releases.helm.crossplane.io

- name: kapp-controller
  image: carvel-dev/kapp-controller:v0.53.1
  needs:
    - required list,watch configmaps,secrets,packages.data.packaging.carvel.dev,apps.kappctrl.k14s.io
    - required list,watch packageinstalls.packaging.carvel.dev,packagerepositories.packaging.carvel.dev
    - likely get,update apiservices.apiregistration.k8s.io named v1alpha1.data.packaging.carvel.dev

- name: kapp-controller sidecar
  image: carvel-dev/kapp-controller:v0.53.1
  args: --sidecarexec

- name: secretgen-controller
  image: carvel-dev/secretgen-controller:v0.17.0
  needs:
    - required list,watch namespaces,secrets,secretexports.secretgen.carvel.dev,secretimports.secretgen.carvel.dev
    - required list,watch secrettemplates.secretgen.carvel.dev,certificates.secretgen.k14s.io
    - required list,watch passwords.secretgen.k14s.io,rsakeys.secretgen.k14s.io,sshkeys.secretgen.k14s.io

- name: kubevela
  image: oamdev/vela-core:v1.10.9
  needs:
    - required list,watch applications.core.oam.dev
    - likely list,watch componentdefinitions.core.oam.dev,policydefinitions.core.oam.dev,traitdefinitions.core.oam.dev
    - likely list,watch workflowstepdefinitions.core.oam.dev

- name: weave-gitops
  image: weaveworks/wego-app:v0.38.0
  needs:
    - likely list namespaces

- name: metacontroller
  image: metacontroller/metacontroller:v4.17.2
  command: /usr/bin/metacontroller
  needs:
    - required list,watch compositecontrollers.metacontroller.k8s.io,controllerrevisions.metacontroller.k8s.io
    - required list,watch decoratorcontrollers.metacontroller.k8s.io

- name: coder-logstream-kube
  image: coder/coder-logstream-kube:v0.0.15
  env:
    CODER_NAMESPACES: dev
  needs:
    - required list,watch events,pods,replicasets.apps in dev

- name: devworkspace-operator
  image: devfile/devworkspace-controller:v0.42.0
  args: /usr/local/bin/devworkspace-controller --enable-leader-election
  needs:
    - required list,watch configmaps,persistentvolumeclaims,pods,secrets,serviceaccounts,services,deployments.apps
    - required list,watch jobs.batch,devworkspaceoperatorconfigs.controller.devfile.io
    - required list,watch devworkspaceroutings.controller.devfile.io,ingresses.networking.k8s.io
    - required list,watch devworkspaces.workspace.devfile.io,devworkspacetemplates.workspace.devfile.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named 8d217f93.devfile.io in apps

- name: chaoskube
  image: linki/chaoskube:v0.39.1
  args: --no-dry-run
  needs:
    - required delete pods in apps
    - required list pods

- name: kube-monkey
  image: ayushsobti/kube-monkey:v0.5.3
  command: /kube-monkey
  needs:
    - likely list pods,daemonsets.apps,deployments.apps,statefulsets.apps in apps

- name: litmus-subscriber
  image: litmuschaos/litmusportal-subscriber:3.31.0
  env:
    INFRA_SCOPE: namespace
  needs:
    - required list,watch workflows.argoproj.io,chaosengines.litmuschaos.io in apps
    - required get configmaps named subscriber-config in apps

- name: litmus-event-tracker
  image: litmuschaos/litmusportal-event-tracker:3.31.0
  env:
    INFRA_SCOPE: cluster
  needs:
    - required list,watch daemonsets.apps,deployments.apps,statefulsets.apps
    - required list,watch eventtrackerpolicies.eventtracker.litmuschaos.io

- name: litmus-chaos-exporter
  image: litmuschaos/chaos-exporter:3.14.0
  needs:
    - required list,watch events,chaosengines.litmuschaos.io,chaosresults.litmuschaos.io

- name: dapr-sentry
  image: dapr/sentry:1.18.3
  command: /sentry
  args: --mode kubernetes
  needs:
    - likely create tokenreviews.authentication.k8s.io
    - likely list,watch pods,configurations.dapr.io
    - likely get configmaps,secrets named dapr-trust-bundle in apps

- name: dapr-scheduler
  image: dapr/scheduler:1.18.3
  command: /scheduler
  args: --mode=kubernetes
  needs:
    - required list,watch namespaces

- name: knative-operator
  image: operator/cmd/operator:v1.23.0
  env:
    METRICS_DOMAIN: knative.dev/operator
  needs:
    - required list,watch knativeeventings.operator.knative.dev,knativeservings.operator.knative.dev

- name: knative-net-istio
  image: net-istio/cmd/controller:v1.22.0
  env:
    METRICS_DOMAIN: knative.dev/net-istio
  needs:
    - required list,watch ingresses.networking.internal.knative.dev,serverlessservices.networking.internal.knative.dev
    - required list,watch destinationrules.networking.istio.io,gateways.networking.istio.io
    - required list,watch virtualservices.networking.istio.io

- name: knative-channel-dispatcher
  image: cmd/in_memory/channel_dispatcher:v1.22.2
  needs:
    - required list,watch inmemorychannels.messaging.knative.dev

- name: knative-ping-adapter
  image: cmd/mtping:v1.22.2
  needs:
    - required list,watch pingsources.sources.knative.dev

- name: knative-job-sink
  image: cmd/jobsink:v1.22.2
  needs:
    - required list,watch secrets in apps
    - required list,watch jobsinks.sinks.knative.dev

- name: knative-request-reply
  image: cmd/requestreply:v1.22.2
  needs:
    - required list,watch secrets in apps
    - required list,watch requestreplies.eventing.knative.dev

- name: fission
  image: fission/fission-bundle:v1.27.0
  command: /fission-bundle
  args: --routerPort 8888
  env:
    FISSION_RESOURCE_NAMESPACES: functions
  needs:
    - required list,watch functions.fission.io,httptriggers.fission.io in functions

- name: fission in every namespace
  image: fission/fission-bundle:v1.27.0
  command: /fission-bundle
  args: --timer
  env:
    FISSION_TENANCY_MODE: cluster
  needs:
    - required list,watch timetriggers.fission.io

- name: fission-upgrade-checks
  image: fission/pre-upgrade-checks:v1.27.0
  needs:
    - likely get customresourcedefinitions.apiextensions.k8s.io named functions.fission.io

- name: nuclio-controller
  image: nuclio/controller:1.13.16-amd64
  env:
    NUCLIO_CONTROLLER_NAMESPACE: "*"
  needs:
    - required list,watch nuclioapigateways.nuclio.io,nucliofunctionevents.nuclio.io,nucliofunctions.nuclio.io
    - required list,watch nuclioprojects.nuclio.io

- name: nuclio-dashboard
  image: nuclio/dashboard:1.13.16-amd64
  needs:
    - likely create,delete,get,list,update nucliofunctions.nuclio.io,nuclioprojects.nuclio.io in apps

- name: camel-k
  image: apache/camel-k:2.10.1
  command: kamel operator
  env:
    WATCH_NAMESPACE: apps
  needs:
    - required list,watch builds.camel.apache.org,camelcatalogs.camel.apache.org,integrations.camel.apache.org in apps
    - likely create,get,update leases.coordination.k8s.io in apps

- name: fleet-cleanup-jobs is not the GitOps controller
  image: rancher/fleet:v0.16.1
  args: fleet cleanup gitjob
  needs:
    - likely list,delete jobs.batch
