# Reaction and concealment. Bo's shield starts when he has reacted to Ada's bolt: at 0.5 s, or at 1 s if surprised.
extends: timeline
base:
  fighters: {ada: {stats: {stealth: 1, sneaking: 3}}, bo: {stats: {vigilance: 2}}}
  declarations:
    ada: {steps: [{id: a1, use: bolt, target: bo}]}
    bo: {responses: [{id: r1, when: {event: attack}, steps: [{id: b1, use: shield}]}]}
  rulings: {length: 3}

cases:
  - name: of both skills the higher counts, and surprise slows reflex and response alike
    clauses: [T9]
    declarations: {ada: {conceal: both}}
    expect: {steps: {a1: {defended: false}, b1: {start: 1}}}
  - name: only the skill that was named counts
    clauses: [T9]
    declarations: {ada: {conceal: stealth}}
    expect: {steps: {a1: {defended: true}, b1: {start: 0.5}}}
  - name: sneaking counts at a careful pace
    clauses: [T9]
    declarations: {ada: {conceal: sneaking, movement: {pace: careful, to: [0, 1]}}}
    expect: {steps: {b1: {start: 1}}}
  - name: a movement that goes nowhere still counts as moving, and with no skill left nothing is concealed
    clauses: [T9, F5]
    fighters: {bo: {stats: {vigilance: 0}}}
    declarations: {ada: {conceal: sneaking, movement: {to: [0, 0]}}}
    expect: {steps: {b1: {start: 0.5}}}
  - name: the concealer's investment ties, and a tie is not seen through
    clauses: [T9]
    declarations: {ada: {conceal: stealth, invest: {stealth: 1}}}
    expect: {steps: {b1: {start: 1}}}
  - name: the master strikes the mark of being alert
    clauses: [T9]
    declarations: {ada: {conceal: both}, bo: {alert: true, invest: {vigilance: 2}}}
    rulings: {fighters: {bo: {alert: false}}}
    expect: {steps: {b1: {start: 1}}, problems: [bo vigilance_without_alert]}
  - name: the master grants the mark of being alert
    clauses: [T9]
    declarations: {ada: {conceal: both}, bo: {invest: {vigilance: 2}}}
    rulings: {fighters: {bo: {alert: true}}}
    expect: {steps: {b1: {start: 0.5}}, problems: []}
  - name: points in vigilance are paid even when they do nothing
    clauses: [T9]
    declarations: {bo: {invest: {vigilance: 5}}}
    expect: {steps: {b1: {why: no_concentration}}, problems: [bo over_concentration, bo vigilance_without_alert]}
  - name: a step that is no attack neither surprises nor reveals
    clauses: [T9]
    declarations:
      ada: {conceal: both, steps: [{id: a1, use: mend}]}
      bo: {responses: [{id: r1, when: {event: use, ability: mend}, steps: [{id: b1, use: shield}]}]}
    expect: {steps: {b1: {start: 0.5}}, fighters: {ada: {revealed: false}}}
  - name: an attack that never starts reveals nobody
    clauses: [T9]
    abilities: {bolt: {cost: 6}}
    expect: {fighters: {ada: {revealed: false}}}
  - name: the master's word on noticing beats the numbers
    clauses: [T10]
    declarations: {ada: {conceal: both}}
    rounds:
      - {rulings: {length: 3, steps: {a1: {notice: open}}}, expect: {steps: {b1: {start: 0.5}}}}
      - {rulings: {length: 3, steps: {a1: {notice: late}}}, expect: {steps: {b1: {start: 1}}}}
  - name: an attack never noticed sets off no use trigger, but its hit is felt at the plain reaction
    clauses: [T10, F2]
    conditions: {dazzled: {modifiers: {reaction: 1}}}
    abilities: {bolt: {applies: [{condition: dazzled}]}}
    declarations:
      bo:
        responses:
          - {id: r1, when: {event: use, ability: bolt}, steps: [{id: b1, use: shield}]}
          - {id: r2, when: {event: hit}, steps: [{id: b2, use: shield}]}
    rulings: {steps: {a1: {notice: never}}}
    expect: {steps: {b1: {why: not_triggered}, b2: {start: 1.5}}}
  - name: the reaction is as it stood at the attack's start
    clauses: [T8]
    conditions: {shielded: {blocks: false, modifiers: {reaction: 5}}}
    declarations: {bo: {steps: [{id: b0, use: shield}]}}
    expect: {steps: {a1: {defended: true}, b1: {start: 0.5}}}
  - name: no modifier brings a reaction under a hundredth of a second
    clauses: [T8]
    rulings: {fighters: {bo: {modifiers: {reaction: -5}}}}
    expect: {steps: {b1: {start: 0.01}}}
  - name: the campaign's own measure of surprise
    clauses: [T9]
    rules: {surprise_factor: 3}
    declarations: {ada: {conceal: both}}
    expect: {steps: {b1: {start: 1.5}}}
  - name: within sees an ambusher a millisecond after its attack starts, and once
    clauses: [F2, F5]
    declarations:
      ada: {conceal: both}
      bo:
        responses:
          - {id: r1, when: {event: within, metres: 10}, steps: [{id: b1, use: shield}]}
          - {id: r2, when: {event: within, metres: 10}, steps: [{id: b2, use: shield}]}
    expect: {steps: {b1: {start: 0.501}, b2: {why: not_triggered}}}
  - name: within sees a concealer as soon as the observer's vigilance has risen
    clauses: [T9, F2]
    conditions: {broom: {modifiers: {vigilance: 2}}}
    declarations:
      ada: {conceal: both, steps: []}
      bo: {steps: [{id: b0, use: mount}], responses: [{id: r1, when: {event: within, metres: 10}, steps: [{id: b1, use: shield}]}]}
    expect: {steps: {b1: {start: 1.5}}}
  - name: within sees a sneak who breaks into a run
    clauses: [T9, F2]
    declarations:
      ada: {conceal: sneaking, steps: [], responses: [{id: r0, when: {event: within, metres: 10}, movement: {to: [5, 0]}}]}
      bo: {responses: [{id: r1, when: {event: within, metres: 10}, steps: [{id: b1, use: shield}]}]}
    expect: {steps: {b1: {start: 1.001}}}
  - name: a covert fighter sets off no within and sets no length, until it attacks
    clauses: [C2]
    fighters: {ada: {covert: true}}
    rulings: {length: null}
    rounds:
      - declarations:
          ada: {steps: [{id: a1, use: shield}]}
          bo: &guard {responses: [{id: r1, when: {event: within, metres: 10}, steps: [{id: b1, use: shield}]}]}
        expect: {length: 3, steps: {b1: {why: not_triggered}}, fighters: {ada: {covert: true}}}
      - declarations: {ada: {steps: [{id: a1, use: bolt, target: bo}]}, bo: *guard}
        expect: {length: 1, steps: {b1: {start: 0.501}}, fighters: {ada: {covert: false}}}
