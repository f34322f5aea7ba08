# Hits, blocks, conditions and the stages of one instant. Cy, of Ada's side, is also 10 m from Bo.
extends: timeline
base:
  abilities:
    leech: {kind: attack, time: 0.4, damage: 1, applies: [{condition: broom, to: self}]}
    hex: {time: 0.4, applies: [{condition: dazzled}]}
    wake: {time: 0.6, heal: 5, removes: [stunned]}
  conditions: {warded: {blocks: true}, mending: {health_per_round: 3}, hale: {modifiers: {max_health: 5}}}
  fighters: {cy: {side: red, at: [20, 0], stats: {accuracy: 3}}}
  declarations: {ada: {steps: [{id: a1, use: dart, target: bo}]}}
  rulings: {length: 3}

cases:
  - name: one who cannot defend loses every modifier and ruling on evasion, good or bad
    clauses: [C5]
    abilities: {dart: {accuracy: -4}}
    rulings: {steps: {a1: {evasion: -9}}, fighters: {bo: {modifiers: {evasion: -9}}}}
    expect: {steps: {a1: {outcome: miss, defended: false, accuracy: -1, evasion: 0}}}
  - name: armour above the damage heals nobody, and the hit still brings its effects
    clauses: [C6]
    fighters: {bo: {health: 5, stats: {armour: 3}}}
    declarations: {ada: {steps: [{id: a1, use: leech, target: bo}]}}
    expect: {steps: {a1: {outcome: hit, damage: 0}}, fighters: {bo: {health: 5}, ada: {conditions: {broom: null}}}}
  - name: a block brings the attacker nothing, and ends every blocking condition
    clauses: [C6, C7]
    fighters: {bo: {conditions: {shielded: null, warded: null}}}
    declarations: {ada: {steps: [{id: a1, use: leech, target: bo}]}}
    expect: {steps: {a1: {outcome: blocked}}, fighters: {bo: {conditions: {}}, ada: {conditions: {}}}}
  - name: a miss leaves the shield up
    clauses: [C7]
    fighters: {bo: {conditions: {warded: null}}}
    declarations: {ada: {steps: [{id: a1, use: bolt, target: bo}]}}
    expect: {steps: {a1: {outcome: miss}}, fighters: {bo: {conditions: {warded: null}}}}
  - name: one shield stops all that lands at one instant, even on the stunned
    clauses: [C7]
    fighters: {bo: {conditions: {warded: null, stunned: 1}}}
    declarations: {cy: {steps: [{id: c1, use: dart, target: bo}]}}
    expect: {steps: {a1: {outcome: blocked}, c1: {outcome: blocked}}}
  - name: a condition is removed before it is applied again
    clauses: [C6]
    abilities: {dart: {removes: [dazzled], applies: [{condition: dazzled, rounds: 2}]}}
    fighters: {bo: {conditions: {dazzled: 9}}}
    expect: {fighters: {bo: {conditions: {dazzled: 1}}}}
  - name: applied again, the longer duration stands
    clauses: [C9]
    abilities: {dart: {applies: [{condition: dazzled, rounds: 3}, {condition: broom, rounds: 3}, {condition: hale, rounds: 3}]}}
    fighters: {bo: {conditions: {dazzled: 9, broom: null, hale: 1}}}
    expect: {fighters: {bo: {conditions: {dazzled: 8, broom: null, hale: 2}}}}
  - name: an attack's healing goes to its target, and is summed with the damage
    clauses: [C6, F4]
    abilities: {dart: {damage: 12, heal: 5}}
    fighters: {ada: {health: 1}}
    expect: {steps: {a1: {damage: 12}}, fighters: {bo: {health: 3}, ada: {health: 1}}}
  - name: healing that finishes as a blow lands is a stage earlier, and is capped first
    clauses: [C6, T15]
    abilities: {mend: {time: 0.4}}
    declarations: {bo: {steps: [{id: b1, use: mend}]}}
    expect: {fighters: {bo: {health: 9}}}
  - name: health falls with its maximum as a condition wears off, and the next hit takes its own
    clauses: [C6, F4]
    fighters: {cy: {health: 9, conditions: {hale: 1}}}
    rounds:
      - declarations: {cy: {steps: [{id: c1, use: mend}]}}
        expect: {fighters: {cy: {health: 10, conditions: {}}}}
      - abilities: {pin: {kind: attack, damage: 1, accuracy: 9}}
        declarations: {ada: {steps: [{id: a1, use: pin, target: cy}]}}
        expect: {fighters: {cy: {health: 9}}}
  - name: a step that raises the maximum and heals raises it first
    clauses: [C6, T15]
    abilities: {vigour: {heal: 4, applies: [{condition: hale}]}}
    declarations: {cy: {steps: [{id: c1, use: vigour}]}}
    expect: {fighters: {cy: {health: 14, conditions: {hale: null}}}}
  - name: a blow that lowers the maximum takes its damage from what is left
    clauses: [C6]
    abilities: {dart: {damage: 3, accuracy: 9, removes: [hale]}}
    fighters: {bo: {health: 15, conditions: {hale: null}}}
    expect: {fighters: {bo: {health: 7}}}
  - name: health that was gained under the master's modifier falls as the round ends
    clauses: [C6]
    declarations: {cy: {steps: [{id: c1, use: mend}]}}
    rulings: {fighters: {cy: {modifiers: {max_health: 5}}, ada: {modifiers: {max_health: -4}}}}
    expect: {fighters: {cy: {health: 10}, ada: {health: 6}}}
  - name: health falls when the master rules away what raised its maximum
    clauses: [C6, C10]
    fighters: {cy: {health: 15, conditions: {hale: null}}}
    rulings: {fighters: {cy: {after: {conditions: {}}}}}
    expect: {fighters: {cy: {health: 10}}}
  - name: health above the maximum loses only the damage, and healing never lowers it
    clauses: [C6]
    abilities: {dart: {damage: 1, accuracy: 9}}
    fighters: {bo: {health: 200}, cy: {health: 200}}
    declarations: {cy: {steps: [{id: c1, use: mend}]}}
    expect: {fighters: {bo: {health: 199}, cy: {health: 200}}}
  - name: ticks are summed, and on the fallen they only count down
    clauses: [C9]
    fighters: {ada: {health: 1, conditions: {poisoned: 2, mending: 2}}, bo: {health: 1, conditions: {mending: 2}}}
    expect: {fighters: {ada: {health: 3}, bo: {health: 0, conditions: {mending: 1}}}}
  - name: a condition from a late landing ticks in that round, and a shield lasts until then
    clauses: [C9, T4]
    abilities: {sting: {flight_time: 9, accuracy: 5}}
    fighters: {ada: {conditions: {shielded: 1}}}
    declarations: {ada: {steps: [{id: a1, use: sting, target: bo}]}, bo: {steps: [{id: b1, use: sting, target: ada}]}}
    expect: {steps: {b1: {outcome: blocked, end: 10}}, fighters: {bo: {health: 9, conditions: {poisoned: 1}}}}
  - name: one who is brought round defends again, but neither acts nor moves in that round
    clauses: [C8, T15]
    fighters: {bo: {conditions: {stunned: 5}}}
    declarations:
      ada: {steps: [{id: a1, use: bolt, target: bo}]}
      bo: {movement: {direction: [0, 1]}, steps: [{id: b1, use: shield}]}
      cy: {steps: [{id: c1, use: wake, target: bo}]}
    expect: {steps: {a1: {outcome: miss, defended: true}, b1: {why: unable}}, fighters: {bo: {at: [10, 0]}}}
  - name: an attack begun before its target fell still lands
    clauses: [C8]
    fighters: {bo: {health: 1}}
    declarations: {cy: {steps: [{id: c1, use: bolt, target: bo}]}}
    expect: {steps: {c1: {outcome: hit, defended: false, damage: 4}}}
  - name: accuracy is read at release, and evasion at landing
    clauses: [T7]
    abilities: {hex: {time: 0.7}}
    declarations:
      ada: {steps: [{id: a1, use: bolt, target: bo}]}
      bo: {steps: [{id: b1, use: hex, target: ada}]}
      cy: {steps: [{id: c1, use: hex, target: bo}]}
    expect: {steps: {a1: {outcome: hit, accuracy: 3, evasion: 2}}}
  - name: a curse that finishes with the release comes too late for it
    clauses: [T7, T15]
    abilities: {hex: {time: 0.2, applies: [{condition: dazzled}, {condition: stunned}]}}
    declarations: {bo: {steps: [{id: b1, use: hex, target: ada}]}}
    expect: {steps: {a1: {outcome: hit, accuracy: 3}}}
  - name: a shield finished as the blow lands is up
    clauses: [T15]
    abilities: {shield: {time: 0.4}}
    declarations: {bo: {steps: [{id: b1, use: shield}]}}
    expect: {steps: {a1: {outcome: blocked}}}
  - name: a teleport at the release or at the landing dodges, and one before does not
    clauses: [T7]
    abilities: {early: {time: 0.199, teleports: true}, blink: {time: 0.2, teleports: true}}
    rounds:
      - declarations: {bo: {steps: [{id: b1, use: early, to: [9, 0]}]}, ada: &dart {steps: [{id: a1, use: dart, target: bo}]}}
        expect: {steps: {a1: {outcome: hit}}}
      - declarations: {bo: {steps: [{id: b1, use: blink, to: [8, 0]}]}, ada: *dart}
        expect: {steps: {a1: {outcome: miss}}}
      - declarations: {bo: {steps: [{id: b0, use: wait, seconds: 0.2}, {id: b1, use: blink, to: [7, 0]}]}, ada: *dart}
        expect: {steps: {a1: {outcome: miss}}}
  - name: a teleport brought by a hit dodges nothing in that stage
    clauses: [F2]
    abilities: {leech: {teleports: true}}
    declarations: {bo: {steps: [{id: b1, use: leech, target: cy, to: [0, 9]}]}}
    expect: {steps: {a1: {outcome: hit}}, fighters: {bo: {at: [0, 9]}}}
  - name: times are rounded half up to the millisecond
    clauses: [T7]
    abilities: {dart: {time: 0.0105, flight_time: 0.0025}}
    expect: {steps: {a1: {end: 0.014}}}
