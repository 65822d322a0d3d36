package export

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/profile"
	"github.com/rbaclint/rbaclint/internal/report"
)

// Profiles writes a profile file. A workload that was given profiles gets those, with all their settings and
// conditions. Any other gets a profile of its needs as they are under these manifests.
func Profiles(w io.Writer, workloads []Workload) error {
	all := profile.Set{}
	var comments []string
	for _, workload := range workloads {
		// A profile keeps the dormant needs, so only what is not known is left out.
		for _, part := range workload.Unchecked {
			if comment := "# not known: " + report.Visible(part) + "\n"; !slices.Contains(comments, comment) {
				comments = append(comments, comment)
			}
		}
		given := workload.Profiles
		if len(given) == 0 && len(workload.Needs) > 0 {
			given = profile.Set{workload.Place.Name: profileOf(workload)}
		}
		for _, name := range slices.Sorted(maps.Keys(given)) {
			add(all, name, given[name])
		}
	}
	text, err := profile.Encode(all)
	if err == nil {
		_, err = io.WriteString(w, strings.Join(comments, "")+string(text))
	}
	return err
}

// add merges a profile with one of its name that differs only in how it is recognised, or else finds it another name.
func add(all profile.Set, name string, added profile.Profile) {
	for key, number := name, 2; ; key, number = fmt.Sprintf("%s-%d", name, number), number+1 {
		merged, taken := all[key]
		if !taken {
			all[key] = added
			return
		}
		same := added
		if same.Images, same.Daemon = merged.Images, merged.Daemon; reflect.DeepEqual(same, merged) {
			merged.Images, merged.Daemon = union(merged.Images, added.Images), union(merged.Daemon, added.Daemon)
			all[key] = merged
			return
		}
	}
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func profileOf(workload Workload) profile.Profile {
	made := profile.Profile{Title: workload.Place.Name}
	if image := model.ImageName(workload.Image); image != "" {
		made.Images = []string{image}
	} else {
		_, account, _ := model.SplitServiceAccount(cmp.Or(workload.Subject, workload.Needs[0].Request.Subject))
		made.Accounts = []string{account}
	}
	needs := ownNeeds(workload)
	slices.SortStableFunc(needs, func(a, b engine.Need) int { return model.CompareRequests(a.Request, b.Request) })
	position := map[string]int{}
	for _, need := range needs {
		entry := entryOf(need, workload.Place.Namespace)
		key := fmt.Sprintf("%q", []string{entry.Resources[0], entry.Scope, entry.Name, entry.Level, entry.Why})
		if _, known := position[key]; !known {
			position[key], made.Needs = len(made.Needs), append(made.Needs, entry)
		}
		into := &made.Needs[position[key]]
		into.Verbs = model.InUsualOrder(append(into.Verbs, need.Request.Verb))
	}
	return made
}

func entryOf(need engine.Need, home string) profile.Entry {
	request := need.Request
	entry := profile.Entry{Resources: []string{request.Target()}, Scope: request.Namespace, Name: request.Name, Why: need.Evidence}
	switch {
	case need.Anywhere:
		entry.Scope = "$anywhere"
	case request.Namespace == "":
		entry.Scope = "$cluster"
	case request.Namespace == home:
		entry.Scope = "$own"
	}
	if need.AnyName {
		entry.Name = "$any"
	}
	if need.Level != "required" {
		entry.Level = need.Level
	}
	return entry
}
