# Model-written and model-labelled, in the manner of real forums.
language: en
system: timeline
fighters:
  maren: {name: Maren Oakhollow, aliases: [], side: a}
  tobias: {name: Tobias Quillfeather, aliases: [Toby], side: a}
  corvin: {name: Corvin Ashgrave, aliases: [], side: b}
  sabeth: {name: Sabeth Drummel, aliases: [Magpie], side: b}
abilities:
  slash: {name: Sword Slash, aliases: [Slash], kind: attack}
  lunge: {name: Lunge, aliases: [], kind: attack}
  crossbow: {name: Crossbow Shot, aliases: [Shoot], kind: attack}
  knife: {name: Throwing Knife, aliases: [], kind: attack}
  cinder: {name: Cinder Bolt, aliases: [], kind: attack}
  frost: {name: Frost Shackles, aliases: [], kind: attack}
  gust: {name: Hammer Gust, aliases: [], kind: attack}
  parry: {name: Parry, aliases: [], kind: action}
  ward: {name: Glass Ward, aliases: [Ward], kind: action}
  mend: {name: Mend Wounds, aliases: [Mend], kind: action}
  smoke: {name: Smoke Bomb, aliases: [], kind: action}
  reload: {name: Reload, aliases: [], kind: action}
posts:
  - id: 1
    actor: maren
    style: summary
    text: |
      Maren had spent four nights in the rain watching this warehouse, and she was in no mood to read the warrant out twice. She tucked it back inside her coat and looked the pair of them over. The woman up on the crates had a crossbow. The man had clean boots, which made him the one in charge.

      [b]"Toby, mind the Magpie. His lordship's mine."[/b]

      She crossed the wet boards at a steady pace and swung at Ashgrave's sword arm, a short, ugly watch-house cut with nothing clever about it.

      [spoiler=Actions]Move 4m toward Corvin
      Sword Slash on Corvin
      If Corvin attacks me: Parry
      2 points into accuracy

      HP 26/26 | Concentration 5[/spoiler]
    right:
      steps: [{use: slash, target: corvin}]
      responses: [{when: {event: attack, by: corvin}, steps: [{use: parry}]}]
      movement: {toward: corvin, metres: 4}
      invest: {accuracy: 2}
  - id: 2
    actor: sabeth
    style: prose
    text: |
      Easy job, he said. Sit on some boxes, look mean, home by two.

      I watch the sergeant go stomping after Corvin with her sword out and decide that's his problem. He's got the fencing lessons. Mine is the skinny one by the door with ink on his cuffs, because I've seen what the skinny ones can do once they start muttering.

      I settle the stock against my cheek and shoot Quillfeather in the leg. Or try to, the light in here is terrible. Then it's boot in the stirrup and reload, quick as I can, swearing at the damp string the whole time.

      "Nothing personal, professor!"
    right:
      steps: [{use: crossbow, target: tobias}, {use: reload}]
  - id: 3
    actor: tobias
    style: summary
    text: |
      [quote="Sabeth Drummel"]I settle the stock against my cheek and shoot Quillfeather in the leg.[/quote]
      The bolt goes through the skirt of his coat and pins a good deal of it to the door. Tobias makes a noise he will later deny. [i]Consulting work, they told me. Mostly paperwork.[/i]

      He tears himself loose and sketches a hasty pane of light in the air in front of him, one corner distinctly crooked. Then he points two shaking fingers at the top of the crates.

      [color=teal]"It's [i]doctor[/i], actually. Frost Shackles!"[/color]

      OOC: Glass Ward first, then Frost Shackles at Sabeth. Last 2 pts go in evasion. Sorry for the wait all, work has been mad.
    right:
      steps: [{use: ward}, {use: frost, target: sabeth}]
      invest: {evasion: 2}
  - id: 4
    actor: corvin
    style: prose
    text: |
      [nick]Corvin Ashgrave[/nick][status]never knowingly underdressed[/status]
      Oakhollow's slash had cost him a cuff of very good lace, and Corvin regarded the ruin of it with more sorrow than he had shown at his father's funeral. So this was what the city got for its taxes. Not that he paid any.

      "You hold that thing like a woman beating a carpet, Sergeant. Permit me to demonstrate."

      He might have ended it with a Cinder Bolt, but there were sixty casks of untaxed brandy at his back and he was not a fool. Steel, then. His point dipped, circled once beneath her guard, and he uncoiled into a long, lovely lunge at her ribs. Should she attack him again, he would parry, and take care to look bored while doing it.
    right:
      steps: [{use: lunge, target: maren}]
      responses: [{when: {event: attack, by: maren}, steps: [{use: parry}]}]
  - id: 5
    actor: maren
    style: summary
    text: |
      That one went in. Not deep, but she could feel it running warm down into her belt, and the lunge had been so quick she'd barely seen it start. He was better than her. Fine. Plenty of people in the city cells were better than her.

      [i]Don't fence with him. Just don't let him breathe.[/i]

      Maren set her teeth and hacked at his shoulder, then wrenched the blade round and brought it back the other way at his knee, putting her whole weight behind both. [b]"Beaten a lot of carpets,"[/b] she grunted. [b]"They all come clean in the end."[/b]

      [spoiler=Actions]Sword Slash x2 on Ashgrave
      3 points into strength
      No parry this round, all in

      HP 19/26 | Concentration 5[/spoiler]
    right:
      steps: [{use: slash, target: corvin}, {use: slash, target: corvin}]
      invest: {strength: 3}
  - id: 6
    actor: sabeth
    style: prose
    text: |
      Can't feel my left foot. The ice finally cracks off on the third kick and takes half my boot with it, and thats me done being a statue for the doctor's benefit.

      Down below Corvin is getting chopped at like firewood. Serves him right, but he hasn't paid me yet. I slide a throwing knife out of my sleeve and flick it at Maren's back, nice and low. Then I smash a smoke bomb at my own feet and back away from Tobias along the top of the stack, one hand on the rafters.

      [i]Should've stayed in pickpocketing. Nobody ever froze me for a purse.[/i]
    right:
      steps: [{use: knife, target: maren}, {use: smoke}]
      movement: {away: tobias}
  - id: 7
    actor: tobias
    style: summary
    text: |
      [color=teal]"Sergeant, you have a, there's a knife in your... never mind. Hold still!"[/color]

      She does not hold still. She never does. Tobias hurries toward her anyway, coughing on Drummel's smoke, and reaches out with the only healing charm he ever passed an exam in. It was meant for horses, but the principle is surely the same.

      It occurs to him, not for the first time, that he could have taken the post at the girls' college. There had been a garden. There had been a pension, and a housekeeper, and so far as he knows not one member of the faculty has ever been pinned to a door. But the Watch had sent someone round to ask him, and the someone had been her.

      All the while his eyes keep darting up to the rafters. That woman is still in there somewhere with a loaded crossbow, and he fully expects to be attacked at any moment.

      OOC: moving to Maren, Mend on her. Toby is on guard, 2 in vigilance. If anyone attacks him he fires Hammer Gust back at whoever did it.
    right:
      steps: [{use: mend, target: maren}]
      responses: [{when: {event: attack}, steps: [{use: gust, target: trigger}]}]
      movement: {toward: maren}
      invest: {vigilance: 2}
      alert: true
  - id: 8
    actor: corvin
    style: summary
    text: |
      [nick]Corvin Ashgrave[/nick][status]never knowingly underdressed[/status]
      It was intolerable. He had put a perfectly good hole in the woman, Sabeth had added another, and now some sort of librarian was going about sewing them up again. His knee throbbed abominably. One could always, he reflected, steal more brandy.

      Corvin gave ground with what grace the leg allowed, until there was a civilised distance between himself and that dreadful cleaver, and drew off his left glove with his teeth. Sparks crawled over the bare knuckles.

      "Doctor, was it? I should like a second opinion on [i]this[/i]."

      [size=85][Cinder Bolt -> Tobias / keeping 6 metres from Maren / accuracy +1, evasion +2 / HP 12 of 22][/size]
    right:
      steps: [{use: cinder, target: tobias}]
      movement: {keep: 6, from: maren}
      invest: {accuracy: 1, evasion: 2}
  - id: 9
    actor: maren
    style: prose
    text: |
      The Cinder Bolt burst against the casks a foot from Toby's head, and the whole back wall went up blue. Maren felt her eyebrows go. Somewhere overhead a beam had started to tick in the heat, and she reckoned they had about a minute before the roof came in on the lot of them.

      A minute would do.

      [b]"Doors, Toby! Get the doors open!"[/b]

      She went after Corvin through the sparks, head down, closing on him as fast as her legs would carry her. No more slashing. She had watched him do it once and once was enough: front foot out, arm straight, and she lunged for his thigh with his own fancy move.
    right:
      steps: [{use: lunge, target: corvin}]
      movement: {toward: corvin}
  - id: 10
    actor: sabeth
    style: prose
    text: |
      Good view from up here, I'll say that. Forty crowns of brandy going up like a festival, my share included, and his lordship flat on his back with a watch sword through his best trousers.

      "Magpie!" he's yelling. "Shoot her, damn you!"

      The crossbow's right there across my knees. I look at it. I think about the three weeks wages he owes me, and the time he called me [i]the help[/i] in front of my own mother, and I find I'm in no great hurry about anything.

      "Sorry, can't hear you," I call down. "Sergeant? Just out of interest, what's the going rate for a witness these days?"
    right: {}
