package manifest

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// ByteOrderMark is U+FEFF, which Windows programs put at the start of a file.
const ByteOrderMark = "\ufeff"

// Decode turns text as people save it into UTF-8 without byte order marks. It may return data itself.
func Decode(data []byte) ([]byte, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	return text, nil
}

func decode(data []byte) ([]byte, *Error) {
	if wide, unitSize := WideEncoding(data); wide != nil {
		if len(data)%unitSize != 0 {
			return nil, &Error{Cause: "the text is UTF-16 or UTF-32, but ends in the middle of a character"}
		}
		var err error
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return nil, &Error{Cause: err.Error()}
		}
	}
	return withoutMarks(data), nil
}

// WideEncoding recognises UTF-16 and UTF-32, by the byte order mark or by the zero bytes of a first ASCII character.
// It returns nil for other text. The encoding passes byte order marks through, in both directions.
func WideEncoding(data []byte) (wide encoding.Encoding, unitSize int) {
	if len(data) >= 4 {
		switch {
		case data[0] != 0 && data[2] == 0 && data[3] == 0 && (data[1] == 0 || data[0] == 0xff && data[1] == 0xfe):
			return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), 4
		case data[3] != 0 && data[0] == 0 && data[1] == 0 && (data[2] == 0 || data[2] == 0xfe && data[3] == 0xff):
			return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), 4
		}
	}
	if len(data) >= 2 {
		switch {
		case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
			return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 2
		case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
			return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 2
		}
	}
	return nil, 1
}

// withoutMarks removes the marks that begin a line: concatenated files have one each.
func withoutMarks(text []byte) []byte {
	mark := []byte(ByteOrderMark)
	if text = bytes.TrimLeft(text, ByteOrderMark); !bytes.Contains(text, mark) {
		return text
	}
	clean := make([]byte, 0, len(text))
	for line := range bytes.Lines(text) {
		clean = append(clean, bytes.TrimLeft(line, ByteOrderMark)...)
	}
	return clean
}

// withLineFeeds turns each carriage return that stands alone, which YAML takes as a line break, into a line feed.
func withLineFeeds(text []byte) []byte {
	copied := false
	for at := 0; ; at++ {
		next := bytes.IndexByte(text[at:], '\r')
		if next < 0 {
			return text
		}
		if at += next; at+1 == len(text) || text[at+1] != '\n' {
			if !copied {
				text, copied = bytes.Clone(text), true
			}
			text[at] = '\n'
		}
	}
}
