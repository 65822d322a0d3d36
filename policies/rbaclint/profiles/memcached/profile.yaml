version: 1
profiles:
  memcached:
    title: Memcached
    source: "memcached/memcached: Makefile.am"
    method: read
    images: [memcached]
    no_requests: true
