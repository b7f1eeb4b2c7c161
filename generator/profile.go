package generator

import (
	_ "embed"
	"fmt"
	"math"
	"strings"
	"sync"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// profile is what the puzzles of one kind and level were measured to be like.
type profile struct {
	reach  interval // the efforts that a search can be steered to
	usual  interval // those of four in five puzzles that are not steered
	median int

	// band is the level's share of the kind's efforts. The bands of a kind follow one another.
	band interval
	// These say at which ends enough of the level's puzzles lie within the band, so that it can be kept by default.
	keepsLeast, keepsMost bool

	rate    int              // of puzzles a second, which says how choosy a search can afford to be
	ratings [2]sudoku.Rating // the commonest
	shares  [2]int           // theirs, in percent
}

// noMost is the end of a range that has none.
const noMost = math.MaxInt32

// profiles.txt is written by "go test ./generator -run Profiles -measure x", which takes some minutes.
// In place of x, which every kind has in its name, a part of a name measures just those kinds.
//
//go:embed profiles.txt
var profileTable string

const profileFormat = "%d %s %s reach %d %d usual %d %d %d band %d %d %t %t rate %d ratings %d %d %d %d"

var profileLines = sync.OnceValue(func() map[string]string {
	lines := map[string]string{}
	for line := range strings.Lines(profileTable) {
		name, _, _ := strings.Cut(line, " reach")
		lines[name] = line
	}
	return lines
})

// profileOf reads just the line that is asked for. A test sees that every offer has one.
func profileOf(kind sudoku.Kind, level sudoku.Level) (p profile) {
	line := profileLines()[fmt.Sprint(kind.Size, " ", kind.Variant, " ", level)]
	_, _ = fmt.Sscanf(line, profileFormat, new(int), new(string), new(string),
		&p.reach.least, &p.reach.most, &p.usual.least, &p.median, &p.usual.most,
		&p.band.least, &p.band.most, &p.keepsLeast, &p.keepsMost,
		&p.rate, &p.ratings[0], &p.shares[0], &p.ratings[1], &p.shares[1])
	return p
}

// stretched is the reach, and so many percent beyond it at either end, where puzzles are rare but can be found.
func (p profile) stretched(percent int) interval {
	return interval{max(p.reach.least*100/(100+percent), 1), p.reach.most * (100 + percent) / 100}
}

// These are how far beyond its reach a level is aimed at, and how far it is still tried before it is refused.
const (
	aimedBeyond = 20
	triedBeyond = 50
)

// defaultBand is open at an end where the kind's levels overlap too much to be kept apart.
func (p profile) defaultBand() interval {
	band := anyEffort
	if p.keepsLeast {
		band.least = p.band.least
	}
	if p.keepsMost {
		band.most = p.band.most
	}
	return band
}

var anyEffort = interval{0, noMost}
