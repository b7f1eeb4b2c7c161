package spec

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/sudokubook/sudokubook/layout/book"
)

// This file reads a class's groups, and holds the keys of a class against each other.

// Group says what one of the roster's groups gets.
type Group struct {
	Name   string // as written
	Key    string // such as "editions.groups.red"
	Shared bool   // All its pupils get the same sheet.

	wants Set // what it adds to a set that is silent
}

const groupsExample = "groups: {red: {size: 4, difficulty: beginner}, blue: {size: 6, difficulty: easy}}"

var groupLevel = inside(levelOrClimb, func(g *Group) *Set { return &g.wants })

// groupsOf reads a map whose keys are the user's own names.
func groupsOf(group value[Group]) value[[]Group] {
	return value[[]Group]{
		schema{"type": "object", "additionalProperties": group.schema, "minProperties": 1},
		func(w *walker, n *yaml.Node, key string, groups *[]Group) {
			if n.Kind != yaml.MappingNode || len(n.Content) == 0 {
				w.refuse(n, key, "groups says what each group gets, as in %s", groupsExample)
				return
			}
			*groups = nil
			for _, e := range w.entries(n, key) {
				g := Group{Name: Tidy(e.key.Value), Key: childKey(key, e.name)}
				w.spec.places[g.Key] = origin{w.place(e.value), w.builtin}
				group.read(w, e.value, g.Key, &g)
				*groups = append(*groups, g)
			}
		},
	}
}

// GroupNames lists the groups as the spec writes them.
func (e Editions) GroupNames() (names []string) {
	for _, group := range e.Groups {
		names = append(names, group.Name)
	}
	return names
}

// GroupNamed finds a group in any letter case, with or without the word "group". It returns nil if there is none.
func (e Editions) GroupNamed(name string) *Group {
	for _, fold := range []func(string) string{foldGroup, withoutWordGroup} {
		at := slices.IndexFunc(e.Groups, func(g Group) bool { return fold(g.Name) == fold(name) })
		if at >= 0 && name != "" {
			return &e.Groups[at]
		}
	}
	return nil
}

func foldGroup(name string) string { return plainName(Visible(name), " ") }

func withoutWordGroup(name string) string {
	return strings.TrimSuffix(strings.TrimPrefix(foldGroup(name), "group "), " group")
}

// Completes returns a copy of a set that has the group's size, difficulty and symbols where it states none.
func (g *Group) Completes(set *Set) *Set {
	completed := *set
	if set.Request.Level == 0 && set.Weekdays == nil {
		completed.Request.Level = g.wants.Request.Level
		completed.ClimbsTo = g.wants.ClimbsTo
	}
	completed.Request.Kind.Size = cmp.Or(set.Request.Kind.Size, g.wants.Request.Kind.Size)
	hasSymbols := set.Symbols != "" || set.SymbolList != nil || set.Words != nil
	// The group's symbols may fit no other size.
	if !hasSymbols && completed.Request.Kind.Size == g.wants.Request.Kind.Size {
		completed.Symbols = g.wants.Symbols
		completed.SymbolList = g.wants.SymbolList
		completed.Words = g.wants.Words
	}
	return &completed
}

// IsTerm is true of a roster with dates, which gives each pupil a sheet on each date.
func (e Editions) IsTerm() bool { return e.Roster.Name != "" && !e.From.IsZero() }

// rosterKeys are the keys of editions that say more about a roster.
var rosterKeys = []string{"groups", "name_column"}

func (c checker) checkClass() {
	hasRoster := c.Gives("editions.roster")
	for _, name := range rosterKeys {
		if key := "editions." + name; c.Gives(key) && !hasRoster {
			c.log.Refuse(key, "%s needs a class list; add roster: class.csv beside it", name)
		}
	}
	if hasRoster && c.Gives("editions.first_number") {
		c.log.Refuse("editions.first_number", "first_number counts a paper's issues, and a class has none; remove it")
	}
	if c.Editions.IsTerm() && c.Book.Design == book.Panel {
		c.log.Refuse("editions", "a newspaper has dates and no roster; remove it, or write template: worksheet")
	}
	if c.Gives("style.show_level") && c.Book.Design != book.Sheet {
		c.log.Warn("style.show_level", "show_level applies only to worksheets; remove it")
	}
}
