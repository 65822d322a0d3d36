package report

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestGitHub(t *testing.T) {
	const want = `::error file=deploy/op.yaml,line=41,col=15,endColumn=31,title=rbaclint watch-scope::with rbac.cluster=false: watches too much%0Awill be denied: list on pods at the cluster scope%0Acause: a Role%0Afix: narrow it
::warning file=a%3Ab%2C é%25#?\n.yaml,line=2,endLine=4,title=rbaclint own::100%250A\r\n::error::]]><a b="c">{0} [link](1)\x1b[2J\x00\xff\u202e
::notice title=rbaclint own::unchecked
rbaclint: errors: 1, warnings: 1, notes: 1, objects: 9, workloads: 2, needs known for 1
`
	run := ciRun()
	withoutNote := strings.Replace(want, "::notice title=rbaclint own::unchecked\n", "", 1)
	if diff := cmp.Diff(withoutNote, ciOutput(t, GitHub, run)); diff != "" {
		t.Error(diff)
	}
	run.Notes = true
	if diff := cmp.Diff(want, ciOutput(t, GitHub, run)); diff != "" {
		t.Error(diff)
	}
}
