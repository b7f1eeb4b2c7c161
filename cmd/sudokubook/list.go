package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/sudokubook/sudokubook/cmd/internal/report"
	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/generator"
	"github.com/sudokubook/sudokubook/layout"
	"github.com/sudokubook/sudokubook/solver"
	"github.com/sudokubook/sudokubook/solver/sudoku"
	"github.com/sudokubook/sudokubook/templates"
)

type listCommand struct {
	Topic string `arg:"" optional:"" help:"${topicHelp}"`
	Name  string `arg:"" optional:"" help:"For words, a language; for themes, the one whose values to print."`
}

// topicHelp is too long for its field's tag.
const topicHelp = "difficulties, variants, techniques, templates, themes, pictures, pages or languages; " +
	"all, if left out. Or words, for the phrases to reword or translate."

// topics give rows whose columns are parted by tabs.
var topics = []struct {
	name string
	rows func() []string
}{
	{"difficulties", listDifficulties},
	{"variants", listVariants},
	{"techniques", listTechniques},
	{"templates", listTemplates},
	{"themes", listThemes},
	{"pictures", listPictures},
	{"pages", listPages},
	{"languages", listLanguages},
}

func (c *listCommand) Run(s *streams) error {
	if strings.EqualFold(c.Topic, "words") {
		return c.printWords(s)
	}
	if strings.EqualFold(c.Topic, "themes") && c.Name != "" {
		return c.printTheme(s)
	}
	if c.Name != "" {
		return badCall("unexpected argument %s; only `list words` and `list themes` take one", c.Name)
	}
	var names, tables []string
	for _, topic := range topics {
		names = append(names, topic.name)
		if c.Topic == "" {
			tables = append(tables, strings.ToUpper(topic.name)+"\n"+strings.Join(topic.rows(), "\n"))
		} else if strings.EqualFold(c.Topic, topic.name) {
			tables = append(tables, strings.Join(topic.rows(), "\n"))
		}
	}
	if tables == nil {
		return badCall("%v", report.Unknown("topic", c.Topic, append(names, "words")))
	}
	table := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, strings.Join(tables, "\n\n")) // held until the flush
	return table.Flush()
}

// wordsHeader takes the line that gives the language's code.
const wordsHeader = `# To reword a few of these, put them in your spec: words: {level.expert: Fiendish}
#
# For a language of your own:
# Save this beside your spec, say as sv.yaml, and write "language: sv.yaml" in the spec.
# Change the text after each colon, and keep its {placeholders} as they are.
# Put straight quotes around a phrase that has a colon or starts with a placeholder.
# For a language that is read from the right, set the direction to rtl.

# The language's code. If it is left out, it is taken from this file's name.
%s

`

// printWords prints a built-in language as a file for the user to change.
func (c *listCommand) printWords(s *streams) error {
	code, err := spec.ParseLanguage(cmp.Or(c.Name, "en"))
	if err != nil {
		return badCall("%v", err)
	}
	codeLine := "language: " + code
	if c.Name == "" {
		codeLine = "#language: sv" // The English is there to be translated, so its code would be wrong.
	}
	phrases, _ := templates.FS.ReadFile("languages/" + code + ".yaml")
	_, err = fmt.Fprintf(s.out, wordsHeader+"%s", codeLine, phrases)
	return err
}

// themeHeader takes the theme's name.
const themeHeader = `# Save this beside your spec, say as mine.yaml, and write "theme: mine.yaml" in the spec.
# Keep the next line and what you change. "sudokubook list themes classic" explains every value.
theme: %s

`

// printTheme prints a built-in theme as a file for the user to change.
func (c *listCommand) printTheme(s *streams) error {
	name := strings.ToLower(c.Name)
	if !slices.Contains(layout.Themes(), name) {
		return badCall("%v", report.Unknown("theme", c.Name, layout.Themes()))
	}
	values, _ := templates.FS.ReadFile("themes/" + name + ".yaml")
	_, err := fmt.Fprintf(s.out, themeHeader+"%s", name, values)
	return err
}

func listDifficulties() []string {
	needs := []string{
		sudoku.Beginner: "scanning boxes, with over half the cells given",
		sudoku.Easy:     "hidden singles",
		sudoku.Medium:   "naked singles, pointing",
		sudoku.Hard:     "claiming, pairs, triples, fish",
		sudoku.Expert:   "wings, unique rectangles, BUG",
		sudoku.Master:   "chains",
		sudoku.Extreme:  "forcing chains that branch",
	}
	rows := []string{"difficulty\trating up to\twhat it needs"}
	for level := sudoku.Beginner; level <= sudoku.Extreme; level++ {
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s", level, min(level.Ceiling(), 90), needs[level]))
	}
	return rows
}

func listVariants() []string {
	rows := []string{"variant\tsize\tdifficulties"}
	offers := generator.Offers()
	slices.SortStableFunc(offers, func(a, b generator.Offer) int { return cmp.Compare(a.Kind.Variant, b.Kind.Variant) })
	for _, offer := range offers {
		kind := offer.Kind
		row := fmt.Sprintf("%s\t%dx%[2]d\t%s to %s", kind.Variant, kind.Size, offer.Easiest, offer.Hardest)
		rows = append(rows, row)
	}
	return rows
}

func listTechniques() []string {
	canAsk := map[sudoku.Technique]string{}
	for _, r := range generator.Requirements() {
		canAsk[r.Name] = "yes, from " + r.Level.String()
		if r.ClassicNine {
			canAsk[r.Name] += ", in classic 9x9"
		}
	}
	rows := []string{"technique\trating from\tcan be asked for with requires\tbelongs to"}
	for _, rung := range solver.Ladder() {
		answer := cmp.Or(canAsk[rung.Technique], "no")
		kinds := "all"
		if rung.Rules != sudoku.Classic {
			kinds = strings.ReplaceAll(rung.Rules.String(), "+", ", ")
		}
		rows = append(rows, fmt.Sprintf("%s\t%s\t%s\t%s", rung.Technique, rung.Rating, answer, kinds))
	}
	return append(rows, "chain\t6.5\t"+canAsk["chain"]+": any cycle or chain\tall")
}

func listTemplates() []string { return describeFiles("specs", spec.Templates()) }

func listThemes() []string { return describeFiles("themes", layout.Themes()) }

// describeFiles takes each description from the comment that opens the built-in file.
func describeFiles(folder string, names []string) (rows []string) {
	for _, name := range names {
		data, _ := templates.FS.ReadFile(folder + "/" + name + ".yaml")
		comment, _, _ := strings.Cut(string(data), "\n")
		rows = append(rows, name+"\t"+strings.TrimPrefix(comment, "# "))
	}
	return rows
}

func listPictures() []string {
	rows := []string{"symbols\ta 4x4 has\ta 6x6 adds\ta 9x9 adds"}
	for _, set := range layout.PictureSets() {
		row := set
		names := layout.PicturesIn(set)
		for _, group := range [][]string{names[:4], names[4:6], names[6:]} {
			row += "\t" + strings.Join(group, ", ")
		}
		rows = append(rows, row)
	}
	return rows
}

func listPages() (rows []string) {
	for _, size := range spec.PageSizes {
		rows = append(rows, size.Name+"\t"+size.String())
	}
	rows = append(rows, "", "Any other size is width x height in mm, cm, in, pt or pc: 85x130mm, 20x30pc.")
	return append(rows, "KDP's standard trims: "+strings.Trim(fmt.Sprint(layout.Trims("kdp")), "[]"))
}

func listLanguages() (rows []string) {
	for _, code := range layout.Languages() {
		rows = append(rows, code+"\t"+display.Self.Name(language.Make(code)))
	}
	return rows
}
