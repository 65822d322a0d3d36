package main

import . "example.com/programs/common"

func main() {
	missing(undefined.Field, Absent{A: 1}) // want broken example.com/programs/cmd/broken
	Must(Core.Nodes().List(Ctx, All))      // want required list nodes in $cluster
	for _, x := range nothing {
		x.Run()[0] = <-x.(what)
	}
}
