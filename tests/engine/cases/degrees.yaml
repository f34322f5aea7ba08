# G5 to G7, and G12. Ada cuts Bo, who stands between her and Cy, and has time to dodge.
systems: [timeline, turns]
base:
  rules: {mode: pve}
  abilities:
    cut: {kind: attack, time: 0.6, cost: 0, slot: free, damage: 10}
    act: {time: 0.1, cost: 0, slot: free}
  fighters:
    ada: {side: red, stats: {max_health: 100}}
    bo: {side: blue, at: [1, 0], stats: {max_health: 100}}
    cy: {side: blue, at: [2, 0], stats: {max_health: 100}}
  declarations: {ada: {steps: [{id: a1, use: cut, target: bo}]}}

cases:
  - name: armour's penalty is not taken off a check, and rulings still add
    clauses: [G5]
    rules: {armour_penalty: 1, check: {attack: 5, against: "@target.evasion"}}
    fighters: {ada: {stats: {accuracy: 50}}, bo: {stats: {evasion: 4, armour: 3}}}
    rulings: {steps: {a1: {accuracy: 1, evasion: 2}}}
    expect: {steps: {a1: {outcome: hit, accuracy: 6, evasion: 6}}}

  - name: a tie goes to the target only if it is defended
    clauses: [G5]
    rules: {check: {ties: target}}
    conditions: {asleep: {incapacitates: true}}
    abilities: {cut: {max_targets: 2}}
    fighters: {cy: {conditions: {asleep: null}}}
    declarations: {ada: {steps: [{id: a1, use: cut, target: bo, also: [cy]}]}}
    expect: {steps: {a1: {blows: [bo miss 0, cy hit 10]}}}

  - name: a block stops what a miss would bring, and stays
    clauses: [G6]
    abilities: {cut: {accuracy: -1, check: {degrees: [{name: Graze, margin: [-1, -1], factor: 0.5, applies: [{condition: sore}]}]}}}
    conditions: {shielded: {blocks: true}, sore: {}}
    fighters: {bo: {conditions: {shielded: null}}}
    expect: {steps: {a1: {outcome: miss, damage: 0}}, fighters: {bo: {conditions: {shielded: null}}}}

  - name: a natural degree never matches without dice, and a fumble falls on its user once
    clauses: [G6]
    abilities: {cut: {blows: 2, check: {attack: -1, degrees: [{name: Any, natural: [null, null], outcome: hit}, {name: Fumble, margin: [null, -1], applies: [{condition: sore, to: self}]}]}}}
    conditions: {sore: {worsens_to: lame}, lame: {}}
    expect: {steps: {a1: {outcome: miss, degree: Fumble}}, fighters: {ada: {conditions: {sore: null}}}}

  - name: a ruled blow has no degree but one that is named, and later entries replace earlier ones
    clauses: [G6, G12]
    abilities: {cut: {blows: 4, check: {degrees: [{name: Critical, margin: [0, null], factor: 2}]}}}
    rulings: {steps: {a1: {outcome: hit, blows: [{target: bo, factor: 0.5}, {blow: 2, degree: Critical}, {blow: 3, factor: 3}, {blow: 4, damage: 1}]}}}
    expect: {steps: {a1: {blows: [bo hit 5, bo hit 10, bo hit 30, bo hit 1]}}}

  - name: factors are rounded together, then armour and a weakness count
    clauses: [G7]
    rules: {damage_types: {fire: {resistance: fireproof}}}
    abilities: {cut: {damage: 7, damage_type: fire, check: {degrees: [{name: Weak, margin: [0, 0], factor: 0.5}]}}}
    fighters: {bo: {stats: {armour: 2, fireproof: -50}}}
    rulings: {steps: {a1: {factor: 2}}}
    expect: {steps: {a1: {damage: 7}}}

  - name: immunity is judged after the removals
    clauses: [G7]
    abilities: {cut: {removes: [dry], applies: [{condition: wet}, {condition: cold}]}}
    conditions: {dry: {immune_to: [wet]}, warm: {immune_to: [cold]}, wet: {}, cold: {}}
    fighters: {bo: {conditions: {dry: null, warm: null}}}
    expect: {fighters: {bo: {conditions: {warm: null, wet: null}}}}

  - name: a spent block leads on, and its sequel doesn't tick in that round
    clauses: [G7]
    conditions: {shielded: {blocks: true, leads_to: {condition: dazed, rounds: 1}}, dazed: {health_per_round: -1}}
    fighters: {bo: {conditions: {shielded: null}}}
    expect: {fighters: {bo: {health: 100, conditions: {dazed: 1}}}}

  - name: blows climb a ladder, and stop at its top even if it is a ring
    clauses: [G7]
    abilities: {cut: {blows: 5, applies: [{condition: sore}]}}
    conditions: {sore: {worsens_to: lame}, lame: {worsens_to: maimed}, maimed: {worsens_to: sore}}
    expect: {fighters: {bo: {conditions: {maimed: null}}}}

  - name: given faces serve the older dice too
    clauses: [G12, H4]
    abilities: {cut: {damage: 1d4, damage_dice: 2d6+1}}
    rulings: {steps: {a1: {rolls: {damage: [4, 6, 5]}}}}
    expect: {steps: {a1: {damage: 16}}}
