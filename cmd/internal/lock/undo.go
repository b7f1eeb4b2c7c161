package lock

import (
	"maps"
	"slices"
)

// Undo is how the lock stood before the last build that put printed puzzles aside.
type Undo struct {
	Seed   uint64            `json:"seed"`
	Seeds  map[string]uint64 `json:"seeds"`
	Lost   []Ref             `json:"lost"` // the puzzles that it put aside
	Sets   []SetState        `json:"sets,omitempty"`
	Issues []Issue           `json:"issues,omitempty"`
}

// SetState is what a build can change in a set, apart from adding entries.
type SetState struct {
	Placing
	Replaced []int `json:"replaced,omitempty"`
}

func (s *Set) state() SetState {
	state := SetState{Placing: s.placing()}
	for at, entry := range s.Entries {
		if entry.Replaced {
			state.Replaced = append(state.Replaced, at)
		}
	}
	return state
}

// KeepUndo notes the way back to an earlier state of this lock, which printed the lost puzzles.
// It covers only their editions, so that the other dates of the same build are not taken back with them.
func (l *Lock) KeepUndo(before *Lock, lost []Ref) {
	undo := &Undo{Seed: before.Seed, Seeds: before.Seeds, Lost: lost}
	editions := l.EditionsOf(lost)
	for i, set := range l.Sets {
		old := SetState{Placing: Placing{Set: i}}
		if i < len(before.Sets) {
			old = before.Sets[i].state()
		}
		now := set.state()
		isSame := now.Equal(old.Placing) && slices.Equal(now.Replaced, old.Replaced)
		if editions[set.Edition] && !isSame {
			undo.Sets = append(undo.Sets, old)
		}
	}
	for _, date := range slices.Sorted(maps.Keys(editions)) {
		if _, isIssue := l.Issues[date]; isIssue {
			undo.Issues = append(undo.Issues, before.IssueOn(date))
		}
	}
	l.Undo = undo
}

// EditionsOf gives the editions of some entries.
func (l *Lock) EditionsOf(refs []Ref) map[string]bool {
	editions := map[string]bool{}
	for _, ref := range refs {
		editions[l.SetOf(ref).Edition] = true
	}
	return editions
}

// TakeBack returns to the state that Undo holds. The puzzles that were made since stay, as retired ones.
func (l *Lock) TakeBack() {
	isPublished := map[string]bool{}
	for _, set := range l.Sets {
		isPublished[set.Edition] = isPublished[set.Edition] || set.Published
	}
	for _, state := range l.Undo.Sets {
		set := l.Sets[state.Set]
		set.Position = state.Position
		set.Order = slices.Clone(state.Order)
		set.Published = set.Position > 0 && isPublished[set.Edition]
		for at, entry := range set.Entries {
			entry.Replaced = slices.Contains(state.Replaced, at)
		}
	}
	for _, issue := range l.Undo.Issues {
		l.Issues[issue.Date] = issue
	}
	l.Seed = l.Undo.Seed
	maps.Copy(l.Seeds, l.Undo.Seeds)
	l.Undo = nil
}
