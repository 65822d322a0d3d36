version: 1
profiles:
  kubeflow-notebook-controller:
    title: Kubeflow notebook controller
    source: "kubeflow/kubeflow: components/notebook-controller"
    method: read
    releases: [1.8.0, 1.10.0]
    images: [kubeflownotebookswg/notebook-controller, kubeflow/notebook-controller, notebooks/notebook-controller]
    daemon: [manager]
    watches:
      - resources: [notebooks.kubeflow.org, statefulsets.apps, services]

  kubeflow-profile-controller:
    title: Kubeflow profile controller
    source: "kubeflow/kubeflow: components/profile-controller"
    method: read
    releases: [1.8.0, 1.10.0]
    images: [kubeflownotebookswg/profile-controller, kubeflow/profile-controller]
    daemon: [manager]
    watches:
      - resources:
          [profiles.kubeflow.org, namespaces, serviceaccounts, rolebindings.rbac.authorization.k8s.io,
           authorizationpolicies.security.istio.io]

  kubeflow-pvcviewer-controller:
    title: Kubeflow PVC viewer controller
    source: "kubeflow/kubeflow: components/pvcviewer-controller"
    method: read
    releases: [1.8.0, 1.10.0]
    images: [pvcviewer-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 57a72bdf.kubeflow.org, when: {elect: true}}
    watches:
      - resources: [pvcviewers.kubeflow.org, deployments.apps, services]

  kubeflow-pipelines-api:
    title: Kubeflow Pipelines API server
    source: "kubeflow/pipelines: backend/src/apiserver"
    method: read
    releases: [2.3.0, 2.17.0]
    images: [kfp-api-server, ml-pipeline/api-server]
    unless: {engine: PipelineRun}
    settings:
      engine: {env: [EXECUTIONTYPE]}
      shared: {env: [MULTIUSER]}
    needs:
      - verbs: [create, get, delete]
        resources: [workflows.argoproj.io, scheduledworkflows.kubeflow.org]
        scope: $anywhere
        level: likely
        why: running pipelines
      - verbs: [create]
        resources: [subjectaccessreviews.authorization.k8s.io, tokenreviews.authentication.k8s.io]
        level: likely
        when: {shared: true}
        why: checking its callers

  kubeflow-pipelines-agents:
    title: Kubeflow Pipelines persistence agent or scheduler
    source: "kubeflow/pipelines: backend/src/agent/persistence, backend/src/crd/controller/scheduledworkflow"
    method: read
    releases: [2.3.0, 2.17.0]
    images:
      [kfp-persistence-agent, ml-pipeline/persistenceagent, kfp-scheduled-workflow-controller,
       ml-pipeline/scheduledworkflow]
    settings:
      scope: {flags: [namespace], env: [NAMESPACE], fallback: $cluster, narrow: "set NAMESPACE to %s"}
      engine: {flags: [executionType], env: [EXECUTIONTYPE]}
    watches:
      - resources: [scheduledworkflows.kubeflow.org]
      - {resources: [workflows.argoproj.io], unless: {engine: PipelineRun}}

  # Here and in the next two, an empty namespace means all, and an absent one a default.
  kubeflow-pipelines-viewer:
    title: Kubeflow Pipelines viewer controller
    source: "kubeflow/pipelines: backend/src/crd/controller/viewer"
    method: read
    releases: [2.3.0, 2.17.0]
    images: [kfp-viewer-crd-controller, ml-pipeline/viewer-crd-controller]
    settings:
      scope: {flags: [namespace], env: [NAMESPACE], fallback: $anywhere}
    watches:
      - resources: [viewers.kubeflow.org, deployments.apps, services]

  kubeflow-pipelines-cache:
    title: Kubeflow Pipelines cache server
    source: "kubeflow/pipelines: backend/src/cache"
    method: read
    releases: [2.3.0, 2.17.0]
    images: [kfp-cache-server, ml-pipeline/cache-server]
    settings:
      scope: {flags: [namespace_to_watch], fallback: $anywhere}
    needs:
      - {verbs: [watch], resources: [pods], scope: $scope, why: caching finished steps}
      - {verbs: [patch], resources: [pods], scope: $scope, level: likely, why: marking a cached step}

  kubeflow-metadata-writer:
    title: Kubeflow Pipelines metadata writer
    source: "kubeflow/pipelines: backend/metadata_writer"
    method: read
    releases: [2.3.0, 2.17.0]
    images: [kfp-metadata-writer, ml-pipeline/metadata-writer]
    settings:
      scope: {env: [NAMESPACE_TO_WATCH], fallback: $anywhere}
    needs:
      - {verbs: [watch], resources: [pods], scope: $scope, why: recording steps}
      - {verbs: [patch], resources: [pods], scope: $scope, level: likely, why: marking a recorded step}

  kubeflow-cache-deployer:
    title: Kubeflow Pipelines cache deployer
    source: "kubeflow/pipelines: backend/src/cache/deployer"
    method: read
    releases: [2.3.0, 2.17.0]
    images: [kfp-cache-deployer, ml-pipeline/cache-deployer]
    settings:
      scope: {env: [NAMESPACE_TO_WATCH], fallback: $anywhere}
    needs:
      - verbs: [get]
        resources: [mutatingwebhookconfigurations.admissionregistration.k8s.io]
        name: $any
        why: finding the cache's webhook
      - {verbs: [get], resources: [secrets], scope: $scope, name: $any, why: finding the cache's certificate}

  kubeflow-tensorboard-controller:
    title: Kubeflow TensorBoard controller
    source: "kubeflow/kubeflow: components/tensorboard-controller"
    method: read
    releases: [1.7.0, 1.10.0]
    images: [tensorboard-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: kubeflow-tensorboard-controller, when: {elect: true}}
    watches:
      - resources: [tensorboards.tensorboard.kubeflow.org, deployments.apps]

  kubeflow-poddefaults:
    title: Kubeflow PodDefaults webhook
    source: "kubeflow/kubeflow: components/admission-webhook"
    method: read
    releases: [1.7.0, 1.10.0]
    images: [poddefaults-webhook]
    needs:
      - {verbs: [list], resources: [poddefaults.kubeflow.org], scope: $anywhere, why: admitting a pod}

  kubeflow-access-management:
    title: Kubeflow access management
    source: "kubeflow/kubeflow: components/access-management"
    method: read
    releases: [1.7.0, 1.10.0]
    images: [kfam, dashboard/access-management]
    daemon: [access-management]
    watches:
      - resources: [rolebindings.rbac.authorization.k8s.io]
    needs:
      - verbs: [list]
        resources: [profiles.kubeflow.org]
        scope: $cluster
        level: likely
        why: finding a user's namespaces

  kubeflow-dashboard:
    title: Kubeflow dashboard
    source: "kubeflow/kubeflow: components/centraldashboard/app"
    method: read
    releases: [1.8.0, 1.10.0]
    images: [kubeflow/central-dashboard, kubeflownotebookswg/centraldashboard]
    settings:
      home: {env: [POD_NAMESPACE], fallback: kubeflow}
    needs:
      - {verbs: [get], resources: [configmaps], scope: $home, name: $any, level: likely, why: its links and settings}
      - {verbs: [list], resources: [namespaces, nodes], level: likely, why: its home page}
      - {verbs: [list], resources: [events], scope: $anywhere, level: likely, why: its activity feed}

  kubeflow-web-apps:
    title: Kubeflow web app
    source: "kubeflow/kubeflow: components/crud-web-apps"
    method: read
    releases: [1.8.0, 1.10.0]
    images: [jupyter-web-app, volumes-web-app, tensorboards-web-app]
    settings:
      open: {env: [APP_DISABLE_AUTH]}
    needs:
      - verbs: [create]
        resources: [subjectaccessreviews.authorization.k8s.io]
        level: likely
        when: {open: false}
        why: checking its users
      - verbs: [list, create, delete]
        resources: [notebooks.kubeflow.org]
        scope: $anywhere
        level: likely
        when: {image: jupyter-web-app}
        why: managing notebooks
      - verbs: [list, create, delete]
        resources: [persistentvolumeclaims]
        scope: $anywhere
        level: likely
        when: {image: volumes-web-app}
        why: managing volumes
      - verbs: [list, create, delete]
        resources: [tensorboards.tensorboard.kubeflow.org]
        scope: $anywhere
        level: likely
        when: {image: tensorboards-web-app}
        why: managing TensorBoards
