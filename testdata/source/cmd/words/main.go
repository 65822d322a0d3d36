package main

import (
	"os"

	. "example.com/programs/common"
	"github.com/alecthomas/kong"
)

type sweep struct{}

func (sweep) Run() error {
	_, err := Core.Pods("").List(Ctx, All) // want required list pods in $cluster unless word='once'
	return err
}

func main() {
	if os.Args[1] == "once" {
		Must(Core.Nodes().List(Ctx, All)) // want required list nodes in $cluster when word='once'
		os.Exit(0)
	}
	var commands struct {
		Sweep sweep `cmd:""`
	}
	kong.Parse(&commands).Run()
}
