# Charges in Turns. Ada starts with one turn of focus on her flame.
extends: turns
base:
  abilities: {blink: {slot: short, teleports: true}}
  conditions: {shielded: {blocks: true}}
  fighters: {ada: {charging: {for: flame, turns: 1}}}
  declarations: {ada: {steps: [{id: a1, use: charge, for: flame}]}}

cases:
  - name: only the turns beyond the preparation add focus, and by default only one
    clauses: [A8]
    abilities: {meteor: {focus: {damage: 1, accuracy: 2}}}
    fighters: {ada: {charging: {for: meteor, turns: 2}}, bo: {charging: {for: meteor, turns: 5}}}
    declarations: {ada: {steps: [{id: a1, use: meteor, target: bo}]}, bo: {steps: [{id: b1, use: meteor, target: ada}]}}
    rulings: {steps: {a1: {outcome: miss}}}
    expect: {steps: {a1: {accuracy: 3}, b1: {accuracy: 5, damage: 9}}, fighters: {ada: {charging: null}}}
  - name: charging another ability starts from nothing
    clauses: [A8, A10]
    declarations: {ada: {steps: [{id: a1, use: charge, for: meteor}]}}
    expect: {fighters: {ada: {charging: {for: meteor, turns: 1}}}}
  - name: using an ability spends only the charge of earlier turns
    clauses: [F3]
    abilities: {flame: {slot: short}}
    declarations: {ada: {steps: [{id: a1, use: charge, for: flame}, {id: a2, use: flame, target: bo}, {id: a3, use: flame, target: bo}]}}
    expect: {steps: {a2: {damage: 4}, a3: {damage: 2}}, fighters: {ada: {charging: {for: flame, turns: 1}}}}
  - name: a turn without a post lets the charge lapse
    clauses: [A10]
    declarations: {ada: {steps: []}}
    expect: {fighters: {ada: {charging: null}}}
  - name: one hit before its turn starts anew
    clauses: [A10]
    order: [bo, ada]
    declarations: {bo: {steps: [{id: b1, use: pebble, target: ada}]}}
    expect: {fighters: {ada: {charging: {for: flame, turns: 1}}}}
  - name: neither a block nor poison breaks a charge, nor a knockdown already held
    clauses: [A10]
    fighters: {ada: {conditions: {shielded: null, poisoned: 1, knockdown: 2}}}
    declarations: {bo: {steps: [{id: b1, use: arrow, target: ada}]}}
    expect: {fighters: {ada: {health: 8, charging: {for: flame, turns: 2}}}}
  - name: poison that fells the fighter takes the charge
    clauses: [A10]
    fighters: {ada: {health: 1, conditions: {poisoned: 1}}}
    expect: {steps: {a1: {outcome: done}}, fighters: {ada: {charging: null}}}
  - name: being unable for a moment is enough
    clauses: [A10]
    order: [bo, ada]
    abilities: {potion: {removes: [stunned]}}
    fighters: {ada: {conditions: {stunned: 1}}}
    declarations: {bo: {steps: [{id: b1, use: potion, target: ada}]}}
    expect: {fighters: {ada: {charging: {for: flame, turns: 1}}}}
  - name: giving up ends a charge begun in that turn, and not one begun afterwards
    clauses: [A10]
    declarations:
      ada: {steps: [{id: a1, use: abandon}, {id: a2, use: charge, for: flame}]}
      bo: {steps: [{id: b1, use: charge, for: flame}, {id: b2, use: abandon}]}
    expect: {fighters: {ada: {charging: {for: flame, turns: 1}}, bo: {charging: null}}}
  - name: a second full slot is no use beside a charge, even for another charge
    clauses: [A9]
    rules: {full_slots: 2}
    declarations:
      ada: {steps: [{id: a1, use: charge, for: flame}, {id: a2, use: charge, for: meteor}]}
      bo: {steps: [{id: b1, use: parley}, {id: b2, use: charge, for: flame}, {id: b3, use: parley}]}
    expect: {steps: {a2: {why: conflict}, b2: {why: conflict}, b3: {outcome: done}}, problems: [ada conflict, bo conflict]}
  - name: of several charges the last counts, once
    clauses: [F6]
    rules: {mode: pve}
    declarations: {ada: {steps: [{id: a1, use: charge, for: flame}, {id: a2, use: charge, for: meteor}, {id: a3, use: charge, for: flame}]}}
    rulings: {steps: {a1: {waive: true}, a2: {waive: true}, a3: {outcome: miss}}}
    expect: {fighters: {ada: {charging: {for: flame, turns: 2}}}}
  - name: a teleport is a move, and a conflict takes no slot
    clauses: [A9]
    declarations: {ada: {steps: [{id: a1, use: charge, for: flame}, {id: a2, use: blink, to: [5, 5]}, {id: a3, use: draw}, {id: a4, use: draw}]}}
    expect: {steps: {a2: {why: conflict}, a4: {outcome: done}}, problems: [ada conflict]}
  - name: a move that got no slot causes no conflict
    clauses: [F3]
    declarations: {ada: {steps: [{id: a1, use: draw}, {id: a2, use: run, away: bo}, {id: a3, use: charge, for: flame}]}}
    expect: {fighters: {ada: {charging: {for: flame, turns: 2}}}, problems: [ada over_slots]}
  - name: moving while charging does not excuse a walk
    clauses: [F6]
    declarations: {ada: {steps: [{id: a1, use: charge, for: dance}, {id: a2, use: walk, away: bo}]}}
    expect: {steps: {a2: {why: conflict}}}
  - name: a defence conflicts with a charge in PvP, and not in PvE
    clauses: [A9, A5]
    declarations: {ada: {steps: [{id: a1, use: charge, for: flame}, {id: a2, use: defend}]}, bo: {steps: [{id: b1, use: pebble, target: ada}]}}
    rounds:
      - expect: {steps: {a2: {why: conflict}, b1: {defended: false}}}
      - rules: {system: turns, mode: pve}
        expect: {steps: {a2: {outcome: done}, b1: {defended: true}}}
  - name: the master can take a charge away, or give one
    clauses: [C10]
    rulings: {fighters: {ada: {after: {charging: null}}, bo: {after: {charging: {for: meteor, turns: 2}}}}}
    expect: {fighters: {ada: {charging: null}, bo: {charging: {for: meteor, turns: 2}}}}
