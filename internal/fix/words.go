package fix

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/fix/yamledit"
	"github.com/rbaclint/rbaclint/internal/lint"
	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
	"github.com/rbaclint/rbaclint/internal/report"
)

const riskMark = "ESCALATION RISK"

func describe(request model.Request) string {
	return describeAll([]model.Request{request})[0]
}

// describeAll gives a line for each subject, scope and set of verbs.
func describeAll(requests []model.Request) (lines []string) {
	bySubject := map[string][]model.Request{}
	for _, request := range requests {
		bySubject[request.Subject] = append(bySubject[request.Subject], request)
	}
	for _, subject := range slices.Sorted(maps.Keys(bySubject)) {
		who := subject
		if namespace, name, ok := model.SplitServiceAccount(subject); ok {
			who = "ServiceAccount " + namespace + "/" + name
		}
		for _, line := range report.Permissions(bySubject[subject]) {
			lines = append(lines, line+" to "+who)
		}
	}
	return lines
}

// riskLines has a line for each risk, with what causes it.
func riskLines(needs []Need) (lines []string) {
	byRisk := map[string][]model.Request{}
	for _, need := range needs {
		for _, risk := range need.Risks {
			byRisk[risk] = append(byRisk[risk], need.Request)
		}
	}
	for _, risk := range slices.Sorted(maps.Keys(byRisk)) {
		for _, line := range describeAll(byRisk[risk]) {
			lines = append(lines, fmt.Sprintf("%s: %s: %s", riskMark, line, risk))
		}
	}
	return lines
}

// asNeed is a gain in the form in which grants are described.
func asNeed(gain engine.Change) Need {
	need := Need{Request: gain.Request, Risks: withWildcardRisk(gain.Risks, gain.Request)}
	if gain.OfRole() {
		need.Request.Subject = "whoever holds " + gain.SubjectKind + " " + gain.Subject
	} else if gain.SubjectKind == "Group" {
		need.Request.Subject = "group " + gain.Subject
	}
	return need
}

func lastKey(path manifest.Path) (key string) {
	for _, step := range path {
		if !step.IsIndex {
			key = step.Key
		}
	}
	return key
}

func instruction(edit engine.Edit) string {
	switch yamledit.Op(edit.Op) {
	case yamledit.AddRule:
		return "add the rule " + inline(edit.Rule)
	case yamledit.Append:
		return fmt.Sprintf("add %s to %s", scalar(edit.Value), lastKey(edit.Place.Path))
	default:
		return fmt.Sprintf("write %s in %s", scalar(edit.Value), lastKey(edit.Place.Path))
	}
}

func inline(rule model.PolicyRule) string {
	return "{" + strings.Join(fields(rule), ", ") + "}"
}

// renderedRoles remembers the file of each install's first rendered role.
type renderedRoles map[*lint.Install]string

// placeFor says where the source of a rendered install should get rules for the needs; "" for plain files, and
// for the installer, whose rights must exist before the install.
func (r renderedRoles) placeFor(fault Fault, needs []Need) string {
	if len(needs) == 0 || isInstaller(fault.Install, needs[0].Request.Subject) {
		return ""
	}
	kind := "Role"
	if slices.ContainsFunc(needs, func(need Need) bool { return need.Request.Namespace == "" }) {
		kind = "ClusterRole"
	}
	beside := r.firstFile(fault.Install)
	for _, place := range fault.Related {
		if object := fault.Install.Input.Object(place); object != nil && object.Origin != nil {
			if place.Kind == kind {
				return fault.Install.Locate(place).String()
			}
			beside = object.Locate(nil).File
		}
	}
	if beside == "" {
		return ""
	}
	return fmt.Sprintf("a %s beside %s", kind, beside)
}

func isInstaller(install *lint.Install, subject string) bool {
	installer := install.Input.Installer
	namespace, name, _ := model.SplitServiceAccount(subject)
	return installer != nil && (installer.Subject == subject || installer.Subject == namespace+"/"+name)
}

func (r renderedRoles) firstFile(install *lint.Install) string {
	if _, known := r[install]; !known {
		r[install] = ""
		isRole := func(object *manifest.Object) bool {
			return object.Origin != nil && strings.HasSuffix(object.Kind, "Role")
		}
		if i := slices.IndexFunc(install.Input.Objects, isRole); i >= 0 {
			r[install] = install.Input.Objects[i].Locate(nil).File
		}
	}
	return r[install]
}
