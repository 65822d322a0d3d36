package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// requestBatch bounds what one evaluation caches.
const requestBatch = 5000

func answerRequests(cmd *cobra.Command, inputs *inputFlags, name string, paths []string) error {
	stream, err := inputs.openStream(cmd, name, paths)
	if err != nil {
		return err
	}
	defer func() { _ = stream.Close() }()
	requests, err := readRequests(streamName(name), stream)
	if err != nil {
		return err
	}
	w, err := inputs.open(cmd, paths)
	if err != nil {
		return err
	}
	answers, err := lint.VisitDefaults(cmd.Context(), w, func(install *lint.Install) (all []bool, err error) {
		for install.Input.Requests = range slices.Chunk(requests, requestBatch) {
			allowed, err := w.Engine.Allowed(cmd.Context(), install.Input)
			if err := errors.Join(err, w.CannotTell(cmd.Context(), install)); err != nil {
				return nil, err
			}
			all = append(all, allowed...)
		}
		return all, nil
	})
	if err != nil {
		return err
	}
	if len(answers) > 1 {
		return fmt.Errorf("the paths hold %d separate installs; name one, and pass the others with --context", len(answers))
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	for _, allowed := range answers[0] {
		fmt.Fprintln(out, map[bool]string{true: "yes", false: "no"}[allowed])
	}
	return out.Flush()
}

// readRequests reads one JSON request a line, and passes over blank lines.
func readRequests(name string, r io.Reader) ([]engine.Request, error) {
	data, err := io.ReadAll(io.LimitReader(r, manifest.MaxFileSize+1))
	if err == nil && len(data) > manifest.MaxFileSize {
		err = fmt.Errorf("larger than the limit of %d MiB", manifest.MaxFileSize>>20)
	}
	if err == nil {
		data, err = manifest.Decode(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var requests []engine.Request
	number := 0
	for line := range bytes.Lines(data) {
		if number++; len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		request, err := parseRequest(line)
		if err != nil {
			return nil, &manifest.Error{File: name, Line: number, Cause: err.Error()}
		}
		requests = append(requests, request)
	}
	return requests, nil
}

func parseRequest(line []byte) (engine.Request, error) {
	var read struct {
		model.Request
		Groups      []string `json:"groups"`
		Subresource string   `json:"subresource"`
	}
	if err := json.Unmarshal(line, &read); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return engine.Request{}, fmt.Errorf("not a request: found %s where an object of strings belongs", wrong.Value)
		}
		return engine.Request{}, fmt.Errorf("not JSON: %w", err)
	}
	if read.Subject == "" || read.Verb == "" || (read.Resource == "") == (read.Path == "") {
		return engine.Request{}, errors.New("a request needs a subject, a verb, and either a resource or a path")
	}
	if read.Subresource != "" {
		read.Resource += "/" + read.Subresource
	}
	return engine.Request{Request: read.Request, Groups: read.Groups}, nil
}
