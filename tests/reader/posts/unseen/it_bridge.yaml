language: it
system: turns
fighters:
  isotta: {name: Isotta Malaspina, aliases: [], side: a}
  ruggero: {name: Ruggero Vantini, aliases: [il Guercio], side: b}
abilities:
  sciabolata: {name: Sciabolata, aliases: [], kind: attack}
  stoccata: {name: Stoccata, aliases: [Affondo], kind: attack}
  pugno: {name: Pugno, aliases: [], kind: attack}
  pistola: {name: Colpo di Pistola, aliases: [Sparo], kind: attack}
  frusta: {name: Frusta d'Acqua, aliases: [], kind: attack}
  marea: {name: Ira della Marea, aliases: [], kind: attack}
  sguainare: {name: Sguainare, aliases: [], kind: action}
  ricarica: {name: Ricarica, aliases: [], kind: action}
  velo: {name: Velo di Nebbia, aliases: [Nebbia], kind: action}
  elisir: {name: Elisir di Vigore, aliases: [Elisir], kind: action}
posts:
  - id: 1
    actor: ruggero
    style: prose
    text: |
      Il ponte dei Tintori a quell'ora puzzava di alghe e di guai. L'avevo riconosciuta dal passo prima ancora che uscisse dal sottoportico: i Malaspina camminano tutti come se la città fosse in affitto da loro.
      «Vostro padre mi deve ancora una nave, madamigella. Siete venuta a saldare?»
      Non rispose, e tanto mi bastò. Sguainai la sciabola senza fretta e feci due passi verso di lei, tenendomi al centro, dove le pietre erano asciutte.
    right:
      steps: [{use: sguainare}, {use: step, toward: isotta}]
  - id: 2
    actor: isotta
    style: summary
    text: |
      [color=steelblue]Parlato[/color] | [i]Pensato[/i]
      È più grosso di come lo ricordava. Isotta stringe i pugni dentro le maniche perché lui non li veda tremare, e ascolta il canale che scorre lì sotto. [i]Finché c'è acqua non sono sola.[/i]
      Un nastro scuro scavalca il parapetto, le si avvolge al polso e schiocca verso la faccia del pirata. Poi la ragazza indietreggia.
      [color=steelblue]«Ecco l'acconto.»[/color]
      [SPOILER]Vita 40/40, Energia 26/30
      Azione completa: Frusta d'Acqua contro Ruggero
      Azione breve: arretro di 3 metri da lui[/SPOILER]
    right:
      steps: [{use: frusta, target: ruggero}, {use: step, away: ruggero}]
  - id: 3
    actor: ruggero
    style: prose
    text: |
      [QUOTE]schiocca verso la faccia del pirata[/QUOTE]
      Una strega di canale. Questo, all'osteria, si erano scordati di dirmelo. Mi abbassai di scatto per schivare la frustata, pregando che si accontentasse del cappello.
      Con quelle come lei non conviene fare i galanti. La mancina trovò il calcio della pistola sotto la giubba, armai il cane col pollice e le sparai alle gambe. Il botto fece alzare tutti i piccioni del sestiere.
    right:
      steps: [{use: defend}, {use: pistola, target: isotta}]
  - id: 4
    actor: isotta
    style: summary
    text: |
      La palla le porta via un lembo di gonna e una striscia di pelle. Non credeva che bruciasse così. Si morde il labbro e soffia piano tra le dita: dal canale sale un vapore fitto che inghiotte lampioni, statue e tutto il resto. Là dentro, zoppicando, mette altra strada fra sé e il Guercio.
      [SPOILER]Vita 31/40, Energia 21/30
      Breve: Velo di Nebbia
      Completa: cammino per 6 m allontanandomi da Vantini
      Danni subiti: colpo di pistola (9)[/SPOILER]
    right:
      steps: [{use: velo}, {use: walk, away: ruggero}]
  - id: 5
    actor: ruggero
    style: summary
    text: |
      Nebbia. Ci avevo passato dentro metà della vita, e con un occhio solo non è che perdessi granché. Strappai la cartuccia coi denti e lavorai di bacchetta a memoria, mentre seguivo il rumore di un tacco che strisciava.
      «Perdete sangue, madamigella. Si sente da qui.»

      [size=1]Riassunto azioni: ricarico la pistola (completa) + 3 m in direzione di Isotta (breve). PV 46/52[/size]
    right:
      steps: [{use: ricarica}, {use: step, toward: isotta}]
  - id: 6
    actor: isotta
    style: prose
    text: |
      Con la schiena contro il leone di pietra, Isotta capisce che il ponte è finito. Potrebbe scappare per la calle, e domani lui sarebbe di nuovo sotto le finestre di casa, a contare i vetri. La nonna diceva che il mare si chiama una volta sola nella vita, e che è meglio avere un buon motivo.
      Chiude gli occhi e comincia a concentrarsi per l'Ira della Marea. Sotto le arcate l'acqua si ritira piano piano, scoprendo il fango e i pali marci. [i]Mi serve solo un momento. Uno solo.[/i]
    right:
      steps: [{use: charge, for: marea}]
  - id: 7
    actor: ruggero
    style: prose
    text: |
      Le barche si erano posate sul fondo. Un marinaio sa cosa vuol dire quando l'acqua se ne va a quel modo, e mi si gelò la nuca. Un altro sparo alla cieca era un lusso che non potevo permettermi.
      Intravidi la sua sagoma accanto al leone. Mi avvicinai di tre metri con un balzo e le menai una sciabolata di rovescio all'altezza della spalla, urlando non ricordo più quale santo.
    right:
      steps: [{use: step, toward: isotta}, {use: sciabolata, target: isotta}]
  - id: 8
    actor: isotta
    style: summary
    text: |
      La lama scheggia la criniera del leone, a un dito dal suo orecchio. Lei riapre gli occhi e quasi le dispiace per lui.
      [color=steelblue]«Volevate una nave, capitano. Intanto prendetevi il mare.»[/color]
      L'onda arriva alta come un campanile. Mentre si abbatte, Isotta si porta alle labbra la boccetta della nonna, perché sente già le ginocchia cedere.
      [SPOILER]Vita 31/40, Energia 3/30
      Completa: rilascio Ira della Marea su Ruggero (caricata il turno scorso)
      Breve: bevo l'elisir[/SPOILER]
    right:
      steps: [{use: marea, target: ruggero}, {use: elisir}]
  - id: 9
    actor: ruggero
    style: summary
    text: |
      Mi ritrovai abbracciato a un lampione, senza sciabola e con un granchio nella camicia. Polvere bagnata, due costole andate. Mi restavano le mani, che del resto erano state il mio primo mestiere. Barcollai fino a lei e tirai il destro.

      [size=1]Riassunto azioni: mi avvicino di 2 m, pugno allo stomaco della Malaspina. Niente difesa, non ho più azioni. PV 11/52[/size]
    right:
      steps: [{use: step, toward: isotta}, {use: pugno, target: isotta}]
  - id: 10
    actor: isotta
    style: prose
    text: |
      Il pugno arriva così fiacco che sembra una carezza data male, e subito dopo il vecchio le crolla ai piedi. Isotta lo guarda tossire acqua salata. Basterebbe un'ultima frusta, piccola piccola, per farlo rotolare di sotto. Invece resta lì, con i capelli che gocciolano.
      [color=steelblue]«Come si chiamava, la nave?»[/color] chiede alla fine. [color=steelblue]«Mio padre non me l'ha mai voluto dire.»[/color]
    right: {}
