package report

import (
	"fmt"
	"strings"

	"github.com/rbaclint/rbaclint/internal/model"
)

// UncheckedText names an install that could not be built, and gives the reason.
func UncheckedText(u model.Unchecked) string {
	if strings.HasPrefix(u.Reason, u.Install) {
		return "unchecked: " + u.Reason
	}
	return "unchecked: " + u.Install + ": " + u.Reason
}

// ByReason gives each reason once, with the names of all installs that it stopped.
func ByReason(unchecked []model.Unchecked) (distinct []model.Unchecked) {
	var names [][]string
	seen := map[string]int{}
	for _, u := range unchecked {
		if _, told := seen[u.Reason]; !told {
			seen[u.Reason], distinct, names = len(distinct), append(distinct, u), append(names, nil)
		}
		names[seen[u.Reason]] = append(names[seen[u.Reason]], u.Install)
	}
	for i := range distinct {
		distinct[i].Install = strings.Join(names[i], ", ")
	}
	return distinct
}

// partlyChecked says which charts were rendered only in part.
func (p page) partlyChecked(unchecked []model.Unchecked) {
	printed := false
	for _, u := range unchecked {
		if u.Partial {
			reason, _, _ := strings.Cut(u.Reason, "\n")
			fmt.Fprintf(p, "%s %s: %s\n", p.paint(cyan, "checked only in part:"), Visible(u.Install), Visible(reason))
			printed = true
		}
	}
	if printed {
		fmt.Fprintln(p)
	}
}

// unseen prints each command that pulls a chart once. With notes, it also says why the rest was not seen.
func (p page) unseen(all []model.Unseen, notes bool) {
	printed := map[string]bool{}
	for _, u := range all {
		if u.Pull == "" && notes {
			fmt.Fprintf(p, "%s %s in %s: %s\n\n", p.paint(cyan, "not seen:"), Visible(u.Install), Visible(u.File), Visible(u.Reason))
		}
	}
	for _, u := range all {
		if u.Pull == "" || printed[u.Pull] {
			continue
		}
		if len(printed) == 0 {
			fmt.Fprintln(p, "These charts are not in the repository. To have their releases checked, pull them and pass the folder to --charts:")
			const folderFlag = " --destination "
			fmt.Fprintln(p, "  mkdir -p", Visible(u.Pull[strings.LastIndex(u.Pull, folderFlag)+len(folderFlag):]))
		}
		printed[u.Pull] = true
		fmt.Fprintln(p, " ", Visible(u.Pull))
	}
	if len(printed) > 0 {
		fmt.Fprintln(p)
	}
}

// notChecked is the end of a summary: what the run could not see. It is "" if the run saw all.
func notChecked(s model.Summary) string {
	var parts []string
	if s.Unchecked > 0 {
		parts = append(parts, Counted(s.Unchecked, "install")+" could not be checked")
	}
	if s.PartlyChecked > 0 {
		parts = append(parts, Counted(s.PartlyChecked, "chart")+" checked only in part")
	}
	if s.Unseen > 0 {
		parts = append(parts, Counted(s.Unseen, "release")+" not seen")
	}
	return strings.Join(parts, "; ")
}
