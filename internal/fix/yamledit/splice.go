package yamledit

import (
	"bytes"
	"errors"
	"slices"

	"golang.org/x/text/encoding"

	"github.com/rbaclint/rbaclint/internal/manifest"
)

// splice replaces a range of the text that manifest.Decode gives.
type splice struct {
	start, end int
	text       string
}

// spliceEncoded makes the splices, which are in order, in a file's own encoding and around its byte order marks.
func spliceEncoded(data []byte, splices []splice) ([]byte, error) {
	codec, _ := manifest.WideEncoding(data)
	if codec == nil {
		codec = encoding.Nop
	}
	text, err := codec.NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	if again, err := codec.NewEncoder().Bytes(text); err != nil || !bytes.Equal(again, data) {
		return nil, errors.New("the file holds bytes that are not valid in its encoding")
	}
	for _, s := range slices.Backward(splices) {
		text = slices.Concat(text[:withMarks(text, s.start)], []byte(s.text), text[withMarks(text, s.end):])
	}
	return codec.NewEncoder().Bytes(text)
}

// withMarks moves an offset past the byte order marks that decoding removed from the starts of lines.
func withMarks(text []byte, offset int) int {
	lineStart := 0
	for line := range bytes.Lines(text) {
		if lineStart > offset {
			break
		}
		offset += len(line) - len(bytes.TrimLeft(line, manifest.ByteOrderMark))
		lineStart += len(line)
	}
	return offset
}
