sudoku: Sudoku
space: " "
direction: ltr
entry: "{subject}. "
quote.open: "«"
quote.close: "»"
quote.inner.open: "“"
quote.inner.close: "”"
copy: Ejemplar {number}
count.one: 1 sudoku
count.many: "{count} sudokus"
range.one: Sudoku {first}
range.many: Sudokus {first} a {last}

level.beginner: Inicial
level.easy: Fácil
level.medium: Medio
level.hard: Difícil
level.expert: Experto
level.master: Maestro
level.extreme: Extremo
level.range: De {from} a {to}
about.beginner: Casi todo viene dado. Basta con repasar los bloques.
about.easy: Basta con repasar bloques, filas y columnas.
about.medium: Repasar no basta, y ayuda anotar algunos candidatos.
about.hard: Pide anotaciones y buen ojo para parejas y patrones.
about.expert: Depende de un patrón que cruza la cuadrícula.
about.master: Pide una cadena de deducciones de casilla en casilla.
about.extreme: Pide los razonamientos más difíciles, como cadenas largas. Reserva una tarde.
about.other.beginner: Casi todas las casillas vienen dadas, y cada paso es sencillo.
about.other.easy: Basta con pasos sencillos, uno tras otro.
about.other.medium: Los pasos más sencillos se agotan, y unas anotaciones ayudan.
about.other.hard: Pide anotaciones, y razonar sobre varias casillas a la vez.
about.other.expert: Depende de al menos un paso difícil de ver.
about.needs: "Entre las técnicas que vienen: {list}."

example: Ejemplo
example.solution: Solución
example.once: Nada se repite en las casillas con círculo.
example.sum: "La jaula con círculos suma: {sum}."
example.shared: El bloque con círculos pertenece a dos cuadrículas.
example.marks: "Aquí: {list}."
example.parity: Los círculos llevan {a}, y los cuadrados, {b}.
example.barred: En torno al {digit}, ninguna casilla rodeada lleva {list}.
example.between: "Las casillas rodeadas están entre el 1 y el {size}: {sum}."
example.seen: Las torres rodeadas son las que se ven desde la izquierda.

variant.classic: Clásico
variant.letters: Letras
variant.shapes: Figuras
variant.pictures: Dibujos
variant.symbols: Símbolos
variant.x: X
variant.hyper: Hyper
variant.jigsaw: Irregular
variant.killer: Killer
variant.samurai: Samurái
variant.odd-even: Par-impar
variant.anti-knight: Anticaballo
variant.anti-king: Antirrey
variant.non-consecutive: No consecutivo
variant.consecutive: Consecutivo
variant.kropki: Kropki
variant.xv: XV
variant.greater-than: Mayor que
variant.thermo: Termo
variant.arrow: Flechas
variant.sandwich: Sándwich
variant.whisper: Susurros
variant.renban: Renban
variant.twin: Gemelo
variant.butterfly: Mariposa
variant.flower: Flor
variant.calcudoku: Calcudoku
variant.futoshiki: Futoshiki
variant.skyscrapers: Rascacielos

answers: Soluciones
answer.on: Solución en la página {page}
answer.short: Solución p. {page}
answer.from: Pág. {page}

date.weekdays: domingo lunes martes miércoles jueves viernes sábado
date.months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
date.first: "1"
date.long: "{weekday}, {day} de {month} de {year}"
date.medium: "{day} de {month} de {year}"
date.short: "{weekday} {day} de {month}"

rules: Cómo se juega
rules.fill: Completa la cuadrícula de modo que cada fila, cada columna y cada {block} contenga {symbols}, sin repeticiones.
rules.fill.lines: Completa la cuadrícula de modo que cada fila y cada columna contenga {symbols}, sin repetir.
rules.box: bloque de {width}×{height}
rules.region: región marcada
rules.x: Nada se repite en ninguna de las dos diagonales sombreadas.
rules.hyper: Nada se repite en ninguna de las cuatro ventanas sombreadas.
rules.samurai: Cinco cuadrículas comparten los bloques de las esquinas, y la regla vale en cada una.
rules.killer: Las cifras de una jaula punteada suman su número pequeño, y ninguna se repite en ella.
rules.odd-even: Un círculo sombreado lleva una cifra impar, y un cuadrado sombreado, una par.
rules.anti-knight: Dos casillas a un salto de caballo nunca contienen lo mismo.
rules.anti-king: Dos casillas que se tocan por una esquina nunca contienen lo mismo.
rules.non-consecutive: Las cifras de casillas con un lado común nunca difieren en 1.
rules.consecutive: "Un punto blanco une vecinas que difieren en 1. Se muestran todos: las vecinas sin punto nunca difieren en 1."
rules.kropki: "Un punto blanco une vecinas que difieren en 1, y uno negro, aquellas en que una es el doble de la otra; 1 y 2 llevan cualquiera. Se muestran todos: sin punto no se da ninguno de los dos casos."
rules.xv: "Las vecinas unidas por una X suman 10, y por una V, 5. Se muestran todas: las demás vecinas no suman ni 10 ni 5."
rules.greater-than: Un signo entre dos casillas apunta a la cifra menor.
rules.thermo: En un termómetro, las cifras crecen del bulbo a la punta.
rules.arrow: Las cifras de una flecha suman la de su círculo. Pueden repetirse si las demás reglas lo permiten.
rules.sandwich: Un número fuera de la cuadrícula es la suma de las cifras entre el 1 y el {size} de su fila o columna.
rules.whisper: Las cifras seguidas en una línea de cuentas difieren en {gap} o más.
rules.renban: Una línea hueca contiene cifras consecutivas, en cualquier orden y sin repetir.
rules.twin: Dos cuadrículas comparten un bloque de esquina, y la regla vale en cada una.
rules.butterfly: Cuatro cuadrículas de 9×9 se solapan, una en cada esquina, y la regla vale en cada una. Los corchetes exteriores las señalan.
rules.flower: Cinco cuadrículas de 9×9 se solapan, una en el centro y una en cada brazo, y la regla vale en cada una. Los corchetes exteriores las señalan.
rules.calcudoku: Las cifras de una jaula de borde grueso dan su número pequeño con la operación indicada; en − y ÷ va primero la mayor. Una cifra puede repetirse en una jaula, pero no en una fila o columna.
rules.futoshiki: Un signo entre dos casillas apunta a la cifra menor.
rules.skyscrapers: "Cada cifra es una torre de esa altura. Un número fuera de la cuadrícula cuenta las torres que se ven desde allí: una más alta tapa las más bajas de detrás."
rules.framed: Los números enmarcados cuentan torres, y los demás son sumas.
rules.word: Las casillas enmarcadas forman una palabra.
rules.unique: Cada sudoku tiene una única solución, y nunca hace falta adivinar.
rules.one: Cada sudoku tiene una única solución.
rules.as.regions: Si hay regiones irregulares, donde se dice «bloque» lee «región marcada».
rules.as.lines: En una cuadrícula sin bloques solo vale lo dicho de filas y columnas.
rules.as.shaded: Lo que vale para una fila vale también para las diagonales y ventanas sombreadas de un sudoku.
rules.as.symbols: Las explicaciones usan cifras, y sirven igual con letras o figuras.
rules.as.pictures: Las explicaciones usan cifras, y sirven igual con dibujos u otros símbolos.
rules.levels: Los niveles
rules.techniques: Cómo avanzar
rules.marks: Anota a lápiz en una casilla las cifras que aún podría llevar. En los diagramas estos candidatos son pequeños, y los descartados están tachados.
symbols.digits: los números del 1 al {size}
symbols.letters: las letras de la A a la {last}
symbols.word: las letras {list}
symbols.words: las {size} letras que hay bajo la cuadrícula
symbols.shapes: las {size} figuras
symbols.pictures: los {size} dibujos
symbols.listed: los {size} símbolos

topic.last-cell: Última casilla
lesson.last-cell: Si a una fila, columna o bloque le queda una sola casilla vacía, lleva la cifra que falta.
lesson.last-cell.lines: Si a una fila o columna le queda una sola casilla vacía, lleva la cifra que falta.
topic.hidden-single: Repasar un bloque
lesson.hidden-single: Elige una cifra y síguela por filas y columnas. En el bloque sombreado solo queda una casilla para el {digit}.
topic.region-single: Repasar una región
topic.line-single: Repasar una línea
lesson.line-single: Busca dónde cabe una cifra que falta en una fila o columna. En la línea sombreada, el {digit} solo cabe en una casilla.
topic.naked-single: Candidato único
lesson.naked-single: Mira la fila, la columna y el bloque de una casilla. Esta ve todas las cifras menos el {digit}.
lesson.naked-single.lines: Mira la fila y la columna de una casilla. Esta ve todas las cifras menos el {digit}.
topic.pointing: Del bloque a la línea
lesson.pointing: En el bloque sombreado, todos los sitios del {digit} están en una línea. El resto de esa línea no puede llevarlo.
topic.claiming: De la línea al bloque
lesson.claiming: En la línea sombreada, todos los sitios del {digit} están en un bloque. El resto de ese bloque no puede llevarlo.
topic.hidden-pair: Pareja oculta
lesson.hidden-pair: En el bloque sombreado, el {a} y el {b} solo caben en las mismas dos casillas. Las ocupan, y nada más cabe en ellas.
lesson.hidden-pair.lines: En la línea sombreada, el {a} y el {b} solo caben en las mismas dos casillas. Las ocupan, y nada más cabe en ellas.
topic.naked-pair: Pareja desnuda
lesson.naked-pair: Dos casillas de la línea sombreada solo admiten el {a} y el {b}. Ninguna otra casilla de la línea puede llevarlos.
topic.x-wing: X-wing
lesson.x-wing: Dos líneas sombreadas tienen los mismos dos sitios para el {digit}. Las dos líneas que las cruzan ahí no lo llevan en otro sitio.
topic.xy-wing: XY-wing
lesson.xy-wing: Una casilla sombreada ve a las otras dos. Lleve lo que lleve, una de ellas es el {digit}; una casilla que vea a ambas no lo es.
lesson.xy-wing.lines: Una casilla con A o B ve una con A o C y otra con B o C. Una de esas dos es C, así que no lo es la que vea ambas.
topic.unique-rectangle: Rectángulo único
lesson.unique-rectangle: Cuatro esquinas en dos bloques con solo {a} y {b} darían dos soluciones. La esquina distinta no lleva ninguno de los dos.
topic.x-chain: Cadena X
lesson.x-chain: Supón que el {digit} tachado es correcto y sigue la línea. Los candidatos son falsos y ciertos por turnos, hasta descartarlo.
lesson.x-chain.lines: Supón una cifra en una casilla y síguela de línea en línea. Si acaba descartándose a sí misma, es falsa.
topic.cage-combination: Combinaciones
lesson.cage-combination: Pocas cifras dan la suma de una jaula. Dos casillas que suman 4 llevan 1 y 3, y tres que suman 7 llevan 1, 2 y 4.
topic.innie-outie: Regla del 45
lesson.innie-outie: Todas las filas, columnas y bloques suman lo mismo, 45 en un 9×9. Resta las jaulas que caen enteras dentro de uno o de varios, y sabrás la suma de las casillas que sobran.
shown.innie-outie: Aquí el bloque sombreado suma {total}, así que queda el {digit}.
topic.cage-lock: Cifra enjaulada
lesson.cage-lock: Si todas las combinaciones de una jaula necesitan una cifra, una casilla que vea todos sus sitios en la jaula no puede llevarla.
shown.cage-lock: La jaula sombreada necesita el {digit}.
topic.hidden-triple: Trío oculto
lesson.hidden-triple: Tres cifras que solo caben en tres casillas de una fila, columna o bloque ocupan esas casillas.
lesson.hidden-triple.lines: Tres cifras que solo caben en tres casillas de una fila o columna ocupan esas casillas.
topic.naked-triple: Trío desnudo
lesson.naked-triple: Tres casillas de una fila, columna o bloque que entre todas solo admiten tres cifras se quedan con ellas.
lesson.naked-triple.lines: Tres casillas de una fila o columna que entre todas solo admiten tres cifras se quedan con ellas.
topic.swordfish: Pez espada
lesson.swordfish: Un X-wing con tres líneas en cada sentido.
topic.xyz-wing: XYZ-wing
lesson.xyz-wing: Un XY-wing cuya casilla central también admite la cifra común. Una casilla que vea a las tres no puede llevarla.
topic.quad: Cuarteto
lesson.quad: Un grupo desnudo u oculto de cuatro cifras en cuatro casillas.
topic.jellyfish: Medusa
lesson.jellyfish: Un X-wing con cuatro líneas en cada sentido.
topic.bug: BUG
lesson.bug: Una cuadrícula con dos candidatos en cada casilla vacía no puede tener solución única. Si una casilla tiene tres, lleva la cifra que aparece tres veces en su fila.
topic.aligned-pair: Exclusión alineada
lesson.aligned-pair: Enumera las formas de llenar dos o tres casillas, y descarta las que dejan sin cifra a una vecina. El candidato que no figure en las demás se elimina.
topic.forcing-chain: Cadena forzada
lesson.forcing-chain: Supón que un candidato es correcto y sigue lo que obliga, con cualquier cifra. Si acaba por descartarlo, es falso.
topic.cycle: Ciclo
lesson.cycle: Una cadena que se cierra en anillo. De dos vecinos del anillo uno es cierto, y una casilla que vea a ambos no lleva su cifra.
topic.nishio: Nishio
lesson.nishio: Prueba un sitio para una cifra y sigue solo esa cifra. Si una fila, columna o bloque se queda sin sitio para ella, la prueba era falsa.
lesson.nishio.lines: Prueba un sitio para una cifra y sigue solo esa cifra. Si una fila o columna se queda sin sitio para ella, la prueba era falsa.
topic.multiple-chains: Cadenas múltiples
lesson.multiple-chains: Sigue todos los candidatos de una casilla, o todos los sitios de una cifra. Aquello a lo que todos llevan es cierto.
topic.dynamic-chains: Cadenas dinámicas
lesson.dynamic-chains: Cadenas que aprovechan también los candidatos que han descartado por el camino.
topic.trial: Ensayo y error
topic.parity: Par o impar
lesson.parity: Un círculo solo admite impares, y un cuadrado, pares. Sáltatelos al buscar las demás cifras.
topic.parity-count: Contar pares e impares
lesson.parity-count: Si los círculos de una fila o columna se llevan todos los impares que le faltan, sus otras casillas son pares. Igual con los cuadrados.
topic.knight-move: Salto de caballo
lesson.knight-move: Una cifra bloquea también toda casilla a un salto de caballo.
topic.king-move: Paso de rey
lesson.king-move: Una cifra bloquea también las casillas que la tocan por una esquina.
topic.neighbour-rule: Vecinas sin signo
lesson.neighbour-rule: La falta de signo también informa. Junto a una cifra, descarta las que romperían la regla o pedirían un signo.
topic.dot-partner: Parejas de un punto
lesson.dot-partner: Junto a un punto blanco, un 4 deja 3 o 5. Junto a uno negro, un 2 deja 1 o 4, y nunca hay 5, 7 ni 9.
topic.xv-partner: Parejas de X y V
lesson.xv-partner: Una V une 1 y 4, o 2 y 3. Una X nunca tiene un 5. Una cifra da la otra.
topic.sign-limit: Seguir los signos
lesson.sign-limit: El lado menor de un signo nunca es la cifra más alta, ni el mayor un 1. Cada signo más de una cadena quita otra.
topic.thermo-range: Límites del termómetro
lesson.thermo-range: La tercera casilla desde el bulbo vale al menos 3. Cuenta igual desde la punta y desde cada cifra conocida.
topic.arrow-sum: Sumas de flechas
lesson.arrow-sum: "Busca la menor suma de una flecha: su círculo no es más bajo. Un círculo bajo limita toda la flecha."
topic.whisper-gap: Saltos del susurro
lesson.whisper-gap: Las cifras bajas y altas se alternan. En 9×9 la línea nunca tiene un 5, y un 4 necesita un 9 al lado.
topic.renban-range: Límites del renban
lesson.renban-range: En tres casillas, las cifras difieren como mucho en 2; en cuatro, en 3, y así sucesivamente.
topic.cage-arithmetic: Cálculo de jaulas
lesson.cage-arithmetic: Anota las cifras que dan el número de una jaula. Dos casillas con 3+ llevan 1 y 2, y dos con 5×, 1 y 5.
topic.sandwich-crusts: Tapas del sándwich
lesson.sandwich-crusts: Coloca primero el 1 y la cifra más alta. Una suma de 0 los pone juntos, y una grande, lejos.
topic.sandwich-filling: Relleno del sándwich
lesson.sandwich-filling: Colocados ambos extremos, anota las cifras que llenan el hueco y dan la suma.
topic.skyline-edge: Vista desde el borde
lesson.skyline-edge: Un 1 pone primero la torre más alta. Cuanto mayor es el número, más lejos quedan las torres altas.
topic.skyline-count: Contar torres
lesson.skyline-count: Cuenta las torres que ya se ven. Las casillas vacías ante la más alta deben aportar el resto.
topic.mark-single: Candidato único en un signo
lesson.mark-single: Si un signo, con la fila y la columna de la casilla, deja una sola cifra, escríbela.
topic.mark-pointing: Apuntar a las vecinas
lesson.mark-pointing: Una cifra no puede ir donde quitaría a una fila o columna todos sus sitios para una cifra.
topic.mark-lock: Cifra atada a un signo
lesson.mark-lock: Si toda forma de llenar un signo necesita una cifra, no la tiene ninguna casilla que vea todos sus sitios en él.

hints: Pistas
hints.about: Cada sudoku tiene tres pistas para el punto en que se complica. Tómalas de una en una. Los números impares van antes que los pares, para que no veas sin querer las del siguiente. F3 C4 es la fila 3, columna 4; los bloques se cuentan como se lee, desde arriba a la izquierda.
hints.about.lines: Cada sudoku tiene tres pistas para el punto en que se complica. Tómalas de una en una. Los números impares van antes que los pares, para que no veas sin querer las del siguiente. F3 C4 es la fila 3, columna 4.
hints.where: "Primera pista: dónde mirar"
hints.how: "Segunda pista: qué buscar"
hints.digit: "Tercera pista: una casilla"
hints.cell: F{row} C{column}
hints.around: Junto a {cell}
house.row: Fila {number}
house.column: Columna {number}
house.box: Bloque {number}

contents: Índice
belongs: Este libro pertenece a
notes: Notas
tracker: Mi progreso
tracker.number: N.º
tracker.level: Nivel
tracker.date: Fecha
tracker.time: Tiempo
copyright.notice: © {year} {author}
copyright.rights: Todos los derechos reservados.
chart.effort: Esfuerzo
chart.number: Sudoku
series.volume: Volumen {number}
cover.large-print: Letra grande
cover.inside: En este libro
cover.blurb: Cada sudoku tiene una única solución y está clasificado según las técnicas que de verdad exige. Cada sección sube poco a poco, de modo que el siguiente siempre está a tu alcance.

kids.places: Prado soleado, Estanque de patos, Bosque salvaje, Cueva secreta, Cumbre nevada, Hasta las estrellas
kids.stage: Etapa {number}
kids.use: "Rellena las casillas vacías con:"
kids.write: Haz los dibujos que faltan o escribe solo su número.
kids.row: Filas
kids.row.text: Una fila va de lado a lado. Lleva uno de cada. ¿Cuál falta?
kids.column: Columnas
kids.column.text: Una columna va de arriba abajo. También lleva uno de cada. ¿Cuál falta?
kids.box: Bloques
kids.box.text: Un bloque tiene el borde grueso. Lleva uno de cada. ¿Cuál falta?
kids.solve: ¡Vamos a resolver uno!
kids.first: Empieza por lo fácil
kids.first.text: Busca una fila, una columna o un bloque con una sola casilla vacía. Rellénala.
kids.next: Mira bien
kids.next.text: ¿Dos huecos en una fila? Mira también la columna. Aquí solo encaja uno.
kids.last: ¡Sigue así!
kids.last.text: Nunca hace falta adivinar. Cuando llenes todas las casillas, colorea tu estrella.
kids.sizes: Otros tamaños, mismas reglas
kids.size: Con {size} casillas
kids.size.text: Aquí cada fila, columna y bloque tiene {size} casillas. ¿Cuál falta en este bloque?
kids.blurb: ¿Sabes qué falta? Mira a los lados, mira hacia abajo, rellena los huecos ¡y gana una estrella por cada sudoku!
kids.blurb.parents: "Para los mayores: las casillas son grandes, para manos pequeñas, y cada sudoku tiene una sola solución, que los niños pueden razonar por sí mismos."
belongs.draw: ¡Dibújate aquí!
stars: Mis estrellas
stars.about: Colorea una estrella por cada sudoku que resuelvas.
certificate: Diploma
certificate.award: Estrella del sudoku
certificate.to: Se concede con orgullo a
certificate.for: por resolver {puzzles} de «{title}»
certificate.signed: Firma

panel.solution: Solución del {date}
panel.number: "N.º {number}"
panel.solution.number: "Solución del {issue}"
prize: "Envíe las cifras de las casillas con círculo, en orden de lectura."
panel.later: "La solución se publicará el {date}."
panel.next: La solución, en el próximo número.
brief.fill: Cada fila, columna y {block} debe contener {symbols}.

sheet.name: Nombre
sheet.date: Fecha
sheet.code: Hoja {number}
sheet.row: Fila {number} de la lista
sheet.key: Solucionario
sheet.cut: Recorta las piezas y pon cada una en su sitio.
child.fill: Rellena las casillas vacías. Cada fila, cada columna y cada {block} necesita {symbols}, sin repetir.
child.mixed: Rellena las casillas vacías. Cada fila, cada columna y cada bloque de borde grueso necesita uno de cada, sin repetir.
child.use: Usa {symbols}.

play.choose: Sudokus
play.number: Sudoku {number}
play.go: Ir al número
play.new: Siguiente sin resolver
play.own: Escribe el tuyo
play.own.name: Tu sudoku
play.own.help: Escribe en la cuadrícula, o pega debajo 81 casillas, con un punto, un guion o un 0 en las vacías.
play.own.length: Son {count} casillas; un sudoku tiene 81.
play.own.none: Este sudoku no tiene solución.
play.own.many: Este sudoku tiene más de una solución.
play.own.slow: No se pudo resolver a tiempo. Revisa sus cifras.
play.unknown: El enlace no lleva a ningún sudoku de esta página; aquí tienes otro.
play.play: Jugar
play.solve: Resolver
play.close: Cerrar
play.pencil: Lápiz
play.erase: Borrar
play.undo: Deshacer
play.redo: Rehacer
play.hint: Pista
play.check: Comprobar
play.reset: Empezar de nuevo
play.answer: Ver la solución
play.clashes: Mostrar conflictos
play.save: Guardar en un archivo
play.load: Abrir un archivo
play.time: Tiempo
play.solved: Resuelto en {time}. ¡Muy bien!
play.done: resuelto
play.shown: Esta es la solución. Deshacer te devuelve a tu partida.
play.cleared: La cuadrícula está limpia. Deshacer te devuelve a tu partida.
play.right: Todo lo que has escrito es correcto.
play.wrong: "Casillas equivocadas: {count}."
play.mistake: Hay una casilla equivocada. Mira {cell}.
play.loaded: "Se han cargado las partidas. Tomadas del archivo: {taken}. Conservadas, por estar aquí igual o más avanzadas: {kept}."
play.damaged: El archivo está dañado o no es una partida guardada. No se ha cambiado nada.
play.stored.damaged: La partida guardada de este sudoku está dañada, así que empieza de nuevo. La antigua se conserva.
play.no.storage: Este navegador no guarda el progreso. Guárdalo en un archivo antes de salir.
play.cell: Fila {row}, columna {column}
play.given: dada
play.empty: vacía
play.marks: candidatos {list}
play.clash: en conflicto
play.cage: jaula de {count} casillas, suma {sum}
play.fact.odd: Un círculo lleva una cifra impar
play.fact.even: Un cuadrado lleva una cifra par
play.fact.white: Las cifras de este punto blanco difieren en 1
play.fact.black: En este punto negro, una cifra es el doble de la otra
play.fact.x: Las cifras de esta X suman 10
play.fact.v: Las cifras de esta V suman 5
play.fact.less: Este signo apunta a la cifra menor
play.fact.thermo: Este termómetro crece desde el bulbo
play.fact.arrow: Esta flecha suma lo que hay en su círculo
play.fact.whisper: Las vecinas en esta línea de cuentas difieren en {gap} o más
play.fact.renban: Esta línea hueca contiene cifras consecutivas
play.fact.sandwich: Entre el 1 y el {size}, esta línea suma {value}
play.fact.skyline: Esta línea deja ver {value} de sus torres
play.fact.add: Esta jaula suma {value}
play.fact.subtract: La diferencia de esta jaula es {value}
play.fact.multiply: El producto de esta jaula es {value}
play.fact.divide: El cociente de esta jaula es {value}
play.fact.knight: Las casillas a un salto de caballo son distintas
play.fact.king: Las casillas que se tocan por una esquina son distintas
play.fact.not-consecutive: Las vecinas sin punto nunca difieren en 1
play.fact.no-dot: Sin punto, las vecinas ni difieren en 1 ni una es el doble de la otra
play.fact.no-xv: Sin X ni V, las vecinas no suman ni 10 ni 5
play.also.parity-count: "{fact}, y aquí esas casillas agotan {digits}"
play.also.mark-pointing: "{fact}, y el {digits} necesita una de las casillas resaltadas"
play.also.mark-lock: "{fact}, y para ello hace falta el {digits}"
play.so: "{fact}, lo que {removals}"
play.from.to: de {first} a {last}
play.region: región {number}
play.shaded: sombreada
play.word: parte de la palabra oculta
play.shapes: círculo cuadrado triángulo estrella corazón cruz rombo luna flecha
play.pictures.animals: gato, pez, mariposa, caballo, tortuga, pato, elefante, caracol, búho
play.pictures.food: pera, plátano, zanahoria, tarta, cerezas, helado, pizza, fresa, uvas
play.pictures.household: llave, silla, tetera, tijeras, reloj, cama, bombilla, bañera, libro
play.pictures.outdoors: árbol, pájaro, flor, mariquita, hoja, oruga, seta, erizo, abeja
play.pictures.seaside: cangrejo, pez, ancla, palmera, barco, pingüino, pulpo, caracola, delfín
play.pictures.toybox: osito, pelota, cometa, robot, trompeta, globo, lápiz de cera, puzle, dado
play.pictures.vehicles: coche, avión, velero, bicicleta, tren, helicóptero, cohete, tractor, patinete
play.pictures.weather: sol, paraguas, luna, copo de nieve, lluvia, estrella, arcoíris, rayo, muñeco de nieve
play.keys: Muévete con las flechas. Escribe para llenar una casilla, y Supr para borrarla. La barra espaciadora activa el lápiz.
play.all: Todos los sudokus
play.new.state: nuevo
play.begun: empezado
play.answered: solución vista
play.no.number: Ningún sudoku tiene ese número.
play.none.left: No queda otro sudoku de este nivel por resolver.
play.own.list: Tus propios sudokus
play.own.paste: El sudoku como texto
play.own.line: La línea {line} tiene {count} casillas; una fila tiene 9.
play.own.character: La línea {line} contiene «{character}», que no es una cifra ni una casilla vacía.
play.own.clash: El {digit} de {first} choca con el de {second}.
play.ambiguous: El enlace corresponde a varios sudokus. Elige el tuyo por su número.
play.zoom.in: Ampliar
play.zoom.out: Reducir
play.finished: Este sudoku está terminado. Para jugarlo otra vez, pulsa Empezar de nuevo.
play.filled: Los candidatos van en casillas vacías. Borra antes la cifra.
play.full: La cuadrícula está llena, pero hay algún error. Comprobar te muestra dónde.
play.mistakes: Hay {count} casillas equivocadas. Mira primero {cell}.
play.rules.out: descarta {list}
play.in.cells: "{digit} en {cells}"
play.sum: suma {sum}
play.struck: descartados {list}
play.nothing: Todavía no hay nada que guardar.
play.comma: ", "
play.semicolon: "; "
