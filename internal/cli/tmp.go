package cli

import "github.com/spf13/cobra"
func newCanI() *cobra.Command { return &cobra.Command{Use: "CanI"} }
func newWhy() *cobra.Command { return &cobra.Command{Use: "Why"} }
func newFix() *cobra.Command { return &cobra.Command{Use: "Fix"} }
func newNeeds() *cobra.Command { return &cobra.Command{Use: "Needs"} }
func newRules() *cobra.Command { return &cobra.Command{Use: "Rules"} }
