package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// role is what a header says that its column holds.
type role int

const (
	unknown role = iota
	// The roles from anyName to chosenName are names, or parts of one.
	anyName   // "Name", which may be a parent's, or one half of the pupil's
	pupilName // "Pupil", which may be a number
	firstName
	lastName
	secondLastName
	preferredName
	preferredLastName
	chosenName // by name_column
	level
	size
	group
	relationship // of a contact to the pupil
)

func (r role) isName() bool { return r >= anyName && r <= chosenName }

// headings lists what each column is called, as keyOf gives it.
var headings = map[role]string{
	anyName: "name names fullname nombre nombrecompleto nom nomcomplet 姓名 名字 nome nomecompleto naam 名前 氏名 " +
		"الاسم اسم שם नाम ชื่อ namen noms nombres nomi nomes surnameforename surnamefirstname lastnamefirstname " +
		"lastfirst forenamesurname firstnamelastname firstandlastname nomprénom nometprénom prénomnom " +
		"namevorname nachnamevorname apellidosnombre apellidosynombre nombreyapellidos cognomeenome nomeecognome",
	pupilName: "pupil pupils student students pupilname pupilsname studentname studentsname child learner " +
		"alumno alumna estudiante élève eleve schüler schülerin 学生 学生姓名 aluno alunno leerling " +
		"children learners kids alumnos alumnoa estudiantes élèves eleves enfant kinder schülername " +
		"alunos alunni leerlingen 生徒 生徒名 児童名 الطالب اسمالطالب",
	firstName: "first firstname firstnames givenname forename studentfirstname prénom prenom vorname " +
		"voornaam 名 الاسمالأول שםפרטי christianname primeironome",
	lastName: "last lastname surname familyname studentlastname apellido apellidos apellido1 primerapellido " +
		"nomdefamille nachname familienname 姓 " +
		"cognome sobrenome apelido achternaam اسمالعائلة اللقب שםמשפחה उपनाम นามสกุล",
	secondLastName: "apellido2 segundoapellido",
	preferredName: "preferredname preferredforename preferredfirstname preferredfirst chosenname chosenforename " +
		"knownas goesby nickname rufname roepnaam prénomusuel prénomdusage nombrepreferido nomepreferito nomesocial",
	preferredLastName: "preferredsurname preferredlastname preferredfamilyname chosensurname nomdusage",
	level: "difficulty level difficultylevel puzzlelevel sudokulevel dificultad nivel difficulté difficulte " +
		"niveau schwierigkeit stufe 难度 livello difficoltà nível dificuldade moeilijkheid 難易度 レベル المستوى",
	size: "size gridsize puzzlesize tamaño taille größe grösse 大小",
	group: "group groups ability abilitygroup abilityset abilitylevel set table tablegroup mathsgroup mathgroup " +
		"mathsset mathset sudokugroup puzzlegroup colourgroup colorgroup grupo mesa groupe gruppe tisch gruppo " +
		"groep 组 组别 小组 分组 グループ 班 المجموعة",
	relationship: "relationship relation relationshiptopupil relationshiptostudent relationshiptochild " +
		"parentesco relación lien liendeparenté beziehung verhältnis parentela relatie 关系 続柄",
}

var roles = func() map[string]role {
	byKey := map[string]role{}
	for r, keys := range headings {
		for key := range strings.FieldsSeq(keys) {
			byKey[key] = r
		}
	}
	return byKey
}()

// A header may say more than its column's name, as in "Child's legal forename(s)". One that says anything else,
// such as "Parent's name" or "Student ID", stays unknown.
var (
	ofPupil = regexp.MustCompile(`^(pupil|student|children|child|learner)s??` +
		`(name|fore|sur|first|last|full|given|family|legal|pref)`)
	ofPupilAfter = regexp.MustCompile(`(of(the)?(pupil|student|child)|del(alumnoa?|estudiante|élève|eleve|enfant)|` +
		`des(schülers|kindes)|doaluno|dellalunno|(vande)?leerling)$`)
	legal = regexp.MustCompile(`^(legal|official)|(legal|légal|denaissance)$`)
)

// heading is a cell of a header.
type heading struct {
	role      role
	key       string
	qualified bool // it says more than the column's name, and so yields to a column that says just that
}

func headingOf(text string) heading {
	key := keyOf(text)
	if r, found := roles[key]; found || len(key) > 60 {
		return heading{r, key, false}
	}
	bare := ofPupilAfter.ReplaceAllString(ofPupil.ReplaceAllString(key, "$2"), "")
	isPupils := bare != key
	bare = legal.ReplaceAllString(bare, "")
	r, found := roles[bare]
	if !found {
		r = roles[strings.TrimSuffix(bare, "s")]
	}
	if r == anyName && isPupils {
		r = pupilName
	}
	return heading{r, key, true}
}

// keyOf keeps a text's letters, their marks and its digits, in lower case.
func keyOf(text string) string { return strings.Join(wordsOf(text), "") }

func wordsOf(text string) []string {
	isPunctuation := func(char rune) bool { return !unicode.In(char, unicode.L, unicode.M, unicode.N) }
	return strings.FieldsFunc(strings.ToLower(text), isPunctuation)
}

// mayBeSurname is true of the headers that people are called too.
func (h heading) mayBeSurname() bool {
	return slices.Contains([]string{"child", "childs", "last", "first", "schüler", "kinder", "名"}, h.key)
}

// adults matches a title or header that announces other people than pupils.
var adults = regexp.MustCompile(`(?i)^(emergency )?(parents?|guardians?|carers?|contacts?|mother|father|staff|` +
	`teachers?|adults|eltern|lehrer|lehrkräfte|padres|tutores|profesores|responsables?|enseignants|genitori|ouders|` +
	`家长|教师|保護者)(['’]s?)?([ /]+(guardians?|carers?|names?|details|list|\d))*:?$`)

// contactDetails matches the key of a header that goes with an adult's name.
var contactDetails = regexp.MustCompile(`phone|mobile|^tel|mail|contact|电话|電話`)
