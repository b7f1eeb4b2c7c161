sudoku: Sudoku
space: " "
direction: ltr
entry: "{subject}. "
quote.open: "„"
quote.close: "“"
quote.inner.open: "‚"
quote.inner.close: "‘"
copy: Exemplar {number}
count.one: 1 Rätsel
count.many: "{count} Rätsel"
range.one: Rätsel {first}
range.many: Rätsel {first} bis {last}

level.beginner: Einstieg
level.easy: Leicht
level.medium: Mittel
level.hard: Schwer
level.expert: Experte
level.master: Meister
level.extreme: Extrem
level.range: "{from} bis {to}"
about.beginner: Die meisten Felder sind vorgegeben. Es genügt, die Blöcke abzusuchen.
about.easy: Es genügt, Blöcke, Zeilen und Spalten abzusuchen.
about.medium: Absuchen reicht nicht mehr, und ein paar Notizen helfen.
about.hard: Braucht Notizen und einen Blick für Paare und Muster.
about.expert: Hängt an einem Muster, das über das Gitter reicht.
about.master: Braucht eine Kette von Schlüssen, von Feld zu Feld.
about.extreme: Braucht die schwersten Schlüsse, etwa lange Ketten. Planen Sie einen Abend ein.
about.other.beginner: Die meisten Felder sind vorgegeben, und jeder Schritt ist einfach.
about.other.easy: Einfache Schritte, einer nach dem anderen, genügen.
about.other.medium: Die einfachsten Schritte reichen nicht mehr, und ein paar Notizen helfen.
about.other.hard: Braucht Notizen und Schlüsse über mehrere Felder zugleich.
about.other.expert: Hängt an mindestens einem Schritt, der schwer zu finden ist.
about.needs: "Unter anderem kommen vor: {list}."

example: Beispiel
example.solution: Lösung
example.once: In den eingekreisten Feldern wiederholt sich nichts.
example.sum: "Der eingekreiste Käfig ergibt: {sum}."
example.shared: Der eingekreiste Block gehört zu zwei Gittern.
example.marks: "Hier: {list}."
example.parity: In den Kreisen stehen {a}, in den Quadraten {b}.
example.barred: Rund um die {digit} enthält kein eingekreistes Feld {list}.
example.between: "Die eingekreisten Felder liegen zwischen der 1 und der {size}: {sum}."
example.seen: Die eingekreisten Häuser sieht man von links.

variant.classic: Klassisch
variant.letters: Buchstaben
variant.shapes: Formen
variant.pictures: Bilder
variant.symbols: Symbole
variant.x: X
variant.hyper: Hyper
variant.jigsaw: Freiform
variant.killer: Killer
variant.samurai: Samurai
variant.odd-even: Gerade-Ungerade
variant.anti-knight: Anti-Springer
variant.anti-king: Anti-König
variant.non-consecutive: Ohne Nachbarzahlen
variant.consecutive: Nachbarzahlen
variant.kropki: Kropki
variant.xv: XV
variant.greater-than: Größer-Kleiner
variant.thermo: Thermo
variant.arrow: Pfeil
variant.sandwich: Sandwich
variant.whisper: Flüsterlinie
variant.renban: Renban
variant.twin: Zwilling
variant.butterfly: Schmetterling
variant.flower: Blume
variant.calcudoku: Calcudoku
variant.futoshiki: Futoshiki
variant.skyscrapers: Hochhäuser

answers: Lösungen
answer.on: Lösung auf Seite {page}
answer.short: Lösung S. {page}
answer.from: Seite {page}

date.weekdays: Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag
date.months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
date.first: "1"
date.long: "{weekday}, {day}. {month} {year}"
date.medium: "{day}. {month} {year}"
date.short: "{weekday}, {day}. {month}"

rules: So wird gespielt
rules.fill: Füllen Sie das Gitter so, dass in jeder Zeile, jeder Spalte und jedem {block} {symbols} genau einmal stehen.
rules.fill.lines: Füllen Sie das Gitter so, dass in jeder Zeile und jeder Spalte {symbols} genau einmal stehen.
rules.box: "{width}×{height}-Block"
rules.region: umrandeten Gebiet
rules.x: Auf keiner der beiden getönten Diagonalen wiederholt sich etwas.
rules.hyper: In keinem der vier getönten Fenster wiederholt sich etwas.
rules.samurai: Fünf Gitter teilen sich ihre Eckblöcke, und die Regel gilt in jedem von ihnen.
rules.killer: Die Ziffern eines gestrichelten Käfigs ergeben zusammen seine kleine Zahl, und keine wiederholt sich darin.
rules.odd-even: In einem getönten Kreis steht eine ungerade Ziffer, in einem getönten Quadrat eine gerade.
rules.anti-knight: Zwei Felder, die einen Springerzug auseinanderliegen, enthalten nie dasselbe.
rules.anti-king: Zwei Felder, die sich an einer Ecke berühren, enthalten nie dasselbe.
rules.non-consecutive: Ziffern in Feldern mit gemeinsamer Seite unterscheiden sich nie um 1.
rules.consecutive: "Ein weißer Punkt verbindet Nachbarn, die sich um 1 unterscheiden. Alle Punkte sind eingezeichnet: Nachbarn ohne Punkt unterscheiden sich nie um 1."
rules.kropki: "Bei einem weißen Punkt unterscheiden sich die Nachbarn um 1, bei einem schwarzen ist einer das Doppelte des anderen; bei 1 und 2 ist beides möglich. Alle Punkte sind eingezeichnet: Ohne Punkt gilt keines von beiden."
rules.xv: "Nachbarn mit einem X ergeben zusammen 10, mit einem V 5. Alle sind eingezeichnet: Andere Nachbarn ergeben weder 10 noch 5."
rules.greater-than: Ein Zeichen zwischen zwei Feldern zeigt auf die kleinere Ziffer.
rules.thermo: Auf einem Thermometer steigen die Ziffern von der Kugel bis zur Spitze.
rules.arrow: Die Ziffern auf einem Pfeil ergeben zusammen die in seinem Kreis. Sie dürfen sich wiederholen, wo die übrigen Regeln es erlauben.
rules.sandwich: Eine Zahl am Rand ist die Summe der Ziffern zwischen der 1 und der {size} ihrer Zeile oder Spalte.
rules.whisper: Ziffern, die auf einer Perlenlinie aufeinanderfolgen, unterscheiden sich um mindestens {gap}.
rules.renban: Eine hohle Linie enthält eine lückenlose Folge von Ziffern in beliebiger Reihenfolge, keine doppelt.
rules.twin: Zwei Gitter teilen sich einen Eckblock, und die Regel gilt in jedem von ihnen.
rules.butterfly: Vier 9×9-Gitter überlappen sich, eines in jeder Ecke, und die Regel gilt in jedem. Klammern am Rand zeigen ihre Lage.
rules.flower: Fünf 9×9-Gitter überlappen sich, eines in der Mitte und eines in jedem Arm, und die Regel gilt in jedem. Klammern am Rand zeigen ihre Lage.
rules.calcudoku: Die Ziffern eines dick umrandeten Käfigs ergeben mit der angegebenen Rechenart seine kleine Zahl; bei − und ÷ kommt die größere zuerst. Im Käfig darf sich eine Ziffer wiederholen, in einer Zeile oder Spalte nicht.
rules.futoshiki: Ein Zeichen zwischen zwei Feldern zeigt auf die kleinere Ziffer.
rules.skyscrapers: "Jede Ziffer ist ein Haus dieser Höhe. Eine Zahl am Rand zählt die Häuser, die man von dort sieht: Ein höheres verdeckt die niedrigeren dahinter."
rules.framed: Gerahmte Zahlen zählen Häuser, die anderen sind Summen.
rules.word: Die umrahmten Felder ergeben ein Wort.
rules.unique: Jedes Rätsel hat genau eine Lösung, und raten müssen Sie nie.
rules.one: Jedes Rätsel hat genau eine Lösung.
rules.as.regions: Bei unregelmäßigen Gebieten gilt für jedes umrandete Gebiet, was hier über Blöcke steht.
rules.as.lines: In einem Gitter ohne Blöcke gilt nur, was über Zeilen und Spalten gesagt wird.
rules.as.shaded: Was für eine Zeile gilt, gilt auch für die getönten Diagonalen und Fenster eines Rätsels.
rules.as.symbols: Die Erklärungen verwenden Ziffern und gelten ebenso für Buchstaben und Formen.
rules.as.pictures: Die Erklärungen verwenden Ziffern und gelten ebenso für Bilder und andere Symbole.
rules.levels: Die Stufen
rules.techniques: So kommen Sie weiter
rules.marks: Notieren Sie in einem Feld die Ziffern, die dort noch möglich sind. In den Diagrammen sind diese Kandidaten klein, und ausgeschlossene sind durchgestrichen.
symbols.digits: die Zahlen 1 bis {size}
symbols.letters: die Buchstaben A bis {last}
symbols.word: die Buchstaben {list}
symbols.words: die {size} Buchstaben unter dem Gitter
symbols.shapes: alle {size} Formen
symbols.pictures: alle {size} Bilder
symbols.listed: alle {size} Symbole

topic.last-cell: Letztes Feld
lesson.last-cell: Ist in einer Zeile, Spalte oder einem Block nur noch ein Feld leer, bekommt es die fehlende Ziffer.
lesson.last-cell.lines: Ist in einer Zeile oder Spalte nur noch ein Feld leer, bekommt es die fehlende Ziffer.
topic.hidden-single: Block absuchen
lesson.hidden-single: Wählen Sie eine Ziffer und verfolgen Sie sie durch Zeilen und Spalten. Im getönten Block bleibt nur ein Feld für die {digit}.
topic.region-single: Gebiet absuchen
topic.line-single: Reihe absuchen
lesson.line-single: Prüfen Sie, wo eine Zeile oder Spalte eine fehlende Ziffer aufnehmen kann. In der getönten Reihe passt die {digit} nur in ein Feld.
topic.naked-single: Nackter Einer
lesson.naked-single: Blicken Sie von einem Feld durch seine Zeile, Spalte und seinen Block. Dieses Feld sieht jede Ziffer außer der {digit}.
lesson.naked-single.lines: Blicken Sie von einem Feld durch seine Zeile und Spalte. Dieses Feld sieht jede Ziffer außer der {digit}.
topic.pointing: Vom Block zur Reihe
lesson.pointing: Im getönten Block liegen alle Plätze der {digit} in einer Reihe. Im Rest dieser Reihe kann sie nicht stehen.
topic.claiming: Von der Reihe zum Block
lesson.claiming: In der getönten Reihe liegen alle Plätze der {digit} in einem Block. Im Rest dieses Blocks kann sie nicht stehen.
topic.hidden-pair: Verstecktes Paar
lesson.hidden-pair: Im getönten Block passen {a} und {b} nur in dieselben zwei Felder. Sie belegen sie, und nichts anderes passt dorthin.
lesson.hidden-pair.lines: In der getönten Reihe passen {a} und {b} nur in dieselben zwei Felder. Sie belegen sie, und nichts anderes passt dorthin.
topic.naked-pair: Nacktes Paar
lesson.naked-pair: Zwei Felder der getönten Reihe erlauben nur {a} und {b}. Kein anderes Feld der Reihe bekommt eine davon.
topic.x-wing: X-Wing
lesson.x-wing: Zwei getönte Reihen haben dieselben zwei Plätze für die {digit}. In den zwei Reihen, die sie dort kreuzen, steht sie sonst nirgends.
topic.xy-wing: XY-Wing
lesson.xy-wing: Ein getöntes Feld sieht die beiden anderen. Was es auch bekommt, eines von ihnen ist die {digit}; ein Feld, das beide sieht, also nicht.
lesson.xy-wing.lines: Ein Feld mit A oder B sieht eines mit A oder C und eines mit B oder C. Eines dieser beiden ist C, also keines, das beide sieht.
topic.unique-rectangle: Eindeutiges Rechteck
lesson.unique-rectangle: Vier Ecken in zwei Blöcken mit nur {a} und {b} ergäben zwei Lösungen. Die abweichende Ecke bekommt also keine von beiden.
topic.x-chain: X-Kette
lesson.x-chain: Nehmen Sie an, die gestrichene {digit} stimmt, und folgen Sie der Linie. Die Kandidaten sind abwechselnd falsch und wahr, bis sie sie ausschließen.
lesson.x-chain.lines: Nehmen Sie eine Ziffer in einem Feld an und verfolgen Sie sie von Reihe zu Reihe. Schließt sie sich am Ende selbst aus, ist sie falsch.
topic.cage-combination: Kombinationen
lesson.cage-combination: Nur wenige Ziffern ergeben die Summe eines Käfigs. Zwei Felder mit der Summe 4 enthalten 1 und 3, drei mit der Summe 7 enthalten 1, 2 und 4.
topic.innie-outie: 45er-Regel
lesson.innie-outie: Alle Zeilen, Spalten und Blöcke haben dieselbe Summe, im 9×9 ist es 45. Ziehen Sie die Käfige ab, die ganz darin liegen, und Sie kennen die Summe der übrigen Felder.
shown.innie-outie: Hier ergibt der getönte Block {total}, also bleibt die {digit}.
topic.cage-lock: Ziffer im Käfig
lesson.cage-lock: Braucht jede Kombination eines Käfigs eine Ziffer, so fehlt sie jedem Feld, das all ihre Plätze im Käfig sieht.
shown.cage-lock: Der getönte Käfig braucht die {digit}.
topic.hidden-triple: Versteckter Dreier
lesson.hidden-triple: Drei Ziffern, die nur in drei Felder einer Zeile, Spalte oder eines Blocks passen, belegen diese Felder.
lesson.hidden-triple.lines: Drei Ziffern, die nur in drei Felder einer Zeile oder Spalte passen, belegen diese Felder.
topic.naked-triple: Nackter Dreier
lesson.naked-triple: Drei Felder einer Zeile, Spalte oder eines Blocks, die zusammen nur drei Ziffern erlauben, brauchen diese auf.
lesson.naked-triple.lines: Drei Felder einer Zeile oder Spalte, die zusammen nur drei Ziffern erlauben, brauchen diese auf.
topic.swordfish: Schwertfisch
lesson.swordfish: Ein X-Wing mit drei Reihen in jeder Richtung.
topic.xyz-wing: XYZ-Wing
lesson.xyz-wing: Ein XY-Wing, dessen mittleres Feld auch die gemeinsame Ziffer erlaubt. Ein Feld, das alle drei sieht, bekommt sie nicht.
topic.quad: Vierer
lesson.quad: Eine nackte oder versteckte Gruppe von vier Ziffern in vier Feldern.
topic.jellyfish: Qualle
lesson.jellyfish: Ein X-Wing mit vier Reihen in jeder Richtung.
topic.bug: BUG
lesson.bug: Ein Gitter mit zwei Kandidaten in jedem leeren Feld kann nicht genau eine Lösung haben. Hat ein Feld drei, bekommt es die Ziffer, die in seiner Zeile dreimal vorkommt.
topic.aligned-pair: Gemeinsamer Ausschluss
lesson.aligned-pair: Zählen Sie die Belegungen von zwei oder drei Feldern auf, und streichen Sie jede, die einem Nachbarn keine Ziffer lässt. Ein Kandidat, der in keiner übrigen vorkommt, entfällt.
topic.forcing-chain: Zwangskette
lesson.forcing-chain: Nehmen Sie an, ein Kandidat stimmt, und verfolgen Sie die Folgen durch beliebige Ziffern. Schließen sie ihn am Ende aus, ist er falsch.
topic.cycle: Ring
lesson.cycle: Eine Kette, die sich schließt. Von zwei Nachbarn im Ring stimmt einer; ein Feld, das beide sieht, bekommt ihre Ziffer nicht.
topic.nishio: Nishio
lesson.nishio: Probieren Sie einen Platz für eine Ziffer und verfolgen Sie nur diese. Bleibt einer Zeile, Spalte oder einem Block kein Platz für sie, war der Versuch falsch.
lesson.nishio.lines: Probieren Sie einen Platz für eine Ziffer und verfolgen Sie nur diese. Bleibt einer Zeile oder Spalte kein Platz für sie, war der Versuch falsch.
topic.multiple-chains: Mehrfachketten
lesson.multiple-chains: Verfolgen Sie alle Kandidaten eines Felds oder alle Plätze einer Ziffer. Wozu alle führen, das stimmt.
topic.dynamic-chains: Dynamische Ketten
lesson.dynamic-chains: Ketten, die auch die Kandidaten nutzen, die sie unterwegs ausgeschlossen haben.
topic.trial: Versuch und Irrtum
topic.parity: Gerade oder ungerade
lesson.parity: In einen Kreis passen nur ungerade Ziffern, in ein Quadrat nur gerade. Überspringen Sie sie bei der Suche nach anderen.
topic.parity-count: Gerade und ungerade zählen
lesson.parity-count: Brauchen die Kreise einer Zeile oder Spalte alle fehlenden ungeraden Ziffern, sind ihre übrigen Felder gerade. Für Quadrate gilt Entsprechendes.
topic.knight-move: Springerzug
lesson.knight-move: Eine Ziffer sperrt auch jedes Feld, das einen Springerzug entfernt ist.
topic.king-move: Königszug
lesson.king-move: Eine Ziffer sperrt auch die Felder, die sie an einer Ecke berühren.
topic.neighbour-rule: Nachbarn ohne Zeichen
lesson.neighbour-rule: Auch ein fehlendes Zeichen ist ein Hinweis. Streichen Sie neben einer Ziffer alle, die die Regel brächen oder ein Zeichen bräuchten.
topic.dot-partner: Partner am Punkt
lesson.dot-partner: Am weißen Punkt lässt eine 4 nur 3 oder 5 zu. Am schwarzen lässt eine 2 nur 1 oder 4 zu, und 5, 7 oder 9 stehen dort nie.
topic.xv-partner: Partner bei X und V
lesson.xv-partner: Ein V verbindet 1 und 4 oder 2 und 3. An einem X steht nie eine 5. Eine Ziffer verrät die andere.
topic.sign-limit: Den Zeichen folgen
lesson.sign-limit: Auf der kleineren Seite steht nie die höchste Ziffer, auf der größeren nie die 1. Jedes weitere Zeichen einer Kette nimmt eine mehr.
topic.thermo-range: Thermometer-Spanne
lesson.thermo-range: Das dritte Feld ab der Kugel ist mindestens 3. Zählen Sie ebenso von der Spitze und von jeder bekannten Ziffer aus.
topic.arrow-sum: Pfeilsummen
lesson.arrow-sum: "Suchen Sie die kleinste Summe eines Pfeils: Sein Kreis ist nicht kleiner. Ein kleiner Kreis hält den ganzen Pfeil klein."
topic.whisper-gap: Flüsterabstand
lesson.whisper-gap: Kleine und große Ziffern wechseln sich ab. Im 9×9 steht auf der Linie nie eine 5, und eine 4 braucht eine 9 neben sich.
topic.renban-range: Renban-Spanne
lesson.renban-range: Auf drei Feldern liegen alle Ziffern höchstens 2 auseinander, auf vier höchstens 3, und so weiter.
topic.cage-arithmetic: Käfigrechnen
lesson.cage-arithmetic: Listen Sie die Ziffern auf, die die Zahl eines Käfigs ergeben. Zwei Felder mit 3+ enthalten 1 und 2, zwei mit 5× enthalten 1 und 5.
topic.sandwich-crusts: Sandwich-Ränder
lesson.sandwich-crusts: Setzen Sie zuerst die 1 und die höchste Ziffer. Bei der Summe 0 stehen sie nebeneinander, bei einer großen weit auseinander.
topic.sandwich-filling: Sandwich-Füllung
lesson.sandwich-filling: Stehen beide Ränder fest, listen Sie die Ziffern auf, die die Lücke füllen und die Summe ergeben.
topic.skyline-edge: Blick vom Rand
lesson.skyline-edge: Bei einer 1 steht das höchste Haus vorn. Je größer die Zahl, desto weiter hinten stehen die hohen Häuser.
topic.skyline-count: Häuser zählen
lesson.skyline-count: Zählen Sie die schon sichtbaren Häuser. Die leeren Felder vor dem höchsten müssen den Rest liefern.
topic.mark-single: Einer am Hinweis
lesson.mark-single: Lässt ein Hinweis mit Zeile und Spalte des Feldes nur eine Ziffer übrig, tragen Sie sie ein.
topic.mark-pointing: Zeigen auf Nachbarn
lesson.mark-pointing: Eine Ziffer kann nicht dort stehen, wo sie einer Zeile oder Spalte alle Plätze für eine Ziffer nähme.
topic.mark-lock: Im Hinweis gebunden
lesson.mark-lock: Braucht jede Füllung eines Hinweises eine Ziffer, steht sie in keinem Feld, das alle ihre Plätze dort sieht.

hints: Tipps
hints.about: Zu jedem Rätsel gibt es drei Tipps für die Stelle, an der es schwierig wird. Nehmen Sie einen nach dem anderen. Ungerade Nummern stehen vor den geraden, damit Sie die des nächsten Rätsels nicht versehentlich sehen. Z3 S4 ist Zeile 3, Spalte 4; Blöcke zählen in Leserichtung.
hints.about.lines: Zu jedem Rätsel gibt es drei Tipps für die Stelle, an der es schwierig wird. Nehmen Sie einen nach dem anderen. Ungerade Nummern stehen vor den geraden, damit Sie die des nächsten Rätsels nicht versehentlich sehen. Z3 S4 ist Zeile 3, Spalte 4.
hints.where: "Erster Tipp: wo"
hints.how: "Zweiter Tipp: wie"
hints.digit: "Dritter Tipp: ein Feld"
hints.cell: Z{row} S{column}
hints.around: Bei {cell}
house.row: Zeile {number}
house.column: Spalte {number}
house.box: Block {number}

contents: Inhalt
belongs: Dieses Buch gehört
notes: Notizen
tracker: Mein Fortschritt
tracker.number: Nr.
tracker.level: Stufe
tracker.date: Datum
tracker.time: Zeit
copyright.notice: © {year} {author}
copyright.rights: Alle Rechte vorbehalten.
chart.effort: Aufwand
chart.number: Rätsel
series.volume: Band {number}
cover.large-print: Großdruck
cover.inside: Inhalt
cover.blurb: Jedes Rätsel hat genau eine Lösung und ist nach den Techniken eingestuft, die es wirklich braucht. Jeder Abschnitt steigt sanft an, sodass das nächste Rätsel immer in Reichweite liegt.

kids.places: Sonnenwiese, Ententeich, Wilder Wald, Geheime Höhle, Schneegipfel, Auf zu den Sternen
kids.stage: Etappe {number}
kids.use: "Fülle die leeren Felder damit:"
kids.write: Male die fehlenden Bilder oder schreibe einfach ihre Zahl.
kids.row: Zeilen
kids.row.text: Eine Zeile geht quer. Alles kommt darin einmal vor. Was fehlt?
kids.column: Spalten
kids.column.text: Eine Spalte geht von oben nach unten. Auch hier kommt alles einmal vor. Was fehlt?
kids.box: Blöcke
kids.box.text: Ein Block hat einen dicken Rand. Alles kommt darin einmal vor. Was fehlt?
kids.solve: Wir lösen eins zusammen!
kids.first: Fang leicht an
kids.first.text: Suche eine Zeile, eine Spalte oder einen Block mit nur einem leeren Feld. Fülle es aus.
kids.next: Schau genau hin
kids.next.text: Zwei Lücken in einer Zeile? Schau auch in die Spalte. Hier passt nur eins.
kids.last: Weiter so!
kids.last.text: Du musst nie raten. Wenn alle Felder voll sind, male deinen Stern aus.
kids.sizes: Andere Gitter, gleiche Regeln
kids.size: Mit {size} Feldern
kids.size.text: Hier hat jede Zeile, jede Spalte und jeder Block {size} Felder. Was fehlt in diesem Block?
kids.blurb: Findest du, was fehlt? Schau quer, schau nach unten, fülle die Lücken und hol dir für jedes Rätsel einen Stern!
kids.blurb.parents: "Für die Großen: Die Felder sind groß genug für kleine Hände, und jedes Rätsel hat genau eine Lösung. So kommen Kinder ganz allein ans Ziel."
belongs.draw: Male dich hier selbst!
stars: Meine Sterne
stars.about: Male für jedes gelöste Rätsel einen Stern aus.
certificate: Urkunde
certificate.award: Sudoku-Star
certificate.to: Mit Stolz verliehen an
certificate.for: für {puzzles} aus „{title}“
certificate.signed: Unterschrift

panel.solution: Lösung von {date}
panel.number: "Nr. {number}"
panel.solution.number: "Lösung zu {issue}"
prize: "Senden Sie die Ziffern der eingekreisten Felder in Leserichtung ein."
panel.later: "Die Lösung erscheint am {date}."
panel.next: Die Lösung folgt in der nächsten Ausgabe.
brief.fill: In jeder Zeile, jeder Spalte und jedem {block} müssen {symbols} stehen.

sheet.name: Name
sheet.date: Datum
sheet.code: Blatt {number}
sheet.row: Zeile {number} der Klassenliste
sheet.key: Lösungsblatt
sheet.cut: Schneide die Teile aus und lege jedes an seinen Platz.
child.fill: Fülle die leeren Felder. In jeder Zeile, jeder Spalte und jedem {block} müssen {symbols} stehen. Nichts darf doppelt sein.
child.mixed: Fülle die leeren Felder. In jeder Zeile, jeder Spalte und jedem dick umrandeten Block muss alles genau einmal vorkommen.
child.use: Verwende {symbols}.

play.choose: Rätsel
play.number: Rätsel {number}
play.go: Zu Nummer
play.new: Nächstes ungelöstes
play.own: Eigenes eingeben
play.own.name: Ihr Rätsel
play.own.help: Tippen Sie in das Gitter, oder fügen Sie darunter 81 Felder ein, mit Punkt, Strich oder 0 für jedes leere.
play.own.length: Das sind {count} Felder; ein Rätsel hat 81.
play.own.none: Dieses Rätsel hat keine Lösung.
play.own.many: Dieses Rätsel hat mehr als eine Lösung.
play.own.slow: Das Rätsel ließ sich nicht rechtzeitig lösen. Prüfen Sie die Ziffern.
play.unknown: Der Link führt zu keinem Rätsel dieser Seite; hier ist ein anderes.
play.play: Spielen
play.solve: Lösen
play.close: Schließen
play.pencil: Notiz
play.erase: Löschen
play.undo: Zurück
play.redo: Vor
play.hint: Tipp
play.check: Prüfen
play.reset: Neu beginnen
play.answer: Lösung zeigen
play.clashes: Konflikte zeigen
play.save: In Datei sichern
play.load: Datei laden
play.time: Zeit
play.solved: Gelöst in {time}. Gut gemacht!
play.done: gelöst
play.shown: Das ist die Lösung. Mit Zurück geht es weiter wie zuvor.
play.cleared: Das Gitter ist leer. Mit Zurück geht es weiter wie zuvor.
play.right: Alles, was Sie eingetragen haben, stimmt.
play.wrong: "Falsche Einträge: {count}."
play.mistake: Ein Eintrag ist falsch. Sehen Sie bei {cell} nach.
play.loaded: "Die Spielstände wurden geladen. Aus der Datei übernommen: {taken}. Behalten, weil Sie hier mindestens so weit sind: {kept}."
play.damaged: Die Datei ist beschädigt oder kein Spielstand. Es wurde nichts geändert.
play.stored.damaged: Der Spielstand dieses Rätsels ist beschädigt, darum beginnt es von vorn. Der alte bleibt erhalten.
play.no.storage: Dieser Browser speichert keinen Spielstand. Sichern Sie ihn vor dem Verlassen in eine Datei.
play.cell: Zeile {row}, Spalte {column}
play.given: vorgegeben
play.empty: leer
play.marks: Notizen {list}
play.clash: Konflikt
play.cage: Käfig aus {count} Feldern, Summe {sum}
play.fact.odd: Im Kreis steht eine ungerade Ziffer
play.fact.even: Im Quadrat steht eine gerade Ziffer
play.fact.white: Die Ziffern an diesem weißen Punkt unterscheiden sich um 1
play.fact.black: An diesem schwarzen Punkt ist eine Ziffer das Doppelte der anderen
play.fact.x: Die Ziffern an diesem X ergeben 10
play.fact.v: Die Ziffern an diesem V ergeben 5
play.fact.less: Dieses Zeichen zeigt auf die kleinere Ziffer
play.fact.thermo: Dieses Thermometer steigt von der Kugel an
play.fact.arrow: Dieser Pfeil ergibt als Summe seinen Kreis
play.fact.whisper: Nachbarn auf dieser Perlenlinie unterscheiden sich um mindestens {gap}
play.fact.renban: Diese hohle Linie enthält eine lückenlose Folge
play.fact.sandwich: Zwischen der 1 und der {size} hat diese Reihe die Summe {value}
play.fact.skyline: In dieser Reihe sieht man {value} der Häuser
play.fact.add: Dieser Käfig hat die Summe {value}
play.fact.subtract: Dieser Käfig hat die Differenz {value}
play.fact.multiply: Dieser Käfig hat das Produkt {value}
play.fact.divide: Dieser Käfig hat den Quotienten {value}
play.fact.knight: Felder im Abstand eines Springerzugs sind verschieden
play.fact.king: Felder, die sich an einer Ecke berühren, sind verschieden
play.fact.not-consecutive: Nachbarn ohne Punkt unterscheiden sich nie um 1
play.fact.no-dot: Ohne Punkt ist ein Nachbar weder um 1 größer noch doppelt so groß
play.fact.no-xv: Ohne X oder V ergeben Nachbarn weder 10 noch 5
play.also.parity-count: "{fact}, und hier verbrauchen diese Felder {digits}"
play.also.mark-pointing: "{fact}, und die {digits} braucht eines der hervorgehobenen Felder"
play.also.mark-lock: "{fact}, und ohne die {digits} geht das nicht"
play.so: "{fact}; das {removals}"
play.from.to: von {first} bis {last}
play.region: Gebiet {number}
play.shaded: getönt
play.word: Teil des Lösungsworts
play.shapes: Kreis Quadrat Dreieck Stern Herz Kreuz Raute Mond Pfeil
play.pictures.animals: Katze, Fisch, Schmetterling, Pferd, Schildkröte, Ente, Elefant, Schnecke, Eule
play.pictures.food: Birne, Banane, Karotte, Torte, Kirschen, Eis, Pizza, Erdbeere, Trauben
play.pictures.household: Schlüssel, Stuhl, Teekanne, Schere, Wecker, Bett, Glühbirne, Badewanne, Buch
play.pictures.outdoors: Baum, Vogel, Blume, Marienkäfer, Blatt, Raupe, Pilz, Igel, Biene
play.pictures.seaside: Krabbe, Fisch, Anker, Palme, Schiff, Pinguin, Krake, Muschel, Delfin
play.pictures.toybox: Teddy, Ball, Drachen, Roboter, Trompete, Luftballon, Wachsmalstift, Puzzleteil, Würfel
play.pictures.vehicles: Auto, Flugzeug, Boot, Fahrrad, Zug, Hubschrauber, Rakete, Traktor, Roller
play.pictures.weather: Sonne, Schirm, Mond, Schneeflocke, Regen, Stern, Regenbogen, Blitz, Schneemann
play.keys: Pfeiltasten bewegen. Tippen füllt ein Feld, Entf leert es. Die Leertaste schaltet Notizen ein und aus.
play.all: Alle Rätsel
play.new.state: neu
play.begun: begonnen
play.answered: Lösung gezeigt
play.no.number: Kein Rätsel hat diese Nummer.
play.none.left: Auf dieser Stufe ist kein weiteres Rätsel offen.
play.own.list: Ihre eigenen Rätsel
play.own.paste: Das Rätsel als Text
play.own.line: Zeile {line} hat {count} Felder statt 9.
play.own.character: In Zeile {line} steht „{character}“; das ist weder eine Ziffer noch ein leeres Feld.
play.own.clash: Die {digit} in {first} verträgt sich nicht mit der in {second}.
play.ambiguous: Der Link passt zu mehreren Rätseln. Wählen Sie Ihres nach der Nummer.
play.zoom.in: Vergrößern
play.zoom.out: Verkleinern
play.finished: Dieses Rätsel ist fertig. Mit Neu beginnen spielen Sie es noch einmal.
play.filled: Notizen gehören in leere Felder. Löschen Sie zuerst den Eintrag.
play.full: Das Gitter ist voll, aber etwas stimmt nicht. Prüfen zeigt, wo.
play.mistakes: "{count} Einträge sind falsch. Sehen Sie zuerst bei {cell} nach."
play.rules.out: streicht {list}
play.in.cells: "{digit} in {cells}"
play.sum: Summe {sum}
play.struck: gestrichen {list}
play.nothing: Es gibt noch nichts zu sichern.
play.comma: ", "
play.semicolon: "; "
