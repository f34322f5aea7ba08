# Model-written and model-labelled, in the manner of real forums.
language: it
system: turns
fighters:
  brando: {name: Brando Ferracuti, aliases: [], side: a}
  nives: {name: Nives Altariva, aliases: [], side: a}
  ottavia: {name: Ottavia Malerba, aliases: [Tavi], side: a}
  ghoul1: {name: Ghoul 1, aliases: [], side: b}
  ghoul2: {name: Ghoul 2, aliases: [], side: b}
  ghoul3: {name: Ghoul 3, aliases: [], side: b}
abilities:
  martello: {name: Colpo di Martello, aliases: [Martellata], kind: attack}
  scudo: {name: Colpo di Scudo, aliases: [], kind: attack}
  tiro: {name: Tiro con l'Arco, aliases: [Freccia], kind: attack}
  pugnalata: {name: Pugnalata, aliases: [], kind: attack}
  raggio: {name: Raggio dell'Alba, aliases: [], kind: attack}
  rogo: {name: Rogo Sacro, aliases: [], kind: attack}
  fuoco: {name: Fuoco Alchemico, aliases: [], kind: attack}
  artigli: {name: Artigliata, aliases: [], kind: attack}
  tocco: {name: Tocco Risanante, aliases: [Cura], kind: action}
  benedizione: {name: Benedizione, aliases: [], kind: action}
  grido: {name: Grido di Guerra, aliases: [], kind: action}
  antidoto: {name: Antidoto, aliases: [], kind: action}
posts:
  - id: 1
    actor: brando
    style: prose
    text: |
      Tre. Ovviamente sono tre, e il becchino aveva giurato che nella cripta c'erano al massimo dei topi. Appena usciamo di qui mi faccio ridare i soldi della mappa.
      Il ghoul 1 ha già alzato il muso dalla bara che stava rosicchiando, gli altri due sono più indietro tra le colonne. Bene, uno alla volta.
      [b]"Ragazze, restate dietro di me. E Tavi, stavolta guarda dove tiri."[/b]
      Faccio tre passi verso il Ghoul 1, con l'acqua marcia che mi entra negli stivali, e gli tiro una martellata dall'alto in basso, dritta su quel cranio pelato. Vediamo se da morto ci tiene ancora.
    right:
      steps: [{use: step, toward: ghoul1}, {use: martello, target: ghoul1}]
  - id: 2
    actor: nives
    style: summary
    text: |
      [center][font=Georgia][size=4]Nives Altariva[/size][/font]
      [size=1]Narrato - [color=goldenrod]Parlato[/color] - [i]Pensato[/i][/size][/center]
      Il tanfo le giunse prima ancora della vista, dolciastro e antico, e la giovane sacerdotessa dovette premersi il velo sulle labbra. Quelle cose erano state uomini, un tempo; qualcuno le aveva piante. Mentre il martello di Ferracuti calava sulla prima, ella strinse il disco d'ottone che portava al collo.
      [color=goldenrod]«Signora del Mattino, veglia su quel testone.»[/color]
      Un tepore dorato scese sulle spalle del guerriero. Quindi Nives tese il palmo verso la creatura acquattata dietro la colonna, e dalle sue dita eruppe una lama di luce.
      [QUOTE][b]Riepilogo[/b]
      1) Benedizione su Brando (breve)
      2) Raggio dell'Alba su Ghoul 2 (completa)
      Mana 32 → 22[/QUOTE]
    right:
      steps: [{use: benedizione, target: brando}, {use: raggio, target: ghoul2}]
  - id: 3
    actor: ottavia
    style: summary
    text: |
      < È successo una volta sola, e ti ho preso di striscio! > ribatte piccata, mentre con la coda dell'occhio segue il terzo ghoul che striscia lungo la parete. Troppo vicino per i suoi gusti. Si allontana da lui di un paio di metri, attenta a non scivolare sulle lastre bagnate, poi incocca e tende la corda fino allo zigomo. Il fuoco alchemico per ora resta nella bisaccia, costa troppo per sprecarlo così. Trattiene il fiato e lascia partire la freccia, cercando la gola della bestia. < Fermo lì, bello... >
      [AB: 2 m indietro da Ghoul 3] [AC: tiro con l'arco > Ghoul 3] [Frecce 11/12]
    right:
      steps: [{use: step, away: ghoul3}, {use: tiro, target: ghoul3}]
  - id: 4
    actor: brando
    style: prose
    text: |
      [QUOTE=Master]Il Ghoul 1 barcolla con la mascella a penzoloni, poi si getta su Brando con un'artigliata al volto.[/QUOTE]
      Ma non muore mai questo? Tiro su il braccio e provo a parare l'artigliata, incassando la testa nelle spalle. Ha un alito che stenderebbe un mulo.
      La benedizione di Nives me la sento ancora addosso, calda come un bicchiere di grappa, e sarebbe un peccato sprecarla. Pianto il piede dietro e gli rifilo un colpo di scudo in pieno petto, sempre a lui, al numero 1. Voglio ribaltarlo dentro la bara da cui è uscito.
      [b]"A cuccia, ho detto!"[/b]
    right:
      steps: [{use: defend}, {use: scudo, target: ghoul1}]
  - id: 5
    actor: nives
    style: summary
    text: |
      [center][font=Georgia][size=4]Nives Altariva[/size][/font][/center]
      Il raggio aveva appena annerito la pelle del mostro. [i]Non basta. Con le preghiere dei novizi non usciremo vivi da qui.[/i] Conosceva un solo rito capace di tanto, e l'aveva veduto compiere unicamente dalla badessa, che dopo era rimasta a letto tre giorni.
      [color=goldenrod]«Tenetemeli lontani, vi prego. Qualunque cosa accada, non devono toccarmi.»[/color]
      S'inginocchiò nell'acqua nera, incurante della veste, e chiuse gli occhi. Le parole dell'antica litania presero a scorrerle sulle labbra, mentre minuscole faville le si accendevano fra i capelli.
      [QUOTE][b]Riepilogo[/b]
      1) Turno di preparazione per Rogo Sacro (1/1)
      Nessun movimento, nessun attacco.
      Mana 22[/QUOTE]
    right:
      steps: [{use: charge, for: rogo}]
  - id: 6
    actor: ottavia
    style: summary
    text: |
      Il graffio sul polpaccio brucia e la gamba comincia già a formicolare, brutto segno. < Maledetto schifoso, erano i calzoni buoni > Pesca dalla cintura la fialetta verde e la butta giù senza respirare. Solo allora si accorge che il secondo ghoul ha puntato la Altariva, inginocchiata e inerme in mezzo alla navata. Al diavolo il risparmio. Afferra l'ampolla panciuta dal fondo della bisaccia, la agita finchè non diventa arancione e la lancia a parabola addosso alla creatura. < Ehi, tu! Quaranta monete d'argento, vedi di apprezzarle! >
      [AB: bevo antidoto] [AC: Fuoco Alchemico > ghoul n.2] [PF 24/35]
    right:
      steps: [{use: antidoto}, {use: fuoco, target: ghoul2}]
  - id: 7
    actor: brando
    style: prose
    text: |
      Il primo è finalmente rimasto giù, con le gambe che spuntano dalla bara. Non faccio in tempo a godermela. Mi giro e vedo il Ghoul 2 che va a fuoco come un pagliaio, brava Tavi, ma vedo anche il terzo che le è quasi sopra, e lei zoppica. Saranno dodici metri. Con quest'armatura addosso. Mia madre me lo diceva di fare il fornaio.
      Abbasso la testa e corro verso il Ghoul 3 con tutto il fiato che ho, scavalcando ossa e pezzi di lapide. Di colpirlo per adesso non se ne parla, mi basta arrivare in tempo.
      [b]"Resisti, Malerba! Mi devi ancora una cena!"[/b]
    right:
      steps: [{use: run, toward: ghoul3}]
  - id: 8
    actor: nives
    style: prose
    text: |
      [center][font=Georgia][size=4]Nives Altariva[/size][/font][/center]
      Quando riaprì gli occhi, non v'era più in essi né iride né pupilla, ma soltanto oro fuso. La preparazione era compiuta. Vide come attraverso un vetro il secondo ghoul accasciarsi tra le fiamme dell'alchimista, vide Brando ansimante frapporsi tra Ottavia e l'ultima di quelle povere creature, e non provò odio alcuno.
      Pensò piuttosto al convento, ai meli dell'orto, a suor Clemenza che la destava prima dell'alba tirandole i piedi e le ripeteva che la luce non appartiene a chi la porta. Allora le era parsa una frase come tante, buona per ricamarla sui cuscini. Ora la sentiva premere contro le costole, immensa e paziente, e capiva di non essere che una finestra lasciata aperta. Sulle pareti della cripta i nomi dei defunti riaffioravano uno a uno da sotto la muffa.
      [color=goldenrod]«Ti fu negato il riposo, fratello. Io te lo rendo. [b]Rogo Sacro![/b]»[/color]
      Abbassò le mani giunte in direzione del terzo ghoul, e sotto i suoi piedi la pietra prese a splendere, pronta a levarsi in una colonna di fuoco bianco. Nives pregò solo di restare cosciente abbastanza da vederne la fine.
    right:
      steps: [{use: rogo, target: ghoul3}]
  - id: 9
    actor: ottavia
    style: prose
    text: |
      Resta seduta contro il sarcofago con l'arco di traverso sulle ginocchia, ancora mezza accecata. Davanti a lei c'è solo fumo bianco e da lì dentro arriva un rantolo che non promette niente di buono. < Ditemi che è Brando che fa questo verso > Nessuno ride. Guarda la sacerdotessa, pallida come un cencio, e si ripromette di non prenderla mai più in giro per le preghiere prima dei pasti. Pensa alla freccia andata a vuoto, all'antidoto, all'ampolla da quaranta monete: comunque vada, questa spedizione è già in perdita. < E la cena la devi tu a me, Ferracuti, non fare il furbo >
    right: {}
  - id: 10
    actor: brando
    style: summary
    text: |
      Dal fumo esce una cosa nera e secca che sta in piedi per pura cattiveria. Mi allunga contro quel che resta di un braccio e io mi butto di lato per schivarlo, anche se dopo quella corsa ho le gambe di ricotta.
      Adesso basta però. Mi riempio i polmoni e caccio l'urlo dei Ferracuti, quello che a casa faceva scappare le capre. Poi prendo il martello a due mani e glielo tiro di traverso nelle costole. Se non va giù nemmeno così cambio mestiere davvero.

      OT: scusate sono da cell. Schivata (gratuita), grido di guerra e poi colpo di martello sul ghoul 3. Dovrei essere a 31 pf
    right:
      steps: [{use: defend}, {use: grido}, {use: martello, target: ghoul3}]
