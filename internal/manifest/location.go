package manifest

import "strconv"

// Location is a place in a file that the user edits. Lines and columns count from 1; 0 means unknown.
type Location struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Column    int    `json:"column"`
	EndLine   int    `json:"endLine,omitempty"`
	EndColumn int    `json:"endColumn,omitempty"`
	// Excerpt is the text of Line, without its line ending.
	Excerpt string `json:"-"`
}

// String gives "file:line", or the file alone where the line is unknown.
func (l Location) String() string {
	if l.Line == 0 {
		return l.File
	}
	return l.File + ":" + strconv.Itoa(l.Line)
}
