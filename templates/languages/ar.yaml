sudoku: سودوكو
space: " "
direction: rtl
entry: "{subject}: "
quote.open: "«"
quote.close: "»"
quote.inner.open: "”"
quote.inner.close: "“"
copy: النسخة {number}
count.one: لغز واحد
# A counted noun changes with its number, so counts are worded as labels.
count.many: "عدد الألغاز: {count}"
range.one: اللغز {first}
range.many: الألغاز من {first} إلى {last}

level.beginner: مبتدئ
level.easy: سهل
level.medium: متوسط
level.hard: صعب
level.expert: خبير
level.master: محترف
level.extreme: فائق الصعوبة
level.range: من {from} إلى {to}
about.beginner: معظم الخانات معطاة، ويكفي مسح الصناديق لملء الباقي.
about.easy: يكفي مسح الصناديق والصفوف والأعمدة.
about.medium: لا يكفي المسح وحده، ويفيد تدوين بعض الاحتمالات.
about.hard: يحتاج إلى تدوين الاحتمالات والانتباه للأزواج والأنماط.
about.expert: يعتمد على نمط يمتد عبر الشبكة.
about.master: يحتاج إلى سلسلة استنتاجات من خانة إلى أخرى.
about.extreme: يحتاج إلى أصعب الاستنتاجات، مثل السلاسل الطويلة. خصص له أمسية.
about.other.beginner: معظم الخانات معطاة، وكل خطوة بسيطة.
about.other.easy: تكفي خطوات بسيطة، واحدة بعد أخرى.
about.other.medium: تنفد أبسط الخطوات، وتفيد بعض الملاحظات بالقلم.
about.other.hard: يحتاج إلى ملاحظات بالقلم، وإلى التفكير في عدة خانات معًا.
about.other.expert: يعتمد على خطوة واحدة على الأقل يصعب اكتشافها.
about.needs: "من الأساليب التي ستقابلها: {list}."

example: مثال
example.solution: الحل
example.once: لا تكرار في الخانات المحاطة بدوائر.
example.sum: "مجموع القفص المحاط بدوائر: {sum}."
example.shared: الصندوق المحاط بدوائر مشترك بين شبكتين.
example.marks: "هنا: {list}."
example.parity: في الدوائر {a}، وفي المربعات {b}.
example.barred: حول الرقم {digit} لا تحمل أي خانة محاطة بحلقة {list}.
example.between: "الخانات المحاطة بحلقة تقع بين 1 و{size}: {sum}."
example.seen: الأبراج المحاطة بحلقة هي المرئية من اليسار.

variant.classic: كلاسيكي
variant.letters: حروف
variant.shapes: أشكال
variant.pictures: صور
variant.symbols: رموز
variant.x: قطري
variant.hyper: هايبر
variant.jigsaw: غير منتظم
variant.killer: كيلر
variant.samurai: ساموراي
variant.odd-even: فردي وزوجي
variant.anti-knight: ضد الحصان
variant.anti-king: ضد الملك
variant.non-consecutive: غير متتالٍ
variant.consecutive: متتالٍ
variant.kropki: كروبكي
variant.xv: XV
variant.greater-than: أكبر من
variant.thermo: ميزان الحرارة
variant.arrow: الأسهم
variant.sandwich: الشطيرة
variant.whisper: الهمس
variant.renban: رينبان
variant.twin: التوأم
variant.butterfly: الفراشة
variant.flower: الزهرة
variant.calcudoku: كالكودوكو
variant.futoshiki: فوتوشيكي
variant.skyscrapers: ناطحات السحاب

answers: الحلول
answer.on: الحل في الصفحة {page}
answer.short: الحل ص {page}
answer.from: الصفحة {page}

date.weekdays: الأحد الاثنين الثلاثاء الأربعاء الخميس الجمعة السبت
date.months: يناير فبراير مارس أبريل مايو يونيو يوليو أغسطس سبتمبر أكتوبر نوفمبر ديسمبر
date.first: "1"
date.long: "{weekday} {day} {month} {year}"
date.medium: "{day} {month} {year}"
date.short: "{weekday} {day} {month}"

rules: طريقة اللعب
rules.fill: املأ الشبكة بحيث يحتوي كل صف وكل عمود وكل {block} على {symbols}، دون تكرار.
rules.fill.lines: املأ الشبكة بحيث يحتوي كل صف وكل عمود على {symbols}، دون تكرار.
# The left-to-right mark keeps 3×2 from showing as 2×3.
rules.box: "صندوق \u200E{width}×{height}"
rules.region: قسم محدد بخط عريض
rules.x: لا تكرار في أي من القطرين المظللين.
rules.hyper: لا تكرار في أي من النوافذ الأربع المظللة.
rules.samurai: تشترك خمس شبكات في صناديق الزوايا، وتسري القاعدة على كل منها.
rules.killer: مجموع الأرقام في القفص المتقطع يساوي العدد الصغير في زاويته، ولا يتكرر رقم داخل القفص.
rules.odd-even: في الدائرة المظللة رقم فردي، وفي المربع المظلل رقم زوجي.
rules.anti-knight: لا تتماثل خانتان بينهما نقلة حصان الشطرنج.
rules.anti-king: لا تتماثل خانتان تتلامسان عند زاوية.
rules.non-consecutive: لا يكون الفرق 1 بين رقمي خانتين تشتركان في ضلع.
rules.consecutive: "تصل النقطة البيضاء بين جارين الفرق بينهما 1. كل النقاط ظاهرة: فلا يكون الفرق 1 بين جارين بلا نقطة."
rules.kropki: "تصل النقطة البيضاء بين جارين الفرق بينهما 1، والسوداء بين جارين أحدهما ضعف الآخر، وبين 1 و2 أي منهما. كل النقاط ظاهرة: فلا تصح أي من العلاقتين بين جارين بلا نقطة."
rules.xv: "مجموع جارين بينهما X هو 10، وبينهما V هو 5. كل العلامات ظاهرة: فلا يكون مجموع جارين آخرين 10 ولا 5."
rules.greater-than: يتجه رأس الإشارة بين خانتين إلى الرقم الأصغر.
rules.thermo: تتزايد الأرقام على ميزان الحرارة من المستودع إلى الطرف.
rules.arrow: مجموع الأرقام على السهم يساوي الرقم في دائرته، ويجوز تكرارها حيث تسمح القواعد الأخرى.
rules.sandwich: العدد خارج الشبكة هو مجموع الأرقام الواقعة بين 1 و{size} في صفه أو عموده.
rules.whisper: الفرق بين رقمين متجاورين على خط الخرز {gap} أو أكثر.
rules.renban: يحمل الخط المفرّغ أرقامًا متتالية بأي ترتيب، دون تكرار.
rules.twin: تشترك شبكتان في صندوق زاوية، وتسري القاعدة على كل منهما.
rules.butterfly: تتداخل أربع شبكات 9×9، واحدة في كل زاوية، وتسري القاعدة على كل منها. تبيّن الأقواس الخارجية مواضعها.
rules.flower: تتداخل خمس شبكات 9×9، واحدة في الوسط وواحدة في كل ذراع، وتسري القاعدة على كل منها. تبيّن الأقواس الخارجية مواضعها.
rules.calcudoku: تعطي أرقام القفص ذي الخط العريض عدده الصغير بالعملية المبيّنة، ويُبدأ بالأكبر في الطرح والقسمة. يجوز تكرار رقم في القفص، لا في صف أو عمود.
rules.futoshiki: يتجه رأس الإشارة بين خانتين إلى الرقم الأصغر.
rules.skyscrapers: "كل رقم برج بذلك الارتفاع. العدد خارج الشبكة هو عدد الأبراج المرئية من هناك: فالبرج الأعلى يحجب ما خلفه من أبراج أقصر."
rules.framed: الأعداد داخل إطار تعدّ الأبراج، والبقية مجاميع.
rules.word: تكوّن الخانات المؤطرة كلمة.
rules.unique: لكل لغز حل واحد فقط، ولن تحتاج إلى التخمين أبدًا.
rules.one: لكل لغز حل واحد فقط.
rules.as.regions: في الأقسام غير المنتظمة، اقرأ «القسم المحدد بخط عريض» بدل «الصندوق».
rules.as.lines: في شبكة بلا صناديق لا يسري إلا ما قيل عن الصفوف والأعمدة.
rules.as.shaded: ما يسري على الصف يسري أيضًا على الأقطار والنوافذ المظللة في اللغز.
rules.as.symbols: تستخدم الشروح الأرقام، وتصلح كذلك للحروف والأشكال.
rules.as.pictures: تستخدم الشروح الأرقام، وتصلح كذلك للصور وسائر الرموز.
rules.levels: المستويات
rules.techniques: أساليب الحل
rules.marks: دوّن بقلم الرصاص في الخانة الأرقام التي ما زالت ممكنة فيها، وهي احتمالاتها. تظهر الاحتمالات صغيرة في الرسوم، ويُشطب المستبعد منها.
symbols.digits: الأعداد من 1 إلى {size}
symbols.letters: الحروف من A إلى {last}
symbols.word: الحروف {list}
symbols.words: الحروف المكتوبة تحت الشبكة (وعددها {size})
symbols.shapes: الأشكال كلها (وعددها {size})
symbols.pictures: الصور كلها (وعددها {size})
symbols.listed: الرموز كلها (وعددها {size})

topic.last-cell: الخانة الأخيرة
lesson.last-cell: إذا بقيت خانة فارغة واحدة في صف أو عمود أو صندوق، ففيها الرقم الناقص.
lesson.last-cell.lines: إذا بقيت خانة فارغة واحدة في صف أو عمود، ففيها الرقم الناقص.
topic.hidden-single: مسح الصندوق
lesson.hidden-single: اختر رقمًا وتتبعه عبر الصفوف والأعمدة. في الصندوق المظلل لم تبق إلا خانة واحدة للرقم {digit}.
topic.region-single: مسح القسم
topic.line-single: مسح الخط
lesson.line-single: ابحث عن مكان لرقم ينقص صفًا أو عمودًا. في الخط المظلل لا تصلح للرقم {digit} إلا خانة واحدة.
topic.naked-single: الاحتمال الوحيد
lesson.naked-single: انظر من الخانة إلى صفها وعمودها وصندوقها. هذه الخانة ترى كل الأرقام إلا الرقم {digit}.
lesson.naked-single.lines: انظر من الخانة إلى صفها وعمودها. هذه الخانة ترى كل الأرقام إلا الرقم {digit}.
topic.pointing: التوجيه
lesson.pointing: في الصندوق المظلل تقع كل أماكن الرقم {digit} على خط واحد، فيُستبعد من بقية ذلك الخط.
topic.claiming: الحجز
lesson.claiming: في الخط المظلل تقع كل أماكن الرقم {digit} في صندوق واحد، فيُستبعد من بقية ذلك الصندوق.
topic.hidden-pair: الزوج المخفي
lesson.hidden-pair: في الصندوق المظلل لا يصلح للرقمين {a} و{b} إلا الخانتان نفسهما، فلا مكان فيهما لرقم آخر.
lesson.hidden-pair.lines: في الخط المظلل لا يصلح للرقمين {a} و{b} إلا الخانتان نفسهما، فلا مكان فيهما لرقم آخر.
topic.naked-pair: الزوج الظاهر
lesson.naked-pair: خانتان في الخط المظلل لا تقبلان إلا الرقمين {a} و{b}، فيُستبعد الرقمان من بقية خاناته.
topic.x-wing: جناح X
lesson.x-wing: للرقم {digit} المكانان نفسهما في خطين مظللين، فيُستبعد من بقية الخطين اللذين يقطعانهما هناك.
topic.xy-wing: جناح XY
lesson.xy-wing: خانة مظللة ترى الأخريين. أيًا كان رقمها ففي إحداهما الرقم {digit}، فيُستبعد من كل خانة تراهما معًا.
lesson.xy-wing.lines: خانة فيها «أ» أو «ب» ترى خانة فيها «أ» أو «ج» وأخرى فيها «ب» أو «ج». إحدى هاتين «ج»، فلا تكون «ج» خانةٌ تراهما معًا.
topic.unique-rectangle: المستطيل الفريد
lesson.unique-rectangle: أربع زوايا في صندوقين ليس فيها إلا {a} و{b} تقبل التبديل فتعطي حلين. لذا يُستبعد الرقمان من الزاوية المختلفة.
topic.x-chain: سلسلة X
lesson.x-chain: افترض أن الرقم {digit} المشطوب صحيح، واتبع الخط. تتناوب الاحتمالات بين الخطأ والصواب حتى تستبعده.
lesson.x-chain.lines: افترض رقمًا في خانة، وتتبعه من خط إلى خط. فإن انتهى إلى استبعاد نفسه فهو خاطئ.
topic.cage-combination: تركيبات القفص
lesson.cage-combination: قليلة هي التركيبات التي تعطي مجموع القفص. خانتان مجموعهما 4 فيهما 1 و3، وثلاث خانات مجموعها 7 فيها 1 و2 و4.
topic.innie-outie: الخانات الداخلة والخارجة
lesson.innie-outie: لكل صف وعمود وصندوق المجموع نفسه، وهو 45 في شبكة 9×9. اطرح الأقفاص الواقعة بكاملها داخل واحد منها أو أكثر، تعرف مجموع الخانات الباقية.
shown.innie-outie: مجموع الصندوق المظلل هنا {total}، فيبقى {digit}.
topic.cage-lock: محصور في قفص
lesson.cage-lock: إذا لزم رقم في كل تركيبات القفص، استُبعد من كل خانة ترى جميع أماكنه في القفص.
shown.cage-lock: يحتاج القفص المظلل إلى الرقم {digit}.
topic.hidden-triple: الثلاثي المخفي
lesson.hidden-triple: ثلاثة أرقام لا تصلح لها إلا ثلاث خانات في صف أو عمود أو صندوق تملأ تلك الخانات.
lesson.hidden-triple.lines: ثلاثة أرقام لا تصلح لها إلا ثلاث خانات في صف أو عمود تملأ تلك الخانات.
topic.naked-triple: الثلاثي الظاهر
lesson.naked-triple: ثلاث خانات في صف أو عمود أو صندوق ليس لها مجتمعة إلا ثلاثة احتمالات تستأثر بتلك الأرقام.
lesson.naked-triple.lines: ثلاث خانات في صف أو عمود ليس لها مجتمعة إلا ثلاثة احتمالات تستأثر بتلك الأرقام.
topic.swordfish: سمكة السيف
lesson.swordfish: مثل جناح X، لكن بثلاثة خطوط في كل اتجاه.
topic.xyz-wing: جناح XYZ
lesson.xyz-wing: جناح XY تقبل خانته الوسطى الرقم المشترك أيضًا، فيُستبعد من كل خانة ترى الخانات الثلاث.
topic.quad: الرباعي
lesson.quad: مجموعة ظاهرة أو مخفية من أربعة أرقام في أربع خانات.
topic.jellyfish: قنديل البحر
lesson.jellyfish: مثل جناح X، لكن بأربعة خطوط في كل اتجاه.
topic.bug: قاعدة BUG
lesson.bug: الشبكة التي في كل خانة فارغة منها احتمالان فقط لا يكون لها حل وحيد. فإن كان لخانة واحدة ثلاثة، فرقمها هو الذي يظهر ثلاث مرات في صفها.
topic.aligned-pair: الاستبعاد المتحاذي
lesson.aligned-pair: اكتب طرق ملء خانتين أو ثلاث، واحذف كل طريقة تترك خانة مجاورة بلا رقم. يُستبعد الاحتمال الذي لا يرد في الطرق الباقية.
topic.forcing-chain: السلسلة الإجبارية
lesson.forcing-chain: افترض أن احتمالًا صحيح، وتتبع ما يفرضه على أي رقم. فإن أدى ذلك إلى استبعاده فهو خاطئ.
topic.cycle: الحلقة
lesson.cycle: سلسلة تنغلق على نفسها. أحد كل جارين في الحلقة صحيح، فيُستبعد رقمهما من كل خانة تراهما معًا.
topic.nishio: نيشيو
lesson.nishio: جرّب مكانًا لرقم، وتتبع هذا الرقم وحده. فإن بقي صف أو عمود أو صندوق بلا مكان له، فالتجربة خاطئة.
lesson.nishio.lines: جرّب مكانًا لرقم، وتتبع هذا الرقم وحده. فإن بقي صف أو عمود بلا مكان له، فالتجربة خاطئة.
topic.multiple-chains: السلاسل المتعددة
lesson.multiple-chains: تتبع كل احتمالات خانة واحدة، أو كل أماكن رقم واحد. ما تؤدي إليه جميعها صحيح.
topic.dynamic-chains: السلاسل الديناميكية
lesson.dynamic-chains: سلاسل تستفيد أيضًا من الاحتمالات التي استبعدتها في طريقها.
topic.trial: التجربة والخطأ
topic.parity: فردي أم زوجي
lesson.parity: لا تقبل الدائرة إلا الأرقام الفردية، ولا المربع إلا الزوجية، فتجاوزهما عند البحث عن غيرها.
topic.parity-count: عدّ الفردي والزوجي
lesson.parity-count: إذا أخذت دوائر صف أو عمود كل أرقامه الفردية الناقصة، فبقية خاناته زوجية. وكذلك المربعات.
topic.knight-move: نقلة الحصان
lesson.knight-move: يمنع الرقم أيضًا كل خانة تبعد عنه نقلة حصان.
topic.king-move: نقلة الملك
lesson.king-move: يمنع الرقم أيضًا الخانات التي تلامسه عند زاوية.
topic.neighbour-rule: جيران بلا علامة
lesson.neighbour-rule: غياب العلامة دليل أيضًا. استبعد بجوار الرقم كل ما يخالف القاعدة أو يحتاج إلى علامة.
topic.dot-partner: شريكا النقطة
lesson.dot-partner: عند النقطة البيضاء يجاور 4 إما 3 وإما 5. وعند السوداء يجاور 2 إما 1 وإما 4، ولا يأتي 5 ولا 7 ولا 9.
topic.xv-partner: شريكا X و V
lesson.xv-partner: تصل V بين 1 و4، أو بين 2 و3. ولا يأتي 5 عند X. وكل رقم يدل على الآخر.
topic.sign-limit: تتبّع الإشارات
lesson.sign-limit: لا يكون أعلى رقم في الجهة الصغرى، ولا 1 في الكبرى. وكل إشارة أخرى في السلسلة تستبعد رقمًا آخر.
topic.thermo-range: مدى ميزان الحرارة
lesson.thermo-range: الخانة الثالثة من المستودع لا تقل عن 3. عُدّ كذلك من الطرف ومن كل رقم معروف.
topic.arrow-sum: مجاميع الأسهم
lesson.arrow-sum: ابحث عن أصغر مجموع للسهم، فدائرته لا تقل عنه. والدائرة الصغيرة تُبقي أرقام السهم صغيرة.
topic.whisper-gap: فروق الهمس
lesson.whisper-gap: تتناوب الأرقام الصغيرة والكبيرة. في شبكة 9×9 لا يأتي 5 على الخط، ويحتاج 4 إلى 9 بجواره.
topic.renban-range: مدى رينبان
lesson.renban-range: على خط من ثلاث خانات لا يزيد الفرق على 2، وعلى خط من أربع لا يزيد على 3، وهكذا.
topic.cage-arithmetic: حساب الأقفاص
lesson.cage-arithmetic: اكتب المجموعات التي تعطي عدد القفص. خانتان مجموعهما 3 فيهما 1 و2، وخانتان حاصل ضربهما 5 فيهما 1 و5.
topic.sandwich-crusts: طرفا الشطيرة
lesson.sandwich-crusts: ضع أولًا 1 وأعلى رقم. المجموع 0 يجعلهما متجاورين، والمجموع الكبير يباعد بينهما.
topic.sandwich-filling: حشوة الشطيرة
lesson.sandwich-filling: بعد وضع الطرفين، اكتب المجموعات التي تملأ ما بينهما وتعطي المجموع.
topic.skyline-edge: النظر من الحافة
lesson.skyline-edge: العدد 1 يضع أعلى برج أولًا. وكلما كبر العدد ابتعدت عنه الأبراج العالية.
topic.skyline-count: عدّ الأبراج
lesson.skyline-count: عُدّ الأبراج المرئية الآن. وعلى الخانات الفارغة قبل أعلى برج أن تكمل الباقي.
topic.mark-single: احتمال وحيد على علامة
lesson.mark-single: إذا لم تترك العلامة مع صف الخانة وعمودها إلا رقمًا واحدًا، فاكتبه.
topic.mark-pointing: التأشير إلى الجيران
lesson.mark-pointing: لا يوضع رقم حيث يستبعد كل المواضع الباقية لرقم في صف أو عمود.
topic.mark-lock: محصور في علامة
lesson.mark-lock: إذا احتاجت كل طرق ملء علامة إلى رقم، فلا يكون في خانة ترى كل مواضعه فيها.

hints: التلميحات
hints.about: لكل لغز ثلاثة تلميحات للموضع الذي يصعب فيه، فخذها واحدًا واحدًا. تأتي الأرقام الفردية قبل الزوجية كي لا ترى تلميحات اللغز التالي سهوًا. «ص3 ع4» تعني الصف 3 من الأعلى والعمود 4 من اليسار، وتُعد الصناديق من اليسار إلى اليمين بدءًا من الأعلى.
hints.about.lines: لكل لغز ثلاثة تلميحات للموضع الذي يصعب فيه، فخذها واحدًا واحدًا. تأتي الأرقام الفردية قبل الزوجية كي لا ترى تلميحات اللغز التالي سهوًا. «ص3 ع4» تعني الصف 3 من الأعلى والعمود 4 من اليسار.
hints.where: "التلميح الأول: أين تنظر"
hints.how: "التلميح الثاني: عمّ تبحث"
hints.digit: "التلميح الثالث: خانة واحدة"
hints.cell: ص{row} ع{column}
hints.around: حول {cell}
house.row: الصف {number}
house.column: العمود {number}
house.box: الصندوق {number}

contents: المحتويات
belongs: هذا الكتاب ملك
notes: ملاحظات
tracker: سجل التقدم
tracker.number: رقم
tracker.level: المستوى
tracker.date: التاريخ
tracker.time: الوقت
copyright.notice: حقوق النشر © {year} {author}
copyright.rights: جميع الحقوق محفوظة.
chart.effort: الجهد
chart.number: اللغز
series.volume: الجزء {number}
cover.large-print: خط كبير
cover.inside: في هذا الكتاب
cover.blurb: لكل لغز حل واحد فقط، وقد صُنّف بحسب الأساليب التي يتطلبها فعلًا. تتدرج الصعوبة في كل قسم، فيبقى اللغز التالي دائمًا في متناولك.

kids.places: المرج المشمس، بركة البط، الغابة البرية، الكهف السري، القمة الثلجية، إلى النجوم
kids.stage: المرحلة {number}
kids.use: "املأ الخانات الفارغة بهذه:"
kids.write: ارسم كل صورة ناقصة، أو اكتب رقمها فقط.
kids.row: الصفوف
kids.row.text: يمتد الصف بالعرض، وفيه واحد من كل نوع. ما الناقص؟
kids.column: الأعمدة
kids.column.text: يمتد العمود من الأعلى إلى الأسفل، وفيه أيضًا واحد من كل نوع. ما الناقص؟
kids.box: الصناديق
kids.box.text: حول الصندوق خط سميك، وفيه واحد من كل نوع. ما الناقص؟
kids.solve: هيا نحل لغزًا!
kids.first: ابدأ بالأسهل
kids.first.text: ابحث عن صف أو عمود أو صندوق فيه خانة فارغة واحدة، واملأها.
kids.next: انظر في الاتجاهين
kids.next.text: خانتان فارغتان في الصف؟ انظر إلى العمود أيضًا. واحد فقط يناسب هنا.
kids.last: واصل!
kids.last.text: لا حاجة إلى التخمين. عندما تمتلئ كل الخانات، لوّن نجمتك.
kids.sizes: شبكات أخرى والقواعد نفسها
kids.size: "{size} خانات"
kids.size.text: هنا في كل صف وعمود وصندوق {size} خانات. ما الناقص في هذا الصندوق؟
kids.blurb: هل تعرف ما الناقص؟ انظر إلى الصفوف والأعمدة، واملأ الفراغات، واربح نجمة مع كل لغز تحله!
kids.blurb.parents: "للأهل: الخانات كبيرة تناسب الأيدي الصغيرة، ولكل لغز حل واحد فقط يستطيع الطفل أن يصل إليه بنفسه."
belongs.draw: ارسم نفسك هنا!
stars: لوحة نجومي
stars.about: لوّن نجمة لكل لغز تحله.
certificate: شهادة تقدير
certificate.award: نجم السودوكو
certificate.to: تُمنح بكل فخر إلى
certificate.for: تقديرًا لإكمال «{title}» ({puzzles})
certificate.signed: التوقيع

panel.solution: حل يوم {date}
panel.number: "رقم {number}"
panel.solution.number: "حل اللغز {issue}"
prize: "أرسل أرقام الخانات المحاطة بدوائر، من الأعلى إلى الأسفل."
panel.later: "يُنشر الحل في {date}."
panel.next: الحل في العدد القادم.
brief.fill: يجب أن يحتوي كل صف وعمود و{block} على {symbols}.

sheet.name: الاسم
sheet.date: التاريخ
sheet.code: الورقة {number}
sheet.row: السطر {number} من قائمة الفصل
sheet.key: مفتاح الإجابات
sheet.cut: قص القطع، وضع كل قطعة في مكانها.
child.fill: املأ الخانات الفارغة. ضع في كل صف وكل عمود وكل {block} {symbols}، دون تكرار.
child.mixed: املأ الخانات الفارغة. ضع في كل صف وكل عمود وكل صندوق ذي إطار سميك واحدًا من كل نوع، دون تكرار.
child.use: استخدم {symbols}.

play.choose: الألغاز
play.number: اللغز {number}
play.go: انتقل إلى الرقم
play.new: التالي غير المحلول
play.own: أدخل لغزك
play.own.name: لغزك الخاص
play.own.help: اكتب في الشبكة، أو الصق تحتها 81 خانة، مع نقطة أو شرطة أو 0 لكل خانة فارغة.
play.own.length: عدد الخانات {count}، والمطلوب 81.
play.own.none: ليس لهذا اللغز حل.
play.own.many: لهذا اللغز أكثر من حل.
play.own.slow: تعذر التحقق من هذا اللغز في الوقت المتاح. راجع أرقامه.
play.unknown: لا يشير الرابط إلى لغز في هذه الصفحة، فإليك لغزًا آخر.
play.play: العب
play.solve: اعرض الحل
play.close: إغلاق
play.pencil: تدوين
play.erase: مسح
play.undo: تراجع
play.redo: إعادة
play.hint: تلميح
play.check: تحقق
play.reset: ابدأ من جديد
play.answer: إظهار الحل
play.clashes: إظهار التعارضات
play.save: حفظ في ملف
play.load: فتح ملف
play.time: الوقت
play.solved: تم الحل في {time}. أحسنت!
play.done: محلول
play.shown: هذا هو الحل. اضغط «تراجع» للعودة.
play.cleared: مُسحت الشبكة. اضغط «تراجع» للعودة.
play.right: كل ما أدخلته صحيح.
play.wrong: "عدد الأخطاء: {count}."
play.mistake: هناك خطأ واحد. انظر إلى {cell}.
play.loaded: "تم تحميل الألعاب المحفوظة. المأخوذ من الملف: {taken}. ما بقي كما هو لأن تقدمك هنا مماثل أو أكبر: {kept}."
play.damaged: الملف تالف أو ليس لعبة محفوظة من هذا النوع. لم يتغير شيء.
play.stored.damaged: اللعبة المحفوظة لهذا اللغز تالفة، لذا سيبدأ من جديد. تم الاحتفاظ بالنسخة القديمة.
play.no.storage: هذا المتصفح لا يحفظ تقدمك. احفظه في ملف قبل المغادرة.
play.cell: الصف {row}، العمود {column}
play.given: معطاة
play.empty: فارغة
play.marks: الاحتمالات {list}
play.clash: متعارضة
play.cage: قفص عدد خاناته {count} ومجموعه {sum}
play.fact.odd: في الدائرة رقم فردي
play.fact.even: في المربع رقم زوجي
play.fact.white: الفرق بين رقمي هذه النقطة البيضاء 1
play.fact.black: أحد رقمي هذه النقطة السوداء ضعف الآخر
play.fact.x: مجموع الرقمين عند علامة X هذه 10
play.fact.v: مجموع الرقمين عند علامة V هذه 5
play.fact.less: يتجه رأس هذه الإشارة إلى الرقم الأصغر
play.fact.thermo: تتزايد أرقام ميزان الحرارة هذا من مستودعه
play.fact.arrow: مجموع هذا السهم في دائرته
play.fact.whisper: الفرق بين المتجاورين على خط الخرز هذا {gap} أو أكثر
play.fact.renban: يحمل هذا الخط المفرّغ أرقامًا متتالية
play.fact.sandwich: مجموع ما بين 1 و{size} في هذا الخط {value}
play.fact.skyline: عدد الأبراج المرئية في هذا الخط {value}
play.fact.add: مجموع هذا القفص {value}
play.fact.subtract: الفرق في هذا القفص {value}
play.fact.multiply: حاصل الضرب في هذا القفص {value}
play.fact.divide: ناتج القسمة في هذا القفص {value}
play.fact.knight: لا تتماثل خانتان بينهما نقلة حصان
play.fact.king: لا تتماثل خانتان تتلامسان بزاوية
play.fact.not-consecutive: لا يكون الفرق 1 بين جارين بلا نقطة
play.fact.no-dot: بلا نقطة، لا يكون الفرق بين الجارين 1 ولا يكون أحدهما ضعف الآخر
play.fact.no-xv: بلا X أو V، لا يكون مجموع الجارين 10 ولا 5
play.also.parity-count: "{fact}، وهنا تستنفد تلك الخانات {digits}"
play.also.mark-pointing: "{fact}، ويحتاج {digits} إلى إحدى الخانات الملوّنة"
play.also.mark-lock: "{fact}، ولا يتم ذلك دون {digits}"
play.so: "{fact}، وهذا {removals}"
play.from.to: من {first} إلى {last}
play.region: القسم {number}
play.shaded: مظللة
play.word: جزء من الكلمة المخفية
play.shapes: دائرة مربع مثلث نجمة قلب صليب معيّن هلال سهم
play.pictures.animals: قطة, سمكة, فراشة, حصان, سلحفاة, بطة, فيل, حلزون, بومة
play.pictures.food: كمثرى, موزة, جزرة, كعكة, كرز, مثلجات, بيتزا, فراولة, عنب
play.pictures.household: مفتاح, كرسي, إبريق, مقص, ساعة, سرير, مصباح, حوض استحمام, كتاب
play.pictures.outdoors: شجرة, عصفور, زهرة, دعسوقة, ورقة شجر, يرقة, فطر, قنفذ, نحلة
play.pictures.seaside: سلطعون, سمكة, مرساة, نخلة, سفينة, بطريق, أخطبوط, صدفة, دلفين
play.pictures.toybox: دبدوب, كرة, طائرة ورقية, روبوت, بوق, بالون, قلم تلوين, أحجية, نرد
play.pictures.vehicles: سيارة, طائرة, قارب, دراجة, قطار, مروحية, صاروخ, جرار, سكوتر
play.pictures.weather: شمس, مظلة, قمر, ندفة ثلج, مطر, نجمة, قوس قزح, برق, رجل ثلج
play.keys: تنقّل بمفاتيح الأسهم. اكتب لملء الخانة، واضغط Delete لمسحها. مفتاح المسافة يشغّل التدوين ويوقفه.
play.all: كل الألغاز
play.new.state: جديد
play.begun: قيد الحل
play.answered: عُرض حله
play.no.number: لا يوجد لغز بهذا الرقم.
play.none.left: لم يبق لغز آخر غير محلول في هذا المستوى.
play.own.list: ألغازك الخاصة
play.own.paste: نص اللغز
play.own.line: عدد الخانات في السطر {line} هو {count}، والمطلوب 9.
play.own.character: في السطر {line} الرمز «{character}»، وهو ليس رقمًا ولا خانة فارغة.
play.own.clash: الرقم {digit} في {first} يتعارض مع مثيله في {second}.
play.ambiguous: يطابق الرابط عدة ألغاز. اختر لغزك برقمه.
play.zoom.in: تكبير
play.zoom.out: تصغير
play.finished: انتهى هذا اللغز. لتلعبه مرة أخرى اضغط «ابدأ من جديد».
play.filled: تُدوّن الاحتمالات في الخانات الفارغة. امسح ما في الخانة أولًا.
play.full: امتلأت الشبكة، لكن فيها خطأ. اضغط «تحقق» لتعرف مكانه.
play.mistakes: "عدد الأخطاء: {count}. انظر أولًا إلى {cell}."
play.rules.out: يستبعد {list}
play.in.cells: "{digit} من {cells}"
play.sum: المجموع {sum}
play.struck: المستبعد {list}
play.nothing: لا يوجد ما يُحفظ بعد.
play.comma: "، "
play.semicolon: "؛ "
