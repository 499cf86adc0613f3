-- Menus follow the order in which actions are declared, which is set here.

require "party"
require "actions.attack"
require "actions.magic"
require "actions.items"
require "actions.signature"
require "actions.tactics"
require "actions.belongings"
require "actions.trade"
require "actions.create"
require "actions.gm"
require "actions.sacrifice"
