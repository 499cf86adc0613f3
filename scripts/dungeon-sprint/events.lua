-- What content can react to.

require "lib.health"

event "roll" {
  text = "A d20 is about to be rolled, or a menu wants its chance: change only the event.",
  fields = {
    creature = { "entity", "Who rolls." },
    activity = { "string", "attack, cast, block, dodge, parry, sneak, flee, react, craft or check." },
    characteristic = { "string", "strength, movement, dexterity or mental." },
    opponent = { "entity", "The creature that it is against, if any." },
    tool = { "any", "The weapon or the spell, if any." },
    mod = { "integer", "What the situation adds.", default = 0 },
    qualified = { "boolean", "Whether the roller's qualifier applies." },
    difficulty = { "string", "Under the simplest rules: comfort, secondary, hard or handicap." },
    goal = { "integer", "The highest face that succeeds.", default = 0 },
    critical_range = { "integer", "The highest face that is critical.", default = 1 },
    forced = { "string", "critical, success or failure, to settle it without a die." },
    forced_by = { "entity", "The effect that settles it, which is then spent." },
  },
  roles = { creature = "on_roll", opponent = "on_rolled_against" },
  explain = { goal = { en = "To roll at most", fr = "À ne pas dépasser" } },
}

event "rolled" {
  text = "A roll has been settled.",
  fields = {
    creature = { "entity", "Who rolled." },
    activity = { "string", "As in the roll." },
    success = { "boolean", "Whether it succeeded." },
    critical = { "boolean", "Whether it was a critical success." },
    face = { "integer", "What the die showed; 0 if none was rolled." },
    opponent = { "entity", "The creature that it was against, if any." },
  },
  roles = { creature = "on_rolled" },
}

event "critical" {
  text = "An attack is a critical hit; its damage comes next.",
  fields = {
    source = { "entity", "Who attacks." },
    target = { "entity", "Who is hit." },
    weapon = { "entity", "What strikes, if a hero attacks." },
    amount = { "integer", "The critical damage, before bonuses." },
  },
  roles = { weapon = "on_critical", source = "on_scores_critical" },
}

patch.event "damage" {
  text = "Damage is about to be taken. Armour, then barriers, lessen it after the normal phase.",
  fields = {
    attack = { "boolean", "Whether it comes from an attack, rather than a spell, an item or a trap." },
    melee = { "boolean", "Whether that attack is in melee." },
    weapon = { "entity", "What strikes, if a hero attacks." },
    critical = { "boolean", "Whether that attack is critical." },
    power = { "integer", "The damage bought with Strength.", default = 0 },
    direct = { "boolean", "Whether it is the GM's own word, which goes past armour and luck." },
  },
  roles = { weapon = "on_hit", source = "on_damages", target = "on_damaged" },
  phases = { "first", "normal", "armor", "barrier", "last", "luck" },
}

event "wound" {
  text = "Someone's blow has taken HP.",
  fields = {
    source = { "entity", "Who dealt it." },
    target = { "entity", "Who took it." },
    amount = { "integer", "The HP lost." },
    attack = { "boolean", "Whether it came from an attack." },
    melee = { "boolean", "Whether that attack was in melee." },
  },
  roles = { source = "on_wounds", target = "on_wounded" },
}

event "attacked" {
  text = "An attack is over, whether it hit or not.",
  fields = {
    source = { "entity", "Who attacked." },
    target = { "entity", "Who was attacked." },
    melee = { "boolean", "Whether it was in melee." },
    hit = { "boolean", "Whether it hit." },
  },
  roles = { source = "on_attacks", target = "on_attacked" },
}

event "casting" {
  text = "A spell is about to take effect. The spell's own `cast` gets this event.",
  fields = {
    caster = { "entity", "Who casts it." },
    spell = { "any", "Its definition." },
    level = { "integer", "Its level, X." },
    target = { "entity", "Its target, if it has one." },
    critical = { "boolean", "Whether the roll was critical." },
  },
  roles = { caster = "on_casts", target = "on_targeted" },
}

event "talent" {
  text = "A hero is about to perform a signature, or to make a roll sure or keen.",
  fields = {
    hero = { "entity", "Who does it.", of = "hero" },
    thing = { "entity", "The signature, the expertise or the preparation." },
  },
}

event "consumed" {
  text = "A consumable has been used, and has had its effect.",
  fields = {
    user = { "entity", "Who used it.", of = "hero" },
    item = { "any", "Its definition." },
    target = { "entity", "On whom." },
  },
  roles = { user = "on_consumes" },
}
