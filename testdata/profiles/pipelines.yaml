- name: jenkins
  image: jenkins/jenkins:2.568.2-jdk21
  args: --httpPort=8080
  files:
    /var/jenkins_config/plugins.txt: |
      kubernetes:4540.v612369217f87
  needs:
    - likely create,delete,get,list,watch pods in apps

- name: jenkins without the plugin
  image: jenkins/jenkins:2.568.2-jdk21
  files:
    /var/jenkins_config/plugins.txt: |
      git:5.10.1

- name: gitlab-agent
  image: gitlab-agent/agentk:v17.11.0
  needs:
    - likely create,get,update leases.coordination.k8s.io in apps

- name: actions-runner-webhook-server
  image: summerwind/actions-runner-controller:v0.27.6
  command: /github-webhook-server
  args: --watch-namespace=ci
  needs:
    - required list,watch horizontalrunnerautoscalers.actions.summerwind.dev in ci
    - likely patch horizontalrunnerautoscalers.actions.summerwind.dev in ci

- name: runner-scale-set-listener
  image: actions/gha-runner-scale-set-controller:0.14.2
  command: /ghalistener
  needs:
    - required patch ephemeralrunnersets.actions.github.com in apps
    - likely patch ephemeralrunners.actions.github.com/status in apps

- name: woodpecker-agent
  image: woodpeckerci/woodpecker-agent:v3.17.0
  env:
    WOODPECKER_BACKEND: kubernetes
  needs:
    - required create,get,list,watch pods in woodpecker
    - likely get pods/log in woodpecker
    - likely create,delete persistentvolumeclaims in woodpecker
    - likely delete pods in woodpecker

- name: drone-runner-kube
  image: drone/drone-runner-kube:1.0.0-rc.5
  env:
    DRONE_NAMESPACE_DEFAULT: ci
  needs:
    - likely create,delete secrets in ci
    - likely get pods/log in ci
    - likely create,delete,get,list,update,watch pods in ci

- name: drone-kubernetes-secrets
  image: drone/kubernetes-secrets:latest
  env:
    KUBERNETES_NAMESPACE: ci
  needs:
    - likely get secrets in ci

- name: buildkite-agent-stack
  image: agent-stack-k8s/controller:0.47.0
  env:
    CONFIG: /etc/config.yaml
  files:
    /etc/config.yaml: |
      namespace: ci
  needs:
    - required list,watch pods in ci
    - required create,list,watch jobs.batch in ci
    - likely get secrets in ci
    - likely get,update jobs.batch in ci

- name: concourse-web
  image: concourse/concourse:8.1.1
  args: web
  env:
    CONCOURSE_KUBERNETES_IN_CLUSTER: "true"
  needs:
    - likely get secrets in apps

- name: tekton-interceptors
  image: triggers/cmd/interceptors:v0.37.0
  env:
    INTERCEPTOR_TLS_SECRET_NAME: certs
  needs:
    - required list,watch secrets
    - likely get,update secrets named certs in apps
    - likely list,update clusterinterceptors.triggers.tekton.dev

- name: tekton-event-listener
  image: cmd/eventlistenersink:v0.37.0
  args: --el-name=github --el-namespace=apps --is-multi-ns=false
  needs:
    - required list,watch clusterinterceptors.triggers.tekton.dev,clustertriggerbindings.triggers.tekton.dev
    - required list,watch eventlisteners.triggers.tekton.dev,interceptors.triggers.tekton.dev in apps
    - required list,watch triggerbindings.triggers.tekton.dev,triggers.triggers.tekton.dev in apps
    - required list,watch triggertemplates.triggers.tekton.dev in apps

- name: tekton-dashboard
  image: cmd/dashboard:v0.71.0
  args: --pipelines-namespace=tekton-pipelines --namespaces=ci
  needs:
    - likely list,watch pipelineruns.tekton.dev,taskruns.tekton.dev in ci

- name: tekton-chains
  image: chains/cmd/controller:v0.29.2
  env:
    METRICS_DOMAIN: tekton.dev/chains
  needs:
    - required list,watch pipelineruns.tekton.dev,taskruns.tekton.dev

- name: tekton-results-watcher
  image: cmd/watcher:v0.20.0
  args: -api_addr results:8080
  needs:
    - required list,watch customruns.tekton.dev,pipelineruns.tekton.dev,taskruns.tekton.dev

- name: tekton-results-api
  image: results/api-b1b7ffa9ba32f7c3020c3b68830b30a8:v0.20.0
  needs:
    - likely create tokenreviews.authentication.k8s.io,subjectaccessreviews.authorization.k8s.io

- name: tekton-operator
  image: operator/operator-303303c315a48490ba6517859ef65b77:v0.81.1
  needs:
    - required list,watch tektonchains.operator.tekton.dev,tektonconfigs.operator.tekton.dev
    - required list,watch tektondashboards.operator.tekton.dev,tektoninstallersets.operator.tekton.dev
    - required list,watch tektonpipelines.operator.tekton.dev,tektontriggers.operator.tekton.dev

- name: pipelines-as-code-controller
  image: pipelines-as-code/pipelines-as-code-controller:v0.43.0
  needs:
    - likely get,list,watch configmaps in apps
    - likely list repositories.pipelinesascode.tekton.dev

- name: pipelines-as-code-watcher
  image: pipelines-as-code/pipelines-as-code-watcher:v0.43.0
  needs:
    - required list,watch repositories.pipelinesascode.tekton.dev,pipelineruns.tekton.dev

- name: pipelines-as-code-webhook
  image: pipelines-as-code/pipelines-as-code-webhook:v0.43.0
  needs:
    - required list,watch secrets in apps
    - required list,watch repositories.pipelinesascode.tekton.dev

- name: prow-controller-manager
  image: images/prow-controller-manager:v20240802-66b115076
  args: --dry-run=false
  needs:
    - likely list,watch prowjobs.prow.k8s.io in apps
    - likely create leases.coordination.k8s.io in apps
    - likely get,update leases.coordination.k8s.io named prow-controller-manager-leader-lock in apps

- name: prow-sinker
  image: images/sinker:v20240802-66b115076
  args: --dry-run=false --config-path=/etc/config.yaml
  needs:
    - likely list,watch prowjobs.prow.k8s.io in apps
    - likely create leases.coordination.k8s.io in apps
    - likely get,update leases.coordination.k8s.io named prow-sinker-leaderlock in apps

- name: prow-triggers
  image: images/tide:v20240802-66b115076
  args: --dry-run=false --config-path=/etc/config.yaml
  needs:
    - likely list,watch prowjobs.prow.k8s.io in apps
    - likely create prowjobs.prow.k8s.io in apps

- name: prow-reporters
  image: images/crier:v20240802-66b115076
  args: --config-path=/etc/config.yaml
  needs:
    - likely list,watch prowjobs.prow.k8s.io in apps

- name: kpack
  image: kpack/controller:0.17.2
  needs:
    - required list,watch persistentvolumeclaims,pods,builders.kpack.io,buildpacks.kpack.io,builds.kpack.io
    - required list,watch clusterbuilders.kpack.io,clusterbuildpacks.kpack.io,clusterstacks.kpack.io
    - required list,watch clusterstores.kpack.io,images.kpack.io,sourceresolvers.kpack.io

- name: shipwright-build
  image: build/shipwright-build-controller:v0.20.13
  needs:
    - required list,watch secrets,buildruns.shipwright.io,builds.shipwright.io,buildstrategies.shipwright.io
    - required list,watch clusterbuildstrategies.shipwright.io,taskruns.tekton.dev
    - required create leases.coordination.k8s.io in default
    - required get,update leases.coordination.k8s.io named shipwright-build-controller-lock in default

- name: k8s-wait-for
  image: groundnuty/k8s-wait-for:v2.0
  args: job-wr migrate
  needs:
    - required get jobs.batch in apps

- name: k8s-wait-for by label
  image: groundnuty/k8s-wait-for:v2.0
  args: pod -lapp=db -n data
  needs:
    - likely list pods in data

- name: k8s-wait-for for a Service
  image: groundnuty/k8s-wait-for:v2.0
  args: service db
  needs:
    - required get services in apps
    - required list pods in apps
