version: 1
profiles:
  agones:
    title: Agones controller
    source: "googleforgames/agones: cmd/controller, pkg/gameservers, pkg/fleets, pkg/fleetautoscalers"
    method: read
    releases: [1.42.0, 1.56.0]
    images: [agones-controller]
    daemon: [controller]
    watches:
      - resources:
          [gameservers.agones.dev, gameserversets.agones.dev, fleets.agones.dev,
           fleetautoscalers.autoscaling.agones.dev, pods, nodes]
