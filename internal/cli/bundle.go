package cli

import "github.com/spf13/cobra"

func newBundle() *cobra.Command { return &cobra.Command{Use: "bundle"} }
