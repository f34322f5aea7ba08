language: it
system: timeline
fighters:
  leo: {name: Leone Marchesi, aliases: [], side: a}
  bia: {name: Bianca Orsini, aliases: [Bibi], side: a}
  cas: {name: Cassio Nerini, aliases: [], side: b}
  dru: {name: Drusilla Falk, aliases: [], side: b}
abilities:
  sch: {name: Schiantesimo, aliases: [Stupeficium], kind: attack}
  inc: {name: Incendio, aliases: [], kind: attack}
  dif: {name: Diffindo, aliases: [], kind: attack}
  imp: {name: Impedimenta, aliases: [], kind: attack}
  pro: {name: Protego, aliases: [], kind: action}
  epi: {name: Epismendo, aliases: [], kind: action}
  dis: {name: Disillusione, aliases: [], kind: action}
posts:
  - id: 1
    actor: leo
    style: prose
    text: |
      Il corridoio del terzo piano era deserto, e Leone avrebbe preferito che lo restasse. Sospirò. Avrebbe quindi puntato la bacchetta contro Nerini, cercando di colpirlo con uno Schiantesimo in pieno petto.
    right:
      steps: [{use: sch, target: cas}]
  - id: 2
    actor: cas
    style: summary
    text: |
      <Tutto qui, prefetto?> Ride, ma intanto il polso lavora in fretta.
      [color=gray]x il master: protego, poi diffindo su Leone; 2 pt schivata[/color]
    right:
      steps: [{use: pro}, {use: dif, target: leo}]
      invest: {evasion: 2}
  - id: 3
    actor: bia
    style: prose
    text: |
      Odio i duelli, odio Cassio e odio soprattutto correre con queste scarpe. Eppure corro verso Leone, che sanguina sul tappeto del preside, e gli casto un Epismendo sul braccio. Se Drusilla mi attacca, userò Protego.
    right:
      steps: [{use: epi, target: leo}]
      movement: {toward: leo}
      responses: [{when: {event: attack, by: dru}, steps: [{use: pro}]}]
  - id: 4
    actor: dru
    style: prose
    text: |
      Che scena commovente. La Falk inclinò il capo, come davanti a un insetto raro, e decise che la Orsini sarebbe stata più interessante in fiamme.
      «Incendio.»
      Lo disse piano, quasi con affetto, la bacchetta tesa verso Bianca.
    right:
      steps: [{use: inc, target: bia}]
  - id: 5
    actor: leo
    style: summary
    text: |
      L'odore di stoffa bruciata gli tolse ogni scrupolo.
      [spoiler]Impedimenta → Drusilla
      Stupeficium sempre su di lei
      avanzo di 3 m verso Drusilla
      Danni subiti: Diffindo (lieve)[/spoiler]
    right:
      steps: [{use: imp, target: dru}, {use: sch, target: dru}]
      movement: {toward: dru, metres: 3}
  - id: 6
    actor: cas
    style: prose
    text: |
      Vede Drusilla incassare l'Impedimenta e fa due conti. L'eroismo non è mai stato tra le sue materie. Si batte la bacchetta sulla testa per lanciarsi addosso una Disillusione e si allontana da Marchesi rasente al muro.
    right:
      steps: [{use: dis}]
      movement: {away: leo}
  - id: 7
    actor: bia
    style: prose
    text: |
      La manica fuma ancora. Niente Epismendo, non c'è tempo. Mi giro verso quella vipera di Drusilla e le scaglio contro un Diffindo, poi un altro, con tutta la rabbia che ho.
    right:
      steps: [{use: dif, target: dru}, {use: dif, target: dru}]
  - id: 8
    actor: dru
    style: summary
    text: |
      Sangue. Il suo. Che novità.
      [b]Riassunto:[/b] Drusilla si cura con Epismendo, resta all'erta e mantiene 6 metri da Bianca.
    right:
      steps: [{use: epi}]
      alert: true
      movement: {keep: 6, from: bia}
