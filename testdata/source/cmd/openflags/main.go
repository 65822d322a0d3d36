package main

import (
	"flag"
	"os"
	"reflect"

	. "example.com/programs/common"
)

func main() {
	nodes := flag.Bool("nodes", true, "")
	flag.VisitAll(func(f *flag.Flag) { f.Value.Set(os.Getenv(f.Name)) })
	if *nodes {
		Must(Core.Nodes().List(Ctx, All)) // want likely list nodes in $cluster when --nodes?true=true
	}
	var config struct{ Pods bool }
	reflect.ValueOf(&config).Elem().Field(0).SetBool(os.Getpid() == 1)
	if config.Pods {
		Must(Core.Pods("").List(Ctx, All)) // want likely list pods in $cluster
	}
}
