package main

import (
	. "example.com/programs/common"
	"github.com/spf13/cobra"
)

func main() {
	root := &cobra.Command{Use: "kiln", PersistentPreRun: func(*cobra.Command, []string) {
		Must(Core.Nodes().List(Ctx, All)) // want required list nodes in $cluster
	}}
	root.PersistentFlags().String("namespace", "ops", "")
	root.AddCommand(&cobra.Command{Use: "serve [flags]", RunE: func(command *cobra.Command, _ []string) error {
		namespace, _ := command.Flags().GetString("namespace")
		_, err := Core.Pods(namespace).List(Ctx, All) // want required list pods in --namespace?ops when word='serve' unless word='clean'; likely list pods in --namespace?ops unless word='serve,clean'
		return err
	}})
	root.AddCommand(&cobra.Command{Use: "clean", Run: func(*cobra.Command, []string) {
		Core.Secrets("ops").List(Ctx, All) // want likely list secrets in ops unless word='serve'
	}})
	root.Execute()
}
