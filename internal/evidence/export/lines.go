package export

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/rbaclint/rbaclint/internal/engine"
	"github.com/rbaclint/rbaclint/internal/model"
)

// Annotations writes each workload's needs as the rbaclint/needs annotation, in the form of a patch.
func Annotations(w io.Writer, workloads []Workload) error {
	var out bytes.Buffer
	for i, workload := range workloads {
		if i > 0 {
			fmt.Fprintln(&out, "---")
		}
		for _, remark := range append([]string{label(workload)}, remarks(workload)...) {
			fmt.Fprintln(&out, "#", remark)
		}
		fmt.Fprint(&out, "metadata:\n  annotations:\n    rbaclint/needs: |\n")
		for _, line := range annotationLines(workload) {
			fmt.Fprintln(&out, "     ", line)
		}
	}
	_, err := out.WriteTo(w)
	return err
}

// annotationLines has the required needs first. A likely need becomes optional, so that it stays a warning.
func annotationLines(workload Workload) (lines []string) {
	var required, optional []model.Request
	for _, need := range ownNeeds(workload) {
		request := need.Request
		if need.Anywhere {
			request.Namespace = "$anywhere"
		}
		if need.AnyName {
			request.Name = "$any"
		}
		switch {
		case !isWord(request.Verb + request.Target() + request.Name + request.Namespace):
		case need.Level == "required":
			required = append(required, request)
		default:
			optional = append(optional, request)
		}
	}
	isRequired := map[model.Request]bool{}
	for _, request := range required {
		isRequired[request] = true
	}
	optional = slices.DeleteFunc(optional, func(request model.Request) bool { return isRequired[request] || isCovered(request, isRequired) })
	for _, granted := range smallest(required) {
		lines = append(lines, annotationLine(granted, workload.Place.Namespace))
	}
	for _, granted := range smallest(optional) {
		lines = append(lines, annotationLine(granted, workload.Place.Namespace)+" optional")
	}
	return lines
}

// isWord reports whether text can stand in the annotation, which has no quoting and no wildcard.
func isWord(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune("*;#,", r) })
}

func annotationLine(granted permission, home string) string {
	target := granted.target
	line := strings.Join(granted.verbs, ",") + " " + target.Target()
	if target.Name != "" {
		line += " named " + target.Name
	}
	switch {
	case target.Path != "", target.Namespace == home:
		return line
	case target.Namespace == "":
		return line + " cluster-wide"
	case target.Namespace == "$anywhere":
		return line + " anywhere"
	}
	return line + " in " + target.Namespace
}

// Markers writes each workload's needs as kubebuilder markers.
func Markers(w io.Writer, workloads []Workload) error {
	var out bytes.Buffer
	for i, workload := range workloads {
		if i > 0 {
			fmt.Fprintln(&out)
		}
		if len(workloads) > 1 {
			fmt.Fprintln(&out, "//", label(workload))
		}
		for _, remark := range remarks(workload) {
			fmt.Fprintln(&out, "//", remark)
		}
		for _, granted := range smallest(toGrant(ownNeeds(workload))) {
			fmt.Fprintln(&out, marker(granted, workload.Place))
		}
	}
	_, err := out.WriteTo(w)
	return err
}

func marker(granted permission, workload engine.Place) string {
	target, verbs := granted.target, make([]string, len(granted.verbs))
	for i, verb := range granted.verbs {
		verbs[i] = markerValue(verb)
	}
	if target.Path != "" {
		return fmt.Sprintf("// +kubebuilder:rbac:urls=%s,verbs=%s", markerValue(target.Path), strings.Join(verbs, ";"))
	}
	text := fmt.Sprintf("// +kubebuilder:rbac:groups=%s,resources=%s,verbs=%s",
		markerValue(target.Group), markerValue(target.Resource), strings.Join(verbs, ";"))
	if target.Name != "" {
		text += ",resourceNames=" + markerValue(target.Name)
	}
	if target.Namespace == workload.Namespace {
		// kubebuilder's placeholder for the install namespace.
		target.Namespace = "system"
	}
	if target.Namespace != "" {
		text += ",namespace=" + markerValue(target.Namespace)
	}
	return text
}

func markerValue(value string) string {
	if value == "" || strings.Trim(value, "abcdefghijklmnopqrstuvwxyz0123456789-./*") != "" {
		return strconv.Quote(value)
	}
	return value
}
