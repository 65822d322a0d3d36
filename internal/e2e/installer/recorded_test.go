package installer

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

// recording is a line of testdata/installer/recorded.jsonl.
type recording struct {
	Namespace, Installer, With string
	Objects, Context           []json.RawMessage
	Installed                  bool
	Stderr                     string
}

func recordings(t *testing.T) (all []recording) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(corpus.Root(), "testdata", "installer", "recorded.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var r recording
		if err := json.Unmarshal(line, &r); err != nil {
			t.Fatal(err)
		}
		all = append(all, r)
	}
	return all
}

func stream(objects []json.RawMessage) string {
	var text strings.Builder
	for _, object := range objects {
		text.WriteString("---\n" + string(object) + "\n")
	}
	return text.String()
}

func writeFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRecordedInstalls(t *testing.T) {
	for _, r := range recordings(t) {
		t.Run(r.Namespace, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			args := []string{
				writeFile(t, dir, "app.yaml", stream(r.Objects)), "--context", writeFile(t, dir, "context.yaml", stream(r.Context)),
				"-n", r.Namespace, "--installer", r.Installer, "--install-with", r.With,
			}
			errors := clitest.AtLeast(clitest.Check(t, "", args...).Findings, model.Error)
			if (len(errors) == 0) != r.Installed {
				t.Fatalf("installed: %v\n%s\nerrors: %+v", r.Installed, r.Stderr, errors)
			}
			if r.Installed {
				return
			}
			if strings.Contains(r.Stderr, "forbidden") && clitest.Run(t, r.Stderr, "why", "--log", "-").Code != 1 {
				t.Errorf("why finds no denial in\n%s", r.Stderr)
			}
			repair := clitest.Run(t, "", append([]string{"fix"}, args...)...).Stdout
			for _, found := range clitest.Check(t, repair, append(args, "--context", "-")...).Findings {
				if aboutInstalling(found) {
					t.Errorf("%s, even with\n%s", found.Message, repair)
				}
			}
		})
	}
}

func aboutInstalling(found model.Finding) bool {
	return strings.HasPrefix(found.Rule, "install-") || found.Rule == "upgrade-denied" || found.Rule == "role-ref-change"
}
