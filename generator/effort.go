package generator

import (
	"fmt"
	"sort"

	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// EffortRange is the efforts from Least to Most. Its zero value stands for any.
type EffortRange struct{ Least, Most int }

// String gives a range as a spec writes it, such as "250-350".
func (r EffortRange) String() string { return fmt.Sprint(r.Least, "-", r.Most) }

func (r EffortRange) interval() interval {
	if r == (EffortRange{}) {
		return anyEffort
	}
	return interval{r.Least, r.Most}
}

// People feel a step by its share of the effort more than by its size. Steps are even on the scale of the effort's
// fourth root, which lies between the two. It is counted in thousandths, so that no floating point picks a puzzle.
const (
	rootUnit    = 1000
	largestRoot = 30 * rootUnit
)

func fromRoot(root int) int {
	const unit = rootUnit * rootUnit * rootUnit * rootUnit
	r := int64(root)
	return int((r*r*r*r + unit/2) / unit)
}

// toRoot is where an effort begins on that scale.
func toRoot(effort int) int {
	return sort.Search(largestRoot, func(root int) bool { return fromRoot(root) >= effort })
}

// Aims gives so many narrow ranges that rise through this one by even steps, for Order.Aim.
func (r EffortRange) Aims(count int) (aims []EffortRange) {
	const widest = 50 // An aim reaches this fraction of its effort to either side.
	low, high := toRoot(r.Least), toRoot(r.Most+1)
	at := func(halfSteps int) int { return min(fromRoot(low+(high-low)*halfSteps/(2*count)), r.Most) }
	for i := range count {
		middle := at(2*i + 1)
		least := max(min(at(2*i)+1, middle), middle-middle/widest)
		aims = append(aims, EffortRange{least, min(at(2*i+2), middle+middle/widest)})
	}
	return aims
}

// resolveEffort takes the level from the range of effort, if the level was left out.
func (r *resolvedRequest) resolveEffort() error {
	asked := r.Effort.interval()
	if asked.least < 0 || asked.least > asked.most {
		return refuse("effort", "the range of effort runs backwards; write %s", EffortRange{asked.most, asked.least})
	}
	if r.Level == 0 && asked != anyEffort {
		r.Level = r.row.levelFor(asked)
	}
	return nil
}

// levelFor is the level whose band has most of a range, or else the nearest.
func (row catalogRow) levelFor(asked interval) (best sudoku.Level) {
	most := 0
	for level := row.easiest; level <= row.hardest; level++ {
		p := profileOf(row.kind(), level)
		shared := asked.and(p.band).and(p.reach)
		if size := toRoot(shared.most+1) - toRoot(shared.least); best == 0 || size > most {
			best, most = level, size
		}
	}
	return best
}

// checkEffort comes once the level is known.
func (r *resolvedRequest) checkEffort() error {
	r.profile = profileOf(r.Kind, r.Level)
	if r.Effort == (EffortRange{}) {
		return nil
	}
	reached := r.Effort.interval().and(r.profile.stretched(triedBeyond))
	if reached.least <= reached.most {
		return nil
	}
	remedy := ""
	other := r.row.levelFor(r.Effort.interval())
	if there := r.Effort.interval().and(profileOf(r.Kind, other).reach); there.least <= there.most {
		remedy = fmt.Sprintf(", or difficulty: %s", other)
	}
	return refuse("effort", "%s %s puzzles cannot be made with an effort of %s; write a range within %s%s",
		r.Level, r.Kind, r.Effort.interval(), EffortRange{r.profile.reach.least, r.profile.reach.most}, remedy)
}

// Reach is the efforts at which the request's puzzles can be aimed: as much of its range as is not too rare.
// It is zero if there are none, and for a request that cannot be resolved.
func (r Request) Reach() EffortRange {
	resolved, err := r.resolve()
	if err != nil {
		return EffortRange{}
	}
	reached := r.Effort.interval().and(resolved.profile.stretched(aimedBeyond))
	if reached.least > reached.most {
		return EffortRange{}
	}
	return EffortRange{reached.least, reached.most}
}

// Stage is the part of a climb that has one level.
type Stage struct {
	Request // Its Effort begins above that of the stage before.
	Count   int
}

// Climb parts so many puzzles among the levels from the request's own up to the last, so that their effort can rise by
// even steps. The request's Effort, if it has one, is where the climb starts and ends. A longer climb never has fewer
// puzzles in a stage. The error is a *RequestError.
func (r Request) Climb(last sudoku.Level, count int) ([]Stage, error) {
	var stages []Stage
	for level := r.Level; level <= last; level++ {
		stage, err := r.stage(level, last)
		if err != nil {
			return nil, err
		}
		stages = append(stages, Stage{stage, 1})
	}
	if len(stages) == 0 {
		return nil, refuse("difficulty", "a climb starts at its easiest level; write %s to %s", last, r.Level)
	}
	if count < len(stages) {
		return nil, refuse("count", "a climb from %s to %s has %d levels; write count: %[3]d or more",
			r.Level, last, len(stages))
	}
	lengths := make([]int, len(stages))
	for i, stage := range stages {
		lengths[i] = toRoot(stage.Effort.Most+1) - toRoot(stage.Effort.Least)
	}
	// Each further puzzle goes to the stage whose steps are the longest.
	for range count - len(stages) {
		next := 0
		for i := range stages {
			if lengths[i]*(2*stages[next].Count+1) > lengths[next]*(2*stages[i].Count+1) {
				next = i
			}
		}
		stages[next].Count++
	}
	return stages, nil
}

func (r Request) stage(level, last sudoku.Level) (Request, error) {
	own := r
	own.Level, own.Effort = level, EffortRange{}
	resolved, err := own.resolve()
	if err != nil {
		return own, err
	}
	p := resolved.profile
	part := p.band.and(p.stretched(aimedBeyond))
	whole := part
	// Left to itself, a climb neither starts nor ends with puzzles that are rare for their level.
	if level == r.Level {
		part.least = min(max(part.least, p.usual.least), part.most)
		whole.least = p.reach.least
	}
	if level == last {
		part.most = max(min(part.most, (p.usual.most+p.reach.most)/2), part.least)
		whole.most = p.reach.most
	}
	if r.Effort != (EffortRange{}) {
		part = whole.and(r.Effort.interval())
	}
	if whole.least > whole.most {
		return own, refuse("difficulty", "%s %s puzzles take no longer than those of the level before, so there is "+
			"no climb through them; give each level a set of its own", level, resolved.Kind)
	}
	if part.least > part.most {
		return own, refuse("effort", "in this climb, %s puzzles have an effort of %s, which lies outside %s; "+
			"widen the range, or leave that level out", level, whole, r.Effort.interval())
	}
	own = resolved.Request
	own.Effort = EffortRange{part.least, part.most}
	return own, nil
}
