package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/report"
)

func newCanI() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "can-i VERB RESOURCE --as SUBJECT [PATH]... | --requests FILE [PATH]...",
		Short: "Ask whether the manifests allow a request",
		Long: `Answer as the API server would, and say which binding allows the request or what the nearest miss is.

RESOURCE is TYPE, TYPE/NAME, TYPE/SUBRESOURCE or a URL path, with TYPE spelt as for kubectl. The request is made in
the namespace of --in, else of -n, else of the ServiceAccount; a cluster-scoped kind is always asked for at the
cluster scope. With --requests, each line of FILE is a JSON request, and each line printed is yes or no.`,
		Example: `  rbaclint can-i list pods -A --as system:serviceaccount:shop:app deploy/
  rbaclint can-i update leases/app-lock --as shop/app ./chart -n shop
  echo '{"subject":"jo","verb":"get","path":"/metrics"}' | rbaclint can-i --requests - deploy/`,
	}
	inputs, flags := addInputFlags(cmd), cmd.Flags()
	var request engine.Request
	flags.StringVar(&request.Subject, "as", "", "the `SUBJECT`: a user name, or a ServiceAccount as NAMESPACE/NAME")
	flags.StringArrayVar(&request.Groups, "as-group", nil, "a further `GROUP` of the subject")
	flags.BoolVarP(&request.AllNamespaces, "all-namespaces", "A", false, "ask at the cluster scope")
	flags.StringVar(&request.Namespace, "in", "", "ask in this `NAMESPACE`, where it is not that of -n")
	flags.StringVar(&request.Subresource, "subresource", "", "ask for this subresource, such as log or scale")
	requests := flags.String("requests", "", "answer each JSON request in this `FILE`, or - for standard input")
	for _, single := range []string{"as", "as-group", "all-namespaces", "in", "subresource"} {
		cmd.MarkFlagsMutuallyExclusive("requests", single)
	}
	cmd.MarkFlagsMutuallyExclusive("all-namespaces", "in")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *requests != "" {
			return answerRequests(cmd, inputs, *requests, args)
		}
		if len(args) < 2 || request.Subject == "" {
			return usagef(cmd, "can-i takes a verb, a resource and --as, or --requests")
		}
		if request.Verb = args[0]; strings.HasPrefix(args[1], "/") {
			request.Path = args[1]
		} else {
			request.Resource, request.Tail, _ = strings.Cut(args[1], "/")
		}
		if request.Namespace == "" {
			request.Namespace = inputs.Namespace
		}
		return answerOne(cmd, inputs, request, args[2:])
	}
	return cmd
}

type installAnswer struct {
	engine.Answer
	install string
}

func answerOne(cmd *cobra.Command, inputs *inputFlags, request engine.Request, paths []string) error {
	w, err := inputs.open(cmd, paths)
	if err != nil {
		return err
	}
	answers, err := lint.VisitDefaults(cmd.Context(), w, func(install *lint.Install) (installAnswer, error) {
		install.Input.Requests = []engine.Request{request}
		answers, err := w.Engine.CanI(cmd.Context(), install.Input)
		if err != nil || len(answers) != 1 {
			return installAnswer{}, errors.Join(err, errors.New("the request could not be read"))
		}
		answers[0].Cause = install.Cause(answers[0].Explanation)
		install.Input.Requests[0] = engine.Request{Request: answers[0].Request, Groups: request.Groups}
		return installAnswer{answers[0], install.Name}, w.CannotTell(cmd.Context(), install)
	})
	if err != nil {
		return err
	}
	problem := answers[0].Problem
	answers = slices.DeleteFunc(answers, func(a installAnswer) bool { return a.Problem != "" })
	if len(answers) == 0 {
		return errors.New(problem)
	}
	answer := answers[0]
	if i := slices.IndexFunc(answers, func(a installAnswer) bool { return a.Allowed != answer.Allowed }); i >= 0 {
		return fmt.Errorf("%s and %s are separate installs, and their answers differ; name one", answer.install, answers[i].install)
	}
	if answer.Warning != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "rbaclint: warning:", report.Visible(answer.Warning))
	}
	if err := report.Answer(cmd.OutOrStdout(), answer.Answer, inColour(cmd.OutOrStdout())); err != nil || answer.Allowed {
		return err
	}
	return errFindings
}
