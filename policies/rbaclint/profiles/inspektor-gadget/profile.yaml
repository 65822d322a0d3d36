version: 1
profiles:
  inspektor-gadget:
    title: Inspektor Gadget
    source: "inspektor-gadget/inspektor-gadget: gadget-container, pkg/container-collection, pkg/gadget-service/store"
    method: read
    releases: [0.37.0, 0.55.1]
    images: [inspektor-gadget/inspektor-gadget, kinvolk/gadget]
    daemon: [gadgettracermanager, entrypoint]
    needs:
      - {verbs: [get], resources: [nodes], why: finding its node's container runtime}
      - {verbs: [list], resources: [pods], scope: $cluster, why: finding the containers of its node}
      - {verbs: [watch], resources: [pods], scope: $cluster, condition: unless its fallback informer is off,
         why: following the containers of its node}
