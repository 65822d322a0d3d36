package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"slices"
	"strconv"

	. "example.com/programs/common"
	"github.com/alecthomas/kingpin"
	"github.com/kelseyhightower/envconfig"
	"github.com/spf13/pflag"
	"k8s.io/component-base/featuregate"
)

var gates = featuregate.NewFeatureGate()

func init() {
	gates.Add(map[featuregate.Feature]featuregate.FeatureSpec{"Fast": {Default: true}})
}

type ownGates map[string]bool

func (ownGates) Set(string) error { return nil }
func (ownGates) String() string   { return "" }

func enabled(variable string) bool {
	text, found := os.LookupEnv(variable)
	if !found {
		return true
	}
	on, _ := strconv.ParseBool(text)
	return on
}

func main() {
	var options struct{ jobs, ants bool }
	flag.BoolVar(&options.jobs, "jobs", false, "")
	mode := flag.String("mode", "full", "")
	kinds := pflag.StringSlice("kinds", nil, "")
	own := ownGates{"Slow": false}
	flag.Var(&own, "gates", "")
	if *flag.String("cluster", "", "") == "" {
		log.Fatal("a check of the program's own is no gate")
	}
	if options.jobs {
		Must(Kube.BatchV1().Jobs("").List(Ctx, All)) // want required list jobs.batch in $cluster when --jobs=true
	}
	switch *mode {
	case "full":
		Must(Core.Nodes().List(Ctx, All)) // want required list nodes in $cluster when --mode?full='full'
	default:
		Must(Core.Pods("").List(Ctx, All)) // want required list pods in $cluster unless --mode?full='full'
	}
	if slices.Contains(*kinds, "secrets") {
		Must(Core.Secrets("").List(Ctx, All)) // want required list secrets in $cluster when --kinds='secrets'
	}
	if enabled("SERVICES") {
		Must(Core.Services("").List(Ctx, All)) // want required list services in $cluster unless SERVICES=off
	}
	if gates.Enabled("Fast") {
		Must(Core.Endpoints("").List(Ctx, All)) // want required list endpoints in $cluster when --feature-gates[Fast]?true=true
	}
	if own["Slow"] {
		Must(Core.Events("").List(Ctx, All)) // want required list events in $cluster when --gates[Slow]=true
	}
	if kingpin.Flag("ants", "").BoolVar(&options.ants); options.ants {
		Must(Core.LimitRanges(*kingpin.Flag("in", "").Default("ops").Envar("IN").String()).List(Ctx, All)) // want required list limitranges in --in|IN?ops when --ants=true
	}
	var variables struct {
		Quotas bool `envconfig:"QUOTAS" default:"true"`
	}
	if envconfig.Process("", &variables); variables.Quotas {
		Must(Core.ResourceQuotas("").List(Ctx, All)) // want required list resourcequotas in $cluster when QUOTAS?true=true
	}
	if err := optional(); err != nil {
		log.Print(err)
	}
	Must(nil, vital())
	if os.Getpid() == 1 {
		return
	}
	Must(Core.Namespaces().List(Ctx, All)) // want likely list namespaces in $cluster
}

func optional() error {
	if os.Getpid() == 1 {
		return errors.New("skipped")
	}
	Must(Core.ConfigMaps("").List(Ctx, All)) // want likely list configmaps in $cluster
	return nil
}

func vital() error {
	if os.Getpid() == 1 {
		return errors.New("cannot start")
	}
	_, err := Core.PersistentVolumes().List(Ctx, All) // want required list persistentvolumes in $cluster
	return err
}
