package cli

import (
	"crypto/tls"
	"fmt"
	"net"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/ship/bundle"
)

const watchInterval = 500 * time.Millisecond

type serveFlags struct {
	*recipeFlags
	address, tokenFile, certFile, certKeyFile string
}

func newBundleServe() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the bundle over HTTP",
		Long: `Serve the bundle at ` + bundle.BundlePath + `, with ETags and long polling, and ` + bundle.HealthPath + ` for probes.

A change to a local --policy is served within seconds. One that does not compile is reported, and the last good bundle stays.`,
		Example: `  rbaclint bundle serve --policy ./policy
  rbaclint bundle serve --addr :8443 --tls-cert tls.crt --tls-key tls.key --token-file token`,
		Args: cobra.NoArgs,
	}
	f := &serveFlags{recipeFlags: addRecipeFlags(cmd)}
	flags := cmd.Flags()
	flags.StringVar(&f.address, "addr", "127.0.0.1:8282", "the `HOST:PORT` to listen on")
	flags.StringVar(&f.tokenFile, "token-file", "", "require the bearer token in this `FILE`")
	flags.StringVar(&f.certFile, "tls-cert", "", "serve HTTPS with the certificate in this `FILE`")
	flags.StringVar(&f.certKeyFile, "tls-key", "", "the certificate's private key `FILE`")
	cmd.MarkFlagsRequiredTogether("tls-cert", "tls-key")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return f.serve(cmd) }
	return cmd
}

func (f *serveFlags) serve(cmd *cobra.Command) error {
	server, err := f.server(cmd)
	if err != nil {
		return err
	}
	recipe, err := f.recipe()
	if err != nil {
		return err
	}
	first, err := recipe.Build(cmd.Context())
	if err != nil {
		return err
	}
	server.Publish(first)

	var watcher sync.WaitGroup
	defer watcher.Wait()
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", f.address)
	if err != nil {
		return err
	}
	say, scheme := recipe.Sources.Notify, "https"
	if server.TLS == nil {
		scheme = "http"
		if server.Token != "" && !bundle.IsLoopback(listener.Addr().String()) {
			say("without --tls-cert the token crosses the network in the clear")
		}
	}
	say(fmt.Sprintf("serving revision %s at %s://%s%s", first.Revision, scheme, listener.Addr(), bundle.BundlePath))
	if len(recipe.Sources.Names) > 0 {
		watcher.Go(func() { recipe.Watch(ctx, watchInterval, publishTo(server, say)) })
	}
	return server.Serve(ctx, listener)
}

func publishTo(server *bundle.Server, say func(string)) func(bundle.Bundle, error) {
	return func(built bundle.Bundle, err error) {
		if err != nil {
			for line := range strings.Lines("keeping the last good bundle: " + err.Error()) {
				say(strings.TrimSpace(line))
			}
			return
		}
		server.Publish(built)
		say("serving revision " + built.Revision)
	}
}

func (f *serveFlags) server(cmd *cobra.Command) (*bundle.Server, error) {
	// To the listener, an empty address means every interface.
	if f.address == "" {
		return nil, usagef(cmd, "--addr is empty")
	}
	server := &bundle.Server{}
	if cmd.Flags().Changed("token-file") {
		token, err := os.ReadFile(f.tokenFile)
		if err != nil {
			return nil, err
		}
		if server.Token = strings.TrimSpace(string(token)); server.Token == "" {
			return nil, fmt.Errorf("%s holds no token", f.tokenFile)
		}
	}
	if cmd.Flags().Changed("tls-cert") {
		certificate, err := tls.LoadX509KeyPair(f.certFile, f.certKeyFile)
		if err != nil {
			return nil, fmt.Errorf("%s and %s: %w", f.certFile, f.certKeyFile, err)
		}
		server.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	}
	return server, nil
}
