package main

import (
	"os"

	. "example.com/programs/common"
	"github.com/urfave/cli"
)

func main() {
	var nodes bool
	app := cli.NewApp()
	app.Flags = []cli.Flag{cli.StringFlag{Name: "namespace, n", EnvVar: "NAMESPACE"}}
	app.Action = func(c *cli.Context) {
		Must(Core.Pods(c.String("namespace")).List(Ctx, All)) // want required list pods in --namespace|--n|NAMESPACE?$cluster unless word='agent'
	}
	app.Commands = []cli.Command{{Name: "agent", Flags: []cli.Flag{cli.BoolFlag{Name: "nodes", Destination: &nodes}}, Action: func(*cli.Context) {
		if nodes {
			Must(Core.Nodes().List(Ctx, All)) // want required list nodes in $cluster when --nodes=true when word='agent'
		}
	}}}
	app.Run(os.Args)
}
