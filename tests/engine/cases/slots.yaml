# The budget, defence, moves and waivers in Turns.
extends: turns
base:
  abilities:
    hex: {slot: free, applies: [{condition: drained, rounds: 1}]}
    blink: {slot: short, teleports: true}
  conditions: {drained: {modifiers: {full: -1}}, shielded: {blocks: true}}

cases:
  - name: the budget is as it stands when the turn starts, and a condition given in it does not tick
    clauses: [A1, C9]
    rounds:
      - declarations: &hexed {ada: {steps: [{id: a1, use: hex}, {id: a2, use: arrow, target: bo}]}}
        expect: {steps: {a2: {outcome: hit}}, fighters: {ada: {conditions: {drained: 1}}}, problems: []}
      - declarations: *hexed
        expect: {steps: {a2: {why: no_slot}}, fighters: {ada: {conditions: {drained: 1}}}, problems: [ada over_slots]}
  - name: a step lost in play keeps its slot, and one cancelled by the master does not
    clauses: [A1, C10]
    declarations: {ada: {steps: [{id: a1, use: sword, target: bo}, {id: a2, use: arrow, target: bo}]}}
    rounds:
      - expect: {steps: {a1: {why: out_of_range, start: null}, a2: {why: no_slot}}}
      - rulings: {steps: {a1: {outcome: cancelled}}}
        expect: {steps: {a1: {why: ruling}, a2: {outcome: hit, end: null}}, problems: [], fighters: {ada: {revealed: false}}}
  - name: a run that does not fit takes nothing
    clauses: [A1, A6]
    declarations: {ada: {steps: [{id: a1, use: draw}, {id: a2, use: run, away: bo}, {id: a3, use: walk, away: bo}]}}
    expect: {fighters: {ada: {at: [-6, 0]}}}
  - name: a run follows the budget's option, and not a fighter's modifiers
    clauses: [A6]
    rules: {short_slots: 3, step_metres: 2, walk_metres: 4, run_factor: 2}
    declarations: {ada: {steps: [{id: a1, use: run, away: bo}, {id: a2, use: draw}, {id: a3, use: draw}]}}
    rulings: {fighters: {ada: {modifiers: {short: 1}}}}
    expect: {steps: {a2: {outcome: done}, a3: {why: no_slot}}, fighters: {ada: {at: [-20, 0]}}}
  - name: a run that the master moved takes that slot alone
    clauses: [F3, A4]
    declarations: {ada: {steps: [{id: a1, use: run, away: bo}, {id: a2, use: draw}, {id: a3, use: arrow, target: bo}]}}
    rulings: {steps: {a1: {outcome: miss, as: {slot: short, heal: 1}}}}
    expect: {steps: {a1: {outcome: done}, a3: {outcome: hit}}, fighters: {ada: {at: [-18, 0]}}, problems: []}
  - name: the master's slot holds in PvE too
    clauses: [A4]
    rules: {mode: pve}
    declarations: {ada: {steps: [{id: a1, use: parley}, {id: a2, use: defend}]}}
    rulings: {steps: {a1: {as: {slot: full}}, a2: {as: {slot: full}}}}
    expect: {steps: {a2: {why: no_slot}}}
  - name: a free-form action is short, and full once it is made an attack
    clauses: [A3, C10]
    declarations: {ada: {steps: [{id: a1, use: other, text: kicks}, {id: a2, use: other, text: bows}, {id: a3, use: parley}]}}
    rulings: {steps: {a1: {target: bo, as: {kind: attack, damage: 1}}}}
    expect: {steps: {a1: {outcome: hit}, a2: {outcome: done}, a3: {why: no_slot}}}
  - name: a defence is judged on the budget as it stands at the attack
    clauses: [A5]
    declarations: {ada: {steps: [{id: a1, use: hex, target: bo}, {id: a2, use: arrow, target: bo}]}, bo: {steps: [{id: b1, use: defend}]}}
    expect: {steps: {a2: {defended: false}, b1: {why: no_slot}}, problems: []}
  - name: a defence that got its slot holds after the turn, whatever becomes of the budget
    clauses: [A5]
    declarations: {ada: {steps: [{id: a1, use: defend}]}, bo: {steps: [{id: b1, use: hex, target: ada}, {id: b2, use: arrow, target: ada}]}}
    expect: {steps: {b2: {defended: true}}}
  - name: a defence lost to a stun does not return when the stun ends
    clauses: [A5, F3]
    fighters: {ada: {conditions: {stunned: 1}}}
    declarations: {ada: {steps: [{id: a1, use: defend}]}, bo: {steps: [{id: b1, use: arrow, target: ada}]}}
    expect: {steps: {a1: {why: unable}, b1: {defended: false}}, fighters: {ada: {conditions: {}}}}
  - name: in PvE the unable do not defend
    clauses: [A5]
    rules: {mode: pve}
    fighters: {bo: {conditions: {stunned: 1}}}
    declarations: {ada: {steps: [{id: a1, use: arrow, target: bo}]}}
    expect: {steps: {a1: {outcome: hit, defended: false}}}
  - name: a shield stops the first of two attacks
    clauses: [C7]
    rules: {full_slots: 2}
    fighters: {bo: {conditions: {shielded: null}}}
    declarations: {ada: {steps: [{id: a1, use: arrow, target: bo}, {id: a2, use: arrow, target: bo}]}}
    expect: {steps: {a1: {outcome: blocked}, a2: {outcome: hit}}}
  - name: one healed before its turn acts, and being unable is judged at each step
    clauses: [F3, C8]
    fighters: {bo: {health: 0}}
    declarations:
      ada: {steps: [{id: a1, use: potion, target: bo}]}
      bo: {steps: [{id: b1, use: arrow, target: bo}, {id: b2, use: draw}, {id: b3, use: parley}]}
    expect: {steps: {b1: {outcome: hit}, b2: {why: unable}, b3: {why: no_slot}}}
  - name: the reasons come in their order
    clauses: [F3]
    rules: {full_slots: 3}
    abilities: {meteor: {range: 1}, comet: {kind: attack, preparation: 1, tags: [spell]}}
    conditions: {mute: {forbids: [spell]}}
    fighters: {ada: {conditions: {mute: null}}, cy: {health: 0}}
    order: null
    declarations: {ada: {steps: [{id: a1, use: comet, target: cy}, {id: a2, use: comet, target: bo}, {id: a3, use: meteor, target: bo}]}}
    expect: {steps: {a1: {why: target_down}, a2: {why: forbidden}, a3: {why: unprepared}}}
  - name: a move toward someone nearer than a metre stays put, and away from the same spot is east
    clauses: [A6, F4]
    fighters: {bo: {at: [0, 0]}}
    declarations: {ada: {steps: [{id: a1, use: step, away: bo, metres: 0.5}, {id: a2, use: step, toward: bo}]}}
    expect: {fighters: {ada: {at: [0.5, 0]}}, problems: []}
  - name: metres beyond the limit are too far, even with less to go
    clauses: [A6]
    fighters: {bo: {at: [2, 0]}}
    declarations: {ada: {steps: [{id: a1, use: step, toward: bo, metres: 4}]}}
    expect: {fighters: {ada: {at: [1, 0]}}, problems: [ada too_far]}
  - name: a point is judged from where a teleport leaves the fighter, and not a move toward someone
    clauses: [A6]
    declarations:
      ada: {steps: [{id: a1, use: blink, to: [0, 50]}, {id: a2, use: step, to: [0, 53]}]}
      bo: {steps: [{id: b1, use: step, toward: ada}, {id: b2, use: step, to: [10, 4]}]}
    expect: {problems: [bo too_far]}
  - name: a step with no slot has its other problems too
    clauses: [A1]
    declarations: {ada: {steps: [{id: a1, use: parley}, {id: a2, use: walk, to: [0, 9]}, {id: a3, use: meteor, target: bo}]}}
    expect: {problems: [ada over_slots, ada too_far, ada unprepared]}
  - name: a step that the master cancelled has no problems
    clauses: [F6]
    declarations: {ada: {steps: [{id: a1, use: walk, to: [0, 9]}, {id: a2, use: meteor, target: bo}]}}
    rulings: {steps: {a1: {outcome: cancelled, waive: true}, a2: {outcome: cancelled}}}
    expect: {problems: []}
  - name: a waiver lifts slot, range, preparation and conflict
    clauses: [A11]
    rules: {mode: pve}
    abilities: {meteor: {range: 1, accuracy: 1}}
    declarations: {ada: {steps: [{id: a1, use: charge, for: flame}, {id: a2, use: meteor, target: bo}]}}
    rulings: {steps: {a2: {waive: true}}}
    expect: {steps: {a2: {damage: 8}}, fighters: {ada: {charging: {for: flame, turns: 1}}}, problems: []}
  - name: a waived move away keeps its limit unless it gives metres
    clauses: [A11, F3]
    rules: {mode: pve}
    declarations: {ada: {steps: [{id: a1, use: step, away: bo}, {id: a2, use: step, away: bo, metres: 20}]}, bo: {steps: [{id: b1, use: step, toward: ada}]}}
    rulings: {steps: {a1: {waive: true}, a2: {waive: true}, b1: {waive: true}}}
    expect: {fighters: {ada: {at: [-23, 0]}, bo: {at: [-22, 0]}}, problems: []}
  - name: a covert fighter stays so until it attacks
    clauses: [C2]
    fighters: {ada: {covert: true}, bo: {covert: true}}
    declarations: {ada: {steps: [{id: a1, use: draw}]}, bo: {steps: [{id: b1, use: pebble, target: ada}]}}
    expect: {fighters: {ada: {covert: true}, bo: {covert: false}}}
