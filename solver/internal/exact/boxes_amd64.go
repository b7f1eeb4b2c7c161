//go:build !purego

package exact

import "golang.org/x/sys/cpu"

// hasVectors is true where propagateBoxes can run. GODEBUG=cpu.avx2=off makes it false.
var hasVectors = cpu.X86.HasAVX2

// propagateBoxes draws the same conclusions as position.propagate. It returns false at a dead end, and then leaves
// both of its arguments undefined.
//
//go:noescape
func propagateBoxes(p *boxes, left *cellsLeft) bool
