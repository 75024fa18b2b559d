package main

import (
	"bytes"
	"testing"
)

func TestDataSegmentsAreJoined(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x40", "\x00\x02\x01x"
	// "ab" at 64, "d" at 2^21, and "c" at 68.
	const cut = "\x0b\x19\x03" + "\x00\x41\xc0\x00\x0b\x02ab" + "\x00\x41\x80\x80\x80\x01\x0b\x01d" + "\x00\x41\xc4\x00\x0b\x01c"
	const joined = "\x0b\x15\x02" + "\x00\x41\xc0\x00\x0b\x05ab\x00\x00c" + "\x00\x41\x80\x80\x80\x01\x0b\x01d"
	got, err := tidyData([]byte(before + cut + after))
	if want := []byte(before + joined + after); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}
