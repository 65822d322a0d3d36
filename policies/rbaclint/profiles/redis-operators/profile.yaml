version: 1
profiles:
  opstree-redis-operator:
    title: OpsTree Redis Operator
    source: "OT-CONTAINER-KIT/redis-operator: internal/controller"
    method: read
    releases: [0.17.0, 0.26.0]
    images: [opstree/redis-operator, redis-operator/redis-operator]
    daemon: [operator, manager]
    unless: {word: agent}
    settings:
      scope: {env: [WATCH_NAMESPACE], fallback: $cluster, narrow: "set WATCH_NAMESPACE to %s"}
    watches:
      - resources:
          [redis.redis.redis.opstreelabs.in, redisclusters.redis.redis.opstreelabs.in,
           redisreplications.redis.redis.opstreelabs.in, redissentinels.redis.redis.opstreelabs.in]
      - {resources: [statefulsets.apps], since: 0.18.0}
      - {resources: [services], since: 0.25.0}

  spotahome-redis-operator:
    title: Spotahome Redis Operator
    source: "spotahome/redis-operator: operator/redisfailover"
    method: read
    releases: [1.1.1, 1.2.4]
    images: [spotahome/redis-operator]
    daemon: [redis-operator]
    election:
      - {name: redis-failover-lease, since: 1.2.0}
    watches:
      - resources: [redisfailovers.databases.spotahome.com]
