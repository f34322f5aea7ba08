language: it
system: turns
fighters:
  torvald: {name: Torvald Spaccapietre, aliases: [], side: a}
  elisa: {name: Elisa Fontechiara, aliases: [Lisa], side: a}
  neri: {name: Neri Scalzi, aliases: [Faina], side: a}
  goblin1: {name: Goblin 1, aliases: [], side: b}
  goblin2: {name: Goblin 2, aliases: [], side: b}
  troll: {name: Troll di Caverna, aliases: [], side: b}
abilities:
  ascia: {name: Colpo d'Ascia, aliases: [], kind: attack}
  spallata: {name: Spallata, aliases: [], kind: attack}
  balestra: {name: Tiro di Balestra, aliases: [Quadrello], kind: attack}
  coltellata: {name: Coltellata, aliases: [], kind: attack}
  saetta: {name: Saetta, aliases: [], kind: attack}
  sfera: {name: Sfera di Fuoco, aliases: [], kind: attack}
  clava: {name: Colpo di Clava, aliases: [], kind: attack}
  guarigione: {name: Guarigione, aliases: [Cura], kind: action}
  armatura: {name: Armatura Magica, aliases: [], kind: action}
  furia: {name: Furia, aliases: [], kind: action}
  nascondersi: {name: Nascondersi, aliases: [], kind: action}
posts:
  - id: 1
    actor: torvald
    style: summary
    text: |
      Questa galleria l'ha scavata mio nonno, e quei due sgorbi ci hanno appeso il bucato. Sento la barba che mi si drizza pelo per pelo.
      [b]"Fuori da casa mia!"[/b]
      Scavalco i binari e calo l'ascia sul più vicino, quello con la pentola in testa. Al bestione che russa là in fondo penseremo dopo.
      [QUOTE]Movimento: 3 m verso Goblin 1
      Attacco: Colpo d'Ascia su Goblin 1
      PF 58/58[/QUOTE]
    right:
      steps: [{use: step, toward: goblin1}, {use: ascia, target: goblin1}]
  - id: 2
    actor: neri
    style: prose
    text: |
      < Piano, avevamo detto. Entriamo piano > sospira, mentre l'urlo del nano rimbomba per tre livelli di miniera. Il secondo goblin sta già sgambettando verso un gong arrugginito, e se ci arriva possono salutare la paga. Neri appoggia la balestra al bordo di un carrello, chiude un occhio e gli spedisce un quadrello tra le scapole. Fatto questo si nasconde dietro il carrello, tirandosi il cappuccio sul naso. Gli eroi li facciano gli altri.
    right:
      steps: [{use: balestra, target: goblin2}, {use: nascondersi}]
  - id: 3
    actor: elisa
    style: summary
    text: |
      [center][size=3][b]Elisa Fontechiara[/b][/size][/center]
      Il russare era cessato. Elisa se ne accorse prima degli altri, e vide quella che aveva preso per una frana mettersi lentamente a sedere. Sul bestiario dell'Accademia la figura stava in mezza pagina.
      [color=purple]«Torvald, non voltarti e non fare domande.»[/color]
      Tracciò una runa e placche di luce azzurra si chiusero attorno al nano; con l'altra mano liberò la scarica che le pizzicava le dita.
      [SPOILER]- Armatura Magica su Torvald [4 PM]
      - Saetta sul troll [6 PM]
      PM rimasti: 30[/SPOILER]
    right:
      steps: [{use: armatura, target: torvald}, {use: saetta, target: troll}]
  - id: 4
    actor: torvald
    style: prose
    text: |
      [QUOTE=Narratore]Il Goblin 1, sanguinante, tenta una coltellata alla coscia di Torvald. Il Troll si alza e raccoglie la clava.[/QUOTE]
      Paro il coltellino col manico dell'ascia, quasi mi vergogno per lui. Poi mi volto lo stesso, perchè a me nessuno dice di non voltarmi, e capisco cosa intendeva la maga. Per tutte le incudini.
      Prima però finisco quello che ho cominciato. Do una spallata al Goblin 1 con tutti i miei novanta chili, puntando a farlo volare nel pozzo dell'argano.
    right:
      steps: [{use: defend}, {use: spallata, target: goblin1}]
  - id: 5
    actor: neri
    style: summary
    text: |
      Il goblin col quadrello nella schiena non ha avuto la decenza di morire e striscia ancora verso il gong. < Ma allora è un vizio > Faina sguscia fuori dal riparo rasente alla parete, gli arriva alle spalle e fa quello che va fatto, con la lama corta, cercando di non sporcarsi i polsini. Il troll fa finta di non averlo visto.
      [Breve: mi sposto di 3 metri verso il goblin 2] [Completa: coltellata al goblin 2] [Quadrelli 9/10]
    right:
      steps: [{use: step, toward: goblin2}, {use: coltellata, target: goblin2}]
  - id: 6
    actor: elisa
    style: prose
    text: |
      [center][size=3][b]Elisa Fontechiara[/b][/size][/center]
      La bruciatura della saetta si stava richiudendo sotto i suoi occhi. [i]Rigenerano, sciocca. Capitolo sei: acido oppure fuoco.[/i] E adesso la creatura guardava proprio lei, con l'espressione di chi ha trovato la colazione.
      Non c'era incantesimo che potesse finire in tempo. Elisa raccolse la veste con entrambe le mani e corse via dal troll, lungo i binari, senza curarsi minimamente della dignità dell'Accademia.
      [color=purple]«Tenetelo occupato! Ho un'idea!»[/color]
    right:
      steps: [{use: run, away: troll}]
  - id: 7
    actor: torvald
    style: summary
    text: |
      Occupato, dice lei. La clava viene giù come un soffitto e io rotolo tra le gambe del bestione. Quando mi rialzo vedo tutto rosso, e lascio che sia così: è il regalo di famiglia. Il tendine del calcagno è giusto alla mia altezza.
      [b]"Quaggiù, montagna di letame!"[/b]
      [QUOTE]Difesa: schivo la clava
      Breve: attivo Furia
      Attacco: ascia sul Troll (caviglia)
      PF 58/58, Armatura Magica ancora attiva[/QUOTE]
    right:
      steps: [{use: defend}, {use: furia}, {use: ascia, target: troll}]
  - id: 8
    actor: elisa
    style: summary
    text: |
      Si fermò dietro un puntello, col cuore in gola. Lo zolfo era nella terza tasca, dove doveva essere; ne prese un pizzico e cominciò a rigirarlo tra i palmi, sillabando la formula. Udì uno schianto e un'imprecazione in nanico, e si costrinse a non alzare lo sguardo.
      [SPOILER]Carico la Sfera di Fuoco (turno 1 di 1), resto ferma.
      Al prossimo turno curo Torvald, promesso :P[/SPOILER]
    right:
      steps: [{use: charge, for: sfera}]
  - id: 9
    actor: neri
    style: prose
    text: |
      Il nano ha appena attraversato la galleria in volo e non sembra averlo fatto apposta. Resta solo lui tra quella cosa e Lisa, il che non era nei patti. < Voglio una quota doppia, sia messo a verbale > Alza la balestra e tira al troll, mirando all'occhio sinistro, poi arretra di un paio di metri da lui, già pentito. Se la maga ci mette ancora molto, sulla lapide vuole il nome vero.
    right:
      steps: [{use: balestra, target: troll}, {use: step, away: troll}]
  - id: 10
    actor: elisa
    style: prose
    text: |
      [center][size=3][b]Elisa Fontechiara[/b][/size][/center]
      Ormai scottava tanto da non poterla più tenere. Elisa uscì allo scoperto con un piccolo sole tra le mani, e per la prima volta quel giorno non ebbe paura.
      [color=purple]«Neri, a terra!»[/color]
      La Sfera di Fuoco percorse la galleria ruggendo, diretta al petto del troll. Senza attendere l'esplosione la maga si chinò su Torvald, che era atterrato lì accanto, e gli posò le dita sulla fronte mormorando una guarigione.
    right:
      steps: [{use: sfera, target: troll}, {use: guarigione, target: torvald}]
