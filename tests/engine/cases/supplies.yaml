# G1 to G4. Ada cuts Bo, who stands between her and Cy, and has time to dodge.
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
  - name: a formula is cut toward 0, and a plain number never is
    clauses: [G1]
    abilities: {cut: {accuracy: "-7 / 2", damage: 2.5}}
    rulings: {steps: {a1: {outcome: hit}}}
    expect: {steps: {a1: {accuracy: -3, damage: 2.5}}}

  - name: damage and healing by a formula are never negative
    clauses: [G1]
    abilities: {cut: {damage: "1 - 9", heal: "1 - 9"}}
    fighters: {bo: {health: 50}}
    expect: {steps: {a1: {damage: 0}}, fighters: {bo: {health: 50}}}

  - name: the user is read at release, and the target at landing
    clauses: [G1]
    rules: {system: timeline}
    abilities: {cut: {flight_time: 1, damage: "@strength + 10 * @target.strength"}, act: {time: 0.8, applies: [{condition: weak}]}}
    conditions: {weak: {modifiers: {strength: -3}}}
    declarations: {bo: {steps: [{id: b1, use: act, target: ada}]}, cy: {steps: [{id: c1, use: act, target: bo}]}}
    expect: {steps: {a1: {damage: 25}}}

  - name: health and pools start with derived stats and items, and reaction is not rounded
    clauses: [G2, G4]
    rules: {derived: {max_health: "@vigour * 2", mana: "@max_health / 4", reaction: "3 / @vigour"}, pools: {mana: {}}}
    items: {belt: {modifiers: {vigour: 1}, factors: {vigour: 2}}}
    fighters: {bo: {stats: {vigour: 1, evasion: 1}, items: {belt: 2}}, cy: {stats: {vigour: 10}}}
    declarations: {ada: {steps: []}}
    expect: {fighters: {bo: {health: 108, pools: {mana: 27}}, cy: {health: 120}}}

  - name: a derived reaction keeps its fraction
    clauses: [G2]
    rules: {system: timeline, derived: {reaction: "3 / 4"}}
    fighters: {bo: {stats: {evasion: 1}}}
    expect: {steps: {a1: {outcome: hit, defended: false}}}

  - name: costs are paid all or nothing
    clauses: [G3]
    rules: {pools: {mana: {}, zeal: {}}}
    abilities: {cut: {costs: {mana: 2, zeal: 2}}}
    fighters: {ada: {stats: {mana: 5, zeal: 1}}}
    expect: {steps: {a1: {why: no_resource}}, fighters: {ada: {pools: {mana: 5, zeal: 1}}}, problems: [ada no_resource]}

  - name: what is spent stays within its bounds, and is the least if left out
    clauses: [G3]
    rules: {pools: {mana: {}}}
    abilities: {cut: {spend: {pool: mana, least: 2, most: 5}, damage: "@spent"}}
    fighters: {ada: {stats: {mana: 20}}}
    declarations: {ada: {steps: [{id: a1, use: cut, target: bo, spend: 9}, {id: a2, use: cut, target: bo}]}}
    expect: {steps: {a1: {damage: 5}, a2: {damage: 2}}, fighters: {ada: {pools: {mana: 13}}}}

  - name: pools absorb in the order of their ids, ruled damage too, but no ticks
    clauses: [G3]
    rules: {pools: {ward: {absorbs: true}, aura: {absorbs: true}}}
    conditions: {burning: {health_per_round: -1}}
    fighters: {bo: {stats: {aura: 3, ward: 9}, conditions: {burning: 2}}}
    rulings: {steps: {a1: {damage: 5, factor: 3}}}
    expect: {fighters: {bo: {health: 99, pools: {aura: 0, ward: 7}}}}

  - name: a pool falls with its maximum, and the down recover nothing
    clauses: [G3, C6]
    rules: {pools: {mana: {recovery: 1}}}
    abilities: {cut: {applies: [{condition: dull}], restores: {mana: -2}}}
    conditions: {dull: {factors: {mana: 0.5}}}
    fighters: {bo: {health: 5, stats: {mana: 10}}}
    expect: {fighters: {bo: {health: 0, pools: {mana: 3}}}}

  - name: a declaration that draws and drinks before it strikes is in order
    clauses: [G3, G4]
    rules: {pools: {mana: {starts: empty}}}
    items: {wand: {held: true}}
    abilities: {act: {readies: 1, restores: {mana: 4}}, cut: {needs: [wand], costs: {mana: 4}}}
    fighters: {ada: {stats: {mana: 9}, items: {wand: 1}}}
    declarations: {ada: {steps: [{id: a1, use: act, items: [wand]}, {id: a2, use: cut, target: bo}]}}
    expect: {steps: {a2: {outcome: hit}}, problems: []}

  - name: the last dart leaves the hand, and counts for its own throw
    clauses: [G4]
    rules: {pools: {mana: {}}}
    items: {dart: {held: true, modifiers: {accuracy: 2}}}
    abilities: {cut: {needs: [dart], consumes: {dart: 1}, costs: {mana: 1}}}
    fighters: {ada: {stats: {mana: 1}, items: {dart: 1}, in_hand: [dart]}}
    declarations: {ada: {steps: [{id: a1, use: cut, target: bo}, {id: a2, use: cut, target: bo}]}}
    expect: {steps: {a1: {accuracy: 2}, a2: {why: no_item}}, fighters: {ada: {in_hand: []}}, problems: [ada no_item]}

  - name: readying passes over what is lacking, and makes what is in hand the newest
    clauses: [G4]
    items: {axe: {held: true}, bow: {held: true}, cup: {held: true}}
    abilities: {act: {readies: 1}}
    fighters: {ada: {items: {axe: 1, bow: 1}, in_hand: [axe, bow]}}
    declarations: {ada: {steps: [{id: a1, use: act, items: [cup, axe, bow]}]}}
    expect: {fighters: {ada: {in_hand: [bow, axe]}}}

  - name: one thing is handed over once
    clauses: [G4]
    items: {key: {}}
    abilities: {act: {hands_over: true, max_targets: 2}}
    fighters: {ada: {items: {key: 1}}}
    declarations: {ada: {steps: [{id: a1, use: act, target: bo, also: [cy], items: [key, key]}]}}
    expect: {fighters: {ada: {items: {key: 0}}, bo: {items: {key: 1}}, cy: {items: {key: null}}}}

  - name: a step disarmed under way is lost, and not refunded
    clauses: [G4]
    rules: {system: timeline, pools: {mana: {}}}
    items: {wand: {held: true}}
    abilities: {act: {disarms: true}, cut: {needs: [wand], costs: {mana: 1}}}
    fighters: {ada: {stats: {mana: 3}, items: {wand: 1}, in_hand: [wand]}}
    declarations: {bo: {steps: [{id: b1, use: act, target: ada}]}}
    expect: {steps: {a1: {why: no_item, start: 0}}, fighters: {ada: {pools: {mana: 2}}}}

  - name: a closing ruling changes pools and items one by one
    clauses: [G3, C10]
    rules: {pools: {mana: {}, zeal: {}}}
    items: {axe: {}, bow: {}}
    fighters: {bo: {stats: {mana: 4, zeal: 4}, items: {axe: 1, bow: 1}, in_hand: [axe]}}
    rulings: {fighters: {bo: {after: {pools: {mana: 1}, items: {axe: 0}}}}}
    expect: {fighters: {bo: {pools: {mana: 1, zeal: 4}, items: {axe: 0, bow: 1}, in_hand: []}}}
