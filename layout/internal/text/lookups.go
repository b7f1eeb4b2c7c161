package text

import (
	"math"
	"slices"

	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
)

// Before it first shapes with a font, the library sums up which glyphs each of the font's lookups can touch.
// In v0.3.5 that summary (setDigest.addRange) stops early, so a lookup is skipped for some of its glyphs: Cyrillic
// loses its kerning, and other scripts could lose their joins. While the summaries are made, we therefore let
// each list of ranges start with one of all glyphs. Remove this file once the test against HarfBuzz passes without it.

var allGlyphs = tables.RangeRecord{EndGlyphID: math.MaxUint16}

// emptySubtable is a single substitution, or a single adjustment, whose one range holds an ID that no glyph has.
var emptySubtable = []byte{0, 1, 0, 6, 0, 0, 0, 2, 0, 1, 0xff, 0xff, 0xff, 0xff, 0, 0}

// prepareShaper has the library make its summaries.
func (f *Font) prepareShaper() {
	firstRanges := map[*tables.RangeRecord]tables.RangeRecord{}
	widen := func(coverage tables.Coverage) {
		ranges, isRanges := coverage.(tables.Coverage2)
		if isRanges && len(ranges.Ranges) > 0 && ranges.Ranges[0] != allGlyphs {
			firstRanges[&ranges.Ranges[0]] = ranges.Ranges[0]
			ranges.Ranges[0] = allGlyphs
		}
	}
	// A lookup's own summary runs through all its subtables, so an empty one goes first to carry the range.
	noSubstitution, _, _ := tables.ParseSingleSubs(emptySubtable)
	for i := range f.face.GSUB.Lookups {
		subtables := &f.face.GSUB.Lookups[i].Subtables
		if len(*subtables) > 1 && !slices.ContainsFunc(*subtables, runsBackwards) {
			*subtables = slices.Insert(*subtables, 0, tables.GSUBLookup(noSubstitution))
		}
		for _, subtable := range *subtables {
			widen(subtable.Cov())
		}
	}
	noAdjustment, _, _ := tables.ParseSinglePos(emptySubtable)
	for i := range f.face.GPOS.Lookups {
		subtables := &f.face.GPOS.Lookups[i].Subtables
		if len(*subtables) > 1 {
			*subtables = slices.Insert(*subtables, 0, tables.GPOSLookup(noAdjustment))
		}
		for _, subtable := range *subtables {
			widen(subtable.Cov())
		}
	}

	f.shaper.Shape(shaping.Input{Face: f.face, Size: em, Script: language.Latin})
	for place, first := range firstRanges {
		*place = first
	}
}

// runsBackwards matters because the library takes a lookup's direction from its first subtable.
func runsBackwards(subtable tables.GSUBLookup) bool {
	_, isReverse := subtable.(tables.ReverseChainSingleSubs)
	return isReverse
}
