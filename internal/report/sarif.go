package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rbaclint/rbaclint/internal/manifest"
	"github.com/rbaclint/rbaclint/internal/model"
)

const (
	sarifSchema = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
	// sarifMaxDescription is the most characters that GitHub accepts in a rule's description.
	sarifMaxDescription = 1024
)

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver struct {
			Name    string      `json:"name"`
			Version string      `json:"version,omitempty"`
			Rules   []sarifRule `json:"rules"`
		} `json:"driver"`
	} `json:"tool"`
	Invocations []sarifInvocation `json:"invocations,omitempty"`
	ColumnKind  string            `json:"columnKind"`
	Results     []sarifResult     `json:"results"`
	Properties  struct {
		Summary model.Summary `json:"summary"`
	} `json:"properties"`
}

type sarifInvocation struct {
	Successful    bool                `json:"executionSuccessful"`
	Notifications []sarifNotification `json:"toolExecutionNotifications"`
}

type sarifNotification struct {
	Level   model.Severity `json:"level"`
	Message sarifText      `json:"message"`
}

type sarifText struct {
	Text     string `json:"text"`
	Markdown string `json:"markdown,omitempty"`
}

type sarifRule struct {
	ID                   string    `json:"id"`
	ShortDescription     sarifText `json:"shortDescription"`
	FullDescription      sarifText `json:"fullDescription"`
	Help                 sarifText `json:"help"`
	DefaultConfiguration struct {
		Level model.Severity `json:"level,omitempty"`
	} `json:"defaultConfiguration"`
}

type sarifResult struct {
	RuleID              string            `json:"ruleId"`
	RuleIndex           int               `json:"ruleIndex"`
	Level               model.Severity    `json:"level"`
	Message             sarifText         `json:"message"`
	Locations           []sarifLocation   `json:"locations,omitempty"`
	RelatedLocations    []sarifLocation   `json:"relatedLocations,omitempty"`
	PartialFingerprints map[string]string `json:"partialFingerprints,omitempty"`
	Properties          sarifProperties   `json:"properties,omitzero"`
}

type sarifProperties struct {
	Denied  []model.Request `json:"denied,omitempty"`
	Install string          `json:"install,omitempty"`
	Values  []string        `json:"values,omitempty"`
}

type sarifLocation struct {
	ID       int            `json:"id,omitempty"`
	Physical sarifPhysical  `json:"physicalLocation,omitzero"`
	Logical  []sarifLogical `json:"logicalLocations,omitempty"`
}

type sarifPhysical struct {
	Artifact struct {
		URI string `json:"uri"`
	} `json:"artifactLocation"`
	Region sarifRegion `json:"region,omitzero"`
}

type sarifRegion struct {
	StartLine   int `json:"startLine"`
	StartColumn int `json:"startColumn,omitempty"`
	EndLine     int `json:"endLine"`
	EndColumn   int `json:"endColumn,omitempty"`
}

type sarifLogical struct {
	Name string `json:"fullyQualifiedName"`
	Kind string `json:"kind"`
}

// SARIF writes a SARIF 2.1.0 log, with what GitHub code scanning asks for beyond the standard.
func SARIF(w io.Writer, run Run) error {
	out := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	rules := []sarifRule{}
	for _, rule := range run.Rules {
		rules = append(rules, sarifRuleOf(rule))
	}
	for _, f := range run.Result.Findings {
		index := slices.IndexFunc(rules, func(rule sarifRule) bool { return rule.ID == f.Rule })
		if index < 0 {
			// A user's rule may come without METADATA.
			index, rules = len(rules), append(rules, sarifRuleOf(model.Rule{Name: f.Rule, Severity: f.Severity}))
		}
		out.Results = append(out.Results, sarifResultOf(f, index))
	}
	out.Tool.Driver.Name, out.Tool.Driver.Version, out.Tool.Driver.Rules = "rbaclint", run.Version, rules
	out.Properties.Summary, out.Invocations = run.Result.Summary, sarifInvocations(run.Result.Unchecked)

	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{out}})
}

func sarifRuleOf(rule model.Rule) sarifRule {
	title := cmp.Or(rule.Title, rule.Name)
	description := cmp.Or(strings.TrimSpace(rule.Description), title)
	out := sarifRule{
		ID:               rule.Name,
		ShortDescription: sarifDescription(title),
		FullDescription:  sarifDescription(description),
		Help:             sarifText{Text: description, Markdown: description},
	}
	for _, example := range [][2]string{{"Broken", rule.Broken}, {"Fixed", rule.Fixed}} {
		if label, text := example[0], strings.TrimRight(example[1], "\n"); text != "" {
			out.Help.Text += "\n\n" + label + ":\n\n" + text
			out.Help.Markdown += "\n\n**" + label + "**\n\n```yaml\n" + text + "\n```"
		}
	}
	out.DefaultConfiguration.Level = rule.Severity
	return out
}

func sarifDescription(text string) sarifText {
	if runes := []rune(text); len(runes) > sarifMaxDescription {
		text = string(runes[:sarifMaxDescription-1]) + "…"
	}
	return sarifText{Text: text}
}

// sarifInvocations lists the installs that could not be built. The run still counts as a success, so that the other
// installs' results are shown.
func sarifInvocations(unchecked []model.Unchecked) []sarifInvocation {
	if len(unchecked) == 0 {
		return nil
	}
	invocation := sarifInvocation{Successful: true}
	for _, install := range unchecked {
		text := sarifLiteral(visibleLines(UncheckedText(install)))
		invocation.Notifications = append(invocation.Notifications, sarifNotification{model.Warning, sarifText{Text: text}})
	}
	return []sarifInvocation{invocation}
}

// sarifLiteral escapes a message, in which "{0}" is a placeholder and "[text](target)" a link.
func sarifLiteral(text string) string {
	return strings.NewReplacer("{", "{{", "}", "}}", `\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
}

func sarifResultOf(f model.Finding, ruleIndex int) sarifResult {
	result := sarifResult{
		RuleID: f.Rule, RuleIndex: ruleIndex, Level: f.Severity,
		Message:    sarifText{Text: sarifLiteral(prose(f))},
		Properties: sarifProperties{Denied: f.Denied, Install: f.Install, Values: f.Values},
	}
	if location := sarifLocationOf(f.Object, f.Location); f.Location.File != "" || location.Logical != nil {
		result.Locations = []sarifLocation{location}
	}
	for i, related := range f.Related {
		location := sarifLocationOf(related.Object, related.Location)
		location.ID = i + 1
		result.RelatedLocations = append(result.RelatedLocations, location)
		// GitHub shows a related location only where the message links to it.
		result.Message.Text += fmt.Sprintf("\nsee [%s](%d)", sarifLiteral(Visible(related.Object.String())), location.ID)
	}
	if f.Fingerprint != "" {
		// GitHub's own key, primaryLocationLineHash, is left to its upload action, which warns of any other value.
		result.PartialFingerprints = map[string]string{"rbaclint/v1": f.Fingerprint}
	}
	return result
}

func sarifLocationOf(object model.Object, at manifest.Location) sarifLocation {
	var location sarifLocation
	if object.Kind != "" {
		location.Logical = []sarifLogical{{Name: Visible(object.String()), Kind: "resource"}}
	}
	if at.File == "" {
		return location
	}
	location.Physical.Artifact.URI = sarifURI(at.File)
	if at.Line > 0 {
		region := sarifRegion{StartLine: at.Line, StartColumn: at.Column, EndLine: max(at.Line, at.EndLine)}
		if at.EndLine > at.Line || at.EndColumn > at.Column {
			region.EndColumn = at.EndColumn
		}
		location.Physical.Region = region
	}
	return location
}

// sarifURI is a relative reference, or a file URI for an absolute path outside the working directory.
func sarifURI(file string) string {
	path := checkoutPath(file)
	if filepath.IsAbs(filepath.FromSlash(path)) {
		return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(path, "/")}).String()
	}
	// A colon could be read as the end of a scheme.
	return strings.ReplaceAll((&url.URL{Path: path}).EscapedPath(), ":", "%3A")
}
