package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/config/stored"
	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/policy"
	"github.com/rbaclint/rbaclint/internal/report"
)

func newRules() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rules [RULE]",
		Short:   "List the rules and the component profiles, or explain one rule",
		Example: "  rbaclint rules\n  rbaclint rules watch-scope",
		Args:    cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			rules, _ := policy.Builtin().Rules()
			return model.RuleNames(rules), cobra.ShellCompDirectiveNoFileComp
		},
	}
	var own policyFlags
	own.add(cmd)
	output := newChoice(cmd, "output", "o", "format", "text", "json")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		overlay, err := own.load(cmd.Context())
		if err != nil {
			return err
		}
		e, out := engine.New(overlay), cmd.OutOrStdout()
		var catalogue report.Catalogue
		if catalogue.Rules, err = e.Rules(); err != nil {
			return err
		}
		if len(args) == 1 {
			names := model.RuleNames(catalogue.Rules)
			i := slices.Index(names, args[0])
			if i < 0 {
				return fmt.Errorf("unknown rule %q%s", args[0], stored.Hint(args[0], names))
			}
			if output.value == "json" {
				return report.JSON(out, catalogue.Rules[i])
			}
			return report.Rule(out, catalogue.Rules[i], inColour(out))
		}
		if catalogue.Profiles, err = e.Profiles(cmd.Context()); err != nil {
			return err
		}
		if output.value == "json" {
			return report.JSON(out, catalogue)
		}
		return catalogue.Text(out)
	}
	return cmd
}
