package logs

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	chunkSize = 1 << 20
	// overlap is the text kept on either side of what is being searched, and so the size of the longest message.
	overlap = 256 << 10
)

// Decode undoes compression and UTF-16. UTF-16 with no byte order mark is left to unescape, which drops NULs.
func Decode(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	magic, err := peek(buffered)
	if bytes.HasPrefix(magic, []byte("\x1f\x8b\x08")) {
		var unzipped *gzip.Reader
		if unzipped, err = gzip.NewReader(buffered); err != nil {
			return nil, err
		}
		buffered = bufio.NewReader(unzipped)
		magic, err = peek(buffered)
	}
	if bytes.HasPrefix(magic, []byte("\xff\xfe")) || bytes.HasPrefix(magic, []byte("\xfe\xff")) {
		return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop)), err
	}
	return buffered, err
}

func peek(r *bufio.Reader) ([]byte, error) {
	magic, err := r.Peek(3)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return magic, err
}

// run slides a window of unescaped text over the log.
func (s *scanner) run(r io.Reader) error {
	var raw []byte
	for {
		var err error
		raw, err = fill(r, raw)
		if err != nil {
			s.add(raw)
			s.scan(len(s.text))
			s.tally.Lines = s.lineAt(len(s.text))
			if len(s.text) == 0 || s.text[len(s.text)-1] == '\n' {
				s.tally.Lines--
			}
			if errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
		end := safeCut(raw)
		s.add(raw[:end])
		raw = append(raw[:0], raw[end:]...)
		if limit := len(s.text) - overlap; limit > s.scanned+overlap {
			s.scan(limit)
			s.discard(limit - overlap)
		}
	}
}

// fill reads until raw holds a chunk. Unlike io.ReadFull, it lets a truncated archive be told from the log's end.
func fill(r io.Reader, raw []byte) ([]byte, error) {
	for len(raw) < chunkSize {
		raw = slices.Grow(raw, 4096)
		n, err := r.Read(raw[len(raw):min(cap(raw), chunkSize)])
		if raw = raw[:len(raw)+n]; err != nil {
			return raw, err
		}
	}
	return raw, nil
}

// safeCut finds a place to end a chunk that is not inside an escape sequence.
func safeCut(raw []byte) int {
	half := len(raw) / 2
	for _, separator := range []byte("\n +") {
		if i := bytes.LastIndexByte(raw[half:], separator); i >= 0 {
			return half + i + 1
		}
	}
	return len(raw)
}

// add appends raw's lines, unescaped. In the text '\n' ends a line of the log, and '\r' a line within a line.
func (s *scanner) add(raw []byte) {
	for line := range bytes.Lines(raw) {
		line, ended := bytes.CutSuffix(line, []byte("\n"))
		s.text = append(s.text, bytes.TrimRight(unescape(line), "\r")...)
		if ended {
			s.text = append(s.text, '\n')
		}
	}
}
