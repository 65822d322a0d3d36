- name: gcp-cloud-controller-manager
  image: cloud-provider-gcp/cloud-controller-manager:v36.3.8
  needs:
    - required list,watch nodes,services
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system

- name: oci-cloud-controller-manager
  image: oracle/cloud-provider-oci:v1.35.0
  command: /usr/local/bin/oci-cloud-controller-manager
  needs:
    - required list,watch nodes,services
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system
    - likely list,watch serviceaccounts

- name: scaleway-cloud-controller-manager
  image: scaleway-cloud-controller-manager:v0.36.2
  needs:
    - required list,watch nodes,services
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system

- name: vultr-cloud-controller-manager
  image: vultr-cloud-controller-manager:v0.18.0
  needs:
    - required list,watch nodes,services
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system
    - optional watch secrets

- name: proxmox-cloud-controller-manager
  image: proxmox-cloud-controller-manager:v0.13.1
  args: --leader-elect-resource-name=proxmox
  needs:
    - required list,watch nodes
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named proxmox in kube-system

- name: talos-cloud-controller-manager
  image: talos-cloud-controller-manager:v1.12.0
  args: --leader-elect=false
  needs:
    - likely list,watch nodes

- name: harvester-cloud-provider
  image: rancher/harvester-cloud-provider:v0.2.7
  needs:
    - required list,watch nodes,services
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named cloud-controller-manager in kube-system

- name: alibaba-cloud-controller-manager
  image: acs/cloud-controller-manager-amd64:v2.14.0
  needs:
    - required list,watch nodes,services
    - required create leases.coordination.k8s.io in kube-system
    - required get,update leases.coordination.k8s.io named ccm in kube-system

- name: k8s-keystone-auth
  image: k8s-keystone-auth:v1.36.0
  args: --policy-configmap-name=policy
  needs:
    - required get configmaps named policy in kube-system
    - likely list,watch configmaps

- name: octavia-ingress-controller
  image: octavia-ingress-controller:v1.36.0
  needs:
    - likely list,watch nodes,services,ingresses.networking.k8s.io

- name: magnum-auto-healer
  image: magnum-auto-healer:v1.36.0
  needs:
    - likely list,update nodes

- name: azure-service-operator
  image: k8s/azureserviceoperator:v2.9.0
  needs:
    - likely list customresourcedefinitions.apiextensions.k8s.io

- name: ack-sqs
  image: aws-controllers-k8s/sqs-controller:1.6.1
  args: --enable-leader-election --watch-namespace=shop
  needs:
    - required list,watch queues.sqs.services.k8s.aws in shop
    - required create leases.coordination.k8s.io in apps
    - required get,update leases.coordination.k8s.io named ack-sqs.services.k8s.aws in apps

- name: ack-sns
  image: aws-controllers-k8s/sns-controller:1.6.0
  args: --reconcile-resources=Topic,Subscription
  needs:
    - required list,watch subscriptions.sns.services.k8s.aws,topics.sns.services.k8s.aws

- name: ack-dynamodb
  image: aws-controllers-k8s/dynamodb-controller:1.9.2
  needs:
    - required list,watch backups.dynamodb.services.k8s.aws,globaltables.dynamodb.services.k8s.aws
    - required list,watch tables.dynamodb.services.k8s.aws

- name: ack-eks
  image: aws-controllers-k8s/eks-controller:1.20.0
  needs:
    - required list,watch accessentries.eks.services.k8s.aws,addons.eks.services.k8s.aws,clusters.eks.services.k8s.aws
    - required list,watch fargateprofiles.eks.services.k8s.aws,identityproviderconfigs.eks.services.k8s.aws
    - required list,watch nodegroups.eks.services.k8s.aws,podidentityassociations.eks.services.k8s.aws

- name: ack-ecr
  image: aws-controllers-k8s/ecr-controller:1.8.1
  needs:
    - required list,watch pullthroughcacherules.ecr.services.k8s.aws,repositories.ecr.services.k8s.aws
