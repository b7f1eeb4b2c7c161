sudoku: Sudoku
space: " "
direction: ltr
entry: "{subject}. "
quote.open: "«"
quote.close: "»"
quote.inner.open: "“"
quote.inner.close: "”"
copy: Copia {number}
count.one: 1 schema
count.many: "{count} schemi"
range.one: Schema {first}
range.many: Schemi da {first} a {last}

level.beginner: Principiante
level.easy: Facile
level.medium: Medio
level.hard: Difficile
level.expert: Esperto
level.master: Maestro
level.extreme: Estremo
level.range: Da {from} a {to}
about.beginner: Quasi tutte le caselle sono date. Per le altre basta scorrere i riquadri.
about.easy: Basta scorrere riquadri, righe e colonne.
about.medium: Scorrere non basta più, e qualche annotazione aiuta.
about.hard: Servono annotazioni e occhio per coppie e configurazioni.
about.expert: Si risolve con una configurazione estesa.
about.master: Serve una catena di deduzioni da una casella all’altra.
about.extreme: Servono i ragionamenti più difficili, come lunghe catene. Prenditi una serata.
about.other.beginner: Gran parte delle caselle è già data, e ogni passo è semplice.
about.other.easy: Bastano passi semplici, uno dopo l’altro.
about.other.medium: I passi più semplici si esauriscono, e qualche annotazione aiuta.
about.other.hard: Servono annotazioni, e ragionamenti su più caselle insieme.
about.other.expert: Dipende da almeno un passo difficile da vedere.
about.needs: "Tra le tecniche che incontrerai: {list}."

example: Esempio
example.solution: Soluzione
example.once: Nulla si ripete nelle caselle cerchiate.
example.sum: "La gabbia cerchiata dà: {sum}."
example.shared: Il riquadro cerchiato appartiene a due griglie.
example.marks: "Qui: {list}."
example.parity: I cerchi contengono {a}, i quadrati {b}.
example.barred: Intorno alla cifra {digit}, nessuna casella cerchiata contiene {list}.
example.between: "Le caselle cerchiate stanno tra 1 e {size}: {sum}."
example.seen: Le torri cerchiate sono quelle visibili da sinistra.

variant.classic: Classico
variant.letters: Lettere
variant.shapes: Forme
variant.pictures: Figure
variant.symbols: Simboli
variant.x: X
variant.hyper: Hyper
variant.jigsaw: Irregolare
variant.killer: Killer
variant.samurai: Samurai
variant.odd-even: Pari e dispari
variant.anti-knight: Anti-cavallo
variant.anti-king: Anti-re
variant.non-consecutive: Non consecutivo
variant.consecutive: Consecutivo
variant.kropki: Kropki
variant.xv: XV
variant.greater-than: Maggiore-minore
variant.thermo: Termometri
variant.arrow: Frecce
variant.sandwich: Sandwich
variant.whisper: Sussurri
variant.renban: Renban
variant.twin: Gemelli
variant.butterfly: Farfalla
variant.flower: Fiore
variant.calcudoku: Calcudoku
variant.futoshiki: Futoshiki
variant.skyscrapers: Grattacieli

answers: Soluzioni
answer.on: Soluzione a pagina {page}
answer.short: Sol. p. {page}
answer.from: Pagina {page}

date.weekdays: domenica lunedì martedì mercoledì giovedì venerdì sabato
date.months: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
date.first: 1º
date.long: "{weekday} {day} {month} {year}"
date.medium: "{day} {month} {year}"
date.short: "{weekday} {day} {month}"

rules: Come si gioca
rules.fill: Completa la griglia in modo che ogni riga, ogni colonna e ogni {block} contenga {symbols}, senza ripetizioni.
rules.fill.lines: Riempi la griglia in modo che ogni riga e ogni colonna contenga {symbols}, senza ripetizioni.
rules.box: riquadro {width}×{height}
rules.region: settore bordato
rules.x: Nulla si ripete sulle due diagonali grigie.
rules.hyper: Nulla si ripete nelle quattro finestre grigie.
rules.samurai: Cinque griglie condividono i riquadri d’angolo, e la regola vale in ciascuna.
rules.killer: Le cifre di una gabbia tratteggiata danno come somma il numero piccolo, e non si ripetono nella gabbia.
rules.odd-even: Un cerchio ombreggiato contiene una cifra dispari, un quadrato ombreggiato una pari.
rules.anti-knight: Due caselle a una mossa di cavallo non hanno mai lo stesso contenuto.
rules.anti-king: Due caselle che si toccano in un angolo non hanno mai lo stesso contenuto.
rules.non-consecutive: Le cifre di caselle con un lato in comune non differiscono mai di 1.
rules.consecutive: "Un pallino bianco unisce vicine che differiscono di 1. Sono indicati tutti: le vicine senza pallino non differiscono mai di 1."
rules.kropki: "Un pallino bianco unisce vicine che differiscono di 1, uno nero quelle di cui una è il doppio dell’altra; 1 e 2 hanno l’uno o l’altro. Sono indicati tutti: senza pallino non vale nessuno dei due casi."
rules.xv: "Le vicine unite da una X hanno somma 10, da una V somma 5. Sono indicate tutte: le altre vicine non danno né 10 né 5."
rules.greater-than: Un segno tra due caselle punta verso la cifra minore.
rules.thermo: Lungo un termometro le cifre crescono dal bulbo alla punta.
rules.arrow: Le cifre lungo una freccia danno come somma quella nel suo cerchio. Possono ripetersi dove le altre regole lo consentono.
rules.sandwich: Un numero fuori dalla griglia è la somma delle cifre comprese tra 1 e {size} nella sua riga o colonna.
rules.whisper: Le cifre che si susseguono su una linea a perline differiscono di almeno {gap}.
rules.renban: Una linea vuota contiene cifre consecutive, in qualsiasi ordine e senza ripetizioni.
rules.twin: Due griglie condividono un riquadro d’angolo, e la regola vale in ciascuna.
rules.butterfly: Quattro griglie 9×9 si sovrappongono, una per angolo, e la regola vale in ciascuna. Le parentesi esterne ne mostrano la posizione.
rules.flower: Cinque griglie 9×9 si sovrappongono, una al centro e una per braccio, e la regola vale in ciascuna. Le parentesi esterne ne mostrano la posizione.
rules.calcudoku: Le cifre di una gabbia dal bordo spesso danno il numero piccolo con l’operazione indicata; per − e ÷ si parte dalla maggiore. Una cifra può ripetersi in una gabbia, ma non in una riga o colonna.
rules.futoshiki: Un segno tra due caselle punta verso la cifra minore.
rules.skyscrapers: "Ogni cifra è una torre di quell’altezza. Un numero fuori dalla griglia conta le torri visibili da lì: una più alta nasconde le più basse dietro di sé."
rules.framed: I numeri incorniciati contano le torri, gli altri sono somme.
rules.word: Le caselle incorniciate formano una parola.
rules.unique: Ogni schema ha una sola soluzione, e non serve mai tirare a indovinare.
rules.one: Ogni schema ha una sola soluzione.
rules.as.regions: Se i settori sono irregolari, al posto di «riquadro» leggi «settore bordato».
rules.as.lines: In una griglia senza riquadri vale solo ciò che è detto di righe e colonne.
rules.as.shaded: Ciò che vale per una riga vale anche per le diagonali e le finestre grigie di uno schema.
rules.as.symbols: Le spiegazioni usano le cifre, e valgono anche per lettere e forme.
rules.as.pictures: Le spiegazioni usano le cifre, e valgono anche per figure e altri simboli.
rules.levels: I livelli
rules.techniques: Tecniche di soluzione
rules.marks: "Annota a matita in una casella le cifre che può ancora contenere: i candidati. Nei diagrammi sono piccoli, e quelli esclusi sono barrati."
symbols.digits: i numeri da 1 a {size}
symbols.letters: le lettere da A a {last}
symbols.word: le lettere {list}
symbols.words: le {size} lettere sotto la griglia
symbols.shapes: tutte le {size} forme
symbols.pictures: tutte le {size} figure
symbols.listed: tutti i {size} simboli

topic.last-cell: Ultima casella
lesson.last-cell: Se una riga, una colonna o un riquadro ha una sola casella vuota, lì va l’unica cifra che manca.
lesson.last-cell.lines: Se una riga o una colonna ha una sola casella vuota, lì va l’unica cifra che manca.
topic.hidden-single: Scorrere un riquadro
lesson.hidden-single: Scegli una cifra e seguila lungo righe e colonne. Nel riquadro grigio resta una sola casella per la cifra {digit}.
topic.region-single: Scorrere un settore
topic.line-single: Scorrere una linea
lesson.line-single: Cerca dove una riga o una colonna può ospitare una cifra che le manca. Nella linea grigia la cifra {digit} ha un solo posto.
topic.naked-single: Singolo nudo
lesson.naked-single: Da una casella guarda la sua riga, la sua colonna e il suo riquadro. Questa casella vede tutte le cifre tranne {digit}.
lesson.naked-single.lines: Da una casella guarda la sua riga e la sua colonna. Questa casella vede tutte le cifre tranne {digit}.
topic.pointing: Puntamento
lesson.pointing: Nel riquadro grigio tutti i posti per la cifra {digit} sono su una linea. Il resto della linea non può quindi averla.
topic.claiming: Riduzione
lesson.claiming: Sulla linea grigia tutti i posti per la cifra {digit} sono in un riquadro. Il resto del riquadro non può quindi averla.
topic.hidden-pair: Coppia nascosta
lesson.hidden-pair: Nel riquadro grigio {a} e {b} possono stare solo nelle stesse due caselle. Le occupano, e lì non può andare altro.
lesson.hidden-pair.lines: Nella linea grigia {a} e {b} possono stare solo nelle stesse due caselle. Le occupano, e lì non può andare altro.
topic.naked-pair: Coppia nuda
lesson.naked-pair: Due caselle della linea grigia possono contenere solo {a} e {b}. Nessun’altra casella della linea può quindi averli.
topic.x-wing: X-wing
lesson.x-wing: Due linee grigie hanno gli stessi due posti per la cifra {digit}. Le due linee che le incrociano lì non l’hanno altrove.
topic.xy-wing: XY-wing
lesson.xy-wing: "Una casella grigia vede le altre due. Qualunque cifra prenda, una di loro vale {digit}: una casella che le vede entrambe, no."
lesson.xy-wing.lines: Una casella con A o B ne vede una con A o C e una con B o C. Una delle due è C, quindi non lo è una casella che le vede entrambe.
topic.unique-rectangle: Rettangolo unico
lesson.unique-rectangle: Quattro angoli in due riquadri con solo {a} e {b} si potrebbero scambiare, dando due soluzioni. L’angolo diverso non ha nessuno dei due.
topic.x-chain: Catena X
lesson.x-chain: Supponi giusta la cifra {digit} barrata e segui la linea. I candidati sono a turno falsi e veri, fino a escluderla.
lesson.x-chain.lines: Supponi una cifra in una casella e seguila di linea in linea. Se finisce per escludere sé stessa, è sbagliata.
topic.cage-combination: Combinazioni delle gabbie
lesson.cage-combination: Poche combinazioni danno la somma di una gabbia. Due caselle con somma 4 contengono 1 e 3; tre con somma 7 contengono 1, 2 e 4.
topic.innie-outie: Interni ed esterni
lesson.innie-outie: Righe, colonne e riquadri hanno tutti lo stesso totale, 45 in un 9×9. Togli le gabbie contenute per intero in uno o più di essi, e avrai la somma delle caselle rimaste.
shown.innie-outie: Qui il riquadro grigio ha totale {total}, quindi resta {digit}.
topic.cage-lock: Bloccata in gabbia
lesson.cage-lock: Se ogni combinazione di una gabbia richiede una cifra, una casella che vede tutti i suoi posti nella gabbia non può averla.
shown.cage-lock: La gabbia grigia richiede la cifra {digit}.
topic.hidden-triple: Tripla nascosta
lesson.hidden-triple: Tre cifre che possono stare solo in tre caselle di una riga, una colonna o un riquadro occupano quelle caselle.
lesson.hidden-triple.lines: Tre cifre che possono stare solo in tre caselle di una riga o una colonna occupano quelle caselle.
topic.naked-triple: Tripla nuda
lesson.naked-triple: Tre caselle di una riga, una colonna o un riquadro che hanno in tutto tre candidati li tolgono alle altre.
lesson.naked-triple.lines: Tre caselle di una riga o una colonna che hanno in tutto tre candidati li tolgono alle altre.
topic.swordfish: Swordfish
lesson.swordfish: Un X-wing con tre linee per lato.
topic.xyz-wing: XYZ-wing
lesson.xyz-wing: Un XY-wing in cui anche la casella centrale può avere la cifra comune. Una casella che le vede tutte e tre non può averla.
topic.quad: Quaterna
lesson.quad: Un gruppo nudo o nascosto di quattro cifre in quattro caselle.
topic.jellyfish: Jellyfish
lesson.jellyfish: Un X-wing con quattro linee per lato.
topic.bug: BUG
lesson.bug: Una griglia con due soli candidati in ogni casella vuota non può avere una soluzione unica. Se una casella ne ha tre, prende la cifra che compare tre volte nella sua riga.
topic.aligned-pair: Esclusione allineata
lesson.aligned-pair: Elenca i modi di riempire due o tre caselle e scarta quelli che lasciano senza cifre una vicina. Un candidato assente da tutti gli altri si elimina.
topic.forcing-chain: Catena forzata
lesson.forcing-chain: Supponi giusto un candidato e segui ciò che impone, con qualsiasi cifra. Se finisce per escludere sé stesso, è sbagliato.
topic.cycle: Ciclo
lesson.cycle: Una catena che si chiude ad anello. Di due vicini sull’anello uno è giusto, quindi una casella che li vede entrambi non può avere la loro cifra.
topic.nishio: Nishio
lesson.nishio: Prova un posto per una cifra e segui solo quella. Se una riga, una colonna o un riquadro resta senza posto per lei, la prova era sbagliata.
lesson.nishio.lines: Prova un posto per una cifra e segui solo quella. Se una riga o una colonna resta senza posto per lei, la prova era sbagliata.
topic.multiple-chains: Catene multiple
lesson.multiple-chains: Segui ogni candidato di una casella, oppure ogni posto di una cifra. Ciò a cui portano tutti è vero.
topic.dynamic-chains: Catene dinamiche
lesson.dynamic-chains: Catene che sfruttano anche i candidati esclusi lungo il percorso.
topic.trial: Per tentativi
topic.parity: Pari o dispari
lesson.parity: Un cerchio ammette solo cifre dispari, un quadrato solo pari. Saltali quando cerchi le altre.
topic.parity-count: Contare pari e dispari
lesson.parity-count: Se i cerchi di una riga o colonna prendono tutte le dispari mancanti, le altre caselle sono pari. Lo stesso vale per i quadrati.
topic.knight-move: Mossa del cavallo
lesson.knight-move: Una cifra blocca anche ogni casella a una mossa di cavallo.
topic.king-move: Mossa del re
lesson.king-move: Una cifra blocca anche le caselle che la toccano in un angolo.
topic.neighbour-rule: Vicine senza segno
lesson.neighbour-rule: Anche un segno mancante è un indizio. Accanto a una cifra, escludi quelle che violerebbero la regola o vorrebbero un segno.
topic.dot-partner: Coppie di un pallino
lesson.dot-partner: Accanto a un pallino bianco, un 4 lascia 3 o 5. Accanto a uno nero, un 2 lascia 1 o 4, e non ci sono mai 5, 7 o 9.
topic.xv-partner: Coppie di X e V
lesson.xv-partner: Una V unisce 1 e 4, oppure 2 e 3. Una X non ha mai un 5. Una cifra dà l’altra.
topic.sign-limit: Seguire i segni
lesson.sign-limit: Il lato minore di un segno non è mai la cifra più alta, né il maggiore un 1. Ogni altro segno di una catena ne toglie un’altra.
topic.thermo-range: Limiti del termometro
lesson.thermo-range: La terza casella dal bulbo vale almeno 3. Conta allo stesso modo dalla punta e da ogni cifra nota.
topic.arrow-sum: Somme delle frecce
lesson.arrow-sum: "Cerca la somma minima di una freccia: il cerchio non è più basso. Un cerchio basso limita tutta la freccia."
topic.whisper-gap: Salti del sussurro
lesson.whisper-gap: Cifre basse e alte si alternano. Nel 9×9 la linea non ha mai un 5, e un 4 vuole un 9 accanto.
topic.renban-range: Limiti del renban
lesson.renban-range: Su tre caselle le cifre differiscono al più di 2, su quattro al più di 3, e così via.
topic.cage-arithmetic: Calcolo delle gabbie
lesson.cage-arithmetic: Elenca le cifre che danno il numero di una gabbia. Due caselle con 3+ contengono 1 e 2, due con 5× contengono 1 e 5.
topic.sandwich-crusts: Bordi del sandwich
lesson.sandwich-crusts: Colloca prima la cifra 1 e la più alta. Una somma di 0 le mette vicine, una grande le allontana.
topic.sandwich-filling: Ripieno del sandwich
lesson.sandwich-filling: Collocati i due bordi, elenca le cifre che riempiono lo spazio e danno la somma.
topic.skyline-edge: Vista dal bordo
lesson.skyline-edge: Un 1 mette per prima la torre più alta. Più grande è il numero, più lontane stanno le torri alte.
topic.skyline-count: Contare le torri
lesson.skyline-count: Conta le torri già visibili. Le caselle vuote davanti alla più alta devono dare le altre.
topic.mark-single: Singolo su un segno
lesson.mark-single: Se un segno, con la riga e la colonna della casella, lascia una sola cifra, scrivila.
topic.mark-pointing: Puntamento sulle vicine
lesson.mark-pointing: Una cifra non può stare dove toglierebbe a una riga o colonna tutti i posti per una cifra.
topic.mark-lock: Cifra legata a un segno
lesson.mark-lock: Se ogni modo di riempire un segno richiede una cifra, non può averla una casella che ne vede lì tutti i posti.

hints: Aiuti
hints.about: Ogni schema ha tre aiuti per il punto in cui si fa difficile. Leggine uno alla volta. I numeri dispari precedono i pari, così non vedrai per sbaglio quelli dello schema successivo. R3 C4 è riga 3, colonna 4; i riquadri si contano in ordine di lettura, dall’alto a sinistra.
hints.about.lines: Ogni schema ha tre aiuti per il punto in cui si fa difficile. Leggine uno alla volta. I numeri dispari precedono i pari, così non vedrai per sbaglio quelli dello schema successivo. R3 C4 è riga 3, colonna 4.
hints.where: "Primo aiuto: dove guardare"
hints.how: "Secondo aiuto: che cosa cercare"
hints.digit: "Terzo aiuto: una casella"
hints.cell: R{row} C{column}
hints.around: Attorno a {cell}
house.row: Riga {number}
house.column: Colonna {number}
house.box: Riquadro {number}

contents: Indice
belongs: Questo libro appartiene a
notes: Appunti
tracker: I miei progressi
tracker.number: N.
tracker.level: Livello
tracker.date: Data
tracker.time: Tempo
copyright.notice: Copyright © {year} {author}
copyright.rights: Tutti i diritti riservati.
chart.effort: Impegno
chart.number: Schema
series.volume: Volume {number}
cover.large-print: Caratteri grandi
cover.inside: In questo libro
cover.blurb: Ogni schema ha una sola soluzione ed è classificato in base alle tecniche che richiede davvero. In ogni sezione la difficoltà cresce per gradi, così lo schema successivo è sempre alla tua portata.

kids.places: Prato fiorito, Stagno delle anatre, Bosco selvaggio, Grotta segreta, Vetta innevata, Fino alle stelle
kids.stage: Tappa {number}
kids.use: "Riempi le caselle vuote con:"
kids.write: Disegna le figure che mancano, o scrivi solo il loro numero.
kids.row: Le righe
kids.row.text: Una riga va da sinistra a destra. Ne serve uno per tipo. Che cosa manca?
kids.column: Le colonne
kids.column.text: Una colonna va dall’alto in basso. Anche qui, uno per tipo. Che cosa manca?
kids.box: I riquadri
kids.box.text: Un riquadro ha il bordo spesso. Ne serve uno per tipo. Che cosa manca?
kids.solve: Risolviamone uno!
kids.first: Parti dal facile
kids.first.text: Cerca una riga, una colonna o un riquadro con una sola casella vuota. Riempila.
kids.next: Guarda bene
kids.next.text: Due caselle vuote in una riga? Guarda anche la colonna. Qui ne va bene uno solo.
kids.last: Continua così!
kids.last.text: Non serve mai indovinare. Quando tutte le caselle sono piene, colora la tua stella.
kids.sizes: Altre griglie, stesse regole
kids.size: Con {size} caselle
kids.size.text: Qui ogni riga, colonna e riquadro ha {size} caselle. Che cosa manca in questo riquadro?
kids.blurb: Sai trovare che cosa manca? Guarda le righe e le colonne, riempi i vuoti e vinci una stella per ogni sudoku!
kids.blurb.parents: "Per i grandi: le caselle sono a misura di mani piccole e ogni sudoku ha una sola soluzione, che i bambini possono trovare ragionando da soli."
belongs.draw: Disegna qui il tuo ritratto!
stars: Le mie stelle
stars.about: Colora una stella per ogni sudoku che risolvi.
certificate: Diploma
certificate.award: Stella del sudoku
certificate.to: Assegnato con orgoglio a
certificate.for: per aver risolto {puzzles} di «{title}»
certificate.signed: Firma

panel.solution: Soluzione di {date}
panel.number: "N. {number}"
panel.solution.number: "Soluzione del {issue}"
prize: "Inviate le cifre delle caselle cerchiate, in ordine di lettura."
panel.later: "Soluzione in uscita: {date}."
panel.next: La soluzione nel prossimo numero.
brief.fill: Ogni riga, colonna e {block} deve contenere {symbols}.

sheet.name: Nome
sheet.date: Data
sheet.code: Scheda {number}
sheet.row: Riga {number} dell’elenco della classe
sheet.key: Soluzioni
sheet.cut: Ritaglia le tessere e metti ciascuna al suo posto.
child.fill: Riempi le caselle vuote. In ogni riga, ogni colonna e ogni {block} devono esserci {symbols}, senza ripetizioni.
child.mixed: Riempi le caselle vuote. In ogni riga, ogni colonna e ogni riquadro dal bordo spesso ce ne vuole uno per tipo, senza ripetizioni.
child.use: Usa {symbols}.

play.choose: Schemi
play.number: Schema {number}
play.go: Vai al numero
play.new: Prossimo da risolvere
play.own: Inserisci il tuo
play.own.name: Il tuo schema
play.own.help: Scrivi nella griglia, oppure incolla qui sotto 81 caselle, con un punto, un trattino o 0 per quelle vuote.
play.own.length: "Caselle trovate: {count}; uno schema ne ha 81."
play.own.none: Questo schema non ha soluzione.
play.own.many: Questo schema ha più di una soluzione.
play.own.slow: Non è stato possibile verificare in tempo questo schema. Controlla le cifre.
play.unknown: "Il link non indica uno schema di questa pagina: eccone un altro."
play.play: Gioca
play.solve: Risolvi
play.close: Chiudi
play.pencil: Matita
play.erase: Cancella
play.undo: Annulla
play.redo: Ripeti
play.hint: Aiuto
play.check: Verifica
play.reset: Ricomincia
play.answer: Mostra la soluzione
play.clashes: Mostra i conflitti
play.save: Salva su file
play.load: Carica un file
play.time: Tempo
play.solved: Risolto in {time}. Complimenti!
play.done: risolto
play.shown: Questa è la soluzione. Con Annulla torni indietro.
play.cleared: La griglia è stata svuotata. Con Annulla torni indietro.
play.right: Tutto ciò che hai inserito è giusto.
play.wrong: "Caselle sbagliate: {count}."
play.mistake: Una casella è sbagliata. Guarda {cell}.
play.loaded: "Partite caricate. Prese dal file: {taken}. Mantenute, perché qui sei allo stesso punto o più avanti: {kept}."
play.damaged: Il file è danneggiato, o non è un salvataggio di questo tipo. Non è stato cambiato nulla.
play.stored.damaged: Il salvataggio di questo schema è danneggiato, quindi si ricomincia. Quello vecchio è stato conservato.
play.no.storage: Questo browser non conserva i progressi. Salva su file prima di uscire.
play.cell: Riga {row}, colonna {column}
play.given: data
play.empty: vuota
play.marks: candidati {list}
play.clash: in conflitto
play.cage: "gabbia con somma {sum}, caselle: {count}"
play.fact.odd: Un cerchio contiene una cifra dispari
play.fact.even: Un quadrato contiene una cifra pari
play.fact.white: Le cifre di questo punto bianco differiscono di 1
play.fact.black: A questo punto nero, una cifra è il doppio dell’altra
play.fact.x: Le cifre di questa X danno 10
play.fact.v: Le cifre di questa V danno 5
play.fact.less: Questo segno punta verso la cifra minore
play.fact.thermo: Questo termometro cresce dal bulbo
play.fact.arrow: La somma di questa freccia è nel suo cerchio
play.fact.whisper: Le cifre vicine su questa linea a perline differiscono di almeno {gap}
play.fact.renban: Questa linea vuota contiene cifre consecutive
play.fact.sandwich: Tra 1 e {size}, questa fila ha somma {value}
play.fact.skyline: Questa fila mostra {value} delle sue torri
play.fact.add: Questa gabbia ha somma {value}
play.fact.subtract: Questa gabbia ha differenza {value}
play.fact.multiply: Questa gabbia ha prodotto {value}
play.fact.divide: Questa gabbia ha quoziente {value}
play.fact.knight: Le caselle a una mossa di cavallo sono diverse
play.fact.king: Le caselle che si toccano in un angolo sono diverse
play.fact.not-consecutive: Le cifre vicine senza punto non differiscono mai di 1
play.fact.no-dot: Senza punto, le cifre vicine non differiscono di 1 e nessuna è il doppio dell’altra
play.fact.no-xv: Senza X né V, le cifre vicine non danno né 10 né 5
play.also.parity-count: "{fact}, e qui quelle caselle esauriscono {digits}"
play.also.mark-pointing: "{fact}, e alla cifra {digits} serve una delle caselle evidenziate"
play.also.mark-lock: "{fact}, e per questo serve la cifra {digits}"
play.so: "{fact}, il che {removals}"
play.from.to: da {first} a {last}
play.region: settore {number}
play.shaded: grigia
play.word: parte della parola nascosta
play.shapes: cerchio quadrato triangolo stella cuore croce rombo luna freccia
play.pictures.animals: gatto, pesce, farfalla, cavallo, tartaruga, anatra, elefante, chiocciola, gufo
play.pictures.food: pera, banana, carota, torta, ciliegie, gelato, pizza, fragola, uva
play.pictures.household: chiave, sedia, teiera, forbici, sveglia, letto, lampadina, vasca, libro
play.pictures.outdoors: albero, uccello, fiore, coccinella, foglia, bruco, fungo, riccio, ape
play.pictures.seaside: granchio, pesce, ancora, palma, nave, pinguino, polpo, conchiglia, delfino
play.pictures.toybox: orsetto, palla, aquilone, robot, tromba, palloncino, pastello, puzzle, dado
play.pictures.vehicles: auto, aereo, barca, bicicletta, treno, elicottero, razzo, trattore, monopattino
play.pictures.weather: sole, ombrello, luna, fiocco di neve, pioggia, stella, arcobaleno, fulmine, pupazzo di neve
play.keys: Le frecce spostano. Digita per riempire una casella, Canc per svuotarla. Lo spazio attiva e disattiva la matita.
play.all: Tutti gli schemi
play.new.state: nuovo
play.begun: iniziato
play.answered: soluzione vista
play.no.number: Nessuno schema ha questo numero.
play.none.left: Non restano altri schemi di questo livello da risolvere.
play.own.list: I tuoi schemi
play.own.paste: Lo schema come testo
play.own.line: "Caselle alla riga {line}: {count}; ne servono 9."
play.own.character: La riga {line} contiene «{character}», che non è né una cifra né una casella vuota.
play.own.clash: La cifra {digit} in {first} è in conflitto con quella in {second}.
play.ambiguous: Il link corrisponde a più schemi. Scegli il tuo dal numero.
play.zoom.in: Ingrandisci
play.zoom.out: Riduci
play.finished: Questo schema è finito. Per rigiocarlo, premi Ricomincia.
play.filled: I candidati vanno nelle caselle vuote. Prima cancella la cifra.
play.full: La griglia è piena, ma qualcosa non va. Verifica mostra dove.
play.mistakes: "{count} caselle sono sbagliate. Guarda prima {cell}."
play.rules.out: esclude {list}
play.in.cells: "{digit} in {cells}"
play.sum: somma {sum}
play.struck: esclusi {list}
play.nothing: Non c’è ancora nulla da salvare.
play.comma: ", "
play.semicolon: "; "
