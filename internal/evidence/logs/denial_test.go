package logs

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

type failer interface{ Fatal(...any) }

func read(t failer, log string) Result {
	result, err := Read(strings.NewReader(log))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func requests(result Result) (all []model.Request) {
	for _, d := range result.Denials {
		all = append(all, d.Request)
	}
	return all
}

// logs returns the contents of the files that match a pattern, by path.
func logs(tb testing.TB, pattern ...string) map[string]string {
	tb.Helper()
	files, _ := filepath.Glob(filepath.Join(pattern...))
	if len(files) == 0 {
		tb.Fatalf("nothing matches %s", pattern)
	}
	contents := map[string]string{}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			tb.Fatal(err)
		}
		contents[file] = string(data)
	}
	return contents
}

func samples(tb testing.TB) map[string]string {
	return logs(tb, corpus.Root(), "testdata", "denials", "*.log")
}

func TestSamples(t *testing.T) {
	for file, log := range samples(t) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			data, err := os.ReadFile(strings.TrimSuffix(file, ".log") + ".json")
			if err != nil {
				t.Fatal(err)
			}
			var want struct{ Denials []model.Request }
			if err := json.NewDecoder(bytes.NewReader(data)).Decode(&want); err != nil {
				t.Fatal(err)
			}
			got := read(t, log)
			if diff := cmp.Diff(want.Denials, requests(got), cmpopts.EquateEmpty()); diff != "" || got.Unread > 0 {
				t.Errorf("%d unread\n%s", got.Unread, diff)
			}
			if want := strings.Count(log, "\n"); got.Lines != want {
				t.Errorf("got %d lines, want %d", got.Lines, want)
			}
		})
	}
}

func TestReports(t *testing.T) {
	for file, log := range logs(t, corpus.Dir(t, "reports"), "*", "errors*.log") {
		got := read(t, log)
		if want := strings.Count(log, "is forbidden"); len(got.Denials) != want || got.Unread > 0 {
			t.Errorf("%s: got %+v, want %d denials", file, got, want)
		}
		for _, d := range got.Denials {
			if line := strings.Split(log, "\n")[d.Line-1]; !strings.Contains(line, forbiddenMessage(d.Request)) {
				t.Errorf("%s: %+v is not what line %d says", file, d, d.Line)
			}
		}
	}
}
