package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"

	"github.com/rbaclint/rbaclint/internal/model"
)

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Skipped  int `xml:"skipped,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases  []junitCase `xml:"testcase"`
	Output string      `xml:"system-out"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitOutcome `xml:"failure"`
	Error   *junitOutcome `xml:"error"`
	Skipped *junitOutcome `xml:"skipped"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// JUnit writes a test case for each finding: failed where the finding fails the run, and skipped where it does not.
// A clean run is one passed case, since CI systems take a report without any for a fault.
func JUnit(w io.Writer, run Run) error {
	suite := junitSuite{Name: "rbaclint", Output: proseTotals(run.Result.Summary)}
	seen := map[string]int{}
	for _, f := range run.Result.Findings {
		testCase := junitCaseOf(f, run.Fails(f.Severity))
		// CI systems fold cases of one class and name into one.
		identity := testCase.Class + "\n" + testCase.Name
		if seen[identity]++; seen[identity] > 1 {
			testCase.Name += fmt.Sprintf(" (%d)", seen[identity])
		}
		if testCase.Failure != nil {
			suite.Failures++
		} else {
			suite.Skipped++
		}
		suite.Cases = append(suite.Cases, testCase)
	}
	for _, install := range run.Result.Unchecked {
		outcome := &junitOutcome{Message: "could not be checked", Text: visibleLines(install.Reason)}
		suite.Cases = append(suite.Cases, junitCase{Name: "[unchecked] " + Visible(install.Install), Class: "rbaclint", Error: outcome})
		suite.Errors++
	}
	if len(suite.Cases) == 0 {
		suite.Cases = []junitCase{{Name: "no findings", Class: "rbaclint"}}
	}
	suite.Tests = len(suite.Cases)

	text, err := xml.MarshalIndent(junitReport{Name: "rbaclint", junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}

func junitCaseOf(f model.Finding, fails bool) junitCase {
	testCase := junitCase{Name: "[" + f.Rule + "]", Line: f.Location.Line}
	if f.Object.Kind != "" || f.Object.Name != "" {
		testCase.Name += " " + f.Object.String()
	}
	outcome := &junitOutcome{Message: string(f.Severity) + ": " + proseHeadline(f), Text: prose(f)}
	if f.Location.File != "" {
		testCase.File = Visible(checkoutPath(f.Location.File))
		outcome.Text += "\nat: " + testCase.File
		if f.Location.Line > 0 {
			outcome.Text += fmt.Sprintf(":%d", f.Location.Line)
		}
	}
	testCase.Name, testCase.Class = Visible(testCase.Name), cmp.Or(testCase.File, "rbaclint")
	if fails {
		outcome.Type, testCase.Failure = string(f.Severity), outcome
	} else {
		testCase.Skipped = outcome
	}
	return testCase
}
