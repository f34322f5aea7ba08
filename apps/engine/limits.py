"""The bounds of a round document. Forms reuse them, so that what they accept is well formed."""

MAX_FIGHTERS = 200
MAX_STEPS = 50  # In a plan, and in each response.
MAX_RESPONSES = 20
MAX_ROUND_SECONDS = 60

MAX_ABILITIES = 1000
MAX_CONDITIONS = 500
MAX_ITEMS = 500
MAX_STATS = 100  # On a fighter, in a set of modifiers, and in the list of skills.
MAX_LIST = 50  # Tags, conditions applied or removed, scalings.
MAX_ID_LENGTH = 100
MAX_TEXT_LENGTH = 5000
MAX_SHORT_TEXT_LENGTH = 300  # A line of intent, or a note on a fighter.
MAX_STATUSES = 12
MAX_STATUS_LENGTH = 40

MAX_NUMBER = 1_000_000  # Stats, health, damage, costs, modifiers and priorities, of either sign.
MAX_METRES = 1_000_000  # Distances, and coordinates of either sign.
MAX_SPEED = 1_000_000
MIN_FLIGHT_SPEED = 0.001
MAX_FACTOR = 1000
MIN_DIVISOR = 0.001
MIN_STEP_SECONDS = 0.01
MAX_SECONDS = 3600  # One step, wait or flight. It may well outlast the round.
MIN_REACTION_SECONDS = 0.01
MAX_ROUNDS = 10_000  # Durations, cool-downs and turns of charge.
MAX_USES = 10_000
MAX_SLOTS = 50

MAX_BLOWS = 10
MAX_TARGETS = 20
MAX_BLOWS_IN_ROUND = 100_000  # What all the steps with several blows could strike, at worst.

MAX_DICE = 100
MAX_DIE_SIDES = 1000
MAX_DICE_BONUS = 10_000
MAX_DICE_LENGTH = 40

MAX_FORMULA_LENGTH = 200  # As stored.
MAX_TYPED_FORMULA_LENGTH = 1000  # Names are longer than keys.
MAX_REROLLS = 20  # Of one die whose top face rolls again.
MAX_GIVEN_FACES = MAX_DICE * (1 + MAX_REROLLS)
MAX_BLOW_RULINGS = MAX_FIGHTERS * MAX_BLOWS  # On one step.

MAX_DOCUMENT_BYTES = 32 * 1024 * 1024  # On the command line.
