language: it
system: timeline
fighters:
  gin: {name: Ginevra Soranzo, aliases: [Gin], side: a}
  tan: {name: Tancredi Loredan, aliases: [il Guercio], side: b}
abilities:
  sto: {name: Stoccata, aliases: [], kind: attack}
  tag: {name: Taglio Rovescio, aliases: [], kind: attack}
  pis: {name: Colpo di Pistola, aliases: [], kind: attack}
  sae: {name: Saetta, aliases: [], kind: attack}
  cat: {name: Catene di Nebbia, aliases: [], kind: attack}
  par: {name: Parata, aliases: [], kind: action}
  vel: {name: Velo d'Acqua, aliases: [], kind: action}
  bal: {name: Balsamo, aliases: [], kind: action}
  ric: {name: Ricarica, aliases: [], kind: action}
posts:
  - id: 1
    actor: gin
    style: prose
    text: |
      I tetti di Cannaregio luccicano di brina. Ginevra ripensa all'ultima volta, quando lui le aveva sparato un colpo di pistola alle spalle e lei era finita in canale con tutto il vestito buono.
      «Stavolta la Saetta te la faccio ingoiare, Guercio.»
      Ma non è ancora il momento della magia. Avanza verso Tancredi lungo il colmo e tenta una stoccata al fianco destro, quello dove lui non vede.
    right:
      steps: [{use: sto, target: tan}]
      movement: {toward: tan}
  - id: 2
    actor: tan
    style: summary
    text: |
      Sempre di fretta, la piccola Soranzo. Indietreggio sulle tegole, alzo il cane e faccio fuoco; poi le dita corrono da sole alla fiaschetta della polvere.

      [spoiler=Riassunto azioni]- mi allontano di 5 metri da Ginevra
      - colpo di pistola su di lei
      - ricarica
      - 2 punti in precisione[/spoiler]
    right:
      steps: [{use: pis, target: gin}, {use: ric}]
      movement: {away: gin, metres: 5}
      invest: {accuracy: 2}
  - id: 3
    actor: gin
    style: prose
    text: |
      La palla le portò via una ciocca e un pezzetto d'orecchio. [i]Respira. Non usare il Balsamo adesso, è solo un graffio.[/i]
      Richiamò l'umidità della notte e si avvolse nel Velo d'Acqua, quindi tese due dita verso Loredan e lasciò partire una Saetta. Se lui l'avesse attaccata di nuovo, avrebbe risposto con una Parata.
    right:
      steps: [{use: vel}, {use: sae, target: tan}]
      responses: [{when: {event: attack, by: tan}, steps: [{use: par}]}]
  - id: 4
    actor: tan
    style: prose
    text: |
      La sua Saetta mi attraversa dal polso ai talloni e per un istante sento il sapore di tutte le monete che ho rubato. Mio padre diceva che un Loredan cade solo da ubriaco. Cerco di non smentirlo.
      Non sparo: con la mano che trema sprecherei il piombo. Soffio invece sul palmo ed evoco le Catene di Nebbia, che strisciano verso le sue caviglie, e resto in guardia, l'occhio buono fisso sulla sua lama.
    right:
      steps: [{use: cat, target: gin}]
      alert: true
  - id: 5
    actor: gin
    style: summary
    text: |
      Il freddo le morde le gambe ma lei ci passa attraverso, a denti stretti, e la spada disegna due lampi.

      [size=85]Off: taglio rovescio + stoccata, entrambi su Tancredi. Forza +2. Se usa Saetta → Velo d'Acqua. PV 17/25[/size]
    right:
      steps: [{use: tag, target: tan}, {use: sto, target: tan}]
      invest: {strength: 2}
      responses: [{when: {event: use, ability: sae, by: tan}, steps: [{use: vel}]}]
  - id: 6
    actor: tan
    style: prose
    text: |
      Sanguino come un maiale a San Martino. Mi spalmo il balsamo sul costato, bestemmiando piano, e intanto arretro, lontano da lei e da quel suo maledetto Taglio Rovescio. Nel caso mi attacchi ancora, paro e le restituisco una stoccata.
    right:
      steps: [{use: bal}]
      movement: {away: gin}
      responses: [{when: {event: attack, by: gin}, steps: [{use: par}, {use: sto, target: gin}]}]
  - id: 7
    actor: gin
    style: prose
    text: |
      Basterebbe una stoccata. Una sola, e suo fratello avrebbe pace.
      Le campane della Madonna dell'Orto battono le quattro, e Ginevra si accorge di averle contate tutte senza muovere un dito.
      — Dimmi chi ti ha pagato. Dimmelo, o giuro che uso le Catene di Nebbia e ti lascio qui per i gabbiani.
    right: {}
