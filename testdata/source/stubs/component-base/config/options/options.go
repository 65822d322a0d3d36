package options

import "github.com/spf13/pflag"

type Election struct{ LeaderElect bool }

func BindLeaderElectionFlags(*Election, *pflag.FlagSet) {}
