version: 1
profiles:
  spiderpool:
    title: Spiderpool
    source: "spidernet-io/spiderpool: cmd/spiderpool-agent, cmd/spiderpool-controller"
    method: read
    releases: [0.9.12, 1.2.2]
    images: [spiderpool-agent, spiderpool-controller]
    daemon: [spiderpool-agent, spiderpool-controller]
    when: {word: daemon}
    watches:
      - resources: [spiderippools.spiderpool.spidernet.io, spiderreservedips.spiderpool.spidernet.io]
