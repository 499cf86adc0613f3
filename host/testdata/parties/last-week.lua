consumable "key" { name = "Rusty key", price = 1 }
