- name: argo-cd-applicationset
  image: argoproj/argocd:v3.0.0
  args: /usr/local/bin/argocd-applicationset-controller
  needs:
    - required list,watch configmaps,secrets,applications.argoproj.io,applicationsets.argoproj.io in apps

- name: argo-cd-notifications
  image: argoproj/argocd:v3.0.0
  args: /usr/local/bin/argocd-notifications
  needs:
    - required list,watch applications.argoproj.io,appprojects.argoproj.io in apps
    - required list,watch configmaps named argocd-notifications-cm in apps
    - required list,watch secrets named argocd-notifications-secret in apps

- name: argocd-image-updater
  image: argocd-image-updater:v1.3.0
  args: run --watch-namespaces=*
  needs:
    - required list,watch imageupdaters.argocd-image-updater.argoproj.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named c21b75f2.argoproj.io in apps

- name: argo-events-controller
  image: argoproj/argo-events:v1.9.11
  args: controller --namespaced
  env: {NAMESPACE: apps}
  needs:
    - required list,watch configmaps,services,deployments.apps,statefulsets.apps,eventbus.argoproj.io in apps
    - required list,watch eventsources.argoproj.io,sensors.argoproj.io in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named argo-events-controller in apps

- name: argo-workflows is not every workflow-controller
  image: workflowcontroller/workflow-controller:latest
  needs: []

- name: argo-workflows from a mirror
  image: mirror/workflow-controller:v3.6.0
  args: --executor-image=mirror/argoexec:v3.6.0
  needs:
    - required list,watch configmaps,pods,cronworkflows.argoproj.io,workflowartifactgctasks.argoproj.io
    - required list,watch workflows.argoproj.io,workflowtaskresults.argoproj.io,workflowtasksets.argoproj.io
    - required list,watch workflowtemplates.argoproj.io
    - required create,get,update leases.coordination.k8s.io in apps
    - required get configmaps named workflow-controller-configmap in apps

- name: flux repackaged
  image: bitnami/fluxcd-kustomize-controller:1.6.0-debian-12-r0
  needs:
    - required list,watch kustomizations.kustomize.toolkit.fluxcd.io,buckets.source.toolkit.fluxcd.io
    - required list,watch gitrepositories.source.toolkit.fluxcd.io,ocirepositories.source.toolkit.fluxcd.io

- name: flux is not every source-controller
  image: events/source-controller:1.6.0
  needs: []

- name: flagger
  image: fluxcd/flagger:1.41.0
  command: ./flagger
  args: -namespace=shop -enable-leader-election
  needs:
    - required list,watch alertproviders.flagger.app,canaries.flagger.app,metrictemplates.flagger.app in shop
    - required create leases.coordination.k8s.io in shop
    - required get,update leases.coordination.k8s.io named flagger-leader-election in shop

- name: tekton-pipelines
  image: pipeline/controller-10a3e327:v1.0.0
  args: -workingdirinit-image pipeline/workingdirinit:v1.0.0
  needs:
    - required list,watch limitranges,pods,resolutionrequests.resolution.tekton.dev,customruns.tekton.dev
    - required list,watch pipelineruns.tekton.dev,taskruns.tekton.dev,verificationpolicies.tekton.dev
    - required list,watch configmaps,secrets in apps
    - required create,get,update leases.coordination.k8s.io in apps

- name: crossplane
  image: crossplane/crossplane:v1.20.0
  args: core start
  env: {LEADER_ELECTION: "true"}
  needs:
    - required list,watch compositeresourcedefinitions.apiextensions.crossplane.io,compositions.apiextensions.crossplane.io
    - required list,watch compositionrevisions.apiextensions.crossplane.io,customresourcedefinitions.apiextensions.k8s.io
    - required list,watch configurations.pkg.crossplane.io,configurationrevisions.pkg.crossplane.io
    - required list,watch providers.pkg.crossplane.io,providerrevisions.pkg.crossplane.io,locks.pkg.crossplane.io
    - required list,watch functionrevisions.pkg.crossplane.io,imageconfigs.pkg.crossplane.io,deployments.apps,services
    - required list,watch secrets,serviceaccounts
    - likely list,watch deploymentruntimeconfigs.pkg.crossplane.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named crossplane-leader-election-core in apps

- name: crossplane-rbac-manager
  image: crossplane/crossplane:v1.20.0
  args: rbac start
  needs:
    - required list,watch compositeresourcedefinitions.apiextensions.crossplane.io,deployments.apps
    - required list,watch providerrevisions.pkg.crossplane.io,clusterrolebindings.rbac.authorization.k8s.io
    - required list,watch clusterroles.rbac.authorization.k8s.io

- name: reloader
  image: stakater/reloader:v1.4.0
  needs:
    - required list,watch configmaps,secrets
    - likely list daemonsets.apps,deployments.apps,statefulsets.apps

- name: reloader in one namespace, without Secrets
  image: stakater/reloader:v1.4.0
  args: --resources-to-ignore=secrets
  env: {KUBERNETES_NAMESPACE: apps}
  needs:
    - required list,watch configmaps in apps
    - likely list daemonsets.apps,deployments.apps,statefulsets.apps in apps

- name: actions-runner-controller
  image: summerwind/actions-runner-controller:v0.27.6
  command: /manager
  needs:
    - required list,watch pods,statefulsets.apps,persistentvolumeclaims,runners.actions.summerwind.dev
    - required list,watch runnerdeployments.actions.summerwind.dev,runnerreplicasets.actions.summerwind.dev
    - required list,watch runnersets.actions.summerwind.dev,horizontalrunnerautoscalers.actions.summerwind.dev
    - required list,watch persistentvolumes

- name: runner-scale-set-controller
  image: actions/gha-runner-scale-set-controller:0.13.0
  command: /manager
  args: --watch-single-namespace=shop
  needs:
    - required list,watch pods,serviceaccounts,autoscalinglisteners.actions.github.com in shop
    - required list,watch autoscalingrunnersets.actions.github.com,ephemeralrunners.actions.github.com in shop
    - required list,watch ephemeralrunnersets.actions.github.com,roles.rbac.authorization.k8s.io in shop
    - required list,watch rolebindings.rbac.authorization.k8s.io in shop
    - required list,watch pods,serviceaccounts,autoscalinglisteners.actions.github.com in apps
    - required list,watch autoscalingrunnersets.actions.github.com,ephemeralrunners.actions.github.com in apps
    - required list,watch ephemeralrunnersets.actions.github.com,roles.rbac.authorization.k8s.io in apps
    - required list,watch rolebindings.rbac.authorization.k8s.io in apps

- name: olm-operator
  image: operator-framework/olm:v0.32.0
  command: /bin/olm
  needs:
    - required list,watch namespaces,secrets,serviceaccounts,services,deployments.apps
    - required list,watch clusterserviceversions.operators.coreos.com,operatorgroups.operators.coreos.com
    - required list,watch subscriptions.operators.coreos.com,clusterroles.rbac.authorization.k8s.io
    - required list,watch roles.rbac.authorization.k8s.io

- name: olm-catalog-operator
  image: operator-framework/olm:v0.32.0
  command: /bin/catalog
  needs:
    - required list,watch configmaps,namespaces,pods,services,jobs.batch,catalogsources.operators.coreos.com
    - required list,watch installplans.operators.coreos.com,subscriptions.operators.coreos.com

- name: chaos-mesh
  image: chaos-mesh/chaos-mesh:v2.8.0
  command: /usr/local/bin/chaos-controller-manager
  env: {NAMESPACE: apps}
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named chaos-mesh in apps
    - likely list,watch podchaos.chaos-mesh.org,schedules.chaos-mesh.org,workflows.chaos-mesh.org

- name: k6-operator
  image: grafana/k6-operator:controller-v1.6.0
  command: /manager
  needs:
    - required list,watch pods,jobs.batch,testruns.k6.io

- name: gitlab-runner
  image: gitlab-runner:alpine-v19.3.0
  env: {RUNNER_EXECUTOR: kubernetes}
  needs:
    - likely create pods/exec in apps
    - likely create,delete,get pods in apps
    - likely create,delete,update secrets in apps

- name: argo-cd-dex
  image: dexidp/dex:v2.45.1
  command: /shared/argocd-dex rundex
  needs:
    - likely list,watch configmaps,secrets in apps

- name: argo-cd-redis-password
  image: argoproj/argocd:v3.5.1
  command: argocd admin redis-initial-password
  needs:
    - required create secrets in apps
    - required get secrets named argocd-redis in apps

- name: argo-events-webhook
  image: argoproj/argo-events:v1.9.11
  args: webhook-service
  needs:
    - required get secrets named events-webhook-certs in apps
    - likely get validatingwebhookconfigurations.admissionregistration.k8s.io named webhook.argo-events.argoproj.io

- name: tekton-events
  image: tektoncd/pipeline/events-a9042f7efb0cbade2a868a1ee5ddd52c:v1.15.0
  needs:
    - required list,watch customruns.tekton.dev
    - required list,watch configmaps in apps
    - likely list,watch taskruns.tekton.dev,pipelineruns.tekton.dev

- name: tekton-resolvers
  image: tektoncd/pipeline/resolvers-ff86b24f130c42b88983d3c13993056d:v1.15.0
  needs:
    - required list,watch configmaps in apps
    - likely list,watch resolutionrequests.resolution.tekton.dev

- name: knative-webhook
  image: knative.dev/serving/cmd/webhook:v1.23.0
  env: {CONFIG_LOGGING_NAME: config-logging}
  needs:
    - likely list,watch configmaps,secrets in apps

- name: knative-webhook another program of that name
  image: example/cmd/webhook:v1.0.0

- name: jupyterhub
  image: jupyterhub/k8s-hub:4.2.0
  args: jupyterhub --upgrade-db
  needs:
    - likely list,watch,create,delete pods in apps
    - optional list,watch events in apps

- name: dapr-operator
  image: dapr/operator:1.18.3
  args: --watch-namespace=shop
  needs:
    - required get,update leases.coordination.k8s.io named operator.dapr.io in apps
    - required create leases.coordination.k8s.io in apps
    - likely list,watch deployments.apps,statefulsets.apps,services,subscriptions.dapr.io in shop

- name: dapr-injector
  image: dapr/injector:1.18.3
  needs:
    - likely list serviceaccounts

- name: keel
  image: keelhq/keel:0.22.1
  needs:
    - required list,watch deployments.apps,statefulsets.apps,daemonsets.apps,cronjobs.batch in apps

- name: flux-operator
  image: controlplaneio-fluxcd/flux-operator:v0.58.1
  needs:
    - required list,watch resourcesets.fluxcd.controlplane.io,resourcesetinputproviders.fluxcd.controlplane.io,namespaces
    - required list,watch configmaps,secrets
    - required list,watch fluxinstances.fluxcd.controlplane.io,fluxreports.fluxcd.controlplane.io named flux
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named flux-operator in apps

- name: flux-operator only its web server
  image: controlplaneio-fluxcd/flux-operator:v0.58.1
  args: --web-server-only

- name: tekton-triggers
  image: triggers/controller:v0.37.0
  args: -el-readtimeout 5
  needs:
    - required list,watch eventlisteners.triggers.tekton.dev,interceptors.triggers.tekton.dev
    - required list,watch clusterinterceptors.triggers.tekton.dev,deployments.apps,services

- name: argo-rollouts-dashboard
  image: argoproj/kubectl-argo-rollouts:v1.9.1
  args: dashboard
  needs:
    - likely list,watch rollouts.argoproj.io,replicasets.apps,pods in apps

- name: chaos-dashboard
  image: chaos-mesh/chaos-dashboard:v2.8.3
  needs:
    - likely list,watch schedules.chaos-mesh.org,workflows.chaos-mesh.org,events

- name: jupyterhub-image-awaiter
  image: jupyterhub/k8s-image-awaiter:4.4.0
  args: -namespace=shop -daemonset=puller
  needs:
    - required get daemonsets.apps named puller in shop

- name: knative-eventing-controller
  image: knative.dev/eventing/cmd/controller:v1.22.2
  env: {APISERVER_RA_IMAGE: adapter}
  needs:
    - required list,watch channels.messaging.knative.dev,pingsources.sources.knative.dev,deployments.apps
    - required list,watch serviceaccounts
    - required list,watch namespaces,customresourcedefinitions.apiextensions.k8s.io,subscriptions.messaging.knative.dev
    - required list,watch apiserversources.sources.knative.dev,containersources.sources.knative.dev
    - required list,watch sinkbindings.sources.knative.dev,brokers.eventing.knative.dev,triggers.eventing.knative.dev
    - required list,watch eventtypes.eventing.knative.dev,parallels.flows.knative.dev,sequences.flows.knative.dev
    - required list,watch configmaps in apps
    - likely create,get,update leases.coordination.k8s.io in apps

- name: hcp-terraform-operator
  image: hashicorp/hcp-terraform-operator:2.12.0
  args: --namespace=shop
  needs:
    - required list,watch workspaces.app.terraform.io,modules.app.terraform.io in shop
    - required list,watch projects.app.terraform.io,agentpools.app.terraform.io in shop
    - required get,update leases.coordination.k8s.io named hashicorp-hcp-terraform-operator in apps
    - required create leases.coordination.k8s.io in apps
