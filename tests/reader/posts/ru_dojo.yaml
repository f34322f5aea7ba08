language: ru
system: turns
fighters:
  ren: {name: Рэн Такеда, aliases: [], side: a}
  mei: {name: Мэй Линь, aliases: [Цапля], side: b}
abilities:
  cut: {name: Рассекающий удар, aliases: [], kind: attack}
  palm: {name: Ладонь дракона, aliases: [], kind: attack}
  star: {name: Сюрикен, aliases: [], kind: attack}
  storm: {name: Тысяча лепестков, aliases: [], kind: attack}
  med: {name: Медитация, aliases: [], kind: action}
  clone: {name: Теневой двойник, aliases: [], kind: action}
  pill: {name: Пилюля ци, aliases: [], kind: action}
posts:
  - id: 1
    actor: ren
    style: prose
    text: |
      Снег во дворе храма никто не убирал с осени. Рэн поклонился — ровно настолько, насколько требовал обычай, — шагнул к Мэй и провёл Рассекающий удар от плеча к бедру. Учитель остался бы недоволен локтем.
    right:
      steps: [{use: step, toward: mei}, {use: cut, target: mei}]
  - id: 2
    actor: mei
    style: prose
    text: |
      Предсказуем, как восход. Я уклоняюсь, пропуская лезвие над собой, и из рукава в Такеду вылетает сюрикен. Ладонь дракона он ещё не заслужил.
    right:
      steps: [{use: defend}, {use: star, target: ren}]
  - id: 3
    actor: ren
    style: summary
    text: |
      Щёку обожгло. Он не стал вытирать кровь; просто на снегу вдруг оказалось две цепочки следов.

      [hide]1. двойник
      2. начинаю копить Тысячу лепестков
      ци: 6 из 10[/hide]
    right:
      steps: [{use: clone}, {use: charge, for: storm}]
  - id: 4
    actor: mei
    style: prose
    text: |
      Двое. И оба, надо полагать, готовят Тысячу лепестков — я видела однажды, что остаётся после неё от бамбуковой рощи. Ждать нельзя. Глотаю пилюлю ци, морщусь от горечи и бью левого Ладонью дракона.
    right:
      steps: [{use: pill}, {use: palm, target: ren}]
  - id: 5
    actor: ren
    style: prose
    text: |
      Двойник осыпался инеем. Рэн открыл глаза.
      — Прости, сестра. [b]Тысяча лепестков![/b]
      Клинок распался розовой метелью, и метель эта хлынула на Цаплю.
    right:
      steps: [{use: storm, target: mei}]
  - id: 6
    actor: mei
    style: summary
    text: |
      Больно. Красиво, но больно. Ковыляю прочь, оставляя на снегу иероглифы, и сажусь у колокола.
      (шаг назад от Рэна + медитация)
    right:
      steps: [{use: step, away: ren}, {use: med}]
  - id: 7
    actor: ren
    style: prose
    text: |
      Он мог бы закончить всё одним Рассекающим ударом. Так велел устав, так поступил бы отец. Снежинка села на цубу и долго не таяла.
      — Вставай. Я подожду.
    right: {}
