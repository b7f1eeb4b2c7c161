package roster

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// reading is a list, with | for a new line, and how it must be read.
type reading struct {
	text    string
	want    string // each pupil's name, and after slashes any level and group
	doubt   string // a part of the messages; empty if there must be none
	options Options
}

var (
	colours = Options{GroupNames: []string{"red", "blue"}}
	twoKids = "Jo Smith|Al Wu"
)

func named(columns ...string) Options { return Options{NameColumn: columns} }

var readings = []reading{
	{text: "Forename,Surname,Name,Relationship|Jo,Smith,Pat Smith,Mother|Al,Wu,Li Wu,Father", want: twoKids},
	{text: "Forename,Surname,Name|Jo,Smith,Pat Smith|Al,Wu,Li Wu", want: twoKids, doubt: `"Name" is passed over`},
	{text: "Name,Forename,Surname|Jo Smith,Jo,Smith|Al Wu,Al,Wu", want: twoKids},
	{text: "Name,Relationship,Pupil|Pat Smith,Mother,Jo Smith|Li Wu,Father,Al Wu", want: twoKids},
	{text: "Name,Relationship|Pat Smith,Mother", want: "Pat Smith", doubt: "may be the parents'"},
	{text: "Forename,Name,Relationship|Jo,Pat Smith,Mother", want: "Jo", doubt: "a parent's name"},
	{text: "Parent’s name,Child’s name|Pat Smith,Jo Smith|Li Wu,Al Wu", want: twoKids},
	{text: "Pupil,,Parent,|Forename,Surname,Forename,Surname|Jo,Smith,Pat,Smith|Al,Wu,Li,Wu", want: twoKids},
	{text: "Name,Name,Phone|Jo Smith,Pat Smith,1|Al Wu,Li Wu,2", want: twoKids},
	{text: "Student,First name,Last name|1042,Jo,Smith|S1043,Al,Wu", want: twoKids},
	{text: "Student,Name|1042,Jo Smith|1043,Al Wu", want: twoKids},
	{text: "Student,Who|1042,Jo Smith", want: "1042", doubt: "numbers or codes"},
	{text: "Preferred Forename,Surname|Jo,Smith|Al,Wu", want: twoKids},
	{text: "FORENAME(S),LEGAL SURNAME|Jo,Smith|Al,Wu", want: twoKids},
	{text: "Preferred Forename,Legal Surname|Jo,Smith|Al,Wu", want: twoKids},
	{text: "Forename,Preferred Forename,Surname|Josephine,Jo,Smith|Al,,Wu", want: twoKids},
	{text: "Legal Surname,Surname,Forename|Jones,Smith,Jo|Wu,Wu,Al", want: twoKids},
	{text: "Name,Known as|Josephine Smith,Jo|Al Wu,", want: twoKids},
	{text: "Nom de l'élève;Prénom de l'élève;Nom du responsable|Smith;Jo;X|Wu;Al;Y", want: twoKids},
	{text: "Forename,Family nickname|Jo,Smith", want: "Jo", doubt: "a part of the names"},
	{text: "Forename,Surname,Role|Jo,Child,Student|Al,Last,Pupil", want: "Jo Child|Al Last"},
	{text: "Name|Jo Smith|NAME|Al Wu", want: twoKids},
	{text: "Class 4A|Name,Age|Jo Smith,8||Class 4B|Age,Name|9,Al Wu", want: twoKids},
	{text: "Name,Age|Jo Smith,8||Surname,Forename|Wu,Al", want: twoKids},
	{text: "Name|Jo Smith||Surname,Forename|Wu,Al", want: "Al Wu", doubt: "get no sheets"},
	{text: "No,Name,,No,Name|1,Jo Smith,,1,Cy Po|2,Al Wu,,2,", want: twoKids + "|Cy Po"},
	{text: "Level,Name,Level,Name|easy,Jo,hard,Al", want: "Jo/easy|Al/hard", doubt: "comes again in column D"},
	{text: "Name,Age|Jo Smith,8|Al Wu,9||Staff|Name,Room|Pat Lee,4", want: twoKids, doubt: "list adults"},
	{text: "Name|Jo Smith|Al Wu|Total: 2|Printed 12/09/2026|Page 1 of 1|12.09.2026|2 pupils", want: twoKids},
	{text: "No,Surname,Forename|1,Smith,Jo|2,Wu,Al|Total,2,|Gedruckt am 1.2.2026", want: twoKids},
	{text: "Surname,Forename,Size|Page,Jo,6|Count,Al,4", want: "Jo Page|Al Count"},
	{text: "1. Jo Smith|2) Al Wu", want: twoKids},
	{text: "Name|• Jo Smith|- Al Wu", want: twoKids},
	{text: "Pupil,Parent|Jo Smith,Pat Smith|Jo Smith,Sam Smith|Al Wu,Li Wu", want: twoKids},
	{text: "Name|Jo Smith|Al Wu|Jo Smith", want: twoKids + "|Jo Smith (2)", doubt: "listed again"},
	{text: "Forename,Surname|Amy,Khan|Amy,Ross|Al,Wu", want: "Amy K|Amy R|Al", options: named("Forename")},
	{text: "Forename,Surname|Amy,Rao|Amy,Ross|Amy,Wu", want: "Amy Rao|Amy Ross|Amy W", options: named("Forename")},
	{text: "Class 4B|Jo Smith|Al Wu", want: twoKids},
	{text: "Mrs Lee's class|Jo Smith|Al Wu", want: twoKids},
	{text: "Ida List|Page B|Al Wu", want: "Ida List|Page B|Al Wu"},
	{text: "Forename,Surname|Jo,Class|Al,Wu|Cy,Po", want: "Jo Class|Al Wu|Cy Po"},
	{text: "Forename,Surname|,Smith|,Wu", want: "Smith|Wu", doubt: "no column of first names"},
	{text: "Table 1|Table 2", want: "Table 1|Table 2"},
	{text: "Otters|Jo Smith|Al Wu", want: "Otters|" + twoKids, doubt: `r:1: warning: "Otters" gets a sheet`},
	{text: "Otters|Jo Smith|Al Wu", want: twoKids, options: named("OTTERS")},
	{text: "Jo Smith|Al Wu|Mrs Lee", want: twoKids + "|Mrs Lee", doubt: `r:3: warning: "Mrs Lee" gets a sheet`},
	{text: "Smith, Jo|Wu, Al", want: twoKids},
	{text: `"Smith,Jo"|"Wu, Al"`, want: twoKids},
	{text: `Name,Age|"Smith, Jo",8|"Wu, Al",9`, want: twoKids},
	{text: `"Surname, Forename";Age|Smith, Jo;8|Wu, Al;9`, want: twoKids},
	{text: `"Forename, Surname",Age|"Jo, Smith",8|"Al, Wu",9`, want: twoKids},
	{text: "Sam Lee, Jr.|Al Wu", want: "Sam Lee, Jr.|Al Wu"},
	{text: "Jo, red|Al, easy", want: "Jo, red|Al, easy", doubt: "printed as it stands"},
	{text: "Smith, Jo|Al Wu|Cy Po", want: "Smith, Jo|Al Wu|Cy Po", doubt: "printed as it stands"},
	{text: "Name,Ability|Jo,Easy|Al,beginner", want: "Jo/easy/Easy|Al/beginner/beginner"},
	{text: "Name,Year group,Set|Jo,4,red|Al,4,blue", want: "Jo/red|Al/blue"},
	{text: "Name,Group,Table,Class|Jo,1,2,Red|Al,1,3,blue", want: "Jo/Red|Al/blue", options: colours},
	{text: "Name,Level|Jo,red|Al,LA", want: "Jo/red|Al/LA", options: colours},
	{text: "Name,Level|Jo,easy|Al,esay", want: "Jo/easy", doubt: "r:3: unknown difficulty", options: colours},
	{text: "Name,Level|Jo,red|Al,blue", doubt: "editions.groups"},
	{text: "Name,Who,Kin|x,Jo,Smith|y,Al,Wu", want: twoKids, options: named("who", "Kin")},
	{text: "1;Smith;Jo|2;Wu;Al", want: twoKids, options: named("c", "2")},
	{text: "Name\tWho\tLevel|x\tJo\teasy", want: "Jo/easy", options: named("B")},
	{text: "Title|Name,Age|Jo,8", doubt: `r:2: name_column asks for "Nmae"`, options: named("Nmae")},
	{text: "\xd0\xcf\x11\xe0", doubt: "older .xls"},
}

func (want reading) check(t *testing.T, data []byte) {
	t.Helper()
	list, diagnostics := Parse("r", data, want.options)
	var pupils []string
	for _, p := range list.Pupils {
		text := p.Name
		if p.Level != 0 {
			text += "/" + p.Level.String()
		}
		pupils = append(pupils, strings.TrimSuffix(text+"/"+p.Group, "/"))
	}
	got := strings.Join(pupils, "|")
	said := diagnostics.Error()
	isUnexpected := want.doubt == "" && said != ""
	if got != want.want || !strings.Contains(said, want.doubt) || isUnexpected {
		t.Errorf("%s\ngot %s\n%s", want.text, got, said)
	}
}

func TestListsAreReadRightlyOrTheDoubtIsNamed(t *testing.T) {
	for _, want := range readings {
		want.check(t, []byte(strings.ReplaceAll(want.text, "|", "\n")))
	}
}

func TestTheListSaysHowItWasRead(t *testing.T) {
	list, _ := Parse("r", []byte("Otters\nUPN\tForename\tSurname\tSet\n7\tJo\tSmith\tred\nTotal: 1"), named("forename"))
	got := fmt.Sprint(list.Columns, list.Skipped, list.Pupils[0].ID, "<", list.Pupils[0].FormerID)
	want := "[{A UPN } {B Forename name} {C Surname } {D Set group}] " +
		"[{r:1 Otters above the header} {r:4 Total: 1 a total or a footer}]Jo Smith<"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAWorkbookGivesItsVisiblePupils(t *testing.T) {
	book := excelize.NewFile()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, sheet := range [][]string{
		{"Sheet1", "Exported for the office"},
		{"Old", "Name", "Left Us"},
		{"4A", "Otters", "", "Name", "Jo Smith", "Filtered Out", "Al Wu", "Mr Lee"},
		{"4B", "Name", "Cy Po"},
	} {
		_, err := book.NewSheet(sheet[0])
		must(err)
		cells := sheet[1:]
		must(book.SetSheetCol(sheet[0], "B1", &cells))
	}
	must(book.SetSheetVisible("Old", false))
	must(book.MergeCell("4A", "B1", "D1"))
	must(book.SetRowVisible("4A", 5, false))
	data, err := book.WriteToBuffer()
	must(err)
	for _, doubt := range []string{`r[4A]:7: warning: "Mr Lee"`, `though "4B" may list pupils`, `the sheet "Sheet1"`} {
		reading{want: twoKids + "|Mr Lee", doubt: doubt}.check(t, data.Bytes())
	}
}
