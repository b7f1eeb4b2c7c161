//go:build !amd64 || purego

package exact

var hasVectors = false

func propagateBoxes(*boxes, *cellsLeft) bool { panic("this processor has no vector code") }
