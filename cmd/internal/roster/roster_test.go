package roster

import (
	"strings"
	"testing"

	"github.com/sudokubook/sudokubook/cmd/internal/spec"
	"github.com/sudokubook/sudokubook/cmd/internal/store"
)

// sameClass holds one class in the forms in which people save it.
var sameClass = []string{
	"name\nZoë Ash\n李明\nZoë Ash\n",
	"Zoe\u0308 Ash\r\n\r\n李明\r\n  Zoë   Ash ",
	"\ufeffNAME;Notes\r\nZoë Ash;a, b\r\n;\r\n李明;\r\nZoë Ash;\r\n",
	"Students\n\nNo.\tFirst Name\tLast name\n1\tZoë\tAsh\n2\t明\t李\n3\tZoë\tAsh",
	"Class 4, spring,,\n,,\nSurname,first_name,x\nAsh,Zoë,\n李,明,\nAsh,\"Zoë\",",
	"Nom;Prénom\nAsh;Zoë\n李;明\nAsh;Zoë",
	"Zoë Ash,\n李明,\n,\nZoë Ash,",
	"Nombre,Apellido 1,Apellido 2,Puzzle level\nZoë,Ash,,Fácil\n明,李,,中等\nZoë,,Ash,Mittel",
}

var badRosters = map[string]string{
	"Anna, Ben, Cy":         "r:1: this row has several columns",
	"name\nZo\xeb":          "r:2:3: the roster is not Unicode",
	"Zoë,easy\nBo,hard":     "r:1: this row has several columns",
	"name,level\nZoë,esay":  `r:2: unknown difficulty "esay"`,
	"name,size\nZoë,6\n,4,": "r:3: this row has no name",
}

func namesOf(list List) string {
	var names []string
	for _, pupil := range list.Pupils {
		names = append(names, pupil.Name)
	}
	return strings.Join(names, "|")
}

func TestEveryFormGivesTheSameClass(t *testing.T) {
	for _, text := range sameClass {
		pupils, diagnostics := Parse("r", []byte(text), Options{})
		isToldOfRepeat := len(diagnostics) == 1 && strings.Contains(diagnostics.Error(), "Zoë Ash is listed again")
		if !isToldOfRepeat || namesOf(pupils) != "Zoë Ash|李明|Zoë Ash (2)" {
			t.Errorf("%q: %q, %v", text, namesOf(pupils), diagnostics)
		}
	}
}

func TestBadRostersAreRefusedAtTheirRow(t *testing.T) {
	for text, want := range badRosters {
		_, diagnostics := Parse("r", []byte(text), Options{})
		if !strings.HasPrefix(diagnostics.Error(), want) || diagnostics[0].Key != Key {
			t.Errorf("%q: %#v, want %s", text, diagnostics, want)
		}
	}
}

func TestTheSpecNamesTheEncoding(t *testing.T) {
	files := store.NewMemory(map[string]string{
		"s.yaml": "editions: {roster: r.csv, encoding: Windows-1252}\npuzzles: [{}]",
		"r.csv":  "Ash, Zo\xeb",
	})
	s, _ := spec.Load(files, nil, "s.yaml")
	if pupils, diagnostics := Read(files, s, nil); namesOf(pupils) != "Zoë Ash" {
		t.Errorf("%v, %v", pupils, diagnostics)
	}
}

func FuzzRoster(f *testing.F) {
	for _, text := range sameClass {
		f.Add(text)
	}
	for text := range badRosters {
		f.Add(text)
	}
	for _, each := range readings {
		f.Add(strings.ReplaceAll(each.text, "|", "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		pupils, _ := Parse("r", []byte(text), Options{})
		seen := map[string]bool{"": true}
		for _, pupil := range pupils.Pupils {
			if seen[pupil.Name] {
				t.Errorf("the name %q is empty, or there twice", pupil.Name)
			}
			seen[pupil.Name] = true
		}
	})
}
