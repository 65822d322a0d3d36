# Node daemons that work from files, the kubelet's sockets or the host alone.
version: 1
profiles:
  eks-pod-identity-agent:
    title: EKS Pod Identity Agent
    source: "aws/eks-pod-identity-agent: go.mod"
    method: read
    releases: [0.1.26, 0.1.37]
    images: [eks-pod-identity-agent]
    no_requests: true

  node-local-dns:
    title: NodeLocal DNSCache
    source: "kubernetes/dns: cmd/node-cache"
    method: read
    releases: [1.22.17, 1.26.7]
    images: [k8s-dns-node-cache, k8s-dns-node-cache-amd64]
    no_requests: true

  kube-dns-helpers:
    title: kube-dns's dnsmasq and sidecar
    source: "kubernetes/dns: cmd/dnsmasq-nanny, cmd/sidecar"
    method: read
    releases: [1.22.17, 1.26.7]
    images: [k8s-dns-dnsmasq-nanny, k8s-dns-dnsmasq-nanny-amd64, k8s-dns-sidecar, k8s-dns-sidecar-amd64]
    no_requests: true

  ip-masq-agent:
    title: ip-masq-agent
    source: "kubernetes-sigs/ip-masq-agent: cmd/ip-masq-agent"
    method: read
    releases: [2.9.3, 2.12.6]
    images: [ip-masq-agent, ip-masq-agent-amd64]
    no_requests: true

  klipper-lb:
    title: K3s service load balancer
    source: "k3s-io/klipper-lb: entry"
    method: read
    releases: [0.4.17]
    images: [klipper-lb]
    no_requests: true

  sriov-device-plugin:
    title: SR-IOV network device plugin
    source: "k8snetworkplumbingwg/sriov-network-device-plugin: cmd, pkg"
    method: read
    releases: [3.6.2, 3.11.0]
    images: [sriov-network-device-plugin]
    no_requests: true

  rdma-device-plugin:
    title: RDMA shared device plugin
    source: "Mellanox/k8s-rdma-shared-dev-plugin 1.3.0 and 410b0f3: go.mod"
    method: read
    images: [k8s-rdma-shared-dev-plugin]
    no_requests: true

  generic-device-plugin:
    title: Generic device plugin
    source: "squat/generic-device-plugin 179b1fe: go.mod"
    method: read
    images: [generic-device-plugin]
    no_requests: true

  yandex-s3-csi:
    title: Yandex S3 CSI plugin
    source: "yandex-cloud/k8s-csi-s3: go.mod"
    method: read
    releases: [0.34.7, 0.43.7]
    images: [crp9ftr22d26age3hulg/csi-s3, csi-s3/csi-s3-driver]
    no_requests: true

  calico-pod2daemon:
    title: Calico's CSI and FlexVolume drivers
    source: "projectcalico/calico: pod2daemon"
    method: read
    releases: [3.26.0, 3.32.1]
    images: [calico/csi, calico/pod2daemon-flexvol]
    no_requests: true
