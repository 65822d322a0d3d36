package acceptance

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/testutil/clitest"
	"github.com/rbaclint/rbaclint/internal/testutil/corpus"
)

type whyOutput struct {
	Denials []struct {
		model.Request
		Cause, Remedy string
	}
}

func TestEveryLoggedDenialIsExplained(t *testing.T) {
	logs, _ := filepath.Glob(filepath.Join(corpus.Root(), "testdata", "denials", "*.log"))
	if len(logs) == 0 {
		t.Fatal("no logs")
	}
	for _, log := range logs {
		want := clitest.ReadJSON[whyOutput](t, strings.TrimSuffix(log, ".log")+".json").Denials
		for _, paths := range [][]string{nil, {filepath.Join(corpus.Root(), "testdata", "example")}} {
			var got whyOutput
			out := clitest.Run(t, "", append([]string{"why", "-o", "json", "--log", log}, paths...)...)
			if err := json.Unmarshal([]byte(out.Stdout), &got); err != nil || len(got.Denials) != len(want) || out.Code != min(len(want), 1) {
				t.Fatalf("%s: exit %d, %v: %s", log, out.Code, err, out.Stdout)
			}
			for i, denial := range got.Denials {
				if denial.Request != want[i].Request || denial.Cause == "" || denial.Remedy == "" {
					t.Errorf("%s: got %+v, want %+v", log, denial, want[i].Request)
				}
			}
			if repair := clitest.Run(t, "", append([]string{"fix", "--log", log}, paths...)...).Stdout; strings.Contains(repair, `"*`) {
				t.Errorf("%s: a wildcard in\n%s", log, repair)
			}
		}
	}
}
