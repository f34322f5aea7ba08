# Model-written and model-labelled, in the manner of real forums.
language: it
system: turns
fighters:
  livia: {name: Livia Castelmoro, aliases: [], side: a}
  dario: {name: Dario Valdrighi, aliases: [il Corvo], side: b}
abilities:
  fendente: {name: Fendente, aliases: [], kind: attack}
  affondo: {name: Affondo, aliases: [Stoccata], kind: attack}
  calcio: {name: Calcio, aliases: [], kind: attack}
  pugnale: {name: Lancio del Pugnale, aliases: [], kind: attack}
  dardo: {name: Dardo d'Ombra, aliases: [], kind: attack}
  lancia: {name: Lancia di Brace, aliases: [], kind: attack}
  estrarre: {name: Estrarre l'arma, aliases: [Estrazione], kind: action}
  pozione: {name: Pozione Curativa, aliases: [Pozione], kind: action}
  egida: {name: Egida Arcana, aliases: [Egida], kind: action}
  pelle: {name: Pelle di Quarzo, aliases: [], kind: action}
posts:
  - id: 1
    actor: livia
    style: summary
    text: |
      La sabbia dell'arena è ancora umida della pioggia di stanotte e le si attacca agli stivali. Livia conta le gradinate mezze vuote e storce la bocca: sperava in più testimoni. Valdrighi l'aspetta dall'altra parte del cerchio, con quell'aria da becchino che si porta dietro anche alle feste.
      [color=darkred][b]«Hai fatto testamento, Corvo? Mi dispiacerebbe per i tuoi creditori.»[/b][/color]
      La destra scende all'elsa e la spada lascia il fodero con un sibilo. Poi la mercenaria avanza verso di lui per sei metri, senza fretta, la punta bassa che riga il terreno.
      [SPOILER][b]PF:[/b] 60/60 - [b]Mana:[/b] 20/20
      [b]Breve:[/b] estraggo l'arma
      [b]Completa:[/b] cammino 6 m verso Dario
      [b]Gratuita:[/b] parlo[/SPOILER]
    right:
      steps: [{use: estrarre}, {use: walk, toward: dario}]
  - id: 2
    actor: dario
    style: prose
    text: |
      La guardai sguainare la spada e venirmi incontro come se il campo fosse già suo. Era sempre stata così, fin dai tempi della caserma: prima il rumore, poi, con comodo, il pensiero.
      [i]Tienila lontana. Se ti arriva addosso sei finito.[/i]
      Arretrai di due passi da lei, tastando la sabbia col tallone, e sollevai la mano sinistra. Il freddo familiare mi risalì dal polso fino alle unghie, mentre il buio si raccoglieva fra le dita in una scheggia sottile.
      <Ai miei creditori penserà la tua borsa.>
      Scagliai il Dardo d'Ombra contro la Castelmoro, mirando alla spalla che reggeva l'arma.
    right:
      steps: [{use: step, away: livia}, {use: dardo, target: livia}]
  - id: 3
    actor: livia
    style: summary
    text: |
      [QUOTE]Scagliai il Dardo d'Ombra contro la Castelmoro, mirando alla spalla che reggeva l'arma.[/QUOTE]
      Se lo aspettava, apre sempre allo stesso modo. Appena vede annerirsi le dita del mago, Livia tenta di schivare ruotando il busto, così che il dardo le sfili accanto. [i]Dieci anni e non hai imparato un trucco nuovo.[/i]
      Sfrutta lo slancio per guadagnare altri tre metri verso di lui, e intanto batte il pugno sul medaglione. Un velo di cristallo dovrebbe ricoprirle collo e braccia, scricchiolando ad ogni respiro.
      [color=darkred][b]«Tutto qui?»[/b][/color]
      [SPOILER][b]PF:[/b] 60/60 - [b]Mana:[/b] 14/20
      [b]Completa:[/b] difesa (schivata)
      [b]Breve 1:[/b] 3 m verso Dario
      [b]Breve 2:[/b] Pelle di Quarzo (-6 mana)[/SPOILER]
    right:
      steps: [{use: defend}, {use: step, toward: dario}, {use: pelle}]
  - id: 4
    actor: dario
    style: prose
    text: |
      Pelle di Quarzo. Dunque i soldi dell'ultima campagna li aveva spesi bene. Contro quella crosta un altro dardo sarebbe servito quanto uno sputo, e lo sapevamo entrambi.
      Il mio vecchio maestro sosteneva che un duello si vince la sera prima, a tavolino, e che chi si trova a improvvisare ha già perso. Io la sera prima l'avevo passata all'osteria del Gambero, a fissare il biglietto di sfida e a convincermi che lei non si sarebbe presentata. Avevo perfino ordinato la cena per oggi. È curioso quante sciocchezze riesca a credere un uomo istruito, quando l'alternativa è guardarsi allo specchio.
      Mi restava una sola carta, e richiedeva tempo. Non mi mossi di un palmo. Piantai i piedi, giunsi le mani davanti allo sterno e mi chiusi nel Focus Arcano, cominciando a preparare la Lancia di Brace. Il brusio delle gradinate si spense, poi sparì anche il vento. C'era solo quel piccolo carbone fra i palmi, da nutrire un respiro alla volta.
      [i]Ancora un pò. Parla, Livia, vantati. Fai quello che ti riesce meglio.[/i]
    right:
      steps: [{use: charge, for: lancia}]
  - id: 5
    actor: livia
    style: summary
    text: |
      Quel bagliore tra le mani non le piace per niente. Ha visto una Lancia di Brace una volta sola, sotto le mura di Roccafosca, e dell'uomo che l'aveva presa erano rimasti gli speroni. Stavolta niente battute.
      Copre in un attimo gli ultimi due metri che la separano dal Corvo, porta la lama sopra la spalla destra e la cala in un fendente diagonale, cercando il braccio sinistro dell'avversario. Non le serve staccarglielo, le basta che il colpo gli faccia perdere il filo dell'incantesimo.
      [SPOILER][b]PF:[/b] 60/60 - [b]Mana:[/b] 14/20
      [b]Breve:[/b] mi avvicino di 2 m a Valdrighi
      [b]Completa:[/b] Fendente al braccio sx di Dario
      [b]Attivi:[/b] Pelle di Quarzo (ancora 1 turno)
      Se lo prendo il focus si interrompe, giusto?[/SPOILER]
    right:
      steps: [{use: step, toward: dario}, {use: fendente, target: dario}]
  - id: 6
    actor: dario
    style: prose
    text: |
      Il fendente mi aprì la manica e quello che c'era sotto. La brace mi morì fra le dita con un filo di fumo, e per un istante vidi tutto bianco. Avrei voluto piantarle un pugnale nella gola, ma riuscivo a malapena a tenere dritta la testa.
      <Sempre... delicata.>
      Mi serviva spazio, e subito. Mi allontanai da lei di cinque metri, camminando all'indietro e lasciando sulla sabbia una fila di gocce scure. Solo allora strappai coi denti il tappo della pozione curativa e la mandai giù d'un fiato. Sapeva di chiodi e di menta.
    right:
      steps: [{use: walk, away: livia}, {use: pozione}]
  - id: 7
    actor: livia
    style: prose
    text: |
      Il cristallo le si sfalda di dosso in una polvere lucente, ma Livia resta dov'è, la spada abbandonata lungo il fianco. Guarda il sangue sul filo, poi guarda Dario che beve la sua pozione con la mano che trema. Credeva che le avrebbe dato più gusto. Per mesi si è addormentata immaginando questo momento, affondo dopo affondo, e adesso ha solo un gran peso sullo stomaco.
      [color=darkred][b]«Dimmi perchè ci hai venduti. Dimmelo e la finiamo qui, davanti a tutti. Erano dodici, Dario. Il più giovane ti lucidava gli stivali.»[/b][/color]
      Sulle gradinate non fiata più nessuno.
    right: {}
  - id: 8
    actor: dario
    style: summary
    text: |
      Avrei preferito un altro colpo di spada. C'era una risposta, naturalmente, e aveva il nome di mia sorella, ma non l'avrei data in pasto a quattro sfaccendati venuti a veder scorrere sangue.
      <Perché pagavano bene.>
      Vidi la menzogna arrivare a segno e ne approfittai, da quel verme che sono. Due parole a fior di labbra e l'ombra partì dal mio indice, dritta verso il suo ginocchio. Subito dopo tracciai nell'aria il sigillo dell'Egida, perché sapevo bene cosa sarebbe venuto poi.

      [size=1]Off: riassumo che è meglio. AC Dardo d'Ombra su Livia (ginocchio dx), AB Egida Arcana. Non mi sposto. PF 38/45, mana 9/40[/size]
    right:
      steps: [{use: dardo, target: livia}, {use: egida}]
  - id: 9
    actor: livia
    style: summary
    text: |
      Il gelo le morde il ginocchio e lei non prova neanche a scansarsi. Meglio così: il dolore le toglie gli ultimi scrupoli. [i]Pagavano bene.[/i] Dodici nomi, e lui dice che pagavano bene.
      Zoppicando si fa sotto di tre passi, quanto basta per averlo a portata di braccio teso. Niente fendenti, su quella barriera scivolerebbero e basta. Raccoglie il gomito contro le costole e si distende tutta in una stoccata al ventre del mago, là dove la luce dell'Egida le sembra più sottile.
      [color=darkred][b]«Allora tieni il resto!»[/b][/color]
      [SPOILER][b]PF:[/b] 47/60 - [b]Mana:[/b] 14/20
      [b]Subito:[/b] Dardo d'Ombra, 13 danni
      [b]Breve:[/b] 3 passi verso Dario
      [b]Completa:[/b] Affondo[/SPOILER]
    right:
      steps: [{use: step, toward: dario}, {use: affondo, target: dario}]
  - id: 10
    actor: dario
    style: prose
    text: |
      L'Egida andò in pezzi come una vetrata, e la punta della sua spada si fermò contro la fibbia della mia cintura. Un dito più in alto e non sarei qui a raccontarlo. Ci fissammo da vicino, per la prima volta dopo anni. Aveva gli occhi lucidi.
      Di mana non me ne restava abbastanza per accendere una candela, e allora feci quello che mi aveva insegnato lei, nelle risse giù al porto. Le sferrai un calcio al ginocchio ferito, con tutta la cattiveria che riuscii a trovare. Poi indietreggiai di tre metri, via da Livia e dalla sua lama.
      <Lezione numero uno, capitano. Ricordi?>
    right:
      steps: [{use: calcio, target: livia}, {use: step, away: livia}]
