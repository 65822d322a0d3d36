package report

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rbaclint/rbaclint/internal/model"
)

// proseHeadline is a finding's message, after the sets of chart values that bring it about.
func proseHeadline(f model.Finding) string {
	if len(f.Values) == 0 {
		return Visible(f.Message)
	}
	return Visible("with " + strings.Join(f.Values, ", or with ") + ": " + f.Message)
}

// prose is all that a finding says, for the formats that have one field for it. Its only line breaks are our own.
func prose(f model.Finding) string {
	lines := []string{proseHeadline(f)}
	add := func(label, text string) {
		if text != "" {
			lines = append(lines, label+": "+Visible(text))
		}
	}
	for _, denied := range Denied(f.Denied) {
		add(deniedLabel(f.Severity), denied)
	}
	traceFields(f.Trace, add)
	add("cause", f.Cause)
	add("fix", f.Remedy)
	if f.Install != f.Location.File {
		add("install", f.Install)
	}
	return strings.Join(lines, "\n")
}

// Visible spells out, as Go does, what a log viewer would act on or hide: line breaks, control and direction
// characters, and bytes that are not UTF-8.
func Visible(text string) string {
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, text[0])
		case unicode.IsGraphic(r):
			out.WriteRune(r)
		default:
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
		text = text[size:]
	}
	return out.String()
}

// checkoutPath spells a file as CI systems match it: with slashes, and relative when it is under the working directory.
func checkoutPath(file string) string {
	if dir, err := os.Getwd(); err == nil && filepath.IsAbs(file) {
		if relative, err := filepath.Rel(dir, file); err == nil && filepath.IsLocal(relative) {
			file = relative
		}
	}
	return filepath.ToSlash(filepath.Clean(file))
}

// proseTotals says how much was known, so that silence is not taken for proof.
func proseTotals(s model.Summary) string {
	totals := fmt.Sprintf("errors: %d, warnings: %d, notes: %d, objects: %d, workloads: %d, %s",
		s.Errors, s.Warnings, s.Notes, s.Objects, s.Workloads, needsKnown(s))
	if rest := notChecked(s); rest != "" {
		return totals + "; " + rest
	}
	return totals
}
