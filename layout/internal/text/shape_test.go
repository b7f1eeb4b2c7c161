package text

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubook/sudokubook/layout/book"
)

func plainFace(language string) *Face {
	return (&Setting{Language: language}).NewFace(false, Builtin("IBMPlexSans-Regular"))
}

// harfBuzz has the reference program shape a run. It gives each glyph's ID and place, in thousandths of an em.
func harfBuzz(t *testing.T, run Run, language string) (glyphs []string) {
	program, err := exec.LookPath("hb-shape")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("hb-shape is not installed")
	}
	file := filepath.Join(t.TempDir(), "font")
	if err := os.WriteFile(file, BuiltinFile(run.Font.Name), 0o666); err != nil {
		t.Fatal(err)
	}
	codes := strings.Trim(fmt.Sprintf("%U", []rune(run.String)), "[]")
	output, err := exec.Command(program, "--output-format=json", "--no-glyph-names", "--font-size=1000",
		"--language="+language, "--unicodes="+codes, file).Output()
	var shaped []struct{ G, Dx, Dy, Ax int }
	if err := errors.Join(err, json.Unmarshal(output, &shaped)); err != nil {
		t.Fatal(err)
	}
	pen := 0
	for _, g := range shaped {
		glyphs = append(glyphs, fmt.Sprint(g.G, pen+g.Dx, g.Dy))
		pen += g.Ax
	}
	return glyphs
}

func TestGlyphsStandWhereHarfBuzzPutsThem(t *testing.T) {
	for _, c := range []struct{ language, text, font string }{
		{"en", "AVATAR office, Wave", "IBMPlexSans-Regular"},
		{"en", "ọ́lá Adébáyọ̀", "IBMPlexSans-Regular"},
		{"en", "Ɗṣḥ", "NotoSans-Regular"},
		{"vi", "Nguyễn Thị Phương", "IBMPlexSans-Regular"},
		{"el", "Αλέξανδρος", "IBMPlexSans-Regular"},
		{"ru", "Тамара Щукина", "IBMPlexSans-Regular"},
		{"ar", "مُحَمَّد عبد الله", "NotoSansArabic-Regular"},
		{"fa", "علی\u200cرضا گل\u200cپور", "NotoSansArabic-Regular"},
		{"he", "שָׂרָה כהן", "NotoSansHebrew-Regular"},
		{"hi", "क्षितिज श्रीवास्तव क्\u200dष", "NotoSansDevanagari-Regular"},
		{"th", "สมศักดิ์ น้ำผึ้ง", "NotoSansThai-Regular"},
		{"ko", "김민준", "NotoSansCJK-Regular"},
		{"ja", "ユーリー", "NotoSansCJK-Regular"},
		{"ja", "𠮷田優直", "NotoSansCJK-Regular"},
		{"zh", "陳麗華直", "NotoSansCJK-Regular"},
	} {
		line := plainFace(c.language).Shape(c.text)
		if len(line.Runs) != 1 || line.Runs[0].Font.Name != c.font || line.Missing != nil {
			t.Errorf("%s is not one run of %s: %+v", c.text, c.font, line)
			continue
		}
		checkAgainstHarfBuzz(t, line.Runs[0], c.language)
	}
}

func checkAgainstHarfBuzz(t *testing.T, run Run, language string) {
	t.Helper()
	want := harfBuzz(t, run, language)
	if len(run.Glyphs) != len(want) {
		t.Fatalf("%s has %d glyphs, not %d", run.String, len(run.Glyphs), len(want))
	}
	for i, g := range run.Glyphs {
		got := fmt.Sprint(g.ID, int(math.Round(1000*float64(g.X))), int(math.Round(-1000*float64(g.Y))))
		if got != want[i] {
			t.Fatalf("glyph %d, for %q in %s, is %s, not %s", i, run.TextOf(g), run.Font.Name, got, want[i])
		}
	}
}

func TestRandomWordsAreShapedAsHarfBuzzShapesThem(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 2))
	pick := func(list string) string {
		choices := strings.Split(list, "")
		return choices[random.IntN(len(choices))]
	}
	for _, script := range []struct{ language, font, letters, marks string }{
		{"en", "IBMPlexSans", "ATVWYfiloegyọẹŠļ", "\u0300\u0301\u0304"},
		{"en", "NotoSans", "ATVYfioɗɛɔŋṣḥ", "\u0300\u0301\u0303"},
		{"ru", "IBMPlexSans", "АГТУЧадеостуя", "\u0301"},
		{"el", "NotoSans", "ΑΓΤΥαάδοτυω", "\u0301"},
		{"ar", "NotoSansArabic", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءأإآةىپچژگکیٹڈڑںھہے", "\u064e\u064f\u0650\u0651\u0652"},
		{"he", "NotoSansHebrew", "אבגדהוזחטיכלמנסעפצקרשתךםן", "\u05b0\u05b4\u05b7\u05b8\u05bc"},
		{"hi", "NotoSansDevanagari", "कखगघचछजझटठडढणतथदधनपफबभमयरलवशषसह", "ािीुूेैोौं्््"},
		{"th", "NotoSansThai", "กขคงจชญฐณดตนบปผฝพฟมยรลวศสหฬอ", "ัิีึืุู่้๊์ำ"},
	} {
		var words strings.Builder
		for range 1000 {
			words.WriteString(pick(script.letters))
			words.WriteString([]string{"", "", pick(script.marks), " "}[random.IntN(4)])
		}
		for _, weight := range []string{"-Regular", "-Bold"} {
			face := (&Setting{Language: script.language}).NewFace(false, Builtin(script.font+weight))
			checkAgainstHarfBuzz(t, face.Shape(words.String()).Runs[0], script.language)
		}
	}
}

func TestAChineseCharacterTakesItsJapaneseFormBesideKana(t *testing.T) {
	form := func(language, text string) GlyphID { return plainFace(language).Shape(text).Runs[0].Glyphs[0].ID }
	if form("ja", "直") == form("zh", "直") || form("en", "直み") != form("ja", "直") {
		t.Error("the forms are not told apart")
	}
}

func TestMixedDirectionsStandInTheirOrder(t *testing.T) {
	for text, want := range map[string]string{
		"Sara أحمد 2 علي Day": "Sara|علي|2|أحمد|Day",
		"أحمد 12 Sara علي":    "علي|Sara|12|أحمد",
	} {
		var runs []string
		for _, run := range plainFace("en").Shape(text).Runs {
			if word := strings.TrimSpace(run.String); word != "" {
				runs = append(runs, word)
			}
		}
		if got := strings.Join(runs, "|"); got != want {
			t.Errorf("from the left, %q reads %q", text, got)
		}
	}
}

func TestEveryFallbackLoadsAndHasItsScript(t *testing.T) {
	for _, bold := range []bool{false, true} {
		face := new(Setting).NewFace(bold, Builtin("IBMPlexSans-Regular"))
		if missing := face.Missing("Ɗṣḥŋẽǂ ᾷ Ӂ ڤ ײ ज़ ฬ ー 優麗 한"); missing != nil {
			t.Errorf("%q is missing", missing)
		}
		if missing := face.Missing("Asha কাজী"); string(missing) != "কা" {
			t.Errorf("of Bengali, %q is missing", missing)
		}
	}
}

func TestWrappingKeepsAllTextInsideTheWidth(t *testing.T) {
	face := plainFace("en")
	for _, text := range []string{
		"A few plain words,\nand Donaudampfschifffahrtsgesellschaft.",
		"每道题都只有一个答案，无需猜测。“Sudoku”（数独）很有趣！",
		"สมศักดิ์น้ำผึ้งปิ่นแก้วสมศักดิ์ क्षितिजश्रीवास्तव",
		"لكل لغز حل واحد فقط ولا حاجة إلى التخمين",
	} {
		spans := []Span{{face, text}, {face, " " + text}}
		for width := 4.5; width < 20; width += 0.3 {
			var letters []rune
			for _, line := range Wrap(spans, width) {
				first, _ := utf8.DecodeRuneInString(line.Runs[0].String)
				if line.Width > width+0.01 || strings.ContainsRune("，。）！", first) || unicode.IsMark(first) {
					t.Errorf("at %g ems a line is %+v", width, line)
				}
				for _, run := range line.Runs {
					letters = append(letters, []rune(strings.ReplaceAll(run.String, " ", ""))...)
				}
			}
			want := []rune(strings.Join(strings.Fields(text+text), ""))
			slices.Sort(letters)
			slices.Sort(want)
			if !slices.Equal(letters, want) {
				t.Errorf("at %g ems, characters of %q are lost or doubled", width, text)
			}
		}
	}
}

func TestANameKeepsItsOwnForms(t *testing.T) {
	first := func(text string) GlyphID { return plainFace("ja").Shape(text).Runs[0].Glyphs[0].ID }
	if first("\ufa19") == first("\u795e") {
		t.Error("two forms of a character print alike")
	}
	// The built-in font lacks this form, so others are asked before its usual form stands in.
	asked := false
	setting := &Setting{OtherFonts: func(rune) iter.Seq[book.Family] {
		asked = true
		return slices.Values([]book.Family{})
	}}
	line := setting.NewFace(false, Builtin("IBMPlexSans-Regular")).Shape("葛\U000E0101")
	if !asked || line.Missing != nil {
		t.Errorf("other fonts were asked: %v; %q is missing", asked, line.Missing)
	}
	if width := plainFace("en").Shape("ʻ").Width; width > 0.3 {
		t.Errorf("an okina is %g ems wide", width)
	}
}

func TestAParagraphRunsAsMostOfItsLettersDo(t *testing.T) {
	face := (&Setting{RightToLeft: true}).NewFace(false, Builtin("IBMPlexSans-Regular"))
	for text, leftmost := range map[string]string{"The word سودوكو means sudoku": "The word", "X لغز سهل": "لغز سهل"} {
		if got := strings.TrimSpace(face.Shape(text).Runs[0].String); got != leftmost {
			t.Errorf("at the left of %q stands %q", text, got)
		}
	}
}
