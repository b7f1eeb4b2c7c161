sudoku: Sudoku
space: " "
direction: ltr
entry: "{subject}. "
quote.open: "«\u00a0"
quote.close: "\u00a0»"
quote.inner.open: "“"
quote.inner.close: "”"
copy: Exemplaire {number}
count.one: 1 grille
count.many: "{count} grilles"
range.one: Grille {first}
range.many: Grilles {first} à {last}

level.beginner: Débutant
level.easy: Facile
level.medium: Moyen
level.hard: Difficile
level.expert: Expert
level.master: Maître
level.extreme: Extrême
level.range: "{from} à {to}"
about.beginner: La plupart des cases sont données. Balayer les blocs suffit.
about.easy: Il suffit de balayer les blocs, les lignes et les colonnes.
about.medium: Le balayage s’épuise, et quelques annotations aident.
about.hard: Demande des annotations, et l’œil pour les paires et les motifs.
about.expert: Repose sur un motif qui traverse la grille.
about.master: Demande une chaîne de déductions de case en case.
about.extreme: Demande les raisonnements les plus durs, comme de longues chaînes. Prévoyez la soirée.
about.other.beginner: La plupart des cases sont données, et chaque étape est simple.
about.other.easy: Des étapes simples, l’une après l’autre, suffisent.
about.other.medium: Les étapes les plus simples s’épuisent, et quelques annotations aident.
about.other.hard: Demande des annotations, et de raisonner sur plusieurs cases à la fois.
about.other.expert: Repose sur au moins une étape difficile à repérer.
about.needs: "Parmi les techniques à venir : {list}."

example: Exemple
example.solution: Solution
example.once: Rien ne se répète dans les cases entourées.
example.sum: "La cage entourée donne : {sum}."
example.shared: Le bloc entouré appartient à deux grilles.
example.marks: "Ici : {list}."
example.parity: Les ronds contiennent {a}, et les carrés {b}.
example.barred: Autour du {digit}, aucune case entourée ne contient {list}.
example.between: "Les cases entourées sont entre le 1 et le {size} : {sum}."
example.seen: Les tours entourées sont celles que l’on voit de la gauche.

variant.classic: Classique
variant.letters: Lettres
variant.shapes: Formes
variant.pictures: Images
variant.symbols: Symboles
variant.x: X
variant.hyper: Hyper
variant.jigsaw: Irrégulier
variant.killer: Killer
variant.samurai: Samouraï
variant.odd-even: Pair-impair
variant.anti-knight: Anti-cavalier
variant.anti-king: Anti-roi
variant.non-consecutive: Non consécutif
variant.consecutive: Consécutif
variant.kropki: Kropki
variant.xv: XV
variant.greater-than: Inégalités
variant.thermo: Thermo
variant.arrow: Flèches
variant.sandwich: Sandwich
variant.whisper: Murmures
variant.renban: Renban
variant.twin: Jumeaux
variant.butterfly: Papillon
variant.flower: Fleur
variant.calcudoku: Calcudoku
variant.futoshiki: Futoshiki
variant.skyscrapers: Gratte-ciel

answers: Solutions
answer.on: Solution page {page}
answer.short: Solution p. {page}
answer.from: Page {page}

date.weekdays: dimanche lundi mardi mercredi jeudi vendredi samedi
date.months: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
date.first: 1er
date.long: "{weekday} {day} {month} {year}"
date.medium: "{day} {month} {year}"
date.short: "{weekday} {day} {month}"

rules: Règles du jeu
rules.fill: Remplissez la grille pour que chaque ligne, chaque colonne et chaque {block} contienne {symbols}, sans répétition.
rules.fill.lines: Remplissez la grille pour que chaque ligne et chaque colonne contienne {symbols}, sans répétition.
rules.box: bloc de {width}×{height}
rules.region: région délimitée
rules.x: Rien ne se répète sur aucune des deux diagonales grisées.
rules.hyper: Rien ne se répète dans aucune des quatre fenêtres grisées.
rules.samurai: Cinq grilles partagent leurs blocs d’angle, et la règle vaut dans chacune.
rules.killer: Les chiffres d’une cage en pointillé ont pour somme son petit nombre, et aucun ne s’y répète.
rules.odd-even: Un rond grisé contient un chiffre impair, un carré grisé un chiffre pair.
rules.anti-knight: Deux cases séparées d’un saut de cavalier n’ont jamais le même contenu.
rules.anti-king: Deux cases qui se touchent par un coin n’ont jamais le même contenu.
rules.non-consecutive: Les chiffres de deux cases qui ont un côté commun ne diffèrent jamais de 1.
rules.consecutive: "Un point blanc relie des voisins qui diffèrent de 1. Tous les points sont indiqués : sans point, deux voisins ne diffèrent jamais de 1."
rules.kropki: "Un point blanc relie des voisins qui diffèrent de 1, un point noir ceux dont l’un est le double de l’autre ; 1 et 2 ont l’un ou l’autre. Tous les points sont indiqués : sans point, aucun des deux cas ne s’applique."
rules.xv: "Deux voisins reliés par un X ont pour somme 10, par un V, 5. Tous sont indiqués : les autres voisins ne font ni 10 ni 5."
rules.greater-than: Un signe entre deux cases pointe vers le plus petit chiffre.
rules.thermo: Sur un thermomètre, les chiffres croissent du bulbe à la pointe.
rules.arrow: Les chiffres d’une flèche ont pour somme celui de son cercle. Ils peuvent se répéter si les autres règles le permettent.
rules.sandwich: Un nombre hors de la grille est la somme des chiffres situés entre le 1 et le {size} de sa ligne ou colonne.
rules.whisper: Deux chiffres qui se suivent sur un trait perlé diffèrent d’au moins {gap}.
rules.renban: Un trait creux contient des chiffres consécutifs, dans n’importe quel ordre et sans répétition.
rules.twin: Deux grilles partagent un bloc d’angle, et la règle vaut dans chacune.
rules.butterfly: Quatre grilles 9×9 se chevauchent, une dans chaque coin, et la règle vaut dans chacune. Les crochets extérieurs les situent.
rules.flower: Cinq grilles 9×9 se chevauchent, une au centre et une dans chaque branche, et la règle vaut dans chacune. Les crochets extérieurs les situent.
rules.calcudoku: Les chiffres d’une cage en gras donnent son petit nombre par l’opération indiquée ; pour − et ÷, partez du plus grand. Un chiffre peut se répéter dans une cage, mais pas dans une ligne ou colonne.
rules.futoshiki: Un signe entre deux cases pointe vers le plus petit chiffre.
rules.skyscrapers: "Chaque chiffre est une tour de cette hauteur. Un nombre hors de la grille compte les tours visibles de là : une tour cache les plus basses derrière elle."
rules.framed: Les nombres encadrés comptent des tours, les autres sont des sommes.
rules.word: Les cases encadrées forment un mot.
rules.unique: Chaque grille a une seule solution, et il n’est jamais nécessaire de deviner.
rules.one: Chaque grille a une seule solution.
rules.as.regions: Avec des régions irrégulières, lisez « région délimitée » au lieu de « bloc ».
rules.as.lines: Dans une grille sans blocs, seul vaut ce qui est dit des lignes et des colonnes.
rules.as.shaded: Ce qui vaut pour une ligne vaut aussi pour les diagonales et fenêtres grisées d’une grille.
rules.as.symbols: Les explications utilisent des chiffres, et valent aussi pour les lettres et les formes.
rules.as.pictures: Les explications utilisent des chiffres, et valent aussi pour les images et les autres symboles.
rules.levels: Les niveaux
rules.techniques: Pour avancer
rules.marks: Notez au crayon dans une case les chiffres qu’elle peut encore recevoir. Dans les schémas, ces candidats sont en petit, et ceux qui sont exclus sont barrés.
symbols.digits: les nombres de 1 à {size}
symbols.letters: les lettres de A à {last}
symbols.word: les lettres {list}
symbols.words: les {size} lettres indiquées sous la grille
symbols.shapes: les {size} formes
symbols.pictures: les {size} images
symbols.listed: les {size} symboles

topic.last-cell: Dernière case
lesson.last-cell: Quand une ligne, une colonne ou un bloc n’a plus qu’une case vide, elle reçoit le chiffre qui manque.
lesson.last-cell.lines: Quand une ligne ou une colonne n’a plus qu’une case vide, elle reçoit le chiffre qui manque.
topic.hidden-single: Balayer un bloc
lesson.hidden-single: Choisissez un chiffre et suivez-le le long des lignes et des colonnes. Dans le bloc grisé, il ne reste qu’une case pour le {digit}.
topic.region-single: Balayer une région
topic.line-single: Balayer une rangée
lesson.line-single: Cherchez où une ligne ou une colonne peut recevoir un chiffre qui lui manque. Dans la rangée grisée, le {digit} n’a qu’une place.
topic.naked-single: Candidat unique
lesson.naked-single: Regardez la ligne, la colonne et le bloc d’une case. Celle-ci voit tous les chiffres sauf le {digit}.
lesson.naked-single.lines: Regardez la ligne et la colonne d’une case. Celle-ci voit tous les chiffres sauf le {digit}.
topic.pointing: Du bloc à la rangée
lesson.pointing: Dans le bloc grisé, toutes les places du {digit} sont sur une même rangée. Le reste de cette rangée ne peut pas le recevoir.
topic.claiming: De la rangée au bloc
lesson.claiming: Sur la rangée grisée, toutes les places du {digit} sont dans un même bloc. Le reste de ce bloc ne peut pas le recevoir.
topic.hidden-pair: Paire cachée
lesson.hidden-pair: Dans le bloc grisé, le {a} et le {b} ne vont que dans les deux mêmes cases. Ils les occupent, et rien d’autre n’y va.
lesson.hidden-pair.lines: Dans la rangée grisée, le {a} et le {b} ne vont que dans les deux mêmes cases. Ils les occupent, et rien d’autre n’y va.
topic.naked-pair: Paire nue
lesson.naked-pair: Deux cases de la rangée grisée n’admettent que le {a} et le {b}. Aucune autre case de la rangée ne peut les recevoir.
topic.x-wing: X-wing
lesson.x-wing: Deux rangées grisées ont les deux mêmes places pour le {digit}. Les deux rangées qui les croisent là ne l’ont nulle part ailleurs.
topic.xy-wing: XY-wing
lesson.xy-wing: Une case grisée voit les deux autres. Quel que soit son chiffre, l’une d’elles est le {digit} ; une case qui voit les deux ne l’est pas.
lesson.xy-wing.lines: Une case à A ou B en voit une à A ou C, et une à B ou C. L’une de ces deux vaut C, donc une case qui voit les deux ne vaut pas C.
topic.unique-rectangle: Rectangle unique
lesson.unique-rectangle: Quatre coins dans deux blocs avec seulement {a} et {b} donneraient deux solutions. Le coin différent ne reçoit ni l’un ni l’autre.
topic.x-chain: Chaîne X
lesson.x-chain: Supposez juste le {digit} barré, et suivez le trait. Les candidats sont tour à tour faux et vrais, jusqu’à l’exclure.
lesson.x-chain.lines: Supposez un chiffre juste dans une case, et suivez-le de rangée en rangée. S’il finit par s’exclure lui-même, il est faux.
topic.cage-combination: Combinaisons
lesson.cage-combination: Peu de chiffres donnent la somme d’une cage. Deux cases qui font 4 contiennent 1 et 3, et trois qui font 7 contiennent 1, 2 et 4.
topic.innie-outie: Règle du 45
lesson.innie-outie: Lignes, colonnes et blocs ont tous le même total, 45 dans une grille 9×9. Retirez les cages qui y tiennent en entier, et vous connaissez la somme des cases restantes.
shown.innie-outie: Ici, le bloc grisé totalise {total}, il reste donc {digit}.
topic.cage-lock: Chiffre en cage
lesson.cage-lock: Si toutes les combinaisons d’une cage exigent un chiffre, une case qui voit toutes ses places dans la cage ne peut pas le recevoir.
shown.cage-lock: La cage grisée exige le {digit}.
topic.hidden-triple: Triplet caché
lesson.hidden-triple: Trois chiffres qui ne vont que dans trois cases d’une ligne, d’une colonne ou d’un bloc occupent ces cases.
lesson.hidden-triple.lines: Trois chiffres qui ne vont que dans trois cases d’une ligne ou d’une colonne occupent ces cases.
topic.naked-triple: Triplet nu
lesson.naked-triple: Trois cases d’une ligne, d’une colonne ou d’un bloc qui n’admettent à elles trois que trois chiffres les prennent tous.
lesson.naked-triple.lines: Trois cases d’une ligne ou d’une colonne qui n’admettent à elles trois que trois chiffres les prennent tous.
topic.swordfish: Espadon
lesson.swordfish: Un X-wing à trois rangées dans chaque sens.
topic.xyz-wing: XYZ-wing
lesson.xyz-wing: Un XY-wing dont la case centrale admet aussi le chiffre commun. Une case qui voit les trois ne peut pas le recevoir.
topic.quad: Quadruplet
lesson.quad: Un groupe nu ou caché de quatre chiffres dans quatre cases.
topic.jellyfish: Méduse
lesson.jellyfish: Un X-wing à quatre rangées dans chaque sens.
topic.bug: BUG
lesson.bug: Une grille où chaque case vide a deux candidats ne peut pas avoir une seule solution. Si une case en a trois, elle reçoit le chiffre qui figure trois fois dans sa ligne.
topic.aligned-pair: Exclusion alignée
lesson.aligned-pair: Énumérez les façons de remplir deux ou trois cases, et écartez celles qui privent une voisine de tout chiffre. Un candidat absent des autres disparaît.
topic.forcing-chain: Chaîne forcée
lesson.forcing-chain: Supposez un candidat juste, et suivez ce qu’il impose, quel que soit le chiffre. Si cela finit par l’exclure, il est faux.
topic.cycle: Cycle
lesson.cycle: Une chaîne qui se referme. De deux voisins sur l’anneau, l’un est vrai ; une case qui voit les deux ne reçoit pas leur chiffre.
topic.nishio: Nishio
lesson.nishio: Essayez une place pour un chiffre, et ne suivez que lui. Si une ligne, une colonne ou un bloc n’a plus de place pour lui, l’essai était faux.
lesson.nishio.lines: Essayez une place pour un chiffre, et ne suivez que lui. Si une ligne ou une colonne n’a plus de place pour lui, l’essai était faux.
topic.multiple-chains: Chaînes multiples
lesson.multiple-chains: Suivez tous les candidats d’une case, ou toutes les places d’un chiffre. Ce à quoi tous mènent est vrai.
topic.dynamic-chains: Chaînes dynamiques
lesson.dynamic-chains: Des chaînes qui se servent aussi des candidats qu’elles ont exclus en chemin.
topic.trial: Essais et erreurs
topic.parity: Pair ou impair
lesson.parity: Un rond n’accepte que des chiffres impairs, un carré que des pairs. Sautez-les en cherchant les autres.
topic.parity-count: Compte des pairs et impairs
lesson.parity-count: Si les ronds d’une ligne ou colonne prennent tous ses impairs manquants, ses autres cases sont paires. De même pour les carrés.
topic.knight-move: Saut du cavalier
lesson.knight-move: Un chiffre bloque aussi toute case située à un saut de cavalier.
topic.king-move: Pas du roi
lesson.king-move: Un chiffre bloque aussi les cases qui le touchent par un coin.
topic.neighbour-rule: Voisins sans signe
lesson.neighbour-rule: L’absence de signe renseigne aussi. À côté d’un chiffre, écartez ceux qui enfreindraient la règle ou exigeraient un signe.
topic.dot-partner: Partenaires d’un point
lesson.dot-partner: Près d’un point blanc, un 4 laisse 3 ou 5. Près d’un noir, un 2 laisse 1 ou 4, et il n’y a jamais de 5, 7 ou 9.
topic.xv-partner: Partenaires X et V
lesson.xv-partner: Un V relie 1 et 4, ou 2 et 3. Un X n’a jamais de 5. Un chiffre donne l’autre.
topic.sign-limit: Suivre les signes
lesson.sign-limit: Le petit côté d’un signe n’a jamais le plus grand chiffre, ni le grand côté un 1. Chaque signe de plus dans une chaîne en ôte un autre.
topic.thermo-range: Bornes du thermomètre
lesson.thermo-range: La troisième case depuis le bulbe vaut au moins 3. Comptez de même depuis la pointe et depuis chaque chiffre connu.
topic.arrow-sum: Sommes des flèches
lesson.arrow-sum: "Cherchez la plus petite somme d’une flèche : son cercle n’est pas plus bas. Un petit cercle limite toute la flèche."
topic.whisper-gap: Écarts du murmure
lesson.whisper-gap: Petits et grands chiffres alternent. En 9×9, le trait n’a jamais de 5, et un 4 exige un 9 à côté.
topic.renban-range: Bornes du renban
lesson.renban-range: Sur trois cases, les chiffres diffèrent d’au plus 2 ; sur quatre, d’au plus 3, et ainsi de suite.
topic.cage-arithmetic: Calcul des cages
lesson.cage-arithmetic: Listez les chiffres qui donnent le nombre d’une cage. Deux cases à 3+ contiennent 1 et 2, deux cases à 5× contiennent 1 et 5.
topic.sandwich-crusts: Bords du sandwich
lesson.sandwich-crusts: Placez d’abord le 1 et le plus grand chiffre. Une somme de 0 les met côte à côte, une grande somme les éloigne.
topic.sandwich-filling: Garniture du sandwich
lesson.sandwich-filling: Une fois les deux bords placés, listez les chiffres qui remplissent l’intervalle et font la somme.
topic.skyline-edge: Vue du bord
lesson.skyline-edge: Un 1 met la plus haute tour en tête. Plus le nombre est grand, plus les hautes tours en sont loin.
topic.skyline-count: Compte des tours
lesson.skyline-count: Comptez les tours déjà visibles. Les cases vides devant la plus haute doivent fournir le reste.
topic.mark-single: Candidat seul sur un signe
lesson.mark-single: Si un signe, avec la ligne et la colonne de la case, ne laisse qu’un chiffre, inscrivez-le.
topic.mark-pointing: Pointage des voisins
lesson.mark-pointing: Un chiffre ne peut aller là où il ôterait à une ligne ou colonne toutes ses places pour un chiffre.
topic.mark-lock: Chiffre lié à un signe
lesson.mark-lock: Si toute façon de remplir un signe exige un chiffre, une case qui y voit toutes ses places ne peut l’avoir.

hints: Indices
hints.about: Chaque grille a trois indices pour le moment où elle se complique. Prenez-les un par un. Les numéros impairs précèdent les pairs, pour ne pas voir par mégarde ceux de la grille suivante. L3 C4 désigne la ligne 3, colonne 4 ; les blocs se comptent dans le sens de la lecture.
hints.about.lines: Chaque grille a trois indices pour le moment où elle se complique. Prenez-les un par un. Les numéros impairs précèdent les pairs, pour ne pas voir par mégarde ceux de la grille suivante. L3 C4 désigne la ligne 3, colonne 4.
hints.where: "Premier indice : où regarder"
hints.how: "Deuxième indice : que chercher"
hints.digit: "Troisième indice : une case"
hints.cell: L{row} C{column}
hints.around: Vers {cell}
house.row: Ligne {number}
house.column: Colonne {number}
house.box: Bloc {number}

contents: Sommaire
belongs: Ce livre appartient à
notes: Notes
tracker: Ma progression
tracker.number: N°
tracker.level: Niveau
tracker.date: Date
tracker.time: Temps
copyright.notice: © {year} {author}
copyright.rights: Tous droits réservés.
chart.effort: Effort
chart.number: Grille
series.volume: Volume {number}
cover.large-print: Gros caractères
cover.inside: Au sommaire
cover.blurb: Chaque grille a une seule solution, et son niveau suit les techniques qu’elle exige vraiment. Chaque partie monte en douceur, si bien que la grille suivante est toujours à votre portée.

kids.places: La prairie, La mare aux canards, La forêt sauvage, La grotte secrète, Le pic enneigé, Vers les étoiles
kids.stage: Étape {number}
kids.use: "Remplis les cases vides avec :"
kids.write: Dessine les images qui manquent, ou écris juste leur numéro.
kids.row: Les lignes
kids.row.text: Une ligne va de gauche à droite. Il y faut un de chaque. Que manque-t-il ?
kids.column: Les colonnes
kids.column.text: Une colonne va de haut en bas. Il y faut aussi un de chaque. Que manque-t-il ?
kids.box: Les blocs
kids.box.text: Un bloc est entouré d’un trait épais. Il y faut un de chaque. Que manque-t-il ?
kids.solve: Essayons ensemble !
kids.first: D’abord, le plus facile
kids.first.text: Cherche une ligne, une colonne ou un bloc avec une seule case vide. Remplis-la.
kids.next: Regarde bien
kids.next.text: Deux cases vides sur une ligne ? Regarde aussi la colonne. Ici, un seul choix convient.
kids.last: Continue !
kids.last.text: Pas besoin de deviner. Quand toutes les cases sont remplies, colorie ton étoile.
kids.sizes: Autres grilles, mêmes règles
kids.size: Avec {size} cases
kids.size.text: Ici, chaque ligne, colonne et bloc a {size} cases. Que manque-t-il dans ce bloc ?
kids.blurb: Trouveras-tu ce qui manque ? Observe les lignes et les colonnes, remplis les cases et gagne une étoile à chaque grille !
kids.blurb.parents: "Pour les parents : les cases sont assez grandes pour les petites mains, et chaque grille n’a qu’une solution, que l’enfant peut trouver tout seul."
belongs.draw: Dessine-toi ici !
stars: Mes étoiles
stars.about: Colorie une étoile pour chaque grille réussie.
certificate: Diplôme
certificate.award: Étoile du sudoku
certificate.to: Fièrement décerné à
certificate.for: pour avoir résolu {puzzles} de « {title} »
certificate.signed: Signature

panel.solution: Solution du {date}
panel.number: "N° {number}"
panel.solution.number: "Solution du {issue}"
prize: "Envoyez les chiffres des cases cerclées, dans l’ordre de lecture."
panel.later: "La solution paraîtra le {date}."
panel.next: La solution dans le prochain numéro.
brief.fill: Chaque ligne, colonne et {block} doit contenir {symbols}.

sheet.name: Nom
sheet.date: Date
sheet.code: Fiche {number}
sheet.row: Ligne {number} de la liste
sheet.key: Corrigé
sheet.cut: Découpe les pièces et pose chacune à sa place.
child.fill: Remplis les cases vides. Dans chaque ligne, chaque colonne et chaque {block}, il faut {symbols}, sans répétition.
child.mixed: Remplis les cases vides. Dans chaque ligne, chaque colonne et chaque bloc au bord épais, il en faut un de chaque, sans répétition.
child.use: Utilise {symbols}.

play.choose: Grilles
play.number: Grille {number}
play.go: Aller au numéro
play.new: Prochaine à résoudre
play.own: Saisir une grille
play.own.name: Votre grille
play.own.help: Remplissez la grille, ou collez 81 cases en dessous, avec un point, un tiret ou un 0 pour chaque case vide.
play.own.length: Cela fait {count} cases ; une grille en a 81.
play.own.none: Cette grille n’a pas de solution.
play.own.many: Cette grille a plusieurs solutions.
play.own.slow: Cette grille n’a pas pu être résolue à temps. Vérifiez ses chiffres.
play.unknown: Le lien ne mène à aucune grille de cette page ; en voici une autre.
play.play: Jouer
play.solve: Résoudre
play.close: Fermer
play.pencil: Crayon
play.erase: Effacer
play.undo: Annuler
play.redo: Rétablir
play.hint: Indice
play.check: Vérifier
play.reset: Recommencer
play.answer: Voir la solution
play.clashes: Montrer les conflits
play.save: Enregistrer un fichier
play.load: Ouvrir un fichier
play.time: Temps
play.solved: Résolue en {time}. Bravo !
play.done: résolue
play.shown: Voici la solution. Annuler vous ramène à votre partie.
play.cleared: La grille est vidée. Annuler vous ramène à votre partie.
play.right: Tout ce que vous avez inscrit est juste.
play.wrong: "Cases fausses : {count}."
play.mistake: Une case est fausse. Regardez {cell}.
play.loaded: "Les parties ont été chargées. Reprises du fichier : {taken}. Gardées, car au moins aussi avancées ici : {kept}."
play.damaged: Ce fichier est endommagé, ou n’est pas une partie enregistrée. Rien n’a été modifié.
play.stored.damaged: La partie enregistrée de cette grille est endommagée ; elle repart de zéro. L’ancienne est conservée.
play.no.storage: Ce navigateur ne garde pas votre partie. Enregistrez un fichier avant de partir.
play.cell: Ligne {row}, colonne {column}
play.given: donnée
play.empty: vide
play.marks: candidats {list}
play.clash: en conflit
play.cage: cage de {count} cases, somme {sum}
play.fact.odd: Un rond contient un chiffre impair
play.fact.even: Un carré contient un chiffre pair
play.fact.white: Les chiffres de ce point blanc diffèrent de 1
play.fact.black: À ce point noir, un chiffre est le double de l’autre
play.fact.x: Les chiffres de ce X font 10
play.fact.v: Les chiffres de ce V font 5
play.fact.less: Ce signe pointe vers le plus petit chiffre
play.fact.thermo: Ce thermomètre croît depuis son bulbe
play.fact.arrow: La somme de cette flèche est dans son cercle
play.fact.whisper: Les voisins sur ce trait perlé diffèrent d’au moins {gap}
play.fact.renban: Ce trait creux contient des chiffres consécutifs
play.fact.sandwich: Entre le 1 et le {size}, cette rangée totalise {value}
play.fact.skyline: Cette rangée laisse voir {value} de ses tours
play.fact.add: La somme de cette cage est {value}
play.fact.subtract: La différence de cette cage est {value}
play.fact.multiply: Le produit de cette cage est {value}
play.fact.divide: Le quotient de cette cage est {value}
play.fact.knight: Les cases à un saut de cavalier diffèrent
play.fact.king: Les cases qui se touchent par un coin diffèrent
play.fact.not-consecutive: Des voisins sans point ne diffèrent jamais de 1
play.fact.no-dot: Sans point, des voisins ne diffèrent pas de 1 et aucun n’est le double de l’autre
play.fact.no-xv: Sans X ni V, des voisins ne font ni 10 ni 5
play.also.parity-count: "{fact}, et ici ces cases épuisent {digits}"
play.also.mark-pointing: "{fact}, et le {digits} a besoin d’une des cases en couleur"
play.also.mark-lock: "{fact}, et il y faut le {digits}"
play.so: "{fact}, ce qui {removals}"
play.from.to: de {first} à {last}
play.region: région {number}
play.shaded: grisée
play.word: partie du mot caché
play.shapes: cercle carré triangle étoile cœur croix losange lune flèche
play.pictures.animals: chat, poisson, papillon, cheval, tortue, canard, éléphant, escargot, hibou
play.pictures.food: poire, banane, carotte, gâteau, cerises, glace, pizza, fraise, raisin
play.pictures.household: clé, chaise, théière, ciseaux, réveil, lit, ampoule, baignoire, livre
play.pictures.outdoors: arbre, oiseau, fleur, coccinelle, feuille, chenille, champignon, hérisson, abeille
play.pictures.seaside: crabe, poisson, ancre, palmier, bateau, manchot, pieuvre, coquillage, dauphin
play.pictures.toybox: nounours, ballon de foot, cerf-volant, robot, trompette, ballon, crayon, puzzle, dé
play.pictures.vehicles: voiture, avion, voilier, vélo, train, hélicoptère, fusée, tracteur, trottinette
play.pictures.weather: soleil, parapluie, lune, flocon, pluie, étoile, arc-en-ciel, éclair, bonhomme de neige
play.keys: Les flèches déplacent. Tapez pour remplir une case, Suppr pour l’effacer. La barre d’espace active le crayon.
play.all: Toutes les grilles
play.new.state: nouvelle
play.begun: commencée
play.answered: solution vue
play.no.number: Aucune grille ne porte ce numéro.
play.none.left: Il ne reste aucune autre grille à résoudre à ce niveau.
play.own.list: Vos propres grilles
play.own.paste: La grille sous forme de texte
play.own.line: La ligne {line} a {count} cases au lieu de 9.
play.own.character: La ligne {line} contient « {character} », qui n’est ni un chiffre ni une case vide.
play.own.clash: Le {digit} en {first} est en conflit avec celui en {second}.
play.ambiguous: Le lien correspond à plusieurs grilles. Choisissez la vôtre par son numéro.
play.zoom.in: Agrandir
play.zoom.out: Réduire
play.finished: Cette grille est terminée. Pour la rejouer, appuyez sur Recommencer.
play.filled: Les candidats se notent dans les cases vides. Effacez d’abord le chiffre.
play.full: La grille est pleine, mais il y a une erreur. Vérifier vous montre où.
play.mistakes: "{count} cases sont fausses. Regardez d’abord {cell}."
play.rules.out: exclut {list}
play.in.cells: "{digit} en {cells}"
play.sum: somme {sum}
play.struck: exclus {list}
play.nothing: Il n’y a encore rien à enregistrer.
play.comma: ", "
play.semicolon: "\u00a0; "
