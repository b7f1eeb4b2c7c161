package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sudokubook/sudokubook/cmd/internal/lock"
	"github.com/sudokubook/sudokubook/cmd/internal/roster"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/layout/book"
	"github.com/sudokubook/sudokubook/solver/sudoku"
)

// This file turns a roster into editions: one for each pupil, or in a term one for each pupil and date.

func (in input) hasRoster() bool { return in.spec.Editions.Roster.Name != "" }

// readClass reads the roster, if there is one, and holds it against the spec.
func readClass(in input) roster.List {
	class, diagnostics := roster.Read(in.files, in.spec, in.spec.Editions.GroupNames())
	in.log.Add(diagnostics...)
	if len(class.Pupils) > 0 {
		checkGroups(in, class.Pupils)
		checkRosterIsUsed(in, class.Pupils)
	}
	return class
}

// classEditions lists the sheets by date, and within a date in the roster's order. It stops once there are
// more than a build holds.
func classEditions(in input, pupils []roster.Pupil) (editions []*edition) {
	dates := in.spec.Editions.Dates()
	if !in.spec.Editions.IsTerm() {
		dates = []time.Time{{}}
	}
	names := fileNames{}
	undated := make([]edition, len(pupils))
	for i, pupil := range pupils {
		undated[i] = edition{
			Edition:  book.Edition{Name: pupil.Name, Number: i + 1, Row: pupil.Place.Line, Group: pupil.Group},
			key:      spec.Visible(pupil.Name),
			fileName: names.add(pupil.Name),
			pupil:    pupil,
			group:    in.spec.Editions.GroupNamed(pupil.Group),
		}
	}
	for _, date := range dates {
		for _, e := range undated {
			e.Date = date
			e.owner = ownerOf(&e)
			editions = append(editions, &e)
		}
		if len(editions) > spec.MostPuzzles {
			break
		}
	}
	return editions
}

// ownerOf says whose puzzles a pupil gets. In a group that shares a sheet, pupils whose rows have
// a level or a size share only with those whose rows have the same.
func ownerOf(e *edition) lock.Owner {
	owner := lock.Owner{Edition: e.pupil.ID}
	if !e.Date.IsZero() {
		owner.Date = dayOf(e.Date)
	}
	if e.group == nil || !e.group.Shared {
		return owner
	}
	owner.Shared = true
	owner.Edition = strings.ToLower(e.group.Name)
	if level := e.pupil.Level; level != 0 && level.String() != owner.Edition {
		owner.Edition += " " + level.String()
	}
	if size := e.pupil.Size; size != 0 {
		owner.Edition += fmt.Sprintf(" %dx%[1]d", size)
	}
	return owner
}

// checkGroups makes sure that no pupil gets the default sheet by mistake.
func checkGroups(in input, pupils []roster.Pupil) {
	editions := in.spec.Editions
	var named []string
	for _, pupil := range pupils {
		if pupil.Group != "" && pupil.Level == 0 && !slices.Contains(named, pupil.Group) {
			named = append(named, pupil.Group)
		}
	}
	hasGroup := func(pupil roster.Pupil) bool { return pupil.Group != "" }
	switch {
	case editions.Groups == nil && named != nil && leavesOpen(in.spec, "difficulty"):
		in.log.Warn(roster.Key, "the roster has the groups %s, and the spec does not say what they get, so all get "+
			"the default level; add to editions, as in groups: {%q: {size: 4, difficulty: beginner}}",
			listOf(named), named[0])
	case editions.Groups == nil:
	case !slices.ContainsFunc(pupils, hasGroup):
		in.log.Refuse("editions.groups", `%s has no column of groups; add one with the header "Group"`,
			editions.Roster.Name)
	default:
		checkPupilsGroups(in, pupils)
		checkGroupsLevels(in, pupils)
	}
}

// checkGroupsLevels warns of a group whose pupils nothing gives a level.
func checkGroupsLevels(in input, pupils []roster.Pupil) {
	editions := in.spec.Editions
	for i, group := range editions.Groups {
		lacksLevel := func(p roster.Pupil) bool {
			return p.Level == 0 && editions.GroupNamed(p.Group) == &editions.Groups[i]
		}
		isOpen := leavesOpen(in.spec, "difficulty") && !in.spec.Gives(group.Key+".difficulty")
		if isOpen && slices.ContainsFunc(pupils, lacksLevel) {
			in.log.Warn(group.Key, "the group %s has no difficulty, so it gets the default, which is hard for a "+
				"small child; add one, such as difficulty: easy", group.Name)
		}
	}
}

func checkPupilsGroups(in input, pupils []roster.Pupil) {
	editions := in.spec.Editions
	names := strings.Join(editions.GroupNames(), ", ")
	for _, pupil := range pupils {
		switch {
		case editions.GroupNamed(pupil.Group) != nil || pupil.Level != 0 || in.log.Overflowing():
		case pupil.Group == "":
			in.log.RefuseAt(roster.Key, pupil.Place, "%s is in no group; write one of %s in this row",
				pupil.Name, names)
		default:
			in.log.RefuseAt(roster.Key, pupil.Place, "%s is in the group %q, which the spec does not have; "+
				"write one of %s in this row, or add it to editions.groups", pupil.Name, pupil.Group, names)
		}
	}
}

// leavesOpen reports whether some set that makes puzzles does not state a key.
func leavesOpen(s *spec.Spec, name string) bool {
	isOpen := func(set spec.Set) bool { return set.File.Name == "" && !s.Gives(set.Key+"."+name) }
	return slices.ContainsFunc(s.Sets, isOpen)
}

// checkRosterIsUsed warns of a column, or of a group's key, that every set overrides.
func checkRosterIsUsed(in input, pupils []roster.Pupil) {
	check := func(name string, isInRow func(roster.Pupil) bool) {
		if leavesOpen(in.spec, name) {
			return
		}
		if slices.ContainsFunc(pupils, isInRow) {
			in.log.Warn(roster.Key, "the roster's %s has no effect, as every set states its own; "+
				"take %[1]s out of the sets that should follow the roster", name)
		}
		isInGroup := func(group spec.Group) bool { return in.spec.Gives(group.Key + "." + name) }
		if slices.ContainsFunc(in.spec.Editions.Groups, isInGroup) {
			in.log.Warn("editions.groups", "the groups' %s has no effect, as every set states its own; "+
				"take %[1]s out of the sets that should follow the groups", name)
		}
	}
	check("difficulty", func(pupil roster.Pupil) bool { return pupil.Level != 0 })
	check("size", func(pupil roster.Pupil) bool { return pupil.Size != 0 })
}

// hidesLevels reports whether sheets keep their levels to themselves. Unless the spec says otherwise, they do
// where children could compare them.
func hidesLevels(s *spec.Spec, editions []*edition) bool {
	if s.Gives("style.show_level") {
		return s.Book.Style.HideLevel
	}
	return slices.ContainsFunc(editions, func(e *edition) bool { return e.group != nil || e.pupil.Level != 0 })
}

// pupilsSet is a set of the spec, for the pupils of one group who have the same level and size in their rows.
type pupilsSet struct {
	listed *spec.Set
	group  *spec.Group
	level  sudoku.Level
	size   int
}

// completedSets keeps one copy of each set for all pupils who are alike.
type completedSets map[pupilsSet]*spec.Set

func (known completedSets) of(listed *spec.Set, e *edition) *spec.Set {
	key := pupilsSet{listed, e.group, e.pupil.Level, e.pupil.Size}
	if known[key] == nil {
		known[key] = completed(listed, e)
	}
	return known[key]
}

// completed fills in what a set leaves open: from the pupil's row, and then from the group.
// It returns the set itself where they have nothing to say.
func completed(listed *spec.Set, e *edition) *spec.Set {
	hasOwnRow := e.pupil.Level != 0 || e.pupil.Size != 0
	if listed.File.Name != "" || e.group == nil && !hasOwnRow {
		return listed
	}
	own := new(*listed)
	own.Request.Level = cmp.Or(listed.Request.Level, e.pupil.Level)
	own.Request.Kind.Size = cmp.Or(listed.Request.Kind.Size, e.pupil.Size)
	if e.group != nil {
		return e.group.Completes(own)
	}
	return own
}
