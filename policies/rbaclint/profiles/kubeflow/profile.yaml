version: 1
profiles:
  kubeflow-notebook-controller:
    title: Kubeflow notebook controller
    source: "kubeflow/kubeflow: components/notebook-controller"
    method: read
    releases: [1.10.0]
    images: [kubeflownotebookswg/notebook-controller, kubeflow/notebook-controller, notebooks/notebook-controller]
    daemon: [manager]
    watches:
      - resources: [notebooks.kubeflow.org, statefulsets.apps, services]

  kubeflow-profile-controller:
    title: Kubeflow profile controller
    source: "kubeflow/kubeflow: components/profile-controller"
    method: read
    releases: [1.10.0]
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
    releases: [1.10.0]
    images: [pvcviewer-controller]
    daemon: [manager]
    settings:
      elect: {switch: true, flags: [leader-elect]}
    election:
      - {name: 57a72bdf.kubeflow.org, when: {elect: true}}
    watches:
      - resources: [pvcviewers.kubeflow.org, deployments.apps, services]
