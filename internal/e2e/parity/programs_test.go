//go:build e2e

package parity

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/rbaclint/rbaclint/internal/cli"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
	"github.com/rbaclint/rbaclint/internal/testutil/testcluster"
)

const patience = 2 * time.Minute

var ownPolicy = filepath.Join(corpus.Root(), "testdata", "policies")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(file)
	must(t, err)
	return content
}

func write(t *testing.T, file string, content []byte) string {
	t.Helper()
	must(t, os.WriteFile(file, content, 0o600))
	return file
}

func encode(t *testing.T, value any) []byte {
	t.Helper()
	encoded, err := json.Marshal(value)
	must(t, err)
	return encoded
}

func decode[T any](t *testing.T, encoded []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(encoded, &value); err != nil {
		t.Fatalf("%v in %.500s", err, encoded)
	}
	return value
}

// rbaclint runs a command that must do its job, and returns its output.
func rbaclint(t *testing.T, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if cli.Run(t.Context(), args, nil, &stdout, &stderr) > 1 {
		t.Fatalf("rbaclint %v: %s", args, &stderr)
	}
	return stdout.Bytes()
}

// run runs a program in dir. Exit status 1 is a result only where there is output to go with it.
func run(t *testing.T, dir, program string, args ...string) (output []byte, status int) {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	// Most of a run goes to compiling the policy, which makes much garbage.
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(cmd.Environ(), "GOGC=400")
	output, err := cmd.Output()
	if status = cmd.ProcessState.ExitCode(); err != nil && (status != 1 || len(output) == 0) {
		t.Fatalf("%s %.300s: %v\n%.3000s", program, fmt.Sprint(args), err, &stderr)
	}
	return output, status
}

// opaServer is a real `opa run --server`.
type opaServer struct {
	*testcluster.Process
	url string
}

func startOPA(t *testing.T, args ...string) opaServer {
	t.Helper()
	address, err := testcluster.FreeAddress()
	must(t, err)
	process, err := testcluster.StartProcess(t.TempDir(), nil, "opa",
		append([]string{"run", "--server", "--skip-version-check", "--addr", address}, args...)...)
	must(t, err)
	t.Cleanup(process.Stop)
	server := opaServer{process, "http://" + address}
	must(t, process.Await(patience, func() error {
		_, err := server.call(t, http.MethodGet, "/health?bundles", nil)
		return err
	}))
	return server
}

func (s opaServer) call(t *testing.T, method, path string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(t.Context(), method, s.url+path, bytes.NewReader(body))
	must(t, err)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, answer)
	}
	return answer, errors.Join(err, response.Body.Close())
}

// ask queries data.rbaclint.api.NAME.
func ask[T any](t *testing.T, s opaServer, name string, input question) T {
	t.Helper()
	answer, err := s.call(t, http.MethodPost, "/v1/data/rbaclint/api/"+name, encode(t, struct {
		Input question `json:"input"`
	}{input}))
	must(t, err)
	result := decode[struct{ Result *T }](t, answer).Result
	if result == nil {
		t.Fatalf("%s is undefined: %s", name, answer)
	}
	return *result
}
