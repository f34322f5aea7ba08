# G8 to G10. Ada cuts Bo, who stands between her and Cy, and has time to dodge.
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
  - name: a defence that can't be paid for meets nothing, and the next one does
    clauses: [G8]
    rules: {system: turns, pools: {zeal: {}}}
    abilities: {parry: {kind: defence, costs: {zeal: 1}, defence: {against: 9}}, brace: {kind: defence, defence: {factor: 0.5}}}
    declarations: {bo: {steps: [{id: b1, use: parry}, {id: b2, use: brace}]}}
    expect: {steps: {a1: {damage: 5}, b1: {why: no_resource}, b2: {outcome: done}}}

  - name: a defence that has met an attack is done, though its user falls and can't counter
    clauses: [G8]
    rules: {system: turns}
    abilities: {parry: {kind: defence, defence: {counter: cut, counter_on: hit}}}
    fighters: {bo: {health: 1}}
    declarations: {bo: {steps: [{id: b1, use: parry}]}}
    expect: {steps: {b1: {outcome: done, counter: b1-counter}, b1-counter: {why: unable}}}

  - name: a counter can be ruled on, reveals its user, and is never countered
    clauses: [G8]
    rules: {system: turns}
    abilities: {parry: {kind: defence, defence: {counter: cut, counter_on: any}}}
    fighters: {bo: {covert: true}}
    declarations: {ada: {steps: [{id: a1, use: cut, target: bo}, {id: a2, use: parry}]}, bo: {steps: [{id: b1, use: parry}]}}
    rulings: {steps: {b1-counter: {damage: 3}}}
    expect: {steps: {a2-counter: null}, fighters: {ada: {health: 97}, bo: {health: 90, covert: false}}}

  - name: a counter waits for an attacker in range
    clauses: [G8]
    rules: {system: turns}
    abilities: {jab: {kind: attack, range: 1, damage: 1}, parry: {kind: defence, defence: {against: 1, counter: jab}}}
    fighters: {ada: {at: [-5, 0]}}
    declarations: {bo: {steps: [{id: b1, use: parry}]}, cy: {steps: [{id: c1, use: cut, target: bo}]}}
    expect: {fighters: {ada: {health: 100}, cy: {health: 99}}}

  - name: a cover takes a named blow, but no area and no saving throw
    clauses: [G8]
    abilities:
      guard: {kind: defence, time: 0.1, range: 1, defence: {covers: true, factor: 0.5}}
      burst: {kind: attack, slot: free, time: 0.6, radius: 0.5, damage: 1}
      hex: {kind: attack, slot: free, time: 0.6, damage: 2, check: {always: true}}
    fighters: {cy: {covert: true}}
    declarations:
      ada: {steps: [{id: a1, use: cut, target: bo}, {id: a2, use: burst, target: bo}, {id: a3, use: hex, target: bo}]}
      cy: {steps: [{id: c1, use: guard, target: bo}]}
    expect: {fighters: {bo: {health: 97}, cy: {health: 95, covert: false}}}

  - name: a cover's range is judged at the attack
    clauses: [G8]
    abilities: {guard: {kind: defence, time: 0.1, range: 0.5, defence: {covers: true}}}
    declarations: {cy: {steps: [{id: c1, use: guard, target: bo}]}}
    expect: {steps: {c1: {outcome: done}}, fighters: {bo: {health: 90}}}

  - name: the latest defence stands, and counts only where evasion would
    clauses: [G8]
    rules: {system: timeline}
    abilities: {parry: {kind: defence, time: 0.1, defence: {against: 9}}, brace: {kind: defence, time: 0.1, defence: {factor: 0.5}}}
    declarations:
      ada: {steps: [{id: a1, use: cut, target: bo}, {id: a2, use: cut, target: bo}]}
      bo: {steps: [{id: b1, use: parry}, {id: b2, use: brace}]}
    rulings: {steps: {a2: {notice: never}}}
    expect: {steps: {a1: {damage: 5}, a2: {damage: 10}}}

  - name: a failed command or a stranger's moves no creature, which still defends
    clauses: [G9]
    abilities: {act: {commands: true}, parry: {kind: defence, time: 0.1}}
    fighters: {cy: {obeys: bo}}
    declarations:
      ada: {steps: [{id: a1, use: act, target: cy}]}
      bo: {steps: [{id: b1, use: act, target: cy}]}
      cy: {steps: [{id: c1, use: parry}, {id: c2, use: cut, target: ada}]}
    rulings: {steps: {b1: {outcome: miss}}}
    expect: {steps: {c1: {outcome: done}, c2: {why: not_commanded}}}

  - name: a creature's steps wait for the command
    clauses: [G9]
    rules: {system: timeline}
    abilities: {act: {time: 1, commands: true}}
    fighters: {ada: {obeys: cy}}
    declarations: {cy: {steps: [{id: c1, use: act, target: ada}]}}
    expect: {steps: {a1: {outcome: hit, start: 1}}}

  - name: one who has fled takes no further part
    clauses: [G10]
    abilities: {act: {flees: true}}
    rounds:
      - declarations: {bo: {steps: [{id: b1, use: act}]}}
        expect: {fighters: {bo: {fled: true}}}
      - expect: {steps: {a1: {why: target_down}}, fighters: {bo: {fled: true}}}

  - name: a movement toward a fighter stops 1 m short, and never backs off
    clauses: [G10]
    approximate: true
    rules: {system: timeline}
    fighters: {ada: {at: [-2, 0]}, cy: {at: [1.5, 0]}}
    declarations: {ada: {movement: {toward: bo}}, cy: {movement: {toward: bo}}}
    expect: {fighters: {ada: {at: [0, 0]}, cy: {at: [1.5, 0]}}}

  - name: metres are counted across a halt, and anew for a response
    clauses: [G10]
    rules: {system: timeline}
    abilities: {cut: {stationary: true}}
    declarations:
      ada: {steps: [{id: a0, use: wait, seconds: 0.4}, {id: a1, use: cut, target: bo}], movement: {direction: [0, 1], metres: 2}}
      cy: {movement: {direction: [1, 0], metres: 1}, responses: [{id: r, when: {event: hit}, movement: {direction: [1, 0], metres: 1}}]}
    expect: {fighters: {ada: {at: [0, 2]}, cy: {at: [4, 0]}}}
