language: en
system: timeline
fighters:
  juno: {name: Juno Akintola, aliases: [], side: a}
  wick: {name: Harlan Wick, aliases: [Doc], side: a}
  reyes: {name: Catalina Reyes, aliases: [Cat], side: b}
  brakk: {name: Osric Brakk, aliases: [], side: b}
abilities:
  blaster: {name: Blaster Shot, aliases: [Shoot], kind: attack}
  baton: {name: Shock Baton, aliases: [Baton], kind: attack}
  punch: {name: Power Punch, aliases: [Punch], kind: attack}
  grenade: {name: Stun Grenade, aliases: [], kind: attack}
  tackle: {name: Tackle, aliases: [], kind: attack}
  spike: {name: Neural Spike, aliases: [], kind: attack}
  deflector: {name: Deflector Field, aliases: [Deflector], kind: action}
  block: {name: Block, aliases: [], kind: action}
  medkit: {name: Medkit, aliases: [], kind: action}
  cloak: {name: Cloak, aliases: [], kind: action}
  stim: {name: Combat Stim, aliases: [Stim], kind: action}
posts:
  - id: 1
    actor: juno
    style: prose
    text: |
      Docking bay nine was supposed to be empty. Juno had paid a man forty credits for it to be empty. Instead there were two repo agents standing between her and her own ship, and one of them was about the size of the airlock.

      [b]"I've got till Friday,"[/b] she called. [b]"It's in the contract."[/b]

      The big one cracked his knuckles. So much for contracts. She drew from the hip and put a blaster shot into Brakk's chest plate, already backing away from him toward the fuel drums.
    right:
      steps: [{use: blaster, target: brakk}]
      movement: {away: brakk}
  - id: 2
    actor: brakk
    style: summary
    text: |
      It is Friday. It has been Friday on this station for eleven minutes, and Osric was really hoping somebody would ask.

      He looks down at the scorch mark, thumbs the injector on his collar, and feels the lights get brighter. Then he lowers his head and goes. Deck plates boom. A cargo trolley gets in the way, briefly.

      [spoiler=Turn]Combat Stim
      Run at Juno (8m)
      Tackle Juno
      +2 strength[/spoiler]
    right:
      steps: [{use: stim}, {use: tackle, target: juno}]
      movement: {toward: juno, metres: 8}
      invest: {strength: 2}
  - id: 3
    actor: wick
    style: prose
    text: |
      I told her to pay the loan. I want that on record somewhere. I said Juno, pay the loan, and she bought a hot tub for the cargo hold.

      Can't do anything about the big fellow without hitting the captain too, so that leaves the lady with the expensive skull. I dig a stun grenade out from under the sandwiches in my bag and lob it at Reyes, underarm, like feeding ducks. If she attacks me I'll switch on the deflector and hope I remembered to charge it.
    right:
      steps: [{use: grenade, target: reyes}]
      responses: [{when: {event: attack, by: reyes}, steps: [{use: deflector}]}]
  - id: 4
    actor: reyes
    style: summary
    text: |
      [quote="Harlan Wick"]I dig a stun grenade out from under the sandwiches in my bag and lob it at Reyes[/quote]
      Her optics reboot one at a time. [i]Rude.[/i] The file had listed him as a noncombatant, and she makes a note to have whoever wrote it fired.

      It also listed a hearing implant, twelve years out of warranty. Cat finds it on the local net, knocks once, and kicks the door in. By the time he starts yelling there is only a shimmer where she stood.

      [size=85]Actions: Neural Spike vs Wick, then Cloak. 3 pts stealth. HP 17/20[/size]
    right:
      steps: [{use: spike, target: wick}, {use: cloak}]
      invest: {stealth: 3}
  - id: 5
    actor: juno
    style: prose
    text: |
      The tackle had folded her over a drum and sent the blaster skating off under the landing gear. Something in her side clicked when she breathed. Up close he smelled of gun oil and, weirdly, peppermint.

      [i]Armour's got to have a gap. Neck. Armpit. Come on.[/i]

      Her hand closed on the shock baton at her belt. She jammed it up under Osric's arm and held the trigger down, then yanked it free and hit him with it again behind the ear.

      [b]"Get. Off. My. Ribs."[/b]
    right:
      steps: [{use: baton, target: brakk}, {use: baton, target: brakk}]
  - id: 6
    actor: brakk
    style: summary
    text: |
      Everything tastes like batteries. His left arm has gone off to live its own life, which is fine, he's right handed.

      "That's assaulting a bailiff," he says thickly. "That's a fee."

      The gauntlet whines as it spools up. He does try to aim for the shoulder, since they get paid less if the debtor can't sign.

      [spoiler=Turn]Power Punch @ Akintola
      Reaction: Block if she attacks again
      Accuracy 1, Strength 1
      HP 21/36[/spoiler]
    right:
      steps: [{use: punch, target: juno}]
      responses: [{when: {event: attack, by: juno}, steps: [{use: block}]}]
      invest: {accuracy: 1, strength: 1}
  - id: 7
    actor: wick
    style: summary
    text: |
      Well, that ear's finished. It's playing what I think is an advert for noodles.

      I see the captain bounce off the hull and my legs set off without consulting me. Thirty years of this. I get down next to her, knees cracking, and slap a patch on everything that's leaking. The other one has vanished and I don't like it one bit.

      OOC: Doc heads over to Juno and uses the medkit on her. Staying alert, 2 points to vigilance. If anyone comes within 3m, Deflector.
    right:
      steps: [{use: medkit, target: juno}]
      responses: [{when: {event: within, metres: 3}, steps: [{use: deflector}]}]
      movement: {toward: juno}
      invest: {vigilance: 2}
      alert: true
  - id: 8
    actor: reyes
    style: prose
    text: |
      Both of them in one place, how considerate. She could spike the old man again, but there is hardly anything left in there to break, and he isn't the name on the paperwork.

      Cat drifts along the gantry, keeping a good ten metres from Juno and that nasty little stick. She rests her wrist on the rail, waits for the doctor's head to move out of the way, and shoots Akintola in the thigh.

      [color=orchid]"Captain, I'm obliged to tell you this call may be recorded."[/color]
    right:
      steps: [{use: blaster, target: juno}]
      movement: {keep: 10, from: juno}
  - id: 9
    actor: juno
    style: summary
    text: |
      The muzzle flash hung in the air up on the gantry, attached to nobody. Good enough. Juno went into Doc's bag up to the elbow, came out with egg salad, tried again, and threw. With her other hand she slapped the emitter on her belt.

      [b]"Record this."[/b]

      [b]Summary:[/b] stun grenade at Cat, Deflector Field up afterwards. All 3 remaining points on accuracy. Not moving (leg).
    right:
      steps: [{use: grenade, target: reyes}, {use: deflector}]
      invest: {accuracy: 3}
  - id: 10
    actor: brakk
    style: prose
    text: |
      There is a bang, and a long clatter, and Reyes arrives at deck level by way of the stairs. She doesn't get up. Osric waits for instructions and none come.

      He could probably still punch through that field. He thinks about it. He also thinks about how his shift ended at midnight, and how overtime needs approval from a supervisor, and how his supervisor is face down in a drip tray.

      "Is it true you've got a hot tub?" he asks.
    right: {}
