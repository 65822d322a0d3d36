package yamledit

import (
	"bytes"
	"cmp"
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

// spliceEncoded makes the splices in a file's own encoding and around its byte order marks.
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
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	var result []byte
	marks, copied := markSkipper{rest: text}, 0
	for _, s := range splices {
		start := marks.move(s.start)
		if start < copied {
			return nil, errNoSafeEdit
		}
		result = append(append(result, text[copied:start]...), s.text...)
		copied = marks.move(s.end)
	}
	return codec.NewEncoder().Bytes(append(result, text[copied:]...))
}

// markSkipper moves rising offsets past the byte order marks that decoding removed from the starts of lines.
type markSkipper struct {
	rest               []byte
	lineStart, skipped int
}

func (m *markSkipper) move(offset int) int {
	for len(m.rest) > 0 && m.lineStart <= offset+m.skipped {
		line := m.rest
		if end := bytes.IndexByte(line, '\n'); end >= 0 {
			line = line[:end+1]
		}
		m.skipped += len(line) - len(bytes.TrimLeft(line, manifest.ByteOrderMark))
		m.rest, m.lineStart = m.rest[len(line):], m.lineStart+len(line)
	}
	return offset + m.skipped
}
