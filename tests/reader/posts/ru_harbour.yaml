language: ru
system: timeline
fighters:
  nik: {name: Никодим Штерн, aliases: [Док], side: a}
  zl: {name: Злата Войцех, aliases: [], side: a}
  bar: {name: Варфоломей Крюк, aliases: [Боцман], side: b}
  ine: {name: Инесса де Вир, aliases: [], side: b}
abilities:
  rev: {name: Выстрел из револьвера, aliases: [], kind: attack}
  cane: {name: Удар тростью, aliases: [], kind: attack}
  harp: {name: Бросок гарпуна, aliases: [], kind: attack}
  hex: {name: Порча, aliases: [], kind: attack}
  wave: {name: Ударная волна, aliases: [], kind: attack}
  fist: {name: Хук, aliases: [], kind: attack}
  ward: {name: Оберег, aliases: [], kind: action}
  smoke: {name: Дымовая завеса, aliases: [], kind: action}
  tonic: {name: Тоник, aliases: [], kind: action}
  block: {name: Блок, aliases: [], kind: action}
posts:
  - id: 1
    actor: nik
    style: prose
    text: |
      Туман над причалом стоял такой, что фонари казались утопленниками. Штерн двадцать лет резал людей исключительно с их согласия и теперь испытывал некоторую неловкость.
      — Господа, я вынужден настаивать.
      Он извлёк из саквояжа револьвер, тщательно, как на приёме, прицелился и выстрелил в Боцмана.
    right:
      steps: [{use: rev, target: bar}]
  - id: 2
    actor: bar
    style: prose
    text: |
      Пуля? В меня? Да меня кашалот жевал и выплюнул!
      Реву так, что чайки снимаются с пакгауза, и пру на докторишку. Гарпун пока придержу, он у меня один. Для начала хватит и хука — прописываю его Штерну прямо в пенсне.
    right:
      steps: [{use: fist, target: nik}]
      movement: {toward: nik}
  - id: 3
    actor: zl
    style: summary
    text: |
      Злата считала до трёх, как учила тётка, и на счёт «два» не выдержала. Нитка на запястье лопнула, бусины заскакали по доскам.

      [spoiler=ход]оберег доку
      порчу кидаю на Инессу
      2 в бдительность, жду атаки[/spoiler]
    right:
      steps: [{use: ward, target: nik}, {use: hex, target: ine}]
      invest: {vigilance: 2}
      alert: true
  - id: 4
    actor: ine
    style: prose
    text: |
      Чужая Порча легла на плечи мокрой шалью. Как это по-деревенски. Де Вир брезгливо повела лопатками и, не удостоив девчонку ни словом, толкнула воздух раскрытой ладонью: Ударная волна покатилась к Злате, выламывая доски настила. Затем Инесса отошла от неё метров на пять, подобрав юбки.
    right:
      steps: [{use: wave, target: zl}]
      movement: {away: zl, metres: 5}
  - id: 5
    actor: nik
    style: prose
    text: |
      Пенсне погибло. Без него мир сделался добрее и расплывчатее, но Крюка трудно было не разглядеть. Никодим перехватил трость поудобнее и нанёс ему удар тростью в солнечное сплетение, — анатомия, голубчик, у всех одна. В случае, если моряк ударит снова, доктор поставит блок.
    right:
      steps: [{use: cane, target: bar}]
      responses: [{when: {event: attack, by: bar}, steps: [{use: block}]}]
  - id: 6
    actor: bar
    style: summary
    text: |
      Дышать нечем. Ладно, сам напросился. А ведьмочка пусть не лезет.

      З.Ы. по механике: хук Никодиму, гарпун в Злату, сила +3
    right:
      steps: [{use: fist, target: nik}, {use: harp, target: zl}]
      invest: {strength: 3}
  - id: 7
    actor: zl
    style: prose
    text: |
      Гарпун вошёл в сваю и загудел. Мамочки. Если бы не Оберег, висеть бы ей сейчас рядом, как камбале.
      Войцех рванула с пояса мешочек, и над причалом поднялась Дымовая завеса. Под её прикрытием девушка перебежала к Доку.
    right:
      steps: [{use: smoke}]
      movement: {toward: nik}
  - id: 8
    actor: ine
    style: summary
    text: |
      Дым пах полынью и палёной шерстью. Инесса отпила из флакона, промокнула губы и стала ждать.

      [b]Тех. часть:[/b] пью тоник. Если кто-то приблизится на 4 м — ударная волна в него. Уклонение +2.
    right:
      steps: [{use: tonic}]
      responses: [{when: {event: within, metres: 4}, steps: [{use: wave, target: trigger}]}]
      invest: {evasion: 2}
