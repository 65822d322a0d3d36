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

// Workload is what is known of one workload's needs.
type Workload struct {
	Object    model.Object      `json:"object"`
	Location  manifest.Location `json:"location"`
	Needs     []Need            `json:"needs"`
	Unchecked []string          `json:"unchecked"`
}

// Need is a request with its evidence, and either the binding that grants it or the gap.
type Need struct {
	model.Request
	Level     string `json:"level"`
	Evidence  string `json:"evidence"`
	GrantedBy string `json:"grantedBy,omitempty"`
	Gap       string `json:"gap,omitempty"`
}

// Needs writes a table for each workload, and then lists those of which nothing is known.
func Needs(w io.Writer, workloads []Workload, colour bool) error {
	p := newPage(w, colour)
	var unknown []Workload
	for _, workload := range workloads {
		if len(workload.Needs) == 0 {
			unknown = append(unknown, workload)
			continue
		}
		fmt.Fprintf(p, "%s (%s)\n", p.paint(bold, Visible(workload.Object.String())), Visible(workload.Location.String()))
		if err := p.needsTable(workload.Needs); err != nil {
			return err
		}
		p.unchecked(workload)
		fmt.Fprintln(p)
	}
	if len(unknown) > 0 {
		fmt.Fprintln(p, p.paint(bold, "Nothing is known of what these need:"))
		for _, workload := range unknown {
			fmt.Fprintf(p, "  %s (%s)\n", Visible(workload.Object.String()), Visible(workload.Location.String()))
			p.unchecked(workload)
		}
		fmt.Fprintln(p)
	}
	fmt.Fprintf(p, "%s, needs known for %d\n", Counted(len(workloads), "workload"), len(workloads)-len(unknown))
	return p.Flush()
}

func (p page) unchecked(workload Workload) {
	for _, part := range workload.Unchecked {
		p.field("  not checked", part)
	}
}

// needsTable puts the verbs on one resource in one row, and each distinct gap in a numbered note.
func (p page) needsTable(needs []Need) error {
	var rows []Need
	verbs := map[Need][]string{}
	for _, need := range needs {
		verb := need.Verb
		if need.Verb = ""; verbs[need] == nil {
			rows = append(rows, need)
		}
		verbs[need] = append(verbs[need], verb)
	}
	slices.SortStableFunc(rows, func(a, b Need) int { return model.CompareRequests(a.Request, b.Request) })
	table := tabwriter.NewWriter(p, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  VERBS\tRESOURCE\tSCOPE\tNEED\tEVIDENCE\tGRANTED BY")
	var gaps []string
	for _, row := range rows {
		granted := Visible(row.GrantedBy)
		if row.GrantedBy == "" {
			if !slices.Contains(gaps, row.Gap) {
				gaps = append(gaps, row.Gap)
			}
			granted = p.paint(red, fmt.Sprintf("DENIED [%d]", slices.Index(gaps, row.Gap)+1))
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\t%s\t%s\t%s\n", Visible(strings.Join(verbs[row], ",")),
			Visible(strings.TrimSpace(row.Target()+" "+row.Name)), Visible(cmp.Or(row.Namespace, "(cluster)")),
			Visible(row.Level), Visible(row.Evidence), granted)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for i, gap := range gaps {
		fmt.Fprintf(p, "  [%d] %s\n", i+1, Visible(gap))
	}
	return nil
}
