package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

// NeedsList is all that `needs` prints.
type NeedsList struct {
	Workloads []Workload `json:"workloads"`
	Sources   []Source   `json:"sources,omitempty"`
	// Alone says that there are no manifests, so nothing is granted or denied.
	Alone bool `json:"-"`
}

// Source says how much of a Go program was understood.
type Source struct {
	Dir        string       `json:"dir"`
	Calls      int          `json:"apiCalls"`
	Understood int          `json:"apiCallsUnderstood"`
	Unread     []UnreadPart `json:"unread"`
}

// UnreadPart is a call or a package whose requests are not among the needs.
type UnreadPart struct {
	Kind     string            `json:"kind"`
	What     string            `json:"what"`
	Why      string            `json:"why"`
	Location manifest.Location `json:"location"`
}

// Workload is what is known of one workload's needs.
type Workload struct {
	Object    model.Object      `json:"object"`
	Location  manifest.Location `json:"location"`
	Needs     []Need            `json:"needs"`
	Unchecked []string          `json:"unchecked"`
	// NoRequests says how it is known that the workload makes no request.
	NoRequests string `json:"noRequests,omitempty"`
}

// Need is a request with its evidence, and either the binding that grants it or the gap.
type Need struct {
	model.Request
	Level     string `json:"level"`
	Evidence  string `json:"evidence"`
	GrantedBy string `json:"grantedBy,omitempty"`
	Gap       string `json:"gap,omitempty"`
	// Anywhere says that the request's namespace is not known, so that a grant in any one meets it.
	Anywhere    bool     `json:"anywhere,omitempty"`
	From        string   `json:"from,omitempty"`
	ReachedFrom []string `json:"reachedFrom,omitempty"`
	Condition   string   `json:"condition,omitempty"`
}

// Text writes a table for each workload, and then lists those that have no known need.
func (list NeedsList) Text(w io.Writer, colour bool) error {
	p, workloads := newPage(w, colour), list.Workloads
	var unknown, withoutRequests []Workload
	for _, workload := range workloads {
		if workload.NoRequests != "" {
			withoutRequests = append(withoutRequests, workload)
			continue
		}
		if len(workload.Needs) == 0 {
			unknown = append(unknown, workload)
			continue
		}
		if list.Alone {
			fmt.Fprintln(p, p.paint(bold, Visible(workload.Object.Name)))
		} else {
			fmt.Fprintf(p, "%s (%s)\n", p.paint(bold, Visible(workload.Object.String())), Visible(workload.Location.String()))
		}
		if err := p.needsTable(workload.Needs); err != nil {
			return err
		}
		p.unchecked(workload)
		fmt.Fprintln(p)
	}
	p.workloadList("These make no request:", withoutRequests)
	p.workloadList("Nothing is known of what these need:", unknown)
	known := model.Summary{
		WorkloadsWithNeeds: len(workloads) - len(unknown) - len(withoutRequests), WorkloadsWithoutRequests: len(withoutRequests),
	}
	for _, source := range list.Sources {
		known.Calls, known.CallsUnderstood = known.Calls+source.Calls, known.CallsUnderstood+source.Understood
	}
	fmt.Fprintf(p, "%s, %s\n", Counted(len(workloads), "workload"), needsKnown(known))
	return p.Flush()
}

func (p page) workloadList(heading string, workloads []Workload) {
	if len(workloads) == 0 {
		return
	}
	fmt.Fprintln(p, p.paint(bold, heading))
	for _, workload := range workloads {
		line := fmt.Sprintf("  %s (%s)", Visible(workload.Object.String()), Visible(workload.Location.String()))
		if workload.NoRequests != "" {
			line += ": " + Visible(workload.NoRequests)
		}
		fmt.Fprintln(p, line)
		p.unchecked(workload)
	}
	fmt.Fprintln(p)
}

func needsKnown(s model.Summary) string {
	known := fmt.Sprintf("needs known for %d", s.WorkloadsWithNeeds)
	if s.WorkloadsWithoutRequests > 0 {
		known += fmt.Sprintf(", no requests from %d", s.WorkloadsWithoutRequests)
	}
	return known + callsUnderstood(s.SourceSummary)
}

func (p page) unchecked(workload Workload) {
	for _, part := range workload.Unchecked {
		p.field("  not checked", part)
	}
}

// needRow is a need without its verb.
type needRow struct {
	target                                 model.Request
	scope, level, evidence, grantedBy, gap string
}

func rowOf(need Need) needRow {
	row := needRow{need.Request, cmp.Or(need.Namespace, "(cluster)"), need.Level, need.Evidence, need.GrantedBy, need.Gap}
	row.target.Verb = ""
	if need.Anywhere && need.From != "" {
		row.scope = "(any)"
	}
	if need.From != "" {
		row.evidence = need.From + ": " + row.evidence
	}
	if need.Condition != "" {
		row.evidence += ", " + need.Condition
	}
	return row
}

// needsTable puts the verbs on one resource in one row, and each distinct gap in a numbered note.
func (p page) needsTable(needs []Need) error {
	var rows []needRow
	verbs := map[needRow][]string{}
	for _, need := range needs {
		row := rowOf(need)
		if verbs[row] == nil {
			rows = append(rows, row)
		}
		verbs[row] = append(verbs[row], need.Verb)
	}
	slices.SortStableFunc(rows, func(a, b needRow) int { return model.CompareRequests(a.target, b.target) })
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  VERBS\tRESOURCE\tSCOPE\tNEED\tEVIDENCE\tGRANTED BY")
	var gaps []string
	for _, row := range rows {
		granted := Visible(cmp.Or(row.grantedBy, "-"))
		if row.gap != "" {
			if !slices.Contains(gaps, row.gap) {
				gaps = append(gaps, row.gap)
			}
			granted = p.paint(red, fmt.Sprintf("DENIED [%d]", slices.Index(gaps, row.gap)+1))
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\t%s\t%s\t%s\n", Visible(strings.Join(model.InUsualOrder(verbs[row]), ",")),
			Visible(strings.TrimSpace(row.target.Target()+" "+row.target.Name)), Visible(row.scope),
			Visible(row.level), Visible(row.evidence), granted)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for i, gap := range gaps {
		fmt.Fprintf(p, "  [%d] %s\n", i+1, Visible(gap))
	}
	return nil
}
