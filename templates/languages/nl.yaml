sudoku: Sudoku
space: " "
direction: ltr
entry: "{subject}. "
quote.open: "‘"
quote.close: "’"
quote.inner.open: "“"
quote.inner.close: "”"
copy: Exemplaar {number}
count.one: 1 puzzel
count.many: "{count} puzzels"
range.one: Puzzel {first}
range.many: Puzzels {first} t/m {last}

level.beginner: Beginner
level.easy: Makkelijk
level.medium: Gemiddeld
level.hard: Moeilijk
level.expert: Expert
level.master: Meester
level.extreme: Extreem
level.range: "{from} tot {to}"
about.beginner: De meeste vakjes zijn gegeven. De rest vind je door de blokken te scannen.
about.easy: Blokken, rijen en kolommen scannen is genoeg.
about.medium: Met scannen loop je vast, en een paar notities helpen.
about.hard: Vraagt notities en oog voor paren en patronen.
about.expert: Draait om een patroon over het hele diagram.
about.master: Vraagt een keten van redeneringen van vakje naar vakje.
about.extreme: Vraagt het zwaarste denkwerk, zoals lange ketens. Trek er een avond voor uit.
about.other.beginner: De meeste vakjes zijn gegeven, en elke stap is eenvoudig.
about.other.easy: Eenvoudige stappen, de een na de ander, zijn genoeg.
about.other.medium: De eenvoudigste stappen raken op, en een paar notities helpen.
about.other.hard: Vraagt notities, en redeneren over meer vakjes tegelijk.
about.other.expert: Draait om minstens één stap die lastig te zien is.
about.needs: "Je komt onder meer tegen: {list}."

example: Voorbeeld
example.solution: Oplossing
example.once: In de omcirkelde vakjes komt niets dubbel voor.
example.sum: "De omcirkelde kooi telt op: {sum}."
example.shared: Het omcirkelde blok hoort bij twee diagrammen.
example.marks: "Hier: {list}."
example.parity: In de cirkels staan {a}, in de vierkanten {b}.
example.barred: Rond de {digit} bevat geen omcirkeld vakje {list}.
example.between: "De omcirkelde vakjes liggen tussen de 1 en de {size}: {sum}."
example.seen: De omcirkelde torens zijn van links te zien.

variant.classic: Klassiek
variant.letters: Letters
variant.shapes: Vormen
variant.pictures: Plaatjes
variant.symbols: Symbolen
variant.x: X
variant.hyper: Hyper
variant.jigsaw: Chaos
variant.killer: Killer
variant.samurai: Samurai
variant.odd-even: Even-oneven
variant.anti-knight: Anti-paard
variant.anti-king: Anti-koning
variant.non-consecutive: Niet-opeenvolgend
variant.consecutive: Opeenvolgend
variant.kropki: Kropki
variant.xv: XV
variant.greater-than: Groter dan
variant.thermo: Thermo
variant.arrow: Pijlen
variant.sandwich: Sandwich
variant.whisper: Fluisterlijn
variant.renban: Renban
variant.twin: Tweeling
variant.butterfly: Vlinder
variant.flower: Bloem
variant.calcudoku: Calcudoku
variant.futoshiki: Futoshiki
variant.skyscrapers: Wolkenkrabbers

answers: Oplossingen
answer.on: Oplossing op pagina {page}
answer.short: Opl. p. {page}
answer.from: Pagina {page}

date.weekdays: zondag maandag dinsdag woensdag donderdag vrijdag zaterdag
date.months: januari februari maart april mei juni juli augustus september oktober november december
date.first: "1"
date.long: "{weekday} {day} {month} {year}"
date.medium: "{day} {month} {year}"
date.short: "{weekday} {day} {month}"

rules: Spelregels
rules.fill: Vul het diagram zo in dat in elke rij, elke kolom en elk {block} {symbols} precies één keer voorkomen.
rules.fill.lines: Vul het diagram zo in dat elke rij en elke kolom {symbols} precies één keer bevat.
rules.box: blok van {width}×{height}
rules.region: omlijnd gebied
rules.x: Op de twee grijze diagonalen komt niets dubbel voor.
rules.hyper: In de vier grijze vensters komt niets dubbel voor.
rules.samurai: Vijf diagrammen delen hun hoekblokken, en de regel geldt in elk ervan.
rules.killer: De cijfers in een gestippelde kooi zijn samen het kleine getal, en komen in de kooi niet dubbel voor.
rules.odd-even: In een getinte cirkel staat een oneven cijfer, in een getint vierkant een even cijfer.
rules.anti-knight: Twee vakjes op een paardensprong van elkaar bevatten nooit hetzelfde.
rules.anti-king: Twee vakjes die elkaar met een hoek raken, bevatten nooit hetzelfde.
rules.non-consecutive: Cijfers in vakjes met een gemeenschappelijke zijde verschillen nooit 1.
rules.consecutive: "Een witte stip verbindt buren die 1 verschillen. Alle stippen zijn gegeven: buren zonder stip verschillen nooit 1."
rules.kropki: "Bij een witte stip verschillen de buren 1, bij een zwarte is de een het dubbele van de ander; bij 1 en 2 kan het allebei. Alle stippen zijn gegeven: zonder stip geldt geen van beide."
rules.xv: "Buren met een X zijn samen 10, met een V samen 5. Ze zijn allemaal gegeven: andere buren zijn samen geen 10 en geen 5."
rules.greater-than: Een teken tussen twee vakjes wijst naar het kleinste cijfer.
rules.thermo: Op een thermometer lopen de cijfers op van de bol naar de punt.
rules.arrow: De cijfers op een pijl zijn samen het cijfer in de cirkel. Ze mogen dubbel voorkomen waar de andere regels dat toelaten.
rules.sandwich: Een getal buiten het diagram is de som van de cijfers tussen de 1 en de {size} van die rij of kolom.
rules.whisper: Cijfers die op een kralenlijn na elkaar komen, verschillen {gap} of meer.
rules.renban: Een holle lijn bevat opeenvolgende cijfers, in willekeurige volgorde en zonder herhaling.
rules.twin: Twee diagrammen delen een hoekblok, en de regel geldt in elk ervan.
rules.butterfly: Vier diagrammen van 9×9 overlappen, één in elke hoek, en de regel geldt in elk ervan. Haken aan de rand tonen waar ze liggen.
rules.flower: Vijf diagrammen van 9×9 overlappen, één in het midden en één in elke arm, en de regel geldt in elk ervan. Haken aan de rand tonen waar ze liggen.
rules.calcudoku: De cijfers in een dik omlijnde kooi geven met de getoonde bewerking het kleine getal; begin bij − en ÷ met het grootste. Een cijfer mag in een kooi dubbel voorkomen, maar niet in een rij of kolom.
rules.futoshiki: Een teken tussen twee vakjes wijst naar het kleinste cijfer.
rules.skyscrapers: "Elk cijfer is een toren van die hoogte. Een getal buiten het diagram telt de torens die vanaf daar te zien zijn: een hogere verbergt de lagere erachter."
rules.framed: Omkaderde getallen tellen torens, de andere zijn sommen.
rules.word: De omlijnde vakjes vormen een woord.
rules.unique: Elke puzzel heeft precies één oplossing, en gokken is nooit nodig.
rules.one: Elke puzzel heeft precies één oplossing.
rules.as.regions: Lees bij onregelmatige gebieden ‘omlijnd gebied’ waar ‘blok’ staat.
rules.as.lines: In een diagram zonder blokken geldt alleen wat over rijen en kolommen gezegd wordt.
rules.as.shaded: Wat voor een rij geldt, geldt ook voor de grijze diagonalen en vensters van een puzzel.
rules.as.symbols: De uitleg gebruikt cijfers, en werkt net zo met letters of vormen.
rules.as.pictures: De uitleg gebruikt cijfers, en werkt net zo met plaatjes en andere symbolen.
rules.levels: De niveaus
rules.techniques: Oplostechnieken
rules.marks: "Noteer met potlood in een vakje welke cijfers er nog kunnen staan: de kandidaten. In de voorbeelden zijn ze klein, en wat afvalt is doorgestreept."
symbols.digits: de getallen 1 t/m {size}
symbols.letters: de letters A t/m {last}
symbols.word: de letters {list}
symbols.words: de {size} letters onder het rooster
symbols.shapes: alle {size} vormen
symbols.pictures: alle {size} plaatjes
symbols.listed: alle {size} symbolen

topic.last-cell: Laatste vakje
lesson.last-cell: Heeft een rij, kolom of blok nog één leeg vakje, dan komt daar het cijfer dat ontbreekt.
lesson.last-cell.lines: Heeft een rij of kolom nog één leeg vakje, dan komt daar het cijfer dat ontbreekt.
topic.hidden-single: Een blok scannen
lesson.hidden-single: Kies een cijfer en volg het langs de rijen en kolommen. In het grijze blok blijft één vakje over voor de {digit}.
topic.region-single: Een gebied scannen
topic.line-single: Een lijn scannen
lesson.line-single: Zoek waar in een rij of kolom een ontbrekend cijfer kan staan. In de grijze lijn past de {digit} maar in één vakje.
topic.naked-single: Enige kandidaat
lesson.naked-single: Kijk vanuit een vakje langs zijn rij, kolom en blok. Dit vakje ziet alle cijfers behalve de {digit}.
lesson.naked-single.lines: Kijk vanuit een vakje langs zijn rij en kolom. Dit vakje ziet alle cijfers behalve de {digit}.
topic.pointing: Wijzend paar
lesson.pointing: In het grijze blok liggen alle plekken voor de {digit} op één lijn. In de rest van die lijn valt dat cijfer dus af.
topic.claiming: Claimen
lesson.claiming: Op de grijze lijn liggen alle plekken voor de {digit} in één blok. In de rest van dat blok valt dat cijfer dus af.
topic.hidden-pair: Verborgen paar
lesson.hidden-pair: In het grijze blok passen {a} en {b} alleen in dezelfde twee vakjes. Daar kan dus niets anders staan.
lesson.hidden-pair.lines: In de grijze lijn passen {a} en {b} alleen in dezelfde twee vakjes. Daar kan dus niets anders staan.
topic.naked-pair: Open paar
lesson.naked-pair: In twee vakjes van de grijze lijn kunnen alleen {a} en {b} staan. In de andere vakjes van de lijn vallen ze dus af.
topic.x-wing: X-wing
lesson.x-wing: Twee grijze lijnen hebben dezelfde twee plekken voor de {digit}. In de twee lijnen die ze daar kruisen, staat die nergens anders.
topic.xy-wing: XY-wing
lesson.xy-wing: Eén grijs vakje ziet de andere twee. Wat er ook in komt, een van die twee is de {digit}; een vakje dat beide ziet dus niet.
lesson.xy-wing.lines: Een vakje met A of B ziet er een met A of C, en een met B of C. Een van die twee is C, dus een vakje dat beide ziet niet.
topic.unique-rectangle: Unieke rechthoek
lesson.unique-rectangle: Vier hoeken in twee blokken met alleen {a} en {b} zijn verwisselbaar, wat twee oplossingen geeft. In de afwijkende hoek vallen beide dus af.
topic.x-chain: X-keten
lesson.x-chain: Stel dat de doorgestreepte {digit} klopt, en volg de lijn. De kandidaten zijn om en om fout en goed, tot ze hem uitsluiten.
lesson.x-chain.lines: Neem een cijfer in een vakje aan en volg het van lijn naar lijn. Sluit het uiteindelijk zichzelf uit, dan is het fout.
topic.cage-combination: Kooicombinaties
lesson.cage-combination: Maar weinig combinaties geven de som van een kooi. Twee vakjes met som 4 bevatten 1 en 3, en drie met som 7 bevatten 1, 2 en 4.
topic.innie-outie: Innies en outies
lesson.innie-outie: "Alle rijen, kolommen en blokken hebben hetzelfde totaal: 45 bij 9×9. Trek de kooien af die helemaal binnen een of meer ervan liggen, en je kent de som van de overige vakjes."
shown.innie-outie: Hier is het grijze blok samen {total}, dus blijft {digit} over.
topic.cage-lock: Vast in een kooi
lesson.cage-lock: Als elke combinatie van een kooi een bepaald cijfer bevat, valt dat af in een vakje dat al zijn plekken in de kooi ziet.
shown.cage-lock: De grijze kooi heeft de {digit} nodig.
topic.hidden-triple: Verborgen trio
lesson.hidden-triple: Drie cijfers die maar in drie vakjes van een rij, kolom of blok passen, vullen die vakjes.
lesson.hidden-triple.lines: Drie cijfers die maar in drie vakjes van een rij of kolom passen, vullen die vakjes.
topic.naked-triple: Open trio
lesson.naked-triple: Drie vakjes van een rij, kolom of blok met samen maar drie kandidaten gebruiken die cijfers op.
lesson.naked-triple.lines: Drie vakjes van een rij of kolom met samen maar drie kandidaten gebruiken die cijfers op.
topic.swordfish: Zwaardvis
lesson.swordfish: Een X-wing met drie lijnen in elke richting.
topic.xyz-wing: XYZ-wing
lesson.xyz-wing: Een XY-wing waarvan ook het middelste vakje het gedeelde cijfer kan bevatten. In een vakje dat alle drie ziet, valt het af.
topic.quad: Kwartet
lesson.quad: Een open of verborgen groep van vier cijfers in vier vakjes.
topic.jellyfish: Kwal
lesson.jellyfish: Een X-wing met vier lijnen in elke richting.
topic.bug: BUG
lesson.bug: Een diagram met in elk leeg vakje twee kandidaten kan geen unieke oplossing hebben. Heeft één vakje er drie, dan komt daar het cijfer dat drie keer in zijn rij staat.
topic.aligned-pair: Uitsluiting op één lijn
lesson.aligned-pair: Noteer hoe je twee of drie vakjes kunt vullen, en schrap elke manier die voor een buur geen cijfer overlaat. Een kandidaat die in de rest niet voorkomt, valt af.
topic.forcing-chain: Dwingende keten
lesson.forcing-chain: Stel dat een kandidaat klopt, en volg wat dat afdwingt, met welke cijfers ook. Sluit hij zo zichzelf uit, dan is hij fout.
topic.cycle: Kring
lesson.cycle: Een keten die zich tot een ring sluit. Van twee buren op de ring klopt er één, dus hun cijfer valt af in een vakje dat beide ziet.
topic.nishio: Nishio
lesson.nishio: Probeer één plek voor een cijfer en volg alleen dat cijfer. Blijft er in een rij, kolom of blok geen plek voor over, dan was de poging fout.
lesson.nishio.lines: Probeer één plek voor een cijfer en volg alleen dat cijfer. Blijft er in een rij of kolom geen plek voor over, dan was de poging fout.
topic.multiple-chains: Meervoudige ketens
lesson.multiple-chains: Volg elke kandidaat van één vakje, of elke plek van één cijfer. Waar ze allemaal toe leiden, is waar.
topic.dynamic-chains: Dynamische ketens
lesson.dynamic-chains: Ketens die ook gebruikmaken van de kandidaten die onderweg zijn afgevallen.
topic.trial: Uitproberen
topic.parity: Even of oneven
lesson.parity: In een cirkel passen alleen oneven cijfers, in een vierkant alleen even. Sla ze over bij het zoeken naar andere.
topic.parity-count: Even en oneven tellen
lesson.parity-count: Nemen de cirkels van een rij of kolom alle ontbrekende oneven cijfers, dan zijn de andere vakjes even. Zo ook bij vierkanten.
topic.knight-move: Paardensprong
lesson.knight-move: Een cijfer blokkeert ook elk vakje op een paardensprong afstand.
topic.king-move: Koningszet
lesson.king-move: Een cijfer blokkeert ook de vakjes die het met een hoek raken.
topic.neighbour-rule: Buren zonder teken
lesson.neighbour-rule: Ook een ontbrekend teken zegt iets. Naast een cijfer vervalt alles wat de regel zou breken of een teken nodig had.
topic.dot-partner: Partners bij een stip
lesson.dot-partner: Bij een witte stip laat een 4 alleen 3 of 5 over. Bij een zwarte laat een 2 alleen 1 of 4 over, en staat nooit 5, 7 of 9.
topic.xv-partner: Partners bij X en V
lesson.xv-partner: Een V verbindt 1 en 4, of 2 en 3. Bij een X staat nooit een 5. Het ene cijfer geeft het andere.
topic.sign-limit: De tekens volgen
lesson.sign-limit: Aan de kleine kant staat nooit het hoogste cijfer, aan de grote nooit een 1. Elk volgend teken in een keten kost er nog een.
topic.thermo-range: Thermometerbereik
lesson.thermo-range: Het derde vakje vanaf de bol is minstens 3. Tel net zo vanaf de punt en vanaf elk bekend cijfer.
topic.arrow-sum: Pijlsommen
lesson.arrow-sum: "Zoek de kleinste som van een pijl: de cirkel is niet lager. Een lage cirkel houdt de hele pijl laag."
topic.whisper-gap: Fluisterafstand
lesson.whisper-gap: Lage en hoge cijfers wisselen elkaar af. In een 9×9 heeft de lijn nooit een 5, en naast een 4 hoort een 9.
topic.renban-range: Renbanbereik
lesson.renban-range: Op drie vakjes verschillen de cijfers hoogstens 2, op vier hoogstens 3, enzovoort.
topic.cage-arithmetic: Kooirekenen
lesson.cage-arithmetic: Noteer de cijfers die het getal van een kooi geven. Twee vakjes met 3+ bevatten 1 en 2, twee met 5× bevatten 1 en 5.
topic.sandwich-crusts: Sandwichranden
lesson.sandwich-crusts: Plaats eerst de 1 en het hoogste cijfer. Bij som 0 staan ze naast elkaar, bij een grote som ver uiteen.
topic.sandwich-filling: Sandwichbeleg
lesson.sandwich-filling: Staan beide randen vast, noteer dan de cijfers die het gat vullen en de som geven.
topic.skyline-edge: Zicht vanaf de rand
lesson.skyline-edge: Bij een 1 staat de hoogste toren vooraan. Hoe groter het getal, hoe verder weg de hoge torens staan.
topic.skyline-count: Torens tellen
lesson.skyline-count: Tel de torens die al te zien zijn. De lege vakjes voor de hoogste moeten de rest leveren.
topic.mark-single: Enige kandidaat bij een teken
lesson.mark-single: Laat een teken, met de rij en kolom van het vakje, maar één cijfer over, vul dat dan in.
topic.mark-pointing: Wijzen naar buren
lesson.mark-pointing: Een cijfer kan niet staan waar het een rij of kolom alle plaatsen voor een cijfer zou ontnemen.
topic.mark-lock: Vast in een teken
lesson.mark-lock: Heeft elke invulling van een teken een cijfer nodig, dan staat dat niet in een vakje dat al zijn plaatsen daar ziet.

hints: Hints
hints.about: Elke puzzel heeft drie hints voor het punt waar het lastig wordt. Neem er één tegelijk. De oneven nummers staan voor de even, zodat je niet per ongeluk die van de volgende puzzel ziet. R3 K4 is rij 3, kolom 4; blokken tel je in leesvolgorde, vanaf linksboven.
hints.about.lines: Elke puzzel heeft drie hints voor het punt waar het lastig wordt. Neem er één tegelijk. De oneven nummers staan voor de even, zodat je niet per ongeluk die van de volgende puzzel ziet. R3 K4 is rij 3, kolom 4.
hints.where: "Eerste hint: waar je moet kijken"
hints.how: "Tweede hint: wat je zoekt"
hints.digit: "Derde hint: één vakje"
hints.cell: R{row} K{column}
hints.around: Rond {cell}
house.row: Rij {number}
house.column: Kolom {number}
house.box: Blok {number}

contents: Inhoud
belongs: Dit boek is van
notes: Notities
tracker: Mijn voortgang
tracker.number: Nr.
tracker.level: Niveau
tracker.date: Datum
tracker.time: Tijd
copyright.notice: Copyright © {year} {author}
copyright.rights: Alle rechten voorbehouden.
chart.effort: Moeite
chart.number: Puzzel
series.volume: Deel {number}
cover.large-print: Grote letters
cover.inside: In dit boek
cover.blurb: Elke puzzel heeft precies één oplossing en is ingedeeld naar de technieken die je echt nodig hebt. Elk deel wordt geleidelijk moeilijker, zodat de volgende puzzel altijd haalbaar is.

kids.places: Zonneweide, Eendenvijver, Wilde Woud, Geheime Grot, Sneeuwtop, Naar de sterren
kids.stage: Etappe {number}
kids.use: "Vul de lege vakjes hiermee:"
kids.write: Teken de plaatjes die ontbreken, of schrijf alleen hun cijfer.
kids.row: Rijen
kids.row.text: Een rij loopt van links naar rechts. Alles staat er één keer in. Wat ontbreekt er?
kids.column: Kolommen
kids.column.text: Een kolom loopt van boven naar beneden. Ook hier staat alles één keer. Wat ontbreekt er?
kids.box: Blokken
kids.box.text: Een blok heeft een dikke rand. Alles staat er één keer in. Wat ontbreekt er?
kids.solve: We doen er samen één!
kids.first: Begin makkelijk
kids.first.text: Zoek een rij, kolom of blok met maar één leeg vakje. Vul het in.
kids.next: Kijk goed
kids.next.text: Twee lege vakjes in een rij? Kijk ook naar de kolom. Hier past er maar één.
kids.last: Ga zo door!
kids.last.text: Je hoeft nooit te gokken. Zijn alle vakjes vol? Kleur dan je ster.
kids.sizes: Andere maten, zelfde regels
kids.size: Met {size} vakjes
kids.size.text: Hier heeft elke rij, elke kolom en elk blok {size} vakjes. Wat ontbreekt er in dit blok?
kids.blurb: Zie jij wat er ontbreekt? Kijk opzij, kijk omlaag, vul de vakjes in en verdien een ster met elke puzzel!
kids.blurb.parents: "Voor ouders: de vakjes zijn groot genoeg voor kleine handen, en elke puzzel heeft precies één oplossing, die kinderen zelf kunnen vinden."
belongs.draw: Teken hier jezelf!
stars: Mijn sterrenkaart
stars.about: Kleur een ster voor elke puzzel die je oplost.
certificate: Diploma
certificate.award: Sudokuster
certificate.to: Met trots uitgereikt aan
certificate.for: voor het oplossen van {puzzles} uit ‘{title}’
certificate.signed: Handtekening

panel.solution: Oplossing van {date}
panel.number: "Nr. {number}"
panel.solution.number: "Oplossing van {issue}"
prize: "Stuur de cijfers in de omcirkelde vakjes in, in leesvolgorde."
panel.later: "De oplossing verschijnt op {date}."
panel.next: De oplossing staat in het volgende nummer.
brief.fill: In elke rij, elke kolom en elk {block} horen {symbols}.

sheet.name: Naam
sheet.date: Datum
sheet.code: Blad {number}
sheet.row: Rij {number} van de klassenlijst
sheet.key: Antwoorden
sheet.cut: Knip de stukjes uit en leg ze op de goede plek.
child.fill: Vul de lege vakjes in. In elke rij, elke kolom en elk {block} horen {symbols}, zonder dubbele.
child.mixed: Vul de lege vakjes in. In elke rij, elke kolom en elk blok met een dikke rand hoort alles precies één keer.
child.use: Gebruik {symbols}.

play.choose: Puzzels
play.number: Puzzel {number}
play.go: Ga naar nummer
play.new: Volgende onopgeloste
play.own: Zelf invoeren
play.own.name: Je eigen puzzel
play.own.help: Typ in het diagram, of plak eronder 81 vakjes, met een punt, streepje of 0 voor elk leeg vakje.
play.own.length: "Aantal vakjes: {count}; een puzzel heeft er 81."
play.own.none: Deze puzzel heeft geen oplossing.
play.own.many: Deze puzzel heeft meer dan één oplossing.
play.own.slow: Deze puzzel kon niet op tijd worden nagerekend. Controleer de cijfers.
play.unknown: De link hoort niet bij een puzzel op deze pagina, dus hier is een andere.
play.play: Spelen
play.solve: Oplossen
play.close: Sluiten
play.pencil: Potlood
play.erase: Wissen
play.undo: Terug
play.redo: Vooruit
play.hint: Hint
play.check: Controle
play.reset: Opnieuw beginnen
play.answer: Oplossing tonen
play.clashes: Conflicten tonen
play.save: Opslaan als bestand
play.load: Bestand laden
play.time: Tijd
play.solved: Opgelost in {time}. Goed gedaan!
play.done: opgelost
play.shown: Dit is de oplossing. Met Terug maak je dit ongedaan.
play.cleared: Het diagram is gewist. Met Terug maak je dit ongedaan.
play.right: Alles wat je hebt ingevuld, klopt.
play.wrong: "Foute vakjes: {count}."
play.mistake: Eén vakje is fout. Kijk naar {cell}.
play.loaded: "De spellen zijn geladen. Uit het bestand: {taken}. Behouden, omdat je hier even ver of verder bent: {kept}."
play.damaged: Dit bestand is beschadigd of is geen opgeslagen spel van dit soort. Er is niets veranderd.
play.stored.damaged: Het opgeslagen spel van deze puzzel is beschadigd, dus je begint opnieuw. Het oude is bewaard.
play.no.storage: Deze browser bewaart geen voortgang. Sla een bestand op voordat je weggaat.
play.cell: Rij {row}, kolom {column}
play.given: gegeven
play.empty: leeg
play.marks: kandidaten {list}
play.clash: conflict
play.cage: "kooi met som {sum}, vakjes: {count}"
play.fact.odd: In een cirkel staat een oneven cijfer
play.fact.even: In een vierkant staat een even cijfer
play.fact.white: De cijfers bij deze witte stip verschillen 1
play.fact.black: Bij deze zwarte stip is het ene cijfer het dubbele van het andere
play.fact.x: De cijfers bij deze X zijn samen 10
play.fact.v: De cijfers bij deze V zijn samen 5
play.fact.less: Dit teken wijst naar het kleinste cijfer
play.fact.thermo: Deze thermometer loopt op vanaf de bol
play.fact.arrow: De som van deze pijl staat in zijn cirkel
play.fact.whisper: Buren op deze kralenlijn verschillen {gap} of meer
play.fact.renban: Deze holle lijn bevat opeenvolgende cijfers
play.fact.sandwich: Tussen de 1 en de {size} heeft deze reeks som {value}
play.fact.skyline: Deze reeks laat {value} van de torens zien
play.fact.add: Deze kooi heeft som {value}
play.fact.subtract: Deze kooi heeft verschil {value}
play.fact.multiply: Deze kooi heeft product {value}
play.fact.divide: Deze kooi heeft quotiënt {value}
play.fact.knight: Vakjes op een paardensprong van elkaar verschillen
play.fact.king: Vakjes die elkaar in een hoek raken, verschillen
play.fact.not-consecutive: Buren zonder stip verschillen nooit 1
play.fact.no-dot: Zonder stip verschillen buren niet 1 en is geen het dubbele van de ander
play.fact.no-xv: Zonder X of V zijn buren samen geen 10 en geen 5
play.also.parity-count: "{fact}, en hier gebruiken die vakjes {digits} op"
play.also.mark-pointing: "{fact}, en de {digits} heeft een van de gekleurde vakjes nodig"
play.also.mark-lock: "{fact}, en dat kan niet zonder de {digits}"
play.so: "{fact}; dat {removals}"
play.from.to: van {first} tot {last}
play.region: gebied {number}
play.shaded: grijs
play.word: deel van het verborgen woord
play.shapes: cirkel vierkant driehoek ster hart kruis ruit maan pijl
play.pictures.animals: kat, vis, vlinder, paard, schildpad, eend, olifant, slak, uil
play.pictures.food: peer, banaan, wortel, taart, kersen, ijsje, pizza, aardbei, druiven
play.pictures.household: sleutel, stoel, theepot, schaar, wekker, bed, lamp, bad, boek
play.pictures.outdoors: boom, vogel, bloem, lieveheersbeestje, blad, rups, paddenstoel, egel, bij
play.pictures.seaside: krab, vis, anker, palmboom, schip, pinguïn, octopus, schelp, dolfijn
play.pictures.toybox: beer, bal, vlieger, robot, trompet, ballon, krijtje, puzzelstuk, dobbelsteen
play.pictures.vehicles: auto, vliegtuig, boot, fiets, trein, helikopter, raket, tractor, step
play.pictures.weather: zon, paraplu, maan, sneeuwvlok, regen, ster, regenboog, bliksem, sneeuwpop
play.keys: Beweeg met de pijltjes. Typ om een vakje te vullen, en wis het met Delete. De spatiebalk zet het potlood aan en uit.
play.all: Alle puzzels
play.new.state: nieuw
play.begun: begonnen
play.answered: oplossing bekeken
play.no.number: Geen puzzel heeft dat nummer.
play.none.left: Er is geen andere onopgeloste puzzel van dit niveau.
play.own.list: Je eigen puzzels
play.own.paste: De puzzel als tekst
play.own.line: "Aantal vakjes op regel {line}: {count}; een rij heeft er 9."
play.own.character: Op regel {line} staat ‘{character}’, en dat is geen cijfer en geen leeg vakje.
play.own.clash: De {digit} in {first} botst met die in {second}.
play.ambiguous: De link past bij meerdere puzzels. Kies de jouwe op nummer.
play.zoom.in: Inzoomen
play.zoom.out: Uitzoomen
play.finished: Deze puzzel is af. Kies Opnieuw beginnen om hem nog eens te spelen.
play.filled: Kandidaten horen in lege vakjes. Wis eerst het cijfer.
play.full: Het diagram is vol, maar er klopt iets niet. Controle laat zien waar.
play.mistakes: "{count} vakjes zijn fout. Kijk eerst naar {cell}."
play.rules.out: schrapt {list}
play.in.cells: "{digit} in {cells}"
play.sum: som {sum}
play.struck: geschrapt {list}
play.nothing: Er is nog niets om op te slaan.
play.comma: ", "
play.semicolon: "; "
