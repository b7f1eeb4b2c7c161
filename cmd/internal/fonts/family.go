package fonts

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"

	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// family is the installed faces that share a name.
type family struct {
	name       string
	faces      []face
	rank       int              // as a stand-in for a missing character; lower is better
	characters func() font.Cmap // of the regular face, read when first needed
}

// groupFamilies sorts faces into families, the best stand-in for a missing character first.
func groupFamilies(files store.Files, faces []face) (families []*family) {
	byName := map[string][]face{}
	for _, f := range faces {
		byName[fold(f.family)] = append(byName[fold(f.family)], f)
	}
	for _, members := range byName {
		regular := neededFaces(members, normalWidth)[0]
		families = append(families, &family{
			name:       regular.family,
			faces:      members,
			rank:       rankOf(regular.family, members),
			characters: sync.OnceValue(func() font.Cmap { return regular.characters(files) }),
		})
	}
	slices.SortFunc(families, func(a, b *family) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(fold(a.name), fold(b.name)))
	})
	return families
}

// placeholders matches the fonts that claim every character, and draw a box or nothing for it.
var placeholders = regexp.MustCompile(`lastresort|adobeblank|notdef`)

func (f *family) has(char rune) bool {
	if placeholders.MatchString(fold(f.name)) || f.characters() == nil {
		return false
	}
	glyph, found := f.characters().Lookup(char)
	return found && glyph != 0
}

// The kinds of typeface, from the best match for the built-in text font to the worst.
const (
	notoSans = iota
	systemSans
	otherSans
	unknownKind
	serif
	specialPurpose
	lastResort
)

// kinds tells a typeface's kind from its name in lower case. The first row that matches counts.
var kinds = []struct {
	pattern *regexp.Regexp
	kind    int
}{
	{regexp.MustCompile(`unifont|fallback|^\.`), lastResort},
	{regexp.MustCompile(`mono\b|\bcode\b|courier|consol|symbol|math`), specialPurpose},
	{regexp.MustCompile(`display|\bscript|hand|comic|emoji`), specialPurpose},
	{regexp.MustCompile(`^noto sans\b`), notoSans},
	// These come with Windows.
	{regexp.MustCompile(`^(segoe ui|nirmala|leelawadee|ebrima|gadugi|myanmar text|malgun|meiryo)`), systemSans},
	{regexp.MustCompile(`^(yu gothic|microsoft (yahei|jhenghei)|arial$|tahoma)`), systemSans},
	// These come with macOS.
	{regexp.MustCompile(`^(helvetica|pingfang|hiragino sans|apple sd gothic|kohinoor|geeza|thonburi)`), systemSans},
	{regexp.MustCompile(`sangam mn$|^(kefa|kailasa|mukta mahee|euphemia)`), systemSans},
	{regexp.MustCompile(`sans|gothic`), otherSans},
	{regexp.MustCompile(`serif|times|roman|mincho|ming|song|simsun|batang|naskh|nastaliq`), serif},
}

// rankOf orders families by their kind, and within a kind puts those first that have both a regular and a bold.
func rankOf(name string, faces []face) int {
	kind := unknownKind
	for _, row := range kinds {
		if row.pattern.MatchString(strings.ToLower(name)) {
			kind = row.kind
			break
		}
	}
	isRegular := func(f face) bool { return f.Style == font.StyleNormal && f.Weight <= font.WeightMedium }
	isBold := func(f face) bool { return f.Style == font.StyleNormal && f.Weight >= font.WeightSemibold }
	if slices.ContainsFunc(faces, isRegular) && slices.ContainsFunc(faces, isBold) {
		return 2 * kind
	}
	return 2*kind + 1
}
