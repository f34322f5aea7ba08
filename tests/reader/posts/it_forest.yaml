language: it
system: turns
fighters:
  ald: {name: Aldo Brancaleoni, aliases: [], side: a}
  mir: {name: Mirta Selvaggi, aliases: [Volpe], side: a}
  ise: {name: Isengrim Vael, aliases: [], side: a}
  l1: {name: Lupo 1, aliases: [], side: b}
  l2: {name: Lupo 2, aliases: [], side: b}
  str: {name: Strega Morgause, aliases: [], side: b}
abilities:
  asc: {name: Colpo d'Ascia, aliases: [], kind: attack}
  fre: {name: Freccia Avvelenata, aliases: [], kind: attack}
  pal: {name: Palla di Fuoco, aliases: [], kind: attack}
  met: {name: Meteora, aliases: [], kind: attack}
  rov: {name: Frusta di Rovi, aliases: [], kind: attack}
  cur: {name: Cura Ferite, aliases: [], kind: action}
  bar: {name: Barriera, aliases: [], kind: action}
  fur: {name: Furia, aliases: [], kind: action}
  poz: {name: Pozione di Mana, aliases: [], kind: action}
posts:
  - id: 1
    actor: ald
    style: prose
    text: |
      Aldo non aveva mai capito perché le streghe non potessero abitare in città, vicino a un'osteria. Sputò, fece un passo verso il Lupo 1 e gli calò un colpo d'ascia tra le orecchie, con la stessa grazia con cui spaccava la legna per sua madre.
    right:
      steps: [{use: step, toward: l1}, {use: asc, target: l1}]
  - id: 2
    actor: mir
    style: summary
    text: |
      Dal ramo la radura sembra un piatto apparecchiato. Mirta incocca, aspetta che la vecchia volti la testa, lascia andare. Poi mormora le due parole che le ha insegnato l'elfo.

      [b]Azione 1:[/b] Freccia avvelenata vs Morgause
      [b]Azione 2:[/b] Barriera (su Aldo)
      [b]Equip:[/b] arco corto, pozione di mana x2
    right:
      steps: [{use: fre, target: str}, {use: bar, target: ald}]
  - id: 3
    actor: ise
    style: prose
    text: |
      Trecento anni di studi, e mi ritrovo nel fango a farmi ringhiare addosso. Brancaleoni mena la sua ascia, la Volpe ha già scoccato una Freccia Avvelenata: ciascuno secondo i propri mezzi. Una Palla di Fuoco incendierebbe il bosco senza risolvere nulla.
      Levo dunque gli occhi al cielo e comincio a caricare la Meteora. Che mi tengano in vita, nel frattempo.
    right:
      steps: [{use: charge, for: met}]
  - id: 4
    actor: ald
    style: prose
    text: |
      Le zanne gli arrivano alla gola e lui prova a parare col manico, puntando i piedi. Puzza di cane bagnato. Qualcosa di rosso gli sale dietro gli occhi, e Aldo per una volta non lo ricaccia giù: entra in Furia, urlando.
      "ISENGRIM! QUELLA METEORA, OGGI!"
    right:
      steps: [{use: defend}, {use: fur}]
  - id: 5
    actor: mir
    style: prose
    text: |
      Il secondo lupo ha puntato il mago, che se ne sta lì a naso in su come un allocco. Mirta salta giù, batte il palmo a terra e una Frusta di Rovi schizza contro la bestia. Subito dopo lancia Cura Ferite su Brancaleoni, che ne ha un gran bisogno.
    right:
      steps: [{use: rov, target: l2}, {use: cur, target: ald}]
  - id: 6
    actor: ise
    style: summary
    text: |
      Ecco. Il cielo si apre come una palpebra.
      «Signora, è stato un dispiacere.»

      [QUOTE]Riepilogo: rilascio Meteora sulla strega, poi bevo la pozione. Mana 2/40 -> 17/40[/QUOTE]
    right:
      steps: [{use: met, target: str}, {use: poz}]
  - id: 7
    actor: ald
    style: prose
    text: |
      Quando il polverone si posò, la megera era ancora in piedi. Mezza, ma in piedi. Aldo lasciò perdere il lupo e corse verso Morgause a testa bassa; l'ascia l'avrebbe usata appena arrivato, se gli reggeva il fiato.
    right:
      steps: [{use: run, toward: str}]
  - id: 8
    actor: mir
    style: summary
    text: |
      Troppo vicino, troppo vicino! La Selvaggi si butta di lato, rotola, si rialza con l'arco già teso.

      (schivo / passo indietro dal Lupo 2 / freccia avvelenata al Lupo 2)
    right:
      steps: [{use: defend}, {use: step, away: l2}, {use: fre, target: l2}]
