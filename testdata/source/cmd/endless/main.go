// These values and calls have no end, and the analysis must find one.
package main

import (
	"encoding/json"

	. "example.com/programs/common"
)

type node interface{ next() node }

type link struct{ inner node }

func (l link) next() node { return l.inner }

type wrapper struct{ node }

func again(step func(func())) { step(func() { again(step) }) }

func main() {
	var decoded link
	json.Unmarshal(nil, &decoded)
	outer := link{inner: decoded}
	outer.inner = decoded.inner.(link).inner
	outer.next()
	own := &wrapper{}
	own.node = own
	own.next()
	all := map[string]any{}
	all["all"] = all
	json.Unmarshal(nil, all)
	again(func(run func()) { run() })
	Must(Core.Nodes().List(Ctx, All)) // want required list nodes in $cluster
}
