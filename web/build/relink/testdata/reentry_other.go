//go:build !js

package main

func throughHost(work func() int) int { return work() }
