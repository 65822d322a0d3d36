# Policy engines, certificates, secrets and delivery: all that each asks at start.
- name: kyverno admission controller
  image: kyverno/kyverno:v1.19.0
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch namespaces,configmaps,validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io,clusterpolicies.kyverno.io
    - required list,watch policies.kyverno.io,updaterequests.kyverno.io,globalcontextentries.kyverno.io
    - required list,watch clusterroles.rbac.authorization.k8s.io,clusterrolebindings.rbac.authorization.k8s.io
    - required list,watch rolebindings.rbac.authorization.k8s.io,validatingpolicies.policies.kyverno.io
    - required list,watch imagevalidatingpolicies.policies.kyverno.io,mutatingpolicies.policies.kyverno.io
    - required list,watch generatingpolicies.policies.kyverno.io,policyexceptions.policies.kyverno.io
    - required list,watch namespacedvalidatingpolicies.policies.kyverno.io
    - required list,watch namespacedimagevalidatingpolicies.policies.kyverno.io
    - required list,watch namespacedmutatingpolicies.policies.kyverno.io,namespacedgeneratingpolicies.policies.kyverno.io
    - required list,watch secrets,deployments.apps,leases.coordination.k8s.io in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - likely list,watch ephemeralreports.reports.kyverno.io,clusterephemeralreports.reports.kyverno.io
    - required get customresourcedefinitions.apiextensions.k8s.io
    - likely create,update mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno in apps

- name: kyverno background controller with exceptions
  image: kyverno/background-controller:v1.13.0
  args: --enableConfigMapCaching=false --enablePolicyException=true --exceptionNamespace=apps
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch namespaces,clusterpolicies.kyverno.io,policies.kyverno.io,updaterequests.kyverno.io
    - required list,watch globalcontextentries.kyverno.io,policyexceptions.kyverno.io
    - required list,watch secrets in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - likely list,watch ephemeralreports.reports.kyverno.io,clusterephemeralreports.reports.kyverno.io
    - required get customresourcedefinitions.apiextensions.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno-background-controller in apps

- name: kyverno cleanup controller
  image: kyverno/cleanup-controller:v1.16.0
  args: --caSecretName=ca --tlsSecretName=pair
  env: {KYVERNO_NAMESPACE: apps, KYVERNO_DEPLOYMENT: cleanup}
  needs:
    - required list,watch namespaces,configmaps,validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch cleanuppolicies.kyverno.io,clustercleanuppolicies.kyverno.io,globalcontextentries.kyverno.io
    - required list,watch deletingpolicies.policies.kyverno.io,namespaceddeletingpolicies.policies.kyverno.io
    - required list,watch policyexceptions.policies.kyverno.io
    - required list,watch secrets named ca in apps
    - required list,watch secrets named pair in apps
    - required list,watch deployments.apps named cleanup in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - required get customresourcedefinitions.apiextensions.k8s.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno-cleanup-controller in apps

- name: kyverno cleanup controller with CronJobs
  image: kyverno/cleanup-controller:v1.10.0
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch namespaces,cronjobs.batch,validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch cleanuppolicies.kyverno.io,clustercleanuppolicies.kyverno.io
    - required list,watch secrets in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno-cleanup-controller in apps

- name: kyverno reports controller without scans
  image: kyverno/reports-controller:v1.15.0
  args: --backgroundScan=false --openreportsEnabled=true
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch configmaps,clusterpolicies.kyverno.io,policies.kyverno.io,globalcontextentries.kyverno.io
    - required list,watch validatingpolicies.policies.kyverno.io,imagevalidatingpolicies.policies.kyverno.io
    - required list,watch mutatingpolicies.policies.kyverno.io,generatingpolicies.policies.kyverno.io
    - required list,watch ephemeralreports.reports.kyverno.io,clusterephemeralreports.reports.kyverno.io
    - required list,watch reports.openreports.io,clusterreports.openreports.io
    - required list,watch secrets in apps
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyverno-reports-controller in apps

- name: kyverno-init
  image: kyverno/kyvernopre:v1.19.0
  env: {KYVERNO_NAMESPACE: apps}
  needs:
    - required list,watch configmaps named kyverno in apps
    - required list,watch configmaps named kyverno-metrics in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named kyvernopre in apps

- name: gatekeeper webhooks
  image: openpolicyagent/gatekeeper:v3.23.0
  args: --operation=webhook --operation=mutation-webhook
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch constrainttemplates.templates.gatekeeper.sh,configs.config.gatekeeper.sh
    - required list,watch customresourcedefinitions.apiextensions.k8s.io,constrainttemplatepodstatuses.status.gatekeeper.sh
    - required list,watch constraintpodstatuses.status.gatekeeper.sh,assign.mutations.gatekeeper.sh
    - required list,watch assignmetadata.mutations.gatekeeper.sh,assignimage.mutations.gatekeeper.sh
    - required list,watch modifyset.mutations.gatekeeper.sh,mutatorpodstatuses.status.gatekeeper.sh
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io,syncsets.syncset.gatekeeper.sh
    - required list,watch expansiontemplate.expansion.gatekeeper.sh,providers.externaldata.gatekeeper.sh
    - required list,watch configpodstatuses.status.gatekeeper.sh,expansiontemplatepodstatuses.status.gatekeeper.sh
    - required list,watch providerpodstatuses.status.gatekeeper.sh
    - required list,watch secrets in apps
    - likely get pods in apps
    - likely update secrets named gatekeeper-webhook-server-cert in apps

- name: gatekeeper audit
  image: openpolicyagent/gatekeeper:v3.23.0
  args: >-
    --operation=audit --operation=status --operation=generate --disable-cert-rotation --enable-external-data=false
    --enable-generator-resource-expansion=false
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch constrainttemplates.templates.gatekeeper.sh,configs.config.gatekeeper.sh
    - required list,watch customresourcedefinitions.apiextensions.k8s.io,constrainttemplatepodstatuses.status.gatekeeper.sh
    - required list,watch constraintpodstatuses.status.gatekeeper.sh
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io,syncsets.syncset.gatekeeper.sh
    - required list,watch connections.connection.gatekeeper.sh,providers.externaldata.gatekeeper.sh
    - required list,watch configpodstatuses.status.gatekeeper.sh,connectionpodstatuses.status.gatekeeper.sh
    - required list,watch providerpodstatuses.status.gatekeeper.sh
    - likely list,watch validatingadmissionpolicies.admissionregistration.k8s.io
    - likely list,watch validatingadmissionpolicybindings.admissionregistration.k8s.io
    - likely get pods in apps

- name: gatekeeper that only mutates
  image: openpolicyagent/gatekeeper:v3.14.0
  args: >-
    --operation=mutation-webhook --disable-cert-rotation --enable-external-data=false
    --enable-generator-resource-expansion=false
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch configs.config.gatekeeper.sh,assign.mutations.gatekeeper.sh,assignmetadata.mutations.gatekeeper.sh
    - required list,watch assignimage.mutations.gatekeeper.sh,modifyset.mutations.gatekeeper.sh
    - required list,watch mutatorpodstatuses.status.gatekeeper.sh
    - likely get pods in apps

- name: argo-rollouts before its watches had names
  image: argoproj/argo-rollouts:v1.5.0
  args: --namespaced --leader-elect=false
  needs:
    - required list,watch rollouts.argoproj.io,experiments.argoproj.io,analysisruns.argoproj.io in apps
    - required list,watch analysistemplates.argoproj.io,replicasets.apps,services,jobs.batch in apps
    - required list,watch ingresses.networking.k8s.io,configmaps,secrets in apps
    - required get configmaps named argo-rollouts-config in apps

- name: argo-rollouts with self-service notifications
  image: argoproj/argo-rollouts:v1.9.1
  args: --self-service-notification-enabled --leader-elect=false
  needs:
    - required list,watch rollouts.argoproj.io,experiments.argoproj.io,analysisruns.argoproj.io
    - required list,watch analysistemplates.argoproj.io,replicasets.apps,services,jobs.batch,ingresses.networking.k8s.io
    - required list,watch clusteranalysistemplates.argoproj.io
    - likely list,watch configmaps named argo-rollouts-notification-configmap
    - likely list,watch secrets named argo-rollouts-notification-secret
    - required get configmaps named argo-rollouts-config in apps

- name: argo-rollouts that only analyses
  image: argoproj/argo-rollouts:v1.9.1
  args: --controllers=analysis --leader-elect=false
  needs:
    - required list,watch analysisruns.argoproj.io,analysistemplates.argoproj.io,clusteranalysistemplates.argoproj.io
    - required list,watch jobs.batch
    - required get configmaps named argo-rollouts-config in apps

- name: cert-manager without its approver, in one namespace
  image: cert-manager-controller:v1.21.1
  args: --namespace=shop --controllers=-certificaterequests-approver --enable-gateway-api --leader-elect=false
  needs:
    - required list,watch secrets,pods,services,ingresses.networking.k8s.io,certificates.cert-manager.io in shop
    - required list,watch certificaterequests.cert-manager.io,issuers.cert-manager.io,orders.acme.cert-manager.io in shop
    - required list,watch challenges.acme.cert-manager.io,gateways.gateway.networking.k8s.io in shop
    - required list,watch httproutes.gateway.networking.k8s.io in shop
    - likely update issuers.cert-manager.io/status in shop

- name: cert-manager-configured
  image: cert-manager-controller:v1.21.1
  args: --config=/etc/cert-manager/config.yaml
  files:
    /etc/cert-manager/config.yaml: |
      enableGatewayAPI: true
      leaderElectionConfig: {namespace: shop}
  needs:
    - required list,watch secrets,pods,services,ingresses.networking.k8s.io,certificates.cert-manager.io
    - required list,watch certificaterequests.cert-manager.io,issuers.cert-manager.io,orders.acme.cert-manager.io
    - required list,watch challenges.acme.cert-manager.io,gateways.gateway.networking.k8s.io
    - required list,watch httproutes.gateway.networking.k8s.io,clusterissuers.cert-manager.io
    - likely update issuers.cert-manager.io/status
    - likely approve signers.cert-manager.io
    - required create leases.coordination.k8s.io in shop
    - required get,update leases.coordination.k8s.io named cert-manager-controller in shop

- name: cert-manager-configured with controllers of its own choice
  image: cert-manager-controller:v1.21.1
  args: --config=/etc/cert-manager/config.yaml
  files:
    /etc/cert-manager/config.yaml: |
      controllers: [issuers]
  unchecked: true

- name: cert-manager cainjector repackaged
  image: vendor/cainjector:1.5.2-distro-r0
  args: --leader-election-namespace=apps
  needs:
    - required list,watch secrets,customresourcedefinitions.apiextensions.k8s.io
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io,apiservices.apiregistration.k8s.io
    - likely list,watch certificates.cert-manager.io
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named cert-manager-cainjector-leader-election in apps

- name: cert-manager-cainjector for webhooks alone
  image: cert-manager-cainjector:v1.21.1
  args: >-
    --leader-elect=false --enable-certificates-data-source=false --enable-apiservices-injectable=false
    --enable-customresourcedefinitions-injectable=false
  needs:
    - required list,watch secrets,validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io

- name: external-secrets certificate controller
  image: external-secrets/external-secrets:v2.9.0
  args: certcontroller --secret-name=webhook --secret-namespace=apps --enable-leader-election
  needs:
    - required list,watch customresourcedefinitions.apiextensions.k8s.io
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - likely list,watch endpointslices.discovery.k8s.io
    - likely get,update secrets named webhook in apps
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named crd-certs-controller in apps

- name: flux kustomize-controller with external artifacts
  image: fluxcd/kustomize-controller:v1.9.4
  args: --feature-gates=ExternalArtifact=true
  needs:
    - required list,watch kustomizations.kustomize.toolkit.fluxcd.io,configmaps,secrets
    - required list,watch gitrepositories.source.toolkit.fluxcd.io,buckets.source.toolkit.fluxcd.io
    - required list,watch ocirepositories.source.toolkit.fluxcd.io,externalartifacts.source.toolkit.fluxcd.io

- name: flux helm-controller without its watches of configuration
  image: fluxcd/helm-controller:v1.6.3
  args: --feature-gates=OOMWatch=true,DisableConfigWatchers=true
  needs:
    - required list,watch helmreleases.helm.toolkit.fluxcd.io,helmcharts.source.toolkit.fluxcd.io
    - required list,watch ocirepositories.source.toolkit.fluxcd.io

- name: flux notification-controller in one namespace
  image: fluxcd/notification-controller:v1.9.3
  args: --watch-all-namespaces=false
  env: {RUNTIME_NAMESPACE: apps}
  needs:
    - required list,watch receivers.notification.toolkit.fluxcd.io,alerts.notification.toolkit.fluxcd.io in apps
    - required list,watch providers.notification.toolkit.fluxcd.io,secrets in apps

- name: flux image-automation-controller
  image: fluxcd/image-automation-controller:v1.2.1
  needs:
    - required list,watch imageupdateautomations.image.toolkit.fluxcd.io,imagepolicies.image.toolkit.fluxcd.io
    - required list,watch gitrepositories.source.toolkit.fluxcd.io

- name: flux-operator
  image: controlplaneio-fluxcd/flux-operator:v0.58.1
  needs:
    - required list,watch resourcesets.fluxcd.controlplane.io,resourcesetinputproviders.fluxcd.controlplane.io,namespaces
    - required list,watch configmaps,secrets
    - required list,watch fluxinstances.fluxcd.controlplane.io,fluxreports.fluxcd.controlplane.io named flux
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named flux-operator in apps

- name: flux-operator without its lock
  image: controlplaneio-fluxcd/flux-operator:v0.58.1
  args: --enable-leader-election=false
  needs:
    - required list,watch resourcesets.fluxcd.controlplane.io,resourcesetinputproviders.fluxcd.controlplane.io,namespaces
    - required list,watch configmaps,secrets
    - required list,watch fluxinstances.fluxcd.controlplane.io,fluxreports.fluxcd.controlplane.io named flux

- name: flux-operator before resource sets
  image: controlplaneio-fluxcd/flux-operator:v0.10.0
  env: {RUNTIME_NAMESPACE: flux-system}
  needs:
    - required list,watch fluxinstances.fluxcd.controlplane.io,fluxreports.fluxcd.controlplane.io named flux
    - required list,watch namespaces

- name: sealed-secrets in chosen namespaces
  image: bitnami/sealed-secrets-controller:0.36.6
  args: --additional-namespaces=shop
  needs:
    - required list,watch sealedsecrets.bitnami.com,secrets in shop
    - required list secrets in apps

- name: sealed-secrets that leaves deleted Secrets alone
  image: bitnami/sealed-secrets-controller:0.36.6
  args: --skip-recreate
  needs:
    - required list,watch sealedsecrets.bitnami.com
    - required list secrets in apps

- name: argo-cd server
  image: argoproj/argocd:v3.5.1
  args: /usr/local/bin/argocd-server
  needs:
    - required list,watch applications.argoproj.io,appprojects.argoproj.io,configmaps,secrets in apps
    - likely list,watch applicationsets.argoproj.io in apps

- name: argo-cd-notifications
  image: argoproj/argocd:v3.0.0
  args: /usr/local/bin/argocd-notifications
  needs:
    - required list,watch applications.argoproj.io,appprojects.argoproj.io in apps
    - required list,watch configmaps named argocd-notifications-cm in apps
    - required list,watch secrets named argocd-notifications-secret in apps

- name: argo-workflows from a mirror
  image: mirror/workflow-controller:v3.6.0
  args: --executor-image=mirror/argoexec:v3.6.0
  needs:
    - required list,watch configmaps,pods,cronworkflows.argoproj.io,workflowartifactgctasks.argoproj.io
    - required list,watch workflows.argoproj.io,workflowtaskresults.argoproj.io,workflowtasksets.argoproj.io
    - required list,watch workflowtemplates.argoproj.io
    - required create,get,update leases.coordination.k8s.io in apps
    - required get configmaps named workflow-controller-configmap in apps

- name: argo-workflows server
  image: argoproj/argocli:v4.1.2
  args: server --namespaced
  needs:
    - likely list,watch workflows.argoproj.io,workflowtemplates.argoproj.io in apps
    - likely get configmaps in apps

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

- name: crossplane with a namespaced cache
  image: crossplane/crossplane:v2.3.4
  args: core start --watch-cache-namespaced
  env: {POD_NAMESPACE: apps}
  needs:
    - required list,watch compositeresourcedefinitions.apiextensions.crossplane.io,compositions.apiextensions.crossplane.io
    - required list,watch compositionrevisions.apiextensions.crossplane.io,customresourcedefinitions.apiextensions.k8s.io
    - required list,watch configurations.pkg.crossplane.io,configurationrevisions.pkg.crossplane.io
    - required list,watch providers.pkg.crossplane.io,providerrevisions.pkg.crossplane.io,locks.pkg.crossplane.io
    - required list,watch functionrevisions.pkg.crossplane.io,imageconfigs.pkg.crossplane.io,functions.pkg.crossplane.io
    - required list,watch deployments.apps,services,secrets,serviceaccounts in apps
    - likely list,watch deploymentruntimeconfigs.pkg.crossplane.io,managedresourcedefinitions.apiextensions.crossplane.io
    - likely list,watch managedresourceactivationpolicies.apiextensions.crossplane.io

- name: crossplane-init
  image: crossplane/crossplane:v2.3.4
  args: core init
  needs:
    - required get customresourcedefinitions.apiextensions.k8s.io
    - likely create,patch customresourcedefinitions.apiextensions.k8s.io

- name: actions-runner-controller
  image: summerwind/actions-runner-controller:v0.27.6
  command: /manager
  needs:
    - required list,watch pods,statefulsets.apps,persistentvolumeclaims,runners.actions.summerwind.dev
    - required list,watch runnerdeployments.actions.summerwind.dev,runnerreplicasets.actions.summerwind.dev
    - required list,watch runnersets.actions.summerwind.dev,horizontalrunnerautoscalers.actions.summerwind.dev
    - required list,watch persistentvolumes

- name: actions-runner-controller with a named lock
  image: summerwind/actions-runner-controller:v0.27.6
  args: --enable-leader-election --leader-election-id=runners --watch-namespace=apps
  needs:
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named runners in apps
    - required list,watch pods,statefulsets.apps,persistentvolumeclaims,runners.actions.summerwind.dev in apps
    - required list,watch runnerdeployments.actions.summerwind.dev,runnerreplicasets.actions.summerwind.dev in apps
    - required list,watch runnersets.actions.summerwind.dev,horizontalrunnerautoscalers.actions.summerwind.dev in apps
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

- name: kargo-controller
  image: akuity/kargo:v1.11.2
  args: controller
  needs:
    - required list,watch stages.kargo.akuity.io,promotions.kargo.akuity.io,warehouses.kargo.akuity.io
    - required list,watch freights.kargo.akuity.io

- name: kargo-management-controller
  image: akuity/kargo:v1.11.2
  args: management-controller
  needs:
    - required list,watch projects.kargo.akuity.io,projectconfigs.kargo.akuity.io,clusterconfigs.kargo.akuity.io
    - required list,watch stages.kargo.akuity.io,warehouses.kargo.akuity.io,namespaces,serviceaccounts

- name: kargo-helpers collecting garbage
  image: akuity/kargo:v1.11.2
  args: garbage-collector
  needs:
    - required list,watch promotions.kargo.akuity.io,freights.kargo.akuity.io,stages.kargo.akuity.io

- name: vault-secrets-operator
  image: hashicorp/vault-secrets-operator:0.10.0
  needs:
    - required list,watch secrets,secrettransformations.secrets.hashicorp.com,vaultauths.secrets.hashicorp.com
    - required list,watch vaultauthglobals.secrets.hashicorp.com,vaultconnections.secrets.hashicorp.com
    - required list,watch vaultdynamicsecrets.secrets.hashicorp.com,vaultpkisecrets.secrets.hashicorp.com
    - required list,watch vaultstaticsecrets.secrets.hashicorp.com,hcpauths.secrets.hashicorp.com
    - required list,watch hcpvaultsecretsapps.secrets.hashicorp.com
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named b0d477c0.hashicorp.com in apps

- name: trivy-operator
  image: aquasec/trivy-operator:0.27.0
  env: {OPERATOR_TARGET_NAMESPACES: shop}
  needs:
    - required list,watch jobs.batch in apps
    - required get configmaps,secrets named trivy-operator in apps
    - likely list,watch pods,replicasets.apps,vulnerabilityreports.aquasecurity.github.io in shop
    - likely list,watch exposedsecretreports.aquasecurity.github.io,sbomreports.aquasecurity.github.io in shop
    - likely list,watch configauditreports.aquasecurity.github.io,rbacassessmentreports.aquasecurity.github.io in shop
    - likely list,watch services,configmaps,resourcequotas,limitranges,ingresses.networking.k8s.io in shop
    - likely list,watch networkpolicies.networking.k8s.io,roles.rbac.authorization.k8s.io in shop
    - likely list,watch rolebindings.rbac.authorization.k8s.io in shop
    - likely list,watch clusterroles.rbac.authorization.k8s.io,clusterrolebindings.rbac.authorization.k8s.io
    - likely list,watch customresourcedefinitions.apiextensions.k8s.io,nodes
    - likely list,watch clusterrbacassessmentreports.aquasecurity.github.io
    - likely list,watch clusterconfigauditreports.aquasecurity.github.io
    - likely list,watch clusterinfraassessmentreports.aquasecurity.github.io
    - likely list,watch clustercompliancereports.aquasecurity.github.io

- name: trivy-operator that only audits
  image: aquasec/trivy-operator:0.31.1
  env: {OPERATOR_VULNERABILITY_SCANNER_ENABLED: "false", OPERATOR_CONFIG_AUDIT_SCANNER_ENABLED: "true"}
  needs:
    - required get configmaps,secrets named trivy-operator in apps
    - likely list,watch configauditreports.aquasecurity.github.io,rbacassessmentreports.aquasecurity.github.io,services
    - likely list,watch configmaps,resourcequotas,limitranges,ingresses.networking.k8s.io
    - likely list,watch networkpolicies.networking.k8s.io,roles.rbac.authorization.k8s.io
    - likely list,watch rolebindings.rbac.authorization.k8s.io,clusterroles.rbac.authorization.k8s.io
    - likely list,watch clusterrolebindings.rbac.authorization.k8s.io,customresourcedefinitions.apiextensions.k8s.io,nodes
    - likely list,watch clusterrbacassessmentreports.aquasecurity.github.io
    - likely list,watch clusterconfigauditreports.aquasecurity.github.io
    - likely list,watch clusterinfraassessmentreports.aquasecurity.github.io
    - likely list,watch clustercompliancereports.aquasecurity.github.io

- name: tekton-events
  image: tektoncd/pipeline/events-a9042f7efb0cbade2a868a1ee5ddd52c:v1.15.0
  needs:
    - required list,watch customruns.tekton.dev
    - required list,watch configmaps in apps
    - likely list,watch taskruns.tekton.dev,pipelineruns.tekton.dev

- name: tekton-webhook
  image: tektoncd/pipeline/webhook-d4749e605405422fd87700164e31b2d1:v1.15.0
  needs:
    - required list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - required list,watch customresourcedefinitions.apiextensions.k8s.io
    - likely list,watch configmaps,secrets in apps

- name: tekton-triggers-webhook
  image: tektoncd/triggers/webhook-dd1edc925ee1772a9f76e2c1bc291ef6:v0.37.0
  needs:
    - likely list,watch mutatingwebhookconfigurations.admissionregistration.k8s.io
    - likely list,watch validatingwebhookconfigurations.admissionregistration.k8s.io
    - likely list,watch configmaps,secrets in apps

- name: fleet-controller
  image: rancher/fleet:v0.16.1
  args: fleetcontroller
  needs:
    - required list,watch bundles.fleet.cattle.io,bundledeployments.fleet.cattle.io,clusters.fleet.cattle.io
    - required list,watch clustergroups.fleet.cattle.io,contents.fleet.cattle.io,configmaps,secrets
    - required create leases.coordination.k8s.io in cattle-fleet-system
    - required get,update leases.coordination.k8s.io named fleet-controller-leader-election-shard in cattle-fleet-system

- name: fleet-gitjob
  image: rancher/fleet:v0.16.1
  args: gitjob
  needs:
    - required list,watch gitrepos.fleet.cattle.io,bundles.fleet.cattle.io,jobs.batch,configmaps,secrets
    - required create leases.coordination.k8s.io in cattle-fleet-system
    - required get,update leases.coordination.k8s.io named fleet-gitops-leader-election-shard in cattle-fleet-system

- name: fleet-helmops
  image: rancher/fleet:v0.16.1
  args: helmops
  needs:
    - required list,watch helmops.fleet.cattle.io,bundles.fleet.cattle.io,configmaps
    - required create leases.coordination.k8s.io in cattle-fleet-system
    - required get,update leases.coordination.k8s.io named fleet-helmops-leader-election-shard in cattle-fleet-system

- name: secrets-store-csi-driver
  image: csi-secrets-store/driver:v1.5.0
  needs:
    - required list,watch secretproviderclasspodstatuses.secrets-store.csi.x-k8s.io,csidrivers.storage.k8s.io
    - likely list,watch pods,secretproviderclasses.secrets-store.csi.x-k8s.io
