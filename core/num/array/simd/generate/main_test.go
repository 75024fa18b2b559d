package main

import (
	"os"
	"testing"
)

func TestTwinsAreFresh(t *testing.T) {
	want, err := derive()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../twins.txt"); err != nil || string(got) != want {
		t.Errorf("a formula has changed: run `go generate ./core/num/array/simd` (%v)", err)
	}
}
