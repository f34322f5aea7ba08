language: en
system: timeline
fighters:
  ida: {name: Idris Vance, aliases: [Cap], side: a}
  jun: {name: Juno Okafor, aliases: [], side: a}
  pell: {name: Pell, aliases: [], side: a}
  kra: {name: Commander Krayle, aliases: [], side: b}
  syl: {name: Sylvie Marchetti, aliases: [Ghost], side: b}
abilities:
  burst: {name: Rifle Burst, aliases: [], kind: attack}
  pistol: {name: Pistol Shot, aliases: [], kind: attack}
  gren: {name: Frag Grenade, aliases: [Frag], kind: attack}
  baton: {name: Shock Baton, aliases: [], kind: attack}
  spike: {name: Mind Spike, aliases: [], kind: attack}
  cover: {name: Take Cover, aliases: [], kind: action}
  med: {name: Medkit, aliases: [], kind: action}
  field: {name: Deflector Field, aliases: [Deflector], kind: action}
  cloak: {name: Cloak, aliases: [], kind: action}
  rel: {name: Reload, aliases: [], kind: action}
posts:
  - id: 1
    actor: ida
    style: prose
    text: |
      Vance had served under Krayle for nine years and had once carried him four miles with a medkit clamped in his teeth. It was odd how little that weighed now.

      "Juno, frag the stairs if Ghost shows her face. Pell, stay behind me."

      He advanced on the Commander, five metres of open deck, and put a rifle burst into his chest plate. If Marchetti fired on him he would take cover.
    right:
      steps: [{use: burst, target: kra}]
      movement: {toward: kra, metres: 5}
      responses: [{when: {event: attack, by: syl}, steps: [{use: cover}]}]
  - id: 2
    actor: syl
    style: summary
    text: |
      Nobody ever looks up. Sylvie lets the cloak ripple over her and lines up on the engineer.

      [spoiler=mechanics]cloak > pistol shot @ Juno
      stealth 3
      staying 10m from Vance[/spoiler]
    right:
      steps: [{use: cloak}, {use: pistol, target: jun}]
      invest: {stealth: 3}
      movement: {keep: 10, from: ida}
  - id: 3
    actor: jun
    style: prose
    text: |
      ow ow OW. Okay. Shot. That's new.

      Juno slaps the Deflector on with her good hand and, since she can't see whoever did it, lobs a frag at Krayle instead, on the principle that it's probably his fault. Cap is yelling at her to use the medkit. She ignores him.
    right:
      steps: [{use: field}, {use: gren, target: kra}]
  - id: 4
    actor: pell
    style: prose
    text: |
      We do not like the loud room. We do not like the colour that is coming out of Okafor.

      We go to her, on all our feet, and we open the Medkit as we were shown and press it to her shoulder. We could put a Mind Spike in the grey man; we have promised not to, unless. If Krayle attacks us, we will use Mind Spike on him, and be sorry afterwards.
    right:
      steps: [{use: med, target: jun}]
      movement: {toward: jun}
      responses: [{when: {event: attack, by: kra}, steps: [{use: spike, target: kra}]}]
  - id: 5
    actor: kra
    style: summary
    text: |
      Shrapnel pattered off the bulkhead. Krayle walked out of the smoke with the baton already live.

      "You always did lead with the rifle, Idris."

      [hr]
      Summary: closes on Idris and hits him twice with the Shock Baton. +2 strength. Deflector if anyone attacks him.
    right:
      steps: [{use: baton, target: ida}, {use: baton, target: ida}]
      movement: {toward: ida}
      invest: {strength: 2}
      responses: [{when: {event: attack}, steps: [{use: field}]}]
  - id: 6
    actor: ida
    style: prose
    text: |
      The Shock Baton caught him under the arm and every muscle he owned voted to leave. He staggered back from Krayle, dragging a fresh magazine off his belt, and reloaded by feel. No time for a grenade, and no room. He stayed on his guard, listening for the woman on the gantry.
    right:
      steps: [{use: rel}]
      movement: {away: kra}
      alert: true
  - id: 7
    actor: syl
    style: prose
    text: |
      The alien is the real problem. She's read the file, and she has seen what a Mind Spike leaves of a person. Sylvie drops from the gantry, creeps up on Pell and jams her shock baton into what she hopes is its neck. Behind her, Vance reloads.
    right:
      steps: [{use: baton, target: pell}]
      movement: {toward: pell}
  - id: 8
    actor: jun
    style: summary
    text: |
      (( short one, on my phone! Juno shoots Ghost with her pistol then takes cover. 1 pt accuracy 1 pt evasion ))

      "Get OFF them!" The pistol is much heavier than it looked in the locker, and she fires it with both eyes shut before diving behind the coolant tanks.
    right:
      steps: [{use: pistol, target: syl}, {use: cover}]
      invest: {accuracy: 1, evasion: 1}
