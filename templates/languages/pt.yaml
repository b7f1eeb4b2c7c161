sudoku: Sudoku
space: " "
direction: ltr
entry: "{subject}. "
quote.open: "“"
quote.close: "”"
quote.inner.open: "‘"
quote.inner.close: "’"
copy: Cópia {number}
count.one: 1 jogo
count.many: "{count} jogos"
range.one: Jogo {first}
range.many: Jogos {first} a {last}

level.beginner: Iniciante
level.easy: Fácil
level.medium: Médio
level.hard: Difícil
level.expert: Especialista
level.master: Mestre
level.extreme: Extremo
level.range: "{from} a {to}"
about.beginner: A maioria das casas já vem preenchida. Para o resto, basta percorrer os blocos.
about.easy: Basta percorrer blocos, linhas e colunas.
about.medium: Percorrer já não basta, e algumas anotações ajudam.
about.hard: Exige anotações e atenção a pares e padrões.
about.expert: Depende de um padrão que cruza a grade.
about.master: Exige uma cadeia de deduções de casa em casa.
about.extreme: Exige os raciocínios mais difíceis, como cadeias longas. Reserve uma noite.
about.other.beginner: A maioria das casas já vem preenchida, e cada passo é simples.
about.other.easy: Bastam passos simples, um após o outro.
about.other.medium: Os passos mais simples se esgotam, e algumas anotações ajudam.
about.other.hard: Exige anotações e raciocínio sobre várias casas de uma vez.
about.other.expert: Depende de pelo menos um passo difícil de ver.
about.needs: "Entre as técnicas a seguir: {list}."

example: Exemplo
example.solution: Solução
example.once: Nada se repete nas casas circuladas.
example.sum: "A gaiola circulada soma: {sum}."
example.shared: O bloco circulado pertence a duas grades.
example.marks: "Aqui: {list}."
example.parity: Os círculos têm {a}, e os quadrados, {b}.
example.barred: Em volta do {digit}, nenhuma casa circulada tem {list}.
example.between: "As casas circuladas ficam entre o 1 e o {size}: {sum}."
example.seen: As torres circuladas são as vistas da esquerda.

variant.classic: Clássico
variant.letters: Letras
variant.shapes: Formas
variant.pictures: Figuras
variant.symbols: Símbolos
variant.x: X
variant.hyper: Hiper
variant.jigsaw: Irregular
variant.killer: Killer
variant.samurai: Samurai
variant.odd-even: Par-ímpar
variant.anti-knight: Anticavalo
variant.anti-king: Antirrei
variant.non-consecutive: Não consecutivo
variant.consecutive: Consecutivo
variant.kropki: Kropki
variant.xv: XV
variant.greater-than: Maior que
variant.thermo: Termômetro
variant.arrow: Setas
variant.sandwich: Sanduíche
variant.whisper: Sussurros
variant.renban: Renban
variant.twin: Gêmeo
variant.butterfly: Borboleta
variant.flower: Flor
variant.calcudoku: Calcudoku
variant.futoshiki: Futoshiki
variant.skyscrapers: Arranha-céus

answers: Soluções
answer.on: Solução na página {page}
answer.short: Sol. p. {page}
answer.from: Página {page}

date.weekdays: domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado
date.months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
date.first: 1º
date.long: "{weekday}, {day} de {month} de {year}"
date.medium: "{day} de {month} de {year}"
date.short: "{weekday}, {day} de {month}"

rules: Como jogar
rules.fill: Preencha a grade de modo que cada linha, cada coluna e cada {block} contenha {symbols}, sem repetição.
rules.fill.lines: Preencha a grade de modo que cada linha e cada coluna contenha {symbols}, sem repetir.
rules.box: bloco {width}×{height}
rules.region: região contornada
rules.x: Nada se repete nas duas diagonais sombreadas.
rules.hyper: Nada se repete nas quatro janelas sombreadas.
rules.samurai: Cinco grades compartilham os blocos dos cantos, e a regra vale em cada uma.
rules.killer: Os números de uma gaiola tracejada somam o valor indicado no canto, e nenhum se repete na gaiola.
rules.odd-even: Um círculo sombreado contém um número ímpar, e um quadrado sombreado, um par.
rules.anti-knight: Duas casas a um salto de cavalo nunca têm o mesmo conteúdo.
rules.anti-king: Duas casas que se tocam por um canto nunca têm o mesmo conteúdo.
rules.non-consecutive: Os números de casas com um lado em comum nunca diferem em 1.
rules.consecutive: "Um ponto branco une vizinhas que diferem em 1. Todos são mostrados: vizinhas sem ponto nunca diferem em 1."
rules.kropki: "Um ponto branco une vizinhas que diferem em 1, e um preto, aquelas em que uma é o dobro da outra; 1 e 2 levam qualquer um. Todos são mostrados: sem ponto, não vale nenhum dos dois casos."
rules.xv: "Vizinhas unidas por um X somam 10, e por um V, 5. Todos são mostrados: as outras vizinhas não somam 10 nem 5."
rules.greater-than: Um sinal entre duas casas aponta para o número menor.
rules.thermo: Num termômetro, os números crescem do bulbo até a ponta.
rules.arrow: Os números ao longo de uma seta somam o do seu círculo. Podem se repetir onde as outras regras permitirem.
rules.sandwich: Um número fora da grade é a soma dos que ficam entre o 1 e o {size} da sua linha ou coluna.
rules.whisper: Números seguidos num traço de contas diferem em {gap} ou mais.
rules.renban: Um traço oco contém números consecutivos, em qualquer ordem e sem repetir.
rules.twin: Duas grades compartilham um bloco de canto, e a regra vale em cada uma.
rules.butterfly: Quatro grades 9×9 se sobrepõem, uma em cada canto, e a regra vale em cada uma. Os colchetes externos mostram onde ficam.
rules.flower: Cinco grades 9×9 se sobrepõem, uma no centro e uma em cada braço, e a regra vale em cada uma. Os colchetes externos mostram onde ficam.
rules.calcudoku: Os números de uma gaiola de borda grossa dão o valor do canto pela operação indicada; em − e ÷, comece pelo maior. Um número pode se repetir na gaiola, mas não numa linha ou coluna.
rules.futoshiki: Um sinal entre duas casas aponta para o número menor.
rules.skyscrapers: "Cada número é uma torre dessa altura. Um número fora da grade conta as torres vistas dali: uma mais alta esconde as mais baixas atrás dela."
rules.framed: Os números emoldurados contam torres, e os outros são somas.
rules.word: As casas com moldura formam uma palavra.
rules.unique: Cada jogo tem uma única solução, e nunca é preciso adivinhar.
rules.one: Cada jogo tem uma única solução.
rules.as.regions: Se as regiões forem irregulares, onde se diz “bloco” leia “região contornada”.
rules.as.lines: Numa grade sem blocos, só vale o que se diz de linhas e colunas.
rules.as.shaded: O que vale para uma linha vale também para as diagonais e janelas sombreadas de um jogo.
rules.as.symbols: As explicações usam números, e valem igualmente para letras ou formas.
rules.as.pictures: As explicações usam números, e valem igualmente para figuras e outros símbolos.
rules.levels: Os níveis
rules.techniques: Técnicas de resolução
rules.marks: "Anote a lápis em cada casa os números que ainda cabem nela: os candidatos. Nos diagramas eles são pequenos, e os eliminados aparecem riscados."
symbols.digits: os números de 1 a {size}
symbols.letters: as letras de A a {last}
symbols.word: as letras {list}
symbols.words: as {size} letras abaixo da grade
symbols.shapes: todas as {size} formas
symbols.pictures: todas as {size} figuras
symbols.listed: todos os {size} símbolos

topic.last-cell: Última casa
lesson.last-cell: Se uma linha, coluna ou bloco tem só uma casa vazia, ela recebe o número que falta.
lesson.last-cell.lines: Se uma linha ou coluna tem só uma casa vazia, ela recebe o número que falta.
topic.hidden-single: Percorrer um bloco
lesson.hidden-single: Escolha um número e siga-o pelas linhas e colunas. No bloco sombreado, sobra só uma casa para o {digit}.
topic.region-single: Percorrer uma região
topic.line-single: Percorrer uma fileira
lesson.line-single: Veja onde uma linha ou coluna aceita um número que lhe falta. Na fileira sombreada, o {digit} só cabe em uma casa.
topic.naked-single: Candidato único
lesson.naked-single: A partir de uma casa, olhe sua linha, sua coluna e seu bloco. Esta casa vê todos os números, menos o {digit}.
lesson.naked-single.lines: A partir de uma casa, olhe sua linha e sua coluna. Esta casa vê todos os números, menos o {digit}.
topic.pointing: Par apontador
lesson.pointing: No bloco sombreado, todos os lugares do {digit} estão em uma fileira. Logo, o resto dessa fileira não pode tê-lo.
topic.claiming: Redução de bloco
lesson.claiming: Na fileira sombreada, todos os lugares do {digit} estão em um bloco. Logo, o resto desse bloco não pode tê-lo.
topic.hidden-pair: Par oculto
lesson.hidden-pair: No bloco sombreado, {a} e {b} só cabem nas mesmas duas casas. Eles as ocupam, e nada mais entra ali.
lesson.hidden-pair.lines: Na fileira sombreada, {a} e {b} só cabem nas mesmas duas casas. Eles as ocupam, e nada mais entra ali.
topic.naked-pair: Par explícito
lesson.naked-pair: Duas casas da fileira sombreada só aceitam {a} e {b}. Logo, nenhuma outra casa da fileira pode tê-los.
topic.x-wing: X-wing
lesson.x-wing: Duas fileiras sombreadas têm os mesmos dois lugares para o {digit}. As duas que as cruzam ali não o têm em outro lugar.
topic.xy-wing: XY-wing
lesson.xy-wing: Uma casa sombreada vê as outras duas. Seja qual for seu número, uma delas é o {digit}; uma casa que vê ambas não é.
lesson.xy-wing.lines: Uma casa com A ou B vê uma com A ou C e outra com B ou C. Uma dessas duas é C, logo a casa que vê ambas não é.
topic.unique-rectangle: Retângulo único
lesson.unique-rectangle: Quatro cantos em dois blocos só com {a} e {b} poderiam ser trocados, dando duas soluções. Logo, o canto diferente não tem nenhum dos dois.
topic.x-chain: Cadeia X
lesson.x-chain: Suponha que o {digit} riscado esteja certo e siga o traço. Os candidatos se alternam entre falso e verdadeiro, até eliminá-lo.
lesson.x-chain.lines: Suponha um número numa casa e siga-o de fileira em fileira. Se ele acabar eliminando a si mesmo, está errado.
topic.cage-combination: Combinações de gaiola
lesson.cage-combination: Poucas combinações dão a soma de uma gaiola. Duas casas que somam 4 têm 1 e 3, e três que somam 7 têm 1, 2 e 4.
topic.innie-outie: Internas e externas
lesson.innie-outie: Linhas, colunas e blocos têm o mesmo total, que é 45 no 9×9. Subtraia as gaiolas que ficam inteiras dentro de um ou mais deles, e você terá a soma das casas restantes.
shown.innie-outie: Aqui o bloco sombreado soma {total}, então sobra o {digit}.
topic.cage-lock: Preso na gaiola
lesson.cage-lock: Se todas as combinações de uma gaiola exigem um número, uma casa que vê todos os lugares dele na gaiola não pode tê-lo.
shown.cage-lock: A gaiola sombreada exige o {digit}.
topic.hidden-triple: Trio oculto
lesson.hidden-triple: Três números que só cabem em três casas de uma linha, coluna ou bloco ocupam essas casas.
lesson.hidden-triple.lines: Três números que só cabem em três casas de uma linha ou coluna ocupam essas casas.
topic.naked-triple: Trio explícito
lesson.naked-triple: Três casas de uma linha, coluna ou bloco que têm, juntas, só três candidatos os eliminam das demais.
lesson.naked-triple.lines: Três casas de uma linha ou coluna que têm, juntas, só três candidatos os eliminam das demais.
topic.swordfish: Swordfish
lesson.swordfish: Um X-wing com três fileiras em cada direção.
topic.xyz-wing: XYZ-wing
lesson.xyz-wing: Um XY-wing cuja casa central também pode ter o número comum. Uma casa que vê as três não pode tê-lo.
topic.quad: Quarteto
lesson.quad: Um grupo explícito ou oculto de quatro números em quatro casas.
topic.jellyfish: Jellyfish
lesson.jellyfish: Um X-wing com quatro fileiras em cada direção.
topic.bug: BUG
lesson.bug: Uma grade com só dois candidatos em cada casa vazia não pode ter solução única. Se uma casa tem três, ela recebe o número que aparece três vezes em sua linha.
topic.aligned-pair: Exclusão alinhada
lesson.aligned-pair: Liste as formas de preencher duas ou três casas e descarte as que deixam uma vizinha sem número. Elimine o candidato que não aparece em nenhuma das restantes.
topic.forcing-chain: Cadeia forçada
lesson.forcing-chain: Suponha que um candidato esteja certo e siga o que ele impõe, com quaisquer números. Se isso acabar por eliminá-lo, ele está errado.
topic.cycle: Ciclo
lesson.cycle: Uma cadeia que se fecha em anel. De dois vizinhos no anel, um está certo; logo, uma casa que vê ambos não pode ter o número deles.
topic.nishio: Nishio
lesson.nishio: Teste um lugar para um número e siga só esse número. Se alguma linha, coluna ou bloco ficar sem lugar para ele, o teste estava errado.
lesson.nishio.lines: Teste um lugar para um número e siga só esse número. Se alguma linha ou coluna ficar sem lugar para ele, o teste estava errado.
topic.multiple-chains: Cadeias múltiplas
lesson.multiple-chains: Siga cada candidato de uma casa, ou cada lugar de um número. Aquilo a que todos levam é verdadeiro.
topic.dynamic-chains: Cadeias dinâmicas
lesson.dynamic-chains: Cadeias que também aproveitam os candidatos eliminados pelo caminho.
topic.trial: Tentativa e erro
topic.parity: Par ou ímpar
lesson.parity: Um círculo só aceita ímpares, e um quadrado, pares. Pule-os ao procurar os outros números.
topic.parity-count: Contar pares e ímpares
lesson.parity-count: Se os círculos de uma linha ou coluna levam todos os ímpares que faltam, as outras casas são pares. O mesmo vale para os quadrados.
topic.knight-move: Salto do cavalo
lesson.knight-move: Um número também bloqueia toda casa a um salto de cavalo.
topic.king-move: Passo do rei
lesson.king-move: Um número também bloqueia as casas que o tocam por um canto.
topic.neighbour-rule: Vizinhas sem sinal
lesson.neighbour-rule: A falta de sinal também é uma pista. Ao lado de um número, descarte os que quebrariam a regra ou pediriam um sinal.
topic.dot-partner: Pares de um ponto
lesson.dot-partner: Junto a um ponto branco, um 4 deixa 3 ou 5. Junto a um preto, um 2 deixa 1 ou 4, e nunca há 5, 7 ou 9.
topic.xv-partner: Pares de X e V
lesson.xv-partner: Um V une 1 e 4, ou 2 e 3. Um X nunca tem 5. Um número dá o outro.
topic.sign-limit: Seguir os sinais
lesson.sign-limit: O lado menor de um sinal nunca é o número mais alto, nem o maior é 1. Cada sinal a mais numa cadeia tira outro.
topic.thermo-range: Limites do termômetro
lesson.thermo-range: A terceira casa a partir do bulbo vale pelo menos 3. Conte assim também da ponta e de cada número conhecido.
topic.arrow-sum: Somas das setas
lesson.arrow-sum: "Procure a menor soma de uma seta: seu círculo não é mais baixo. Um círculo baixo limita a seta toda."
topic.whisper-gap: Saltos do sussurro
lesson.whisper-gap: Números baixos e altos se alternam. No 9×9 o traço nunca tem 5, e um 4 pede um 9 ao lado.
topic.renban-range: Limites do renban
lesson.renban-range: Em três casas, os números diferem no máximo em 2; em quatro, em 3, e assim por diante.
topic.cage-arithmetic: Cálculo das gaiolas
lesson.cage-arithmetic: Liste os números que dão o valor de uma gaiola. Duas casas com 3+ têm 1 e 2, e duas com 5×, 1 e 5.
topic.sandwich-crusts: Bordas do sanduíche
lesson.sandwich-crusts: Coloque primeiro o 1 e o número mais alto. Soma 0 os põe lado a lado, e uma soma grande os afasta.
topic.sandwich-filling: Recheio do sanduíche
lesson.sandwich-filling: Colocadas as duas bordas, liste os números que enchem o espaço e dão a soma.
topic.skyline-edge: Vista da borda
lesson.skyline-edge: Um 1 põe a torre mais alta na frente. Quanto maior o número, mais longe ficam as torres altas.
topic.skyline-count: Contar torres
lesson.skyline-count: Conte as torres já visíveis. As casas vazias antes da mais alta devem dar o resto.
topic.mark-single: Candidato único num sinal
lesson.mark-single: Se um sinal, com a linha e a coluna da casa, deixa um só número, escreva-o.
topic.mark-pointing: Apontar para as vizinhas
lesson.mark-pointing: Um número não pode ficar onde tiraria de uma linha ou coluna todos os lugares de um número.
topic.mark-lock: Preso a um sinal
lesson.mark-lock: Se todo modo de preencher um sinal exige um número, não o tem a casa que vê todos os seus lugares ali.

hints: Dicas
hints.about: Cada jogo tem três dicas para o ponto em que fica difícil. Leia uma de cada vez. Os números ímpares vêm antes dos pares, para você não ver sem querer as do jogo seguinte. L3 C4 é linha 3, coluna 4; os blocos são contados na ordem de leitura, a partir do canto superior esquerdo.
hints.about.lines: Cada jogo tem três dicas para o ponto em que fica difícil. Leia uma de cada vez. Os números ímpares vêm antes dos pares, para você não ver sem querer as do jogo seguinte. L3 C4 é linha 3, coluna 4.
hints.where: "Primeira dica: onde olhar"
hints.how: "Segunda dica: o que procurar"
hints.digit: "Terceira dica: uma casa"
hints.cell: L{row} C{column}
hints.around: Perto de {cell}
house.row: Linha {number}
house.column: Coluna {number}
house.box: Bloco {number}

contents: Sumário
belongs: Este livro pertence a
notes: Anotações
tracker: Meu progresso
tracker.number: N.º
tracker.level: Nível
tracker.date: Data
tracker.time: Tempo
copyright.notice: Copyright © {year} {author}
copyright.rights: Todos os direitos reservados.
chart.effort: Esforço
chart.number: Jogo
series.volume: Volume {number}
cover.large-print: Letra grande
cover.inside: Neste livro
cover.blurb: Cada jogo tem uma única solução e é classificado pelas técnicas que realmente exige. Em cada seção a dificuldade cresce aos poucos, e o próximo jogo está sempre ao seu alcance.

kids.places: Campo de Sol, Lago dos Patos, Floresta Selvagem, Caverna Secreta, Pico Nevado, Rumo às Estrelas
kids.stage: Etapa {number}
kids.use: "Preencha os quadrados vazios com:"
kids.write: Desenhe as figuras que faltam, ou escreva só o número delas.
kids.row: Linhas
kids.row.text: Uma linha vai de um lado ao outro. Ela precisa de um de cada. Qual está faltando?
kids.column: Colunas
kids.column.text: Uma coluna vai de cima para baixo. Ela também precisa de um de cada. Qual está faltando?
kids.box: Blocos
kids.box.text: Um bloco tem a borda grossa. Ele precisa de um de cada. Qual está faltando?
kids.solve: Vamos resolver um!
kids.first: Comece pelo fácil
kids.first.text: Procure uma linha, coluna ou bloco com um só quadrado vazio. Preencha-o.
kids.next: Olhe bem
kids.next.text: Dois vazios na mesma linha? Olhe também a coluna. Aqui só cabe um.
kids.last: Continue assim!
kids.last.text: Você nunca precisa adivinhar. Quando tudo estiver preenchido, pinte a sua estrela.
kids.sizes: Outras grades, mesmas regras
kids.size: Com {size} quadrados
kids.size.text: Aqui cada linha, coluna e bloco tem {size} quadrados. Qual está faltando neste bloco?
kids.blurb: Você descobre o que falta? Olhe para os lados, olhe para baixo, preencha os vazios e ganhe uma estrela a cada sudoku!
kids.blurb.parents: "Para os adultos: os quadrados são grandes, para mãos pequenas, e cada sudoku tem uma única solução, que a criança pode descobrir sozinha."
belongs.draw: Desenhe você aqui!
stars: Minhas estrelas
stars.about: Pinte uma estrela para cada sudoku que você resolver.
certificate: Certificado
certificate.award: Estrela do Sudoku
certificate.to: Concedido com orgulho a
certificate.for: por resolver {puzzles} de “{title}”
certificate.signed: Assinatura

panel.solution: Solução de {date}
panel.number: "N.º {number}"
panel.solution.number: "Solução do {issue}"
prize: "Envie os números das casas com círculo, por ordem de leitura."
panel.later: "A solução sai em {date}."
panel.next: A solução sai na próxima edição.
brief.fill: Cada linha, coluna e {block} deve conter {symbols}.

sheet.name: Nome
sheet.date: Data
sheet.code: Folha {number}
sheet.row: Linha {number} da lista da turma
sheet.key: Gabarito
sheet.cut: Recorte as peças e coloque cada uma no seu lugar.
child.fill: Preencha os quadrados vazios. Cada linha, cada coluna e cada {block} precisa ter {symbols}, sem repetir.
child.mixed: Preencha os quadrados vazios. Cada linha, cada coluna e cada bloco de borda grossa precisa ter um de cada, sem repetir.
child.use: Use {symbols}.

play.choose: Jogos
play.number: Jogo {number}
play.go: Ir para o número
play.new: Próximo a resolver
play.own: Digitar o seu
play.own.name: Seu jogo
play.own.help: Digite na grade ou cole abaixo 81 casas, com ponto, hífen ou 0 para cada casa vazia.
play.own.length: "Casas encontradas: {count}; um jogo tem 81."
play.own.none: Este jogo não tem solução.
play.own.many: Este jogo tem mais de uma solução.
play.own.slow: Não foi possível verificar este jogo a tempo. Confira os números.
play.unknown: O link não indica nenhum jogo desta página, então aqui está outro.
play.play: Jogar
play.solve: Resolver
play.close: Fechar
play.pencil: Lápis
play.erase: Apagar
play.undo: Desfazer
play.redo: Refazer
play.hint: Dica
play.check: Conferir
play.reset: Recomeçar
play.answer: Mostrar solução
play.clashes: Mostrar conflitos
play.save: Salvar em arquivo
play.load: Abrir arquivo
play.time: Tempo
play.solved: Resolvido em {time}. Parabéns!
play.done: resolvido
play.shown: Esta é a solução. Use Desfazer para voltar.
play.cleared: A grade foi limpa. Use Desfazer para voltar.
play.right: Tudo o que você preencheu está certo.
play.wrong: "Casas erradas: {count}."
play.mistake: Uma casa está errada. Veja {cell}.
play.loaded: "Jogos carregados. Vindos do arquivo: {taken}. Mantidos, pois aqui você está no mesmo ponto ou adiante: {kept}."
play.damaged: O arquivo está danificado ou não é um jogo salvo deste tipo. Nada foi alterado.
play.stored.damaged: O progresso salvo deste jogo está danificado, então ele recomeça. O antigo foi guardado.
play.no.storage: Este navegador não guarda o progresso. Salve em arquivo antes de sair.
play.cell: Linha {row}, coluna {column}
play.given: fixa
play.empty: vazia
play.marks: candidatos {list}
play.clash: em conflito
play.cage: "gaiola de soma {sum}, casas: {count}"
play.fact.odd: Um círculo contém um número ímpar
play.fact.even: Um quadrado contém um número par
play.fact.white: Os números deste ponto branco diferem em 1
play.fact.black: Neste ponto preto, um número é o dobro do outro
play.fact.x: Os números deste X somam 10
play.fact.v: Os números deste V somam 5
play.fact.less: Este sinal aponta para o número menor
play.fact.thermo: Este termômetro cresce a partir do bulbo
play.fact.arrow: A soma desta seta está no seu círculo
play.fact.whisper: Vizinhos neste traço de contas diferem em {gap} ou mais
play.fact.renban: Este traço oco contém números consecutivos
play.fact.sandwich: Entre o 1 e o {size}, esta fileira soma {value}
play.fact.skyline: Esta fileira deixa ver {value} das suas torres
play.fact.add: Esta gaiola soma {value}
play.fact.subtract: A diferença desta gaiola é {value}
play.fact.multiply: O produto desta gaiola é {value}
play.fact.divide: O quociente desta gaiola é {value}
play.fact.knight: Casas a um salto de cavalo são diferentes
play.fact.king: Casas que se tocam por um canto são diferentes
play.fact.not-consecutive: Vizinhos sem ponto nunca diferem em 1
play.fact.no-dot: Sem ponto, vizinhos não diferem em 1 nem um é o dobro do outro
play.fact.no-xv: Sem X nem V, vizinhos não somam 10 nem 5
play.also.parity-count: "{fact}, e aqui essas casas esgotam {digits}"
play.also.mark-pointing: "{fact}, e o {digits} precisa de uma das casas destacadas"
play.also.mark-lock: "{fact}, e para isso é preciso o {digits}"
play.so: "{fact}, o que {removals}"
play.from.to: de {first} a {last}
play.region: região {number}
play.shaded: sombreada
play.word: parte da palavra escondida
play.shapes: círculo quadrado triângulo estrela coração cruz losango lua seta
play.pictures.animals: gato, peixe, borboleta, cavalo, tartaruga, pato, elefante, caracol, coruja
play.pictures.food: pera, banana, cenoura, bolo, cerejas, sorvete, pizza, morango, uvas
play.pictures.household: chave, cadeira, bule, tesoura, relógio, cama, lâmpada, banheira, livro
play.pictures.outdoors: árvore, pássaro, flor, joaninha, folha, lagarta, cogumelo, ouriço, abelha
play.pictures.seaside: caranguejo, peixe, âncora, palmeira, navio, pinguim, polvo, concha, golfinho
play.pictures.toybox: ursinho, bola, pipa, robô, trompete, balão, giz de cera, quebra-cabeça, dado
play.pictures.vehicles: carro, avião, barco, bicicleta, trem, helicóptero, foguete, trator, patinete
play.pictures.weather: sol, guarda-chuva, lua, floco de neve, chuva, estrela, arco-íris, raio, boneco de neve
play.keys: Use as setas para mover. Digite para preencher uma casa, e Delete para apagá-la. Espaço liga e desliga o lápis.
play.all: Todos os jogos
play.new.state: novo
play.begun: iniciado
play.answered: solução vista
play.no.number: Nenhum jogo tem esse número.
play.none.left: Não resta outro jogo deste nível para resolver.
play.own.list: Seus jogos
play.own.paste: O jogo em texto
play.own.line: "Casas na linha {line}: {count}; uma linha tem 9."
play.own.character: A linha {line} tem “{character}”, que não é número nem casa vazia.
play.own.clash: O {digit} em {first} entra em conflito com o de {second}.
play.ambiguous: O link corresponde a vários jogos. Escolha o seu pelo número.
play.zoom.in: Ampliar
play.zoom.out: Reduzir
play.finished: Este jogo terminou. Para jogar de novo, use Recomeçar.
play.filled: Os candidatos vão em casas vazias. Apague o número primeiro.
play.full: A grade está cheia, mas há algo errado. Conferir mostra onde.
play.mistakes: "{count} casas estão erradas. Veja primeiro {cell}."
play.rules.out: elimina {list}
play.in.cells: "{digit} em {cells}"
play.sum: soma {sum}
play.struck: eliminados {list}
play.nothing: Ainda não há nada para salvar.
play.comma: ", "
play.semicolon: "; "
