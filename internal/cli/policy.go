package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/policy"
)

type policyFlags struct{}

func (*policyFlags) add(*cobra.Command) {}

func (*policyFlags) load(context.Context) (policy.Modules, error) { return nil, nil }
